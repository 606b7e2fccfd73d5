import { readNumber, readRgb, wrongType } from "../../_internal/check.ts";
import {
  type Geometry,
  type Material,
  readThree,
  readThreeValue,
  type Shader,
  type Three,
} from "../../_internal/three/api.ts";
import {
  addShading,
  afterChunk,
  afterMethod,
  cloneMaterial,
  requireMatchingRenderer,
  type Shading,
} from "../../_internal/three/material.ts";
import { finishMesh } from "../../_internal/three/objects.ts";
import type { Node, Tsl } from "../../_internal/three/tsl.ts";
import type { ThreeGeometry, ThreeLibrary, ThreeMaterial, ThreeObject } from "../../_internal/three/types.ts";
import type { Rgb } from "../../_internal/types.ts";
import { float } from "../_shader/languages.ts";
import type { NoisePointsOptions } from "../types.ts";
import { createGpuNoise, type GpuNoise, type NoiseChanges } from "./gpu_noise.ts";

/** Options for {@linkcode createNoiseObject}. */
export interface NoiseObjectOptions<Material> extends NoisePointsOptions {
  /**
   * How far noise of 1 moves the surface along its normal, in the geometry's units. The lighting follows the noise in
   * every pixel, and takes the place of any normal map.
   * @default {0}
   */
  readonly relief?: number;
  /**
   * The linear colour that multiplies the material's at the low end of the noise's range. A three.js `Color` fits.
   * @default {white}
   */
  readonly lowColor?: Rgb;
  /**
   * The same at the high end.
   * @default {white}
   */
  readonly highColor?: Rgb;
  /**
   * The material to draw with, which is copied.
   * @default {new THREE.MeshStandardMaterial()}
   */
  readonly material?: Material;
}

/** What moves a mesh through its noise. */
export interface NoiseUpdater {
  /** Changes the origin or the seed, without recompiling. */
  update(changes: NoiseChanges): void;
}

/** The options, checked. */
interface Surface {
  readonly noise: GpuNoise;
  readonly relief: number;
  /** The colour is `base + perValue × noise`. */
  readonly base: readonly number[];
  readonly perValue: readonly number[];
}

type MoreInputs = Record<"normalGeometry", Node> & { transformNormalToView(normal: Node): Node };

const WHITE = { r: 1, g: 1, b: 1 };
const MAX_RELIEF = 1e9;

function readSurface(action: string, three: Three, options: NoiseObjectOptions<unknown>): Surface {
  const noise = createGpuNoise(action, three, options), { relief = 0, lowColor = WHITE, highColor = WHITE } = options;
  const low = Object.values(readRgb(action, "lowColor", lowColor)),
    high = Object.values(readRgb(action, "highColor", highColor));
  const perValue = high.map((part, i) => (part - low[i]) / (options.type === "cellular" ? 1 : 2));
  const base = high.map((part, i) => part - perValue[i]);
  return { noise, relief: readNumber(action, "relief", relief, -MAX_RELIEF, MAX_RELIEF), base, perValue };
}

/** 2D noise lies on the ground: x and z. */
function glslPlace({ noise }: Surface, position: string): string {
  return noise.dimensions === 2 ? `${position}.xz` : position;
}

function displaceGlsl(shader: Shader, surface: Surface): void {
  const { noise, relief } = surface;
  shader.uniforms.reliefNoiseOrigin = { value: noise.words };
  const push = `transformed += normalize(normal) * ${float(relief)} * reliefNoise(${glslPlace(surface, "position")});`;
  shader.vertexShader = noise.glsl("reliefNoise", false) + afterChunk(shader.vertexShader, "begin_vertex", push);
}

function shadeGlsl(shader: Shader, surface: Surface): void {
  const { noise, relief, base, perValue } = surface, varyings = "varying vec3 vNoisePlace;\nvarying vec3 vNoiseUp;\n";
  const isBumpy = relief !== 0 && shader.fragmentShader.includes("<normal_fragment_maps>");
  const vec3 = (parts: readonly number[]): string => `vec3(${parts.map(float).join(", ")})`;
  shader.uniforms.surfaceNoiseOrigin = { value: noise.words };
  shader.vertexShader = varyings +
    afterChunk(shader.vertexShader, "begin_vertex", "vNoisePlace = position;\nvNoiseUp = normal;");
  let source = afterChunk(
    shader.fragmentShader,
    "color_fragment",
    `vec${noise.dimensions + 1} noiseHere = surfaceNoiseGradient(${glslPlace(surface, "vNoisePlace")});
    diffuseColor.rgb *= ${vec3(base)} + ${vec3(perValue)} * noiseHere.x;`,
  );
  if (isBumpy) {
    source = "#ifndef USE_NORMALMAP_OBJECTSPACE\nuniform mat3 normalMatrix;\n#endif\n" + afterChunk(
      source,
      "normal_fragment_maps",
      `vec3 noiseUp = normalize(vNoiseUp);
      vec3 noiseSlope = ${float(relief)} * ${
        noise.dimensions === 2 ? "vec3(noiseHere.y, 0.0, noiseHere.z)" : "noiseHere.yzw"
      };
      normal = normalize(normalMatrix * (noiseUp - noiseSlope + noiseUp * dot(noiseUp, noiseSlope)));`,
    );
  }
  shader.fragmentShader = varyings + noise.glsl("surfaceNoise", true) + source;
  if (relief !== 0) displaceGlsl(shader, surface);
}

