import { readNumber } from "../../_internal/check.ts";
import { readSurface } from "./_surface/read_terrain.ts";
import { heightAt, toColumn, toRow } from "./_surface/samples.ts";
import type { Heightfield } from "./terrain.ts";

const ACTION = "get terrain height";

/**
 * Returns the height of the ground at `x` and `z`, in metres, exactly on the triangles of `buildTerrainMesh` at a
 * stride of 1. For a tile, they are the world's coordinates. Outside the map it is the height of the nearest edge,
 * unless the map wraps.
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
export function getTerrainHeight(terrain: Heightfield, x: number, z: number): number {
  const surface = readSurface(ACTION, terrain);
  const u = toColumn(surface, readNumber(ACTION, "x", x)), v = toRow(surface, readNumber(ACTION, "z", z));
  const column = Math.min(surface.width - 2, Math.floor(u)), row = Math.min(surface.height - 2, Math.floor(v));
  const s = u - column, t = v - row;
  // The cell's diagonal runs from its first corner to its last.
  const first = heightAt(ACTION, surface, column, row), last = heightAt(ACTION, surface, column + 1, row + 1);
  const middle = s > t ? heightAt(ACTION, surface, column + 1, row) : heightAt(ACTION, surface, column, row + 1);
  return first + Math.max(s, t) * (middle - first) + Math.min(s, t) * (last - middle);
}
