import { checkObject, readDirection, readNumber, readVec3 } from "../../_internal/check.ts";
import type { Ray, Vec3 } from "../../_internal/types.ts";
import { addScaled } from "../../_internal/vec3.ts";
import { readSurface, type Surface } from "./_surface/read_terrain.ts";
import { heightAt, toNormal } from "./_surface/samples.ts";
import type { Heightfield } from "./terrain.ts";

/** Options for {@linkcode raycastTerrain}. */
export interface TerrainRayOptions {
  /**
   * The metres past which a hit does not count.
   * @default {Infinity}
   */
  readonly maxDistance?: number;
}

/** Where a ray meets the ground. */
export interface TerrainHit {
  /** Metres from the ray's origin. */
  readonly distance: number;
  /** The place that it meets. */
  readonly point: Vec3;
  /** The upward unit normal of the triangle there. */
  readonly normal: Vec3;
}

/** A ray along one axis of the grid, in cells. */
interface Axis {
  readonly start: number;
  /** Cells for each metre along the ray. */
  readonly rate: number;
  readonly cells: number;
}

const ACTION = "raycast terrain";
const FARTHEST = 1e15;
/** The share of a cell that rounding may put a hit outside its triangle. Without it, rays would slip through edges. */
const SLACK = 1e-7;

/**
 * Returns where a ray first meets the triangles of `buildTerrainMesh` at a stride of 1, from above or from below, or
 * `undefined` if it misses. It visits only the cells under the ray, and needs no preparation, so heights may be edited
 * between calls.
 *
 * @example Picking
 * ```ts
 * import { raycastTerrain } from "@playstd/kit/noise";
 * import { assertEquals } from "@std/assert";
 *
 * const ramp = { width: 2, height: 2, cellSize: 8, heights: [0, 4, 0, 4] };
 * const hit = raycastTerrain(ramp, { origin: { x: -20, y: 3, z: 0 }, direction: { x: 1, y: 0, z: 0 } });
 * assertEquals(hit?.point, { x: 2, y: 3, z: 0 });
 * ```
 */
export function raycastTerrain(
  terrain: Heightfield,
  ray: Ray,
  options: TerrainRayOptions = {},
): TerrainHit | undefined {
  const surface = readSurface(ACTION, terrain), { width, height, cellSize, center } = surface;
  checkObject(ACTION, { ray, options });
  const origin = readVec3(ACTION, "ray.origin", ray.origin, FARTHEST);
  const direction = readDirection(ACTION, "ray.direction", ray.direction), { maxDistance = Infinity } = options;
  readNumber(ACTION, "maxDistance", maxDistance, 0, Infinity);
  const toAxis = (offset: number, rate: number, samples: number): Axis => (
    { start: offset / cellSize + (samples - 1) / 2, rate: rate / cellSize, cells: samples - 1 }
  );
  const u = toAxis(origin.x - (center?.x ?? 0), direction.x, width);
  const v = toAxis(origin.z - (center?.z ?? 0), direction.z, height);
  const [enterU, leaveU] = findSpan(u), [enterV, leaveV] = findSpan(v);
  const end = Math.min(leaveU, leaveV, maxDistance);
  let from = Math.max(0, enterU, enterV);
  if (!(from <= end && from < Infinity)) return undefined;

  // Walk the cells under the ray (Amanatides and Woo), and test the two triangles of those that it comes level with.
  for (let column = findCell(u, from), row = findCell(v, from);;) {
    const exitU = findExit(u, column), exitV = findExit(v, row), to = Math.min(exitU, exitV, end);
    const first = heightAt(ACTION, surface, column, row), last = heightAt(ACTION, surface, column + 1, row + 1);
    const right = heightAt(ACTION, surface, column + 1, row), below = heightAt(ACTION, surface, column, row + 1);
    const lowest = origin.y + (direction.y < 0 ? to : from) * direction.y - SLACK * cellSize;
    if (!(lowest > first && lowest > last && lowest > right && lowest > below)) {
      const cell = { s: u.start - column, t: v.start - row, above: origin.y - first, rise: direction.y };
      const upper = meetTriangle(u, v, cell, right - first, last - right, 1);
      const lower = meetTriangle(u, v, cell, last - below, below - first, -1);
      const distance = Math.min(upper, lower);
      if (distance <= maxDistance && distance < Infinity) {
        const rises = upper <= lower ? [right - first, last - right] : [last - below, below - first];
        return { distance, point: addScaled(origin, direction, distance), normal: getNormal(surface, rises) };
      }
    }
    if (to >= end) return undefined;
    if (exitU < exitV) column += Math.sign(u.rate);
    else row += Math.sign(v.rate);
    if (column < 0 || column >= u.cells || row < 0 || row >= v.cells) return undefined;
    from = to;
  }
}

/** The distances between which the ray is over the map, along one axis. */
function findSpan({ start, rate, cells }: Axis): [number, number] {
  if (rate === 0) return start >= -SLACK && start <= cells + SLACK ? [0, Infinity] : [Infinity, 0];
  const low = (-SLACK - start) / rate, high = (cells + SLACK - start) / rate;
  return rate > 0 ? [low, high] : [high, low];
}

function findCell({ start, rate, cells }: Axis, distance: number): number {
  return Math.max(0, Math.min(cells - 1, Math.floor(start + rate * distance)));
}

function findExit({ start, rate }: Axis, cell: number): number {
  return rate === 0 ? Infinity : (cell + (rate > 0 ? 1 : 0) - start) / rate;
}

/**
 * The distance to one triangle of a cell, or Infinity. `cell` is the ray from the cell's first corner, the rises are
 * the triangle's over one cell, and `side` is 1 for the triangle along the first row.
 */
function meetTriangle(
  u: Axis,
  v: Axis,
  cell: { s: number; t: number; above: number; rise: number },
  riseU: number,
  riseV: number,
  side: number,
): number {
  const clearance = cell.above - riseU * cell.s - riseV * cell.t;
  const distance = clearance === 0 ? 0 : clearance / (riseU * u.rate + riseV * v.rate - cell.rise);
  const s = cell.s + distance * u.rate, t = cell.t + distance * v.rate;
  const isInside = Math.min(s, t, 1 - s, 1 - t, side * (s - t)) >= -2 * SLACK;
  return distance >= 0 && isInside ? distance : Infinity;
}

function getNormal({ cellSize }: Surface, [riseU, riseV]: number[]): Vec3 {
  return toNormal(riseU / cellSize, riseV / cellSize);
}
