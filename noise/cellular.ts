// Steven Worley's cellular noise, with one point anywhere in each cell. Every point within a distance of 1 lies in an
// adjoining cell, so stopping the distance at 1 makes the search exact, and the noise free of steps.

import { PLACE_BITS } from "./_constants.ts";
import { checkPoint2, checkPoint3 } from "./_lattice/coordinates.ts";
import { hash2, hash3, seedToKey } from "./_lattice/hash.ts";

const ACTION = "sample cellular noise";

// Engines fold a file's own constants into its code, but look imported ones up each time.
const BITS = PLACE_BITS;

/** Reads the part of a hash that belongs to an axis as a place within a cell. */
function place(hash: number, axis: number): number {
  return (hash << axis * BITS >>> 32 - BITS) / (1 << BITS);
}

/**
 * Returns the distance, from 0 to 1, to the nearest of a scatter of points, one in each unit square. The few places
 * that are farther than 1 from every point give 1.
 *
 * @example A leopard's spots
 * ```ts
 * import { cellular2 } from "@playstd/kit/noise";
 * import { assert } from "@std/assert";
 *
 * const row = Array.from({ length: 200 }, (_, x) => cellular2(x / 10, 3.5) < 0.3);
 * assert(row.includes(true) && row.includes(false));
 * ```
 */
export function cellular2(x: number, y: number, seed: number = 0): number {
  checkPoint2(ACTION, x, y);
  const key = seedToKey(ACTION, seed);
  const cellX = Math.floor(x), cellY = Math.floor(y);
  const i = cellX | 0, j = cellY | 0, u = x - cellX, v = y - cellY;
  let nearest = 1;
  for (let dj = -1; dj <= 1; dj++) {
    for (let di = -1; di <= 1; di++) {
      const hash = hash2(key, (i + di) | 0, (j + dj) | 0);
      const dx = di + place(hash, 0) - u, dy = dj + place(hash, 1) - v;
      const squared = dx * dx + dy * dy;
      if (squared < nearest) nearest = squared;
    }
  }
  return Math.sqrt(nearest);
}

/**
 * Returns the distance, from 0 to 1, to the nearest of a scatter of points, one in each unit cube. The few places
 * that are farther than 1 from every point give 1.
 *
 * @example A distance changes no faster than the point moves
 * ```ts
 * import { cellular3 } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * assertAlmostEquals(cellular3(1.2, 5.5, 0.7), cellular3(1.2, 5.5, 0.8), 0.1);
 * ```
 */
export function cellular3(x: number, y: number, z: number, seed: number = 0): number {
  checkPoint3(ACTION, x, y, z);
  const key = seedToKey(ACTION, seed);
  const cellX = Math.floor(x), cellY = Math.floor(y), cellZ = Math.floor(z);
  const i = cellX | 0, j = cellY | 0, k = cellZ | 0, u = x - cellX, v = y - cellY, w = z - cellZ;
  let nearest = 1;
  for (let dk = -1; dk <= 1; dk++) {
    for (let dj = -1; dj <= 1; dj++) {
      for (let di = -1; di <= 1; di++) {
        const hash = hash3(key, (i + di) | 0, (j + dj) | 0, (k + dk) | 0);
        const dx = di + place(hash, 0) - u, dy = dj + place(hash, 1) - v, dz = dk + place(hash, 2) - w;
        const squared = dx * dx + dy * dy + dz * dz;
        if (squared < nearest) nearest = squared;
      }
    }
  }
  return Math.sqrt(nearest);
}
