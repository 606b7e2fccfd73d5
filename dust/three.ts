/**
 * Dust and stars as three.js meshes. It works with `WebGLRenderer` and `WebGPURenderer`, and uses the copy of three.js
 * that you pass it.
 *
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { createDustObject, createStarsObject } from "@playstd/kit/dust/three";
 *
 * const camera = new THREE.PerspectiveCamera(), dust = createDustObject(THREE), stars = createStarsObject(THREE);
 * new THREE.Scene().add(dust, stars);
 *
 * // Each frame:
 * dust.update(camera, { velocity: { x: 0, y: 0, z: -80 } });
 * stars.update(camera);
 * ```
 *
 * @module
 */

import { borrowVec3, checkObject, readNumber, readRgb } from "../_internal/check.ts";
import { type Camera, type Mesh, readThree, readThreeValue, type Vector3 } from "../_internal/three/api.ts";
import { finishMesh } from "../_internal/three/objects.ts";
import type { ThreeCamera, ThreeLibrary, ThreeObject } from "../_internal/three/types.ts";
import type { Rgb, Vec3 } from "../_internal/types.ts";
import { checkStreakOptions, EXPOSURE, LONGEST } from "./_options.ts";
import { createSprites } from "./_three/sprites.ts";
import type { DustStreakOptions } from "./build_dust_streaks.ts";
import { generateDust, generateDustInto } from "./generate_dust.ts";
import { generateStars, type StarOptions } from "./generate_stars.ts";
import type { DustOptions } from "./types.ts";

export type { ThreeCamera, ThreeClass, ThreeLibrary, ThreeObject } from "../_internal/three/types.ts";

/** Options for {@linkcode createDustObject}. */
export interface DustObjectOptions extends DustOptions, DustStreakOptions {
  /**
   * The specks' linear colour. A three.js `Color` fits.
   * @default {{ r: 1, g: 1, b: 1 }}
   */
  readonly color?: Rgb;
}

/** How the camera moves through the dust. */
export interface DustMotion {
  /** In metres a second, which stretches the specks into streaks. None when left out. */
  readonly velocity?: Vec3;
  /** Added to the camera's position: the origin of a world that is kept near zero, or minus how far wind has blown. */
  readonly offset?: Vec3;
}

/** What keeps dust around a camera. */
export interface DustUpdater {
  /** Call it after the camera has moved. While the camera stands still, nothing is uploaded. */
  update(camera: ThreeCamera, motion?: DustMotion): void;
}

/** Options for {@linkcode createStarsObject}. */
export interface StarsObjectOptions extends StarOptions {
  /**
   * How wide the brightest star looks, in radians.
   * @default {0.008}
   */
  readonly size?: number;
}

/** What keeps stars around a camera. */
export interface StarsUpdater {
  /** Call it after the camera has moved. It uploads nothing. */
  update(camera: ThreeCamera): void;
}

/** Before any `renderOrder` that a game is likely to give. */
const BACKDROP_ORDER = -1e6;
const STILL: Vec3 = { x: 0, y: 0, z: 0 };
const WHITE: Rgb = { r: 1, g: 1, b: 1 };

/** Puts a mesh at the camera, whatever parents the two have, and returns that place. */
function followCamera(action: string, mesh: Mesh, camera: ThreeCamera): Vector3 {
  readThreeValue<Camera>(action, "camera", camera, "Camera").getWorldPosition(mesh.position);
  return mesh.parent ? mesh.parent.worldToLocal(mesh.position) : mesh.position;
}

/**
 * Returns a `Mesh` of the dust around a camera, as soft dots that speed stretches into streaks.
 *
 * @example Far from the origin
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { createDustObject } from "@playstd/kit/dust/three";
 * import { assertEquals } from "@std/assert";
 *
 * const camera = new THREE.PerspectiveCamera(), dust = createDustObject(THREE, { seed: 7, density: 500 });
 * camera.position.z = -1e12;
 * dust.update(camera);
 * assertEquals(dust.position.z, -1e12);
 * ```
 */
export function createDustObject<Three extends ThreeLibrary>(
  THREE: Three,
  options: DustObjectOptions = {},
): ThreeObject<Three["Mesh"], InstanceType<Three["MeshBasicMaterial"]>> & DustUpdater {
  const action = "create dust object", three = readThree(action, THREE);
  const dust = generateDust(STILL, options), { exposure = EXPOSURE, maxLength = Infinity } = options;
  checkStreakOptions(action, options);
  const color = new three.Color().copy(readRgb(action, "color", options.color ?? WHITE));
  const streak = new three.Vector3(), eye = new three.Vector3(), shownFrom = new three.Vector3();
  const arrays = { spriteCenter: dust.positions, spriteSize: dust.sizes, spriteOpacity: dust.opacities };
  const mesh = createSprites(three, arrays, streak, { color, transparent: true });

  function update(camera: ThreeCamera, motion: DustMotion = {}): void {
    const action = "update dust object";
    checkObject(action, { motion });
    const { velocity = STILL, offset = STILL } = motion;
    streak.copy(borrowVec3(action, "velocity", velocity, LONGEST)).multiplyScalar(exposure).clampLength(0, maxLength);
    eye.copy(borrowVec3(action, "offset", offset)).add(followCamera(action, mesh, camera));
    if (eye.equals(shownFrom)) return;
    generateDustInto(dust, eye, options);
    shownFrom.copy(eye);
    for (const name in arrays) mesh.geometry.attributes[name].needsUpdate = true;
  }
  return finishMesh(mesh, { update });
}

/**
 * Returns a `Mesh` of stars, which is drawn behind everything else. Turn it to tilt the Milky Way.
 *
 * @example
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { createStarsObject } from "@playstd/kit/dust/three";
 *
 * const stars = createStarsObject(THREE, { seed: 3, count: 8000 });
 * stars.rotation.z = 0.5;
 * stars.update(new THREE.PerspectiveCamera());
 * ```
 */
export function createStarsObject<Three extends ThreeLibrary>(
  THREE: Three,
  options: StarsObjectOptions = {},
): ThreeObject<Three["Mesh"], InstanceType<Three["MeshBasicMaterial"]>> & StarsUpdater {
  const action = "create stars object", three = readThree(action, THREE);
  const { directions, brightnesses, colors } = generateStars(options);
  const size = readNumber(action, "size", options.size ?? 0.008, 0, 1);
  // A star's light is shared between its area and its opacity.
  const arrays = {
    spriteCenter: directions,
    spriteSize: brightnesses.map((light) => size * light ** 0.25),
    spriteOpacity: brightnesses.map(Math.sqrt),
  };
  // Left among the opaque objects, and first of them, the stars need no depth and so no distance.
  const look = { blending: three.AdditiveBlending, depthTest: false, vertexColors: true };
  const mesh = Object.assign(createSprites(three, arrays, new three.Vector3(), look), { renderOrder: BACKDROP_ORDER });
  const linear = new three.Color();
  for (let at = 0; at < colors.length; at += 3) {
    linear.setRGB(colors[at], colors[at + 1], colors[at + 2], three.SRGBColorSpace).toArray(colors, at);
  }
  mesh.geometry.setAttribute("color", new three.InstancedBufferAttribute(colors, 3));

  function update(camera: ThreeCamera): void {
    followCamera("update stars object", mesh, camera);
    const { near, far } = camera as unknown as Camera;
    mesh.scale.setScalar(Math.min(far / 2, 100 * near));
  }
  return finishMesh(mesh, { update });
}
