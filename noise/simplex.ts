// Ken Perlin's simplex noise. Space is skewed so that its simplices become the pieces of cubes, and each corner of the
// simplex around a point adds a bump: a ramp, faded out by (r² − distance²)⁴. The way from each corner to the
// next is one step along a skewed axis, starting with the axis along which the point lies farthest into its cube.

import * as constants from "./_constants.ts";
import { checkPoint2, checkPoint3, checkPoint4 } from "./_lattice/coordinates.ts";
import { ramp2, ramp3, ramp4 } from "./_lattice/gradients.ts";
import { hash2, hash3, hash4, seedToKey } from "./_lattice/hash.ts";

const ACTION = "sample simplex noise";

// Engines fold a file's own constants into its code, but look imported ones up each time.
const { BUMP_RADIUS_SQUARED: RADIUS_SQUARED, SKEW_2, SKEW_3, SKEW_4, UNSKEW_2, UNSKEW_3, UNSKEW_4 } = constants;
const { SIMPLEX_SCALE_2: SCALE_2, SIMPLEX_SCALE_3: SCALE_3, SIMPLEX_SCALE_4: SCALE_4 } = constants;

/**
 * Carries a point into a sum, and the value back. The sums are too long for an engine to inline, and a double that
 * crosses a real call is boxed on the heap, which costs a quarter of the speed. Nothing is kept between calls.
 */
const slots = new Float64Array(4);

/** The corners are written out, since a helper called three times is not always inlined. */
function sumBumps2(key: number): void {
  const x = slots[0], y = slots[1];
  const skew = (x + y) * SKEW_2;
  const cellU = Math.floor(x + skew), cellV = Math.floor(y + skew);
  const u = x + skew - cellU, v = y + skew - cellV;
  const i = cellU | 0, j = cellV | 0;
  const unskew = (u + v) * UNSKEW_2;
  const di = u > v ? 1 : 0, dj = 1 - di;
  const x0 = u - unskew, y0 = v - unskew, t0 = RADIUS_SQUARED - x0 * x0 - y0 * y0;
  const x1 = x0 - di + UNSKEW_2, y1 = y0 - dj + UNSKEW_2, t1 = RADIUS_SQUARED - x1 * x1 - y1 * y1;
  const x2 = x0 + (2 * UNSKEW_2 - 1), y2 = y0 + (2 * UNSKEW_2 - 1), t2 = RADIUS_SQUARED - x2 * x2 - y2 * y2;
  const first = t0 > 0 ? t0 * t0 * (t0 * t0) * ramp2(hash2(key, i, j), x0, y0) : 0;
  const second = t1 > 0 ? t1 * t1 * (t1 * t1) * ramp2(hash2(key, (i + di) | 0, (j + dj) | 0), x1, y1) : 0;
  const third = t2 > 0 ? t2 * t2 * (t2 * t2) * ramp2(hash2(key, (i + 1) | 0, (j + 1) | 0), x2, y2) : 0;
  slots[0] = SCALE_2 * (first + second + third);
}

function sumBumps3(key: number): void {
  const x = slots[0], y = slots[1], z = slots[2];
  const skew = (x + y + z) * SKEW_3;
  const cellU = Math.floor(x + skew), cellV = Math.floor(y + skew), cellW = Math.floor(z + skew);
  const u = x + skew - cellU, v = y + skew - cellV, w = z + skew - cellW;
  let i = cellU | 0, j = cellV | 0, k = cellW | 0;
  const unskew = (u + v + w) * UNSKEW_3;
  let dx = u - unskew, dy = v - unskew, dz = w - unskew;
  // The axes in the order of their steps, an octal digit each from the right: 1 is u, 2 is v and 4 is w.
  let steps = u >= v ? (v >= w ? 0o421 : u >= w ? 0o241 : 0o214) : (u >= w ? 0o412 : v >= w ? 0o142 : 0o124);
  let sum = 0;
  for (;; steps >>= 3) {
    const t = RADIUS_SQUARED - dx * dx - dy * dy - dz * dz;
    if (t > 0) sum += t * t * (t * t) * ramp3(hash3(key, i, j, k), dx, dy, dz);
    if (steps === 0) break;
    dx += UNSKEW_3, dy += UNSKEW_3, dz += UNSKEW_3;
    if (steps & 1) dx -= 1, i = (i + 1) | 0;
    else if (steps & 2) dy -= 1, j = (j + 1) | 0;
    else dz -= 1, k = (k + 1) | 0;
  }
  slots[0] = SCALE_3 * sum;
}

function sumBumps4(key: number): void {
  const x = slots[0], y = slots[1], z = slots[2], w = slots[3];
  const skew = (x + y + z + w) * SKEW_4;
  const cellA = Math.floor(x + skew), cellB = Math.floor(y + skew);
  const cellC = Math.floor(z + skew), cellD = Math.floor(w + skew);
  const a = x + skew - cellA, b = y + skew - cellB, c = z + skew - cellC, d = w + skew - cellD;
  const i = cellA | 0, j = cellB | 0, k = cellC | 0, l = cellD | 0;
  const unskew = (a + b + c + d) * UNSKEW_4;
  const ab = a >= b ? 1 : 0,
    ac = a >= c ? 1 : 0,
    ad = a >= d ? 1 : 0,
    bc = b >= c ? 1 : 0,
    bd = b >= d ? 1 : 0,
    cd = c >= d ? 1 : 0;
  // An axis that lies ahead of `rank` others has been stepped along once rank + corner reaches 4.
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
  slots[0] = SCALE_4 * sum;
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
  slots[0] = x;
  slots[1] = y;
  sumBumps2(seedToKey(ACTION, seed));
  return slots[0];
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
  slots[0] = x;
  slots[1] = y;
  slots[2] = z;
  sumBumps3(seedToKey(ACTION, seed));
  return slots[0];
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
  slots[0] = x;
  slots[1] = y;
  slots[2] = z;
  slots[3] = w;
  sumBumps4(seedToKey(ACTION, seed));
  return slots[0];
}
