/**
 * Noise, clouds and eroded terrain.
 *
 * {@linkcode generateNoise} fills a 2D or 3D grid with simplex, Perlin, cellular, value or white noise, with fractals,
 * domain warp and tiling in any combination. {@linkcode sampleNoise} reads one value of the same noise,
 * {@linkcode sampleNoisePoints} reads many with their gradients, and {@linkcode buildNoiseGlsl} and
 * {@linkcode buildNoiseWgsl} write it as a shader. {@linkcode simplex2} and its kin sample a single octave at a point.
 * {@linkcode generateClouds} paints skies, and {@linkcode generateTerrain} erodes a rough heightmap into valleys.
 *
 * Nothing needs setting up: a seed is an argument, and gives the same bits on every engine.
 *
 * ```ts
 * import { generateNoise, sampleNoise } from "@playstd/kit/noise";
 * import { assertEquals } from "@std/assert";
 *
 * const mountains = { seed: 7, frequency: 0.01, octaves: 5, fractal: "ridged" } as const;
 * const { data } = generateNoise({ ...mountains, width: 256, height: 256 });
 * assertEquals(sampleNoise({ x: 30, y: 20 }, mountains), data[20 * 256 + 30]);
 * ```
 *
 * @module
 */

export { buildNoiseGlsl, buildNoiseUniform, buildNoiseWgsl, type NoiseShaderOptions } from "./build_noise_shader.ts";
export { cellular2, cellular3 } from "./cellular.ts";
export {
  type CloudOptions,
  type CloudProjection,
  type CloudTexture,
  type CloudType,
  type CloudWind,
  generateClouds,
  generateCloudsInto,
  type Rgb,
  type Vec3,
} from "./clouds/mod.ts";
export { generateNoise, generateNoiseInto } from "./generate_noise.ts";
export { perlin2, perlin3, perlinGradient2, perlinGradient3 } from "./perlin.ts";
export { sampleNoise } from "./sample_noise.ts";
export { sampleNoiseCell } from "./sample_noise_cell.ts";
export { sampleNoisePoints, sampleNoisePointsInto } from "./sample_noise_points.ts";
export { seamlessNoise2, type SeamlessNoiseOptions } from "./seamless_noise.ts";
export { simplex2, simplex3, simplex4 } from "./simplex.ts";
export { simplexGradient2, simplexGradient3 } from "./simplex_gradient.ts";
export {
  buildTerrainMesh,
  buildTerrainWaterMesh,
  generateTerrain,
  generateTerrainTile,
  getTerrainHeight,
  getTerrainNormal,
  getTerrainRivers,
  getTerrainWeights,
  type Heightfield,
  type Heightmap,
  type Mesh,
  type Ray,
  raycastTerrain,
  type Terrain,
  type TerrainErosionOptions,
  type TerrainHit,
  type TerrainMeshOptions,
  type TerrainOptions,
  type TerrainRayOptions,
  type TerrainRegion,
  type TerrainRiver,
  type TerrainRiversOptions,
  type TerrainTile,
  type TerrainTileOptions,
  type TerrainTilePlace,
  terrainTilesAround,
  type TerrainViewOptions,
  type TerrainWeights,
  type TerrainWeightsOptions,
  type TerrainWorldOptions,
} from "./terrain/mod.ts";
export type {
  NoiseCell,
  NoiseCellular,
  NoiseFractal,
  NoiseGradient2,
  NoiseGradient3,
  NoiseGrid,
  NoiseOptions,
  NoisePoint,
  NoisePointsOptions,
  NoiseTile,
  NoiseType,
  NoiseWarp,
} from "./types.ts";
export { valueNoise2, valueNoise3, whiteNoise2, whiteNoise3 } from "./value.ts";
