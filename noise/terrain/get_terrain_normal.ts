import { readNumber } from "../../_internal/check.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, normalize, vec3 } from "../../_internal/vec3.ts";
import { readSurface } from "./_surface/read_terrain.ts";
import { slopeAlongX, slopeAlongZ, toColumn, toNormal, toRow } from "./_surface/samples.ts";
import type { Heightfield } from "./terrain.ts";

const ACTION = "get terrain normal";

/**
 * Returns the upward unit normal of the ground at `x` and `z`: the one that shades `buildTerrainMesh` there, which
 * turns smoothly from triangle to triangle and from tile to tile. For a triangle's own normal, use `raycastTerrain`.
 *
 * @example A slope of 3 in 4
 * ```ts
 * import { getTerrainNormal } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const ramp = { width: 2, height: 2, cellSize: 4, heights: [0, 3, 0, 3] };
 * const { x, y } = getTerrainNormal(ramp, 1, 0);
 * assertAlmostEquals(x, -0.6);
 * assertAlmostEquals(y, 0.8);
 * ```
 */
export function getTerrainNormal(terrain: Heightfield, x: number, z: number): Vec3 {
  const surface = readSurface(ACTION, terrain);
  const u = toColumn(surface, readNumber(ACTION, "x", x)), v = toRow(surface, readNumber(ACTION, "z", z));
  const column = Math.min(surface.width - 2, Math.floor(u)), row = Math.min(surface.height - 2, Math.floor(v));
  const s = u - column, t = v - row, larger = Math.max(s, t), smaller = Math.min(s, t);
  const at = (x: number, z: number) => toNormal(slopeAlongX(ACTION, surface, x, z), slopeAlongZ(ACTION, surface, x, z));
  let sum = addScaled(vec3(0, 0, 0), at(column, row), 1 - larger);
  sum = addScaled(sum, s > t ? at(column + 1, row) : at(column, row + 1), larger - smaller);
  return normalize(addScaled(sum, at(column + 1, row + 1), smaller));
}
