// A terrain as files that engines and modelling tools import.

import { buildTerrainMesh, type Terrain } from "../../../noise/mod.ts";
import { encodeGlb } from "../../draw/glb.ts";
import { encodePng } from "../../draw/png.ts";
import { getExtremes, stretch } from "./rough_map.ts";

/** On the longer side. It keeps the GLB to a few megabytes; the heightmap has every sample. */
const MOST_MESH_CELLS = 256;

/** A 16-bit heightmap from black at the lowest point to white at the highest, its scale in metres, and a mesh. */
export async function exportTerrain(terrain: Terrain, painted: Float32Array): Promise<Record<string, Uint8Array>> {
  const { width, height, cellSize, heights } = terrain, { lowest, highest } = getExtremes(heights);
  const data = new Uint16Array(stretch(heights).map((share) => Math.round(65535 * share)));

  const mesh = buildTerrainMesh(terrain, { stride: Math.ceil((Math.max(width, height) - 1) / MOST_MESH_CELLS) });
  const { uvs } = mesh;
  const colors = mesh.positions.map((_, i) => {
    const vertex = Math.floor(i / 3);
    const x = Math.floor(uvs[2 * vertex] * width);
    const y = Math.floor(uvs[2 * vertex + 1] * height);
    return painted[3 * (y * width + x) + i % 3];
  });
  return {
    "terrain-heightmap.png": await encodePng({ width, height, data }),
    "terrain-heightmap.json": new TextEncoder().encode(JSON.stringify({ width, height, cellSize, lowest, highest })),
    "terrain.glb": await encodeGlb([{ mesh, colors, gloss: 0 }]),
  };
}
