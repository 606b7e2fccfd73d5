/**
 * Eroded terrain: single maps, and endless worlds whose rivers and lakes run on from tile to tile.
 *
 * {@linkcode generateTerrain} erodes a rough heightmap, and {@linkcode generateTerrainTile} makes any square of an
 * endless world from a seed. {@linkcode terrainTilesAround} lists the tiles that a camera needs. The other functions
 * read either kind: meshes, texture weights, rivers, and the height, normal or ray hit at a place.
 *
 * All of it is also exported by the `noise` module.
 *
 * ```ts
 * import { buildTerrainMesh, generateTerrainTile, getTerrainHeight } from "@playstd/kit/noise/terrain";
 *
 * const tile = generateTerrainTile({ seed: 7, column: 0, row: 0 });
 * const { positions, normals, indices } = buildTerrainMesh(tile);
 * const groundY = getTerrainHeight(tile, 120, 340);
 * ```
 *
 * @module
 */

export { buildTerrainMesh, type TerrainMeshOptions } from "./build_terrain_mesh.ts";
export { buildTerrainWaterMesh } from "./build_terrain_water_mesh.ts";
export { generateTerrain } from "./generate_terrain.ts";
export { generateTerrainTile, type TerrainTileOptions } from "./generate_terrain_tile.ts";
export { getTerrainHeight } from "./get_terrain_height.ts";
export { getTerrainNormal } from "./get_terrain_normal.ts";
export { getTerrainRivers, type TerrainRiver, type TerrainRiversOptions } from "./get_terrain_rivers.ts";
export { getTerrainWeights, type TerrainWeights, type TerrainWeightsOptions } from "./get_terrain_weights.ts";
export type { Heightmap, TerrainErosionOptions, TerrainOptions, TerrainWorldOptions } from "./_input/options.ts";
export { raycastTerrain, type TerrainHit, type TerrainRayOptions } from "./raycast_terrain.ts";
export type { Heightfield, Terrain, TerrainRegion, TerrainTile } from "./terrain.ts";
export { type TerrainTilePlace, terrainTilesAround, type TerrainViewOptions } from "./terrain_tiles_around.ts";
export type { Mesh, Ray, Vec3 } from "../../_internal/types.ts";
export type { NoiseOptions } from "../types.ts";