function shadeNodes(material: Material, tsl: Tsl, { noise, relief, base, perValue }: Surface): void {
  const { normalGeometry, transformNormalToView } = tsl as unknown as MoreInputs, isFlat = noise.dimensions === 2;
  const place = isFlat ? tsl.positionGeometry.xz : tsl.positionGeometry, up = normalGeometry.normalize();
  const here = noise.node(tsl, place, true), color = tsl.diffuseColor.rgb;
  afterMethod(material, "setupDiffuseColor", () => {
    color.assign(color.mul(tsl.vec3(...base).add(tsl.vec3(...perValue).mul(here.x))));
  });
  if (relief === 0) return;
  const slope = (isFlat ? tsl.vec3(here.y, 0, here.z) : tsl.vec3(here.y, here.z, here.w)).mul(relief);
  material.positionNode = tsl.positionGeometry.add(up.mul(noise.node(tsl, place, false).mul(relief)));
  material.normalNode = transformNormalToView(up.sub(slope).add(up.mul(up.dot(slope)))).normalize();
}

function shadingOf(surface: Surface): Shading {
  const { noise, ...numbers } = surface;
  return {
    key: noise.glsl("noise", false) + JSON.stringify(numbers),
    glsl: (shader) => shadeGlsl(shader, surface),
    nodes: (material, tsl) => shadeNodes(material, tsl, surface),
  };
}

/** `WebGLRenderer` draws shadows with materials of their own, which must move the surface too. */
function createShadowMaterials(three: Three, surface: Surface): Record<string, Material> {
  if (three.TSL || surface.relief === 0) return {};
  const { MeshDepthMaterial, MeshDistanceMaterial, RGBADepthPacking } = three as unknown as ShadowClasses;
  const shading = { ...shadingOf(surface), glsl: (shader: Shader) => displaceGlsl(shader, surface) };
  const depth = new MeshDepthMaterial({ depthPacking: RGBADepthPacking });
  return {
    customDepthMaterial: addShading(three, depth, shading),
    customDistanceMaterial: addShading(three, new MeshDistanceMaterial(), shading),
  };
}

interface ShadowClasses
  extends Record<"MeshDepthMaterial" | "MeshDistanceMaterial", new (parameters?: object) => Material> {
  readonly RGBADepthPacking: number;
}

/** A copy of a geometry, with bounds that hold its surface wherever the noise moves it. */
function withRoom(three: Three, geometry: Geometry, relief: number): Geometry {
  const copy = geometry.clone(), box = copy.boundingBox = new three.Box3(), point = new three.Vector3();
  const { position } = copy.attributes;
  for (let i = 0; i < position.count; i++) box.expandByPoint(point.fromBufferAttribute(position, i));
  box.min.sub(point.setScalar(Math.abs(relief)));
  box.max.add(point);
  copy.boundingSphere = box.getBoundingSphere(new three.Sphere());
  return copy;
}

/**
 * Returns a `Mesh` of a geometry that noise colours and raises on the GPU, and that casts and takes shadows. The noise
 * is that of `sampleNoise` at the geometry's own positions, or at their x and z with `dimensions: 2`.
 *
 * @example Ground that slides under a player, who stands on it
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { sampleNoise } from "@playstd/kit/noise";
 * import { createNoiseObject } from "@playstd/kit/noise/three";
 *
 * const land = { dimensions: 2, seed: 7, octaves: 5, relief: 12 } as const;
 * const ground = createNoiseObject(THREE, new THREE.PlaneGeometry(200, 200, 200, 200).rotateX(-Math.PI / 2), land);
 *
 * const player = { x: 1e7, y: -300 };
 * ground.update({ origin: player });
 * ground.position.y = -land.relief * sampleNoise(player, land);
 * ```
 */
export function createNoiseObject<
  Three extends ThreeLibrary,
  Base extends ThreeMaterial = InstanceType<Three["MeshStandardMaterial"]> & ThreeMaterial,
>(
  THREE: Three,
  geometry: ThreeGeometry,
  options: NoiseObjectOptions<Base> = {},
): ThreeObject<Three["Mesh"], Base> & NoiseUpdater {
  const action = "create noise object", three = readThree(action, THREE), surface = readSurface(action, three, options);
  const shape = readThreeValue<Geometry>(action, "geometry", geometry, "BufferGeometry");
  for (const name of ["position", "normal"]) {
    if (!shape.attributes[name]) throw wrongType(action, `geometry.attributes.${name}`, "an attribute", undefined);
  }
  const base = options.material === undefined
    ? new three.MeshStandardMaterial()
    : readThreeValue<Material>(action, "material", options.material, "Material");
  const material = addShading(three, cloneMaterial(base), shadingOf(surface)),
    shadows = createShadowMaterials(three, surface);
  // This is the default, but older versions of `WebGPURenderer` would shade the ground under an open sheet.
  if (material.side !== three.BackSide && material.side !== three.DoubleSide) material.shadowSide ??= three.BackSide;
  afterMethod(material, "dispose", () => Object.values(shadows).forEach((shadow) => shadow.dispose()));
  const mesh = new three.Mesh(withRoom(three, shape, surface.relief), material);
  Object.assign(mesh, shadows, { castShadow: true, receiveShadow: true });
  requireMatchingRenderer(three, mesh);
  return finishMesh(mesh, { update: (changes: NoiseChanges) => surface.noise.move("update noise object", changes) });
}
