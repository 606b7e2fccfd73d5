// The bits of `stamps.ts`, for points so far apart that most stamps would miss them all. Each point adds the bumps at
// the corners that `findCorners` found, with a stamp's rounding and in the stamps' order.

import { SKEW_2, SKEW_3, UNSKEW_2, UNSKEW_3 } from "../_constants";
import { rowBytes } from "./block";
import { dimensions, is3d, X, Y, Z } from "./field";
import { falloff, minus, narrow, plus, square, times, VECTOR, zeros } from "./lanes";
import { highPair, lowPair, project } from "./lattice";
import { pointsOf } from "./points";
import { pickAt, stepAt } from "./simplex_corners";
import { roomBeside, scaledSlope } from "./stamps";

/** For each axis, the first corner's skewed coordinates as two pairs of doubles; then their sums over the axes. */
const FIRST_CORNER = memory.data(4 * 2 * VECTOR, 16);
const SUM = 3;

function pairAt(axis: i32, at: i32, half: i32): v128 {
  return half == 0 ? lowPair(axis, at) : highPair(axis, at);
}

function firstCorner(axis: i32, half: i32): usize {
  return FIRST_CORNER + (2 * axis + half) * VECTOR;
}

// @inline
function findFirstCorner(at: i32, half: i32, skew: v128): void {
  const x = pairAt(X, at, half), y = pairAt(Y, at, half), z = is3d ? pairAt(Z, at, half) : zeros();
  const shift = f64x2.mul(f64x2.add(f64x2.add(x, y), z), skew);
  const i = f64x2.floor(f64x2.add(x, shift)), j = f64x2.floor(f64x2.add(y, shift));
  const k = is3d ? f64x2.floor(f64x2.add(z, shift)) : zeros();
  v128.store(firstCorner(X, half), i);
  v128.store(firstCorner(Y, half), j);
  v128.store(firstCorner(Z, half), k);
  v128.store(firstCorner(SUM, half), f64x2.add(f64x2.add(i, j), k));
}

/** From a corner to two of the points, along an axis. */
// @inline
function offsetPair(corner: i32, axis: i32, at: i32, half: i32, unskew: v128): v128 {
  const mask = stepAt(corner, axis, at),
    step = f64x2.convert_low_i32x4_s(half ? i64x2.shuffle(mask, mask, 1, 1) : mask);
  return f64x2.sub(pairAt(axis, at, half), f64x2.sub(f64x2.sub(v128.load(firstCorner(axis, half)), step), unskew));
}

export function sumAsStamped(out: usize): void {
  for (let axis = 0; axis < dimensions; axis++) project(axis, pointsOf(axis), rowBytes);
  const skew = f64x2.splat(is3d ? SKEW_3 : SKEW_2), back = f64x2.splat(is3d ? UNSKEW_3 : UNSKEW_2);
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    findFirstCorner(at, 0, skew);
    findFirstCorner(at, 1, skew);
    let sum = zeros();
    for (let corner = 0; corner <= dimensions; corner++) {
      const steps = f64x2.splat(f64(corner)), pick = pickAt(corner, at);
      const low = f64x2.mul(f64x2.add(v128.load(firstCorner(SUM, 0)), steps), back);
      const high = f64x2.mul(f64x2.add(v128.load(firstCorner(SUM, 1)), steps), back);
      const dx = narrow(offsetPair(corner, X, at, 0, low), offsetPair(corner, X, at, 1, high));
      const dy = narrow(offsetPair(corner, Y, at, 0, low), offsetPair(corner, Y, at, 1, high));
      const lowDz = is3d ? offsetPair(corner, Z, at, 0, low) : zeros();
      const highDz = is3d ? offsetPair(corner, Z, at, 1, high) : zeros();
      const room = minus(minus(roomBeside(lowDz, highDz), square(dx)), square(dy));
      const across = plus(times(scaledSlope(X, pick), dx), times(scaledSlope(Z, pick), narrow(lowDz, highDz)));
      sum = plus(sum, times(falloff(room), plus(across, times(scaledSlope(Y, pick), dy))));
    }
    v128.store(out + at, sum);
  }
}
