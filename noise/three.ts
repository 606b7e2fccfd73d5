/**
 * Noise, clouds and terrain as three.js meshes, textures and nodes. It works with `WebGLRenderer` and
 * `WebGPURenderer`, and uses the copy of three.js that you pass it.
 *
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { createCloudsObject, createNoiseObject } from "@playstd/kit/noise/three";
 *
 * const camera = new THREE.PerspectiveCamera(), clouds = createCloudsObject(THREE);
 * const sphere = new THREE.SphereGeometry(1, 96, 48);
 * const rock = createNoiseObject(THREE, sphere, { frequency: 1, octaves: 6, relief: 0.2 });
 * new THREE.Scene().add(clouds, rock);
 *
 * // Each frame:
 * clouds.update(camera, { time: 1.5 });
 * ```
 *
 * @module
 */

export type {
  ThreeCamera,
  ThreeClass,
  ThreeGeometry,
  ThreeLibrary,
  ThreeMaterial,
  ThreeObject,
} from "../_internal/three/types.ts";
export { type CloudChanges, type CloudTextureUpdater, createCloudTexture } from "./_three/cloud_texture.ts";
export { type CloudsUpdater, createCloudsObject } from "./_three/clouds_object.ts";
export type { NoiseChanges } from "./_three/gpu_noise.ts";
export { createNoiseNodes, type NoiseNodes, type ThreeNodeLibrary } from "./_three/noise_node.ts";
export { createNoiseObject, type NoiseObjectOptions, type NoiseUpdater } from "./_three/noise_object.ts";
export {
  createEndlessTerrainObject,
  type EndlessTerrainObjectOptions,
  type EndlessTerrainUpdater,
  type TerrainTileCollider,
} from "./terrain/_three/endless_object.ts";
export type { TerrainLayerOptions, TerrainTexture } from "./terrain/_three/layers.ts";
export { serveTerrainTiles, type TerrainPort } from "./terrain/_three/serve.ts";
export {
  createTerrainObject,
  type TerrainObjectOptions,
  type TerrainUpdater,
} from "./terrain/_three/terrain_object.ts";
