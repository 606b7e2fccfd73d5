import { checkBetween, readDirection, readObject } from "../../_internal/check.ts";
import { type Camera, type Geometry, readThree, readThreeValue, type Three } from "../../_internal/three/api.ts";
import { afterMethod } from "../../_internal/three/material.ts";
import { finishMesh } from "../../_internal/three/objects.ts";
import type { ThreeCamera, ThreeLibrary, ThreeObject } from "../../_internal/three/types.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { readSettings } from "../clouds/_settings.ts";
import type { CloudOptions } from "../clouds/types.ts";
import { type CloudChanges, toCloudTexture } from "./cloud_texture.ts";

/** What keeps a sky of clouds over a camera. */
export interface CloudsUpdater {
  /**
   * Moves the sky to the camera. A new `time` scrolls the clouds with the wind, which costs nothing. Any other change
   * paints them again, and so does a new `time` if `evolution` is above 0.
   */
  update(camera: ThreeCamera, changes?: CloudChanges): void;
}

const DEFAULTS = { width: 1024, scale: 6, evolution: 0, wind: { x: 0.002, y: 0 } };
const RINGS = 32, SPOKES = 64;
/** Textures from overhead to 45° up, on a flat layer. */
const REACH = 0.4;
/** Bends the layer down to meet the horizon, as the curve of a planet does. */
const CURVE = 0.15;
/** The sine of the height over the horizon below which clouds fade into the haze. */
const HAZE = 0.25;
/** Of the camera's far distance. */
const RADIUS = 0.9;
/** Before every other transparent object, all of which are nearer. */
const RENDER_ORDER = -1e6;

/** Half a sphere of radius 1, which shows a level layer of cloud in perspective. */
function createDome(three: Three): Geometry {
  const positions: number[] = [], uvs: number[] = [], colors: number[] = [], indices: number[] = [];
  for (let ring = 0; ring <= RINGS; ring++) {
    // The rings crowd toward the horizon, where the texture does.
    const height = Math.PI / 2 * (ring / RINGS) ** 2, y = Math.sin(height), haze = Math.min(1, y / HAZE);
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      const angle = 2 * Math.PI * spoke / SPOKES,
        x = Math.cos(height) * Math.cos(angle),
        z = Math.cos(height) * Math.sin(angle);
      positions.push(x, y, z);
      uvs.push(REACH * x / (y + CURVE), -REACH * z / (y + CURVE));
      colors.push(1, 1, 1, haze * haze * (3 - 2 * haze));
      const here = ring * SPOKES + spoke, next = ring * SPOKES + (spoke + 1) % SPOKES;
      if (ring < RINGS) indices.push(here, next, here + SPOKES, next, next + SPOKES, here + SPOKES);
    }
  }
  return new three.BufferGeometry()
    .setIndex(indices)
    .setAttribute("position", new three.BufferAttribute(Float32Array.from(positions), 3))
    .setAttribute("uv", new three.BufferAttribute(Float32Array.from(uvs), 2))
    .setAttribute("color", new three.BufferAttribute(Float32Array.from(colors), 4));
}

/** A sun in the world, as the texture takes it. It stays a little in front, or a high sun would turn every cloud grey. */
function toTextureSun(action: string, sun: Vec3 | undefined): Vec3 | undefined {
  if (sun === undefined) return undefined;
  const { x, z } = readDirection(action, "sun", sun);
  return { x, y: -z, z: 0.3 };
}

/**
 * Returns a `Mesh` that fills the sky with a layer of clouds, which fades toward the horizon and lies behind everything
 * within 90% of the camera's `far`. It takes the options of a flat {@linkcode createCloudTexture}, with these defaults:
 * `width: 1024`, `scale: 6`, `evolution: 0` and `wind: { x: 0.002, y: 0 }`. `sun` is a direction in the world, and the
 * wind's `y` blows toward −z.
 *
 * @example
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { createCloudsObject } from "@playstd/kit/noise/three";
 *
 * const camera = new THREE.PerspectiveCamera(), sunlight = new THREE.DirectionalLight();
 * const clouds = createCloudsObject(THREE, { seed: 7, sun: sunlight.position });
 * new THREE.Scene().add(clouds).background = new THREE.Color(0x6fa8e6);
 *
 * // Each frame:
 * clouds.update(camera, { time: 1.5 });
 * ```
 */
export function createCloudsObject<Three extends ThreeLibrary>(
  THREE: Three,
  options: Omit<CloudOptions, "projection"> = {},
): ThreeObject<Three["Mesh"], InstanceType<Three["MeshBasicMaterial"]>> & CloudsUpdater {
  const action = "create clouds object", three = readThree(action, THREE);
  const { width = DEFAULTS.width, scale = DEFAULTS.scale } = readObject(action, "options", options);
  let motion = { time: 0, evolution: DEFAULTS.evolution, wind: DEFAULTS.wind };

  /** Splits changes into the sky's motion, and what the texture shows. The wind moves the texture, and not its pixels. */
  function split(action: string, changes: CloudChanges) {
    const { time = motion.time, evolution = motion.evolution, wind = motion.wind } = readObject(
      action,
      "changes",
      changes,
    );
    const { shiftU, shiftV } = readSettings({ time, evolution, wind });
    const painted = { ...changes, time, evolution, wind: { x: 0, y: 0 }, sun: toTextureSun(action, changes.sun) };
    return { painted, shiftU, shiftV, next: { time, evolution, wind: { x: wind.x, y: wind.y } } };
  }

  const map = toCloudTexture(action, three, { ...split(action, options).painted, width, scale, projection: "flat" });
  const { offset } = Object.assign(map, { anisotropy: 8 }) as unknown as {
    offset: { set(u: number, v: number): void };
  };
  const material = new three.MeshBasicMaterial({
    map,
    vertexColors: true,
    transparent: true,
    depthWrite: false,
    fog: false,
  });
  afterMethod(material, "dispose", () => map.dispose());
  const mesh = Object.assign(new three.Mesh(createDome(three), material), {
    renderOrder: RENDER_ORDER,
    frustumCulled: false,
  });
  mesh.raycast = () => {};

  function change(action: string, changes: CloudChanges): void {
    const { painted, shiftU, shiftV, next } = split(action, changes);
    map.update(painted);
    offset.set(-shiftU, shiftV);
    motion = next;
  }
  function update(camera: ThreeCamera, changes: CloudChanges = {}): void {
    const action = "update clouds object", view = readThreeValue<Camera>(action, "camera", camera, "Camera");
    checkBetween(action, { "camera.far": view.far }, 0, 1e30);
    change(action, changes);
    view.getWorldPosition(mesh.position);
    mesh.parent?.worldToLocal(mesh.position);
    mesh.scale.setScalar(RADIUS * view.far);
  }
  change(action, options);
  return finishMesh(mesh, { update });
}
