import { checkFinite } from "../../_internal/check.ts";
import { checkTerrain } from "./_surface/read_terrain.ts";
import type { Terrain } from "./terrain.ts";

const ACTION = "get terrain height";
const FIELDS = ["heights"] as const;

/**
 * Returns the height of the ground at `x` and `z`, in metres, exactly on the triangles of `buildTerrainMesh` at a
 * stride of 1. Outside the map it is that of the nearest edge.
 *
 * @example Standing on a slope
 * ```ts
 * import { generateTerrain, getTerrainHeight } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const ramp = { width: 2, height: 2, data: [0, 20, 0, 20] };
 * const terrain = generateTerrain(ramp, { resolution: 9, size: 100, strength: 0 });
 * assertAlmostEquals(getTerrainHeight(terrain, 30, 0), 16);
 * ```
 */
export function getTerrainHeight(terrain: Terrain, x: number, z: number): number {
  checkTerrain(ACTION, terrain, FIELDS);
  checkFinite(ACTION, { x, z });
  const { width, height, cellSize, heights } = terrain;
  const u = Math.max(0, Math.min(width - 1, x / cellSize + (width - 1) / 2));
  const v = Math.max(0, Math.min(height - 1, z / cellSize + (height - 1) / 2));
  const column = Math.min(width - 2, Math.floor(u)), row = Math.min(height - 2, Math.floor(v));
  const s = u - column, t = v - row, i = row * width + column;
  // The cell's diagonal runs from its first corner to its last.
  const first = heights[i], middle = heights[s > t ? i + 1 : i + width], last = heights[i + width + 1];
  return first + Math.max(s, t) * (middle - first) + Math.min(s, t) * (last - middle);
}
