export { buildTerrainMesh, type TerrainMeshOptions } from "./build_terrain_mesh.ts";
export { generateTerrain, type Heightmap, type TerrainOptions } from "./generate_terrain.ts";
export { getTerrainHeight } from "./get_terrain_height.ts";
export { getTerrainWeights, type TerrainWeights, type TerrainWeightsOptions } from "./get_terrain_weights.ts";
export type { Terrain } from "./terrain.ts";
export type { Mesh } from "../../_internal/types.ts";
