// Ken Perlin's simplex noise. Space is skewed so that its simplices become the pieces of cubes, and each corner of the
// simplex around a point adds a bump: a ramp, faded out by (r² − distance²)⁴.

import { checkPoint2, checkPoint3, checkPoint4 } from "./_coordinates.ts";
import { ramp2, ramp3, ramp4 } from "./_gradients.ts";
import { hash2, hash3, hash4, seedToKey } from "./_hash.ts";

const ACTION = "sample simplex noise";

/** The largest r² at which a bump ends inside the simplices that add it. The common 0.6 leaves steps between them. */
const RADIUS_SQUARED = 0.5;

// In n dimensions the skew is (√(n + 1) − 1) / n, and (1 − 1 / √(n + 1)) / n undoes it.
const SKEW_2 = 0.36602540378443865;
const UNSKEW_2 = 0.2113248654051871;
const SKEW_3 = 1 / 3;
const UNSKEW_3 = 1 / 6;
const SKEW_4 = 0.30901699437494745;
const UNSKEW_4 = 0.1381966011250105;

// Just under 1 over the largest sum that any choice of gradients gives.
const SCALE_2 = 0.7798;
const SCALE_3 = 76.88;
const SCALE_4 = 62.77;

function bump2(key: number, i: number, j: number, x: number, y: number): number {
  const t = RADIUS_SQUARED - x * x - y * y;
  return t > 0 ? t * t * (t * t) * ramp2(hash2(key, i, j), x, y) : 0;
}

function bump3(key: number, i: number, j: number, k: number, x: number, y: number, z: number): number {
  const t = RADIUS_SQUARED - x * x - y * y - z * z;
  return t > 0 ? t * t * (t * t) * ramp3(hash3(key, i, j, k), x, y, z) : 0;
}

/**
 * Returns 2D simplex noise, from −1 to 1: smooth, with features about one unit wide and no favoured direction.
 *
 * @example A hill's height
 * ```ts
 * import { simplex2 } from "@playstd/kit/noise";
 * import { assert } from "@std/assert";
 *
 * const height = 20 * simplex2(130 / 50, 75 / 50, 7);
 * assert(Math.abs(height) <= 20);
 * ```
 */
export function simplex2(x: number, y: number, seed: number = 0): number {
  checkPoint2(ACTION, x, y);
  const key = seedToKey(ACTION, seed);
  const skew = (x + y) * SKEW_2;
  const cellU = Math.floor(x + skew), cellV = Math.floor(y + skew);
  const u = x + skew - cellU, v = y + skew - cellV;
  const i = cellU | 0, j = cellV | 0;
  const unskew = (u + v) * UNSKEW_2;
  const dx = u - unskew, dy = v - unskew;
  const di = u > v ? 1 : 0, dj = 1 - di;
  return SCALE_2 * (
    bump2(key, i, j, dx, dy) +
    bump2(key, (i + di) | 0, (j + dj) | 0, dx - di + UNSKEW_2, dy - dj + UNSKEW_2) +
    bump2(key, (i + 1) | 0, (j + 1) | 0, dx + (2 * UNSKEW_2 - 1), dy + (2 * UNSKEW_2 - 1))
  );
}

/**
 * Returns 3D simplex noise, from −1 to 1.
 *
 * @example Water that moves, with time as the third axis
 * ```ts
 * import { simplex3 } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const wave = (x: number, z: number, seconds: number) => simplex3(x / 4, z / 4, seconds / 2);
 * assertAlmostEquals(wave(3, 5, 1), wave(3, 5, 1 + 1 / 60), 0.1);
 * ```
 */
export function simplex3(x: number, y: number, z: number, seed: number = 0): number {
  checkPoint3(ACTION, x, y, z);
  const key = seedToKey(ACTION, seed);
  const skew = (x + y + z) * SKEW_3;
  const cellU = Math.floor(x + skew), cellV = Math.floor(y + skew), cellW = Math.floor(z + skew);
  const u = x + skew - cellU, v = y + skew - cellV, w = z + skew - cellW;
  const i = cellU | 0, j = cellV | 0, k = cellW | 0;
  const unskew = (u + v + w) * UNSKEW_3;
  const dx = u - unskew, dy = v - unskew, dz = w - unskew;
  const uv = +(u >= v), uw = +(u >= w), vw = +(v >= w);
  const rankU = uv + uw, rankV = 1 - uv + vw, rankW = 2 - uw - vw;
  let sum = 0;
  for (let corner = 0; corner < 4; corner++) {
    const di = (rankU + corner + 1) >> 2, dj = (rankV + corner + 1) >> 2, dk = (rankW + corner + 1) >> 2;
    const back = corner * UNSKEW_3;
    sum += bump3(key, (i + di) | 0, (j + dj) | 0, (k + dk) | 0, dx - di + back, dy - dj + back, dz - dk + back);
  }
  return SCALE_3 * sum;
}

/**
 * Returns 4D simplex noise, from −1 to 1.
 *
 * @example An animation that loops, by walking a circle in the last two axes
 * ```ts
 * import { simplex4 } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const flame = (x: number, y: number, angle: number) => simplex4(x, y, Math.cos(angle), Math.sin(angle));
 * assertAlmostEquals(flame(0.3, 0.8, 0), flame(0.3, 0.8, 2 * Math.PI), 1e-9);
 * ```
 */
export function simplex4(x: number, y: number, z: number, w: number, seed: number = 0): number {
  checkPoint4(ACTION, x, y, z, w);
  const key = seedToKey(ACTION, seed);
  const skew = (x + y + z + w) * SKEW_4;
  const cellA = Math.floor(x + skew), cellB = Math.floor(y + skew);
  const cellC = Math.floor(z + skew), cellD = Math.floor(w + skew);
  const a = x + skew - cellA, b = y + skew - cellB, c = z + skew - cellC, d = w + skew - cellD;
  const i = cellA | 0, j = cellB | 0, k = cellC | 0, l = cellD | 0;
  const unskew = (a + b + c + d) * UNSKEW_4;
  const ab = +(a >= b), ac = +(a >= c), ad = +(a >= d), bc = +(b >= c), bd = +(b >= d), cd = +(c >= d);
  const rankA = ab + ac + ad, rankB = 1 - ab + bc + bd, rankC = 2 - ac - bc + cd, rankD = 3 - ad - bd - cd;
  let sum = 0;
  for (let corner = 0; corner < 5; corner++) {
    const di = (rankA + corner) >> 2, dj = (rankB + corner) >> 2;
    const dk = (rankC + corner) >> 2, dl = (rankD + corner) >> 2;
    const back = corner * UNSKEW_4 - unskew;
    const dx = a - di + back, dy = b - dj + back, dz = c - dk + back, dw = d - dl + back;
    const t = RADIUS_SQUARED - dx * dx - dy * dy - dz * dz - dw * dw;
    if (t <= 0) continue;
    sum += t * t * (t * t) * ramp4(hash4(key, (i + di) | 0, (j + dj) | 0, (k + dk) | 0, (l + dl) | 0), dx, dy, dz, dw);
  }
  return SCALE_4 * sum;
}
