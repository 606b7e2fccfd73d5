// The simplex noise of `../simplex.ts` at a row of points: the sum of the bumps at the corners that `findCorners` found.
// The work is three short loops, which a processor overlaps better than one long one.

import { BUMP_RADIUS_SQUARED, SIMPLEX_SCALE_2, SIMPLEX_SCALE_3, UNSKEW_2, UNSKEW_3 } from "../_constants";
import { rowBytes } from "./block";
import { is3d, isTiled, X, Y, Z } from "./field";
import { CIRCLE_X, CIRCLE_Y, component, CUBE_X, CUBE_Y, CUBE_Z, GRADIENT_UNIT, ramp2, ramp3 } from "./gradients";
import { all, falloff, minus, ONE, plus, square, times, VECTOR, zeros } from "./lanes";
import { fractionAt } from "./lattice";
import { slopesOf } from "./points";
import { locatePlain2, pickAt, stepOf } from "./simplex_corners";
import { findEntries, slopePairAt } from "./slope_tables";

export const SCALE_2 = memory.data<f32>([f32(SIMPLEX_SCALE_2) * GRADIENT_UNIT]);
export const SCALE_3 = memory.data<f32>([f32(SIMPLEX_SCALE_3) * GRADIENT_UNIT]);

const RADIUS_SQUARED = memory.data<f32>([f32(BUMP_RADIUS_SQUARED)]);
const STEP_BACK_2 = memory.data<f32>([f32(UNSKEW_2)]);
const STEP_BACK_3 = memory.data<f32>([f32(UNSKEW_3)]);
/** The derivative of (r² − d²)⁴ has the factor 4 × 2. */
const EIGHT = memory.data<f32>([8]);

// @inline
function tabledRamp(corner: i32, at: i32, x: v128, y: v128): v128 {
  const low = slopePairAt(corner, at), high = slopePairAt(corner, at + VECTOR / 2);
  return plus(times(f32x4.shuffle(low, high, 0, 2, 4, 6), x), times(f32x4.shuffle(low, high, 1, 3, 5, 7), y));
}

// @inline
function bump2(corner: i32, at: i32, x: v128, y: v128, isTabled: bool): v128 {
  const ramp = isTabled ? tabledRamp(corner, at, x, y) : ramp2(pickAt(corner, at), x, y);
  return times(falloff(minus(minus(all(RADIUS_SQUARED), square(x)), square(y))), ramp);
}

// @inline
function bump3(pick: v128, x: v128, y: v128, z: v128): v128 {
  return times(falloff(minus(minus(all(RADIUS_SQUARED), square(x)), plus(square(y), square(z)))), ramp3(pick, x, y, z));
}

/** The offsets from a corner that is one cell on where `mask` is set, and to which unskewing adds `back`. */
function offset(fraction: v128, mask: v128, back: v128): v128 {
  return plus(minus(fraction, v128.and(mask, all(ONE))), back);
}

function lastOffset(fraction: v128, back: v128): v128 {
  return plus(minus(fraction, all(ONE)), back);
}

/** `isTabled` is a literal, so each caller gets only its own way to the gradients. */
// @inline
function sumBumps2(out: usize, isTabled: bool): void {
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const u = fractionAt(X, at), v = fractionAt(Y, at), step = all(STEP_BACK_2), unskew = times(plus(u, v), step);
    let sum = bump2(0, at, minus(u, unskew), minus(v, unskew), isTabled), back = minus(step, unskew);
    const x = offset(u, stepOf(1, X, u, v, zeros(), false), back),
      y = offset(v, stepOf(1, Y, u, v, zeros(), false), back);
    sum = plus(sum, bump2(1, at, x, y, isTabled));
    back = plus(back, step);
    sum = plus(sum, bump2(2, at, lastOffset(u, back), lastOffset(v, back), isTabled));
    v128.store(out + at, times(sum, all(SCALE_2)));
  }
}

// @inline
function middleBump3(corner: i32, at: i32, u: v128, v: v128, w: v128, back: v128): v128 {
  const x = offset(u, stepOf(corner, X, u, v, w, true), back), y = offset(v, stepOf(corner, Y, u, v, w, true), back);
  return bump3(pickAt(corner, at), x, y, offset(w, stepOf(corner, Z, u, v, w, true), back));
}

function sumBumps3(out: usize): void {
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const u = fractionAt(X, at), v = fractionAt(Y, at), w = fractionAt(Z, at);
    const step = all(STEP_BACK_3), unskew = times(plus(plus(u, v), w), step);
    let sum = bump3(pickAt(0, at), minus(u, unskew), minus(v, unskew), minus(w, unskew)), back = minus(step, unskew);
    sum = plus(sum, middleBump3(1, at, u, v, w, back));
    back = plus(back, step);
    sum = plus(sum, middleBump3(2, at, u, v, w, back));
    back = plus(back, step);
    sum = plus(sum, bump3(pickAt(3, at), lastOffset(u, back), lastOffset(v, back), lastOffset(w, back)));
    v128.store(out + at, times(sum, all(SCALE_3)));
  }
}

/** Sums the bumps' derivatives by the offsets. `solid` is a literal, so each caller gets only its own arithmetic. */
// @inline
function sumSlopes(out: usize, solid: bool): void {
  const step = all(solid ? STEP_BACK_3 : STEP_BACK_2), scale = all(solid ? SCALE_3 : SCALE_2);
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const u = fractionAt(X, at), v = fractionAt(Y, at), w = solid ? fractionAt(Z, at) : zeros();
    let back = f32x4.neg(times(plus(plus(u, v), w), step)), dx = zeros(), dy = zeros(), dz = zeros();
    for (let corner = 0; corner <= (solid ? 3 : 2); corner++, back = plus(back, step)) {
      const x = offset(u, stepOf(corner, X, u, v, w, solid), back),
        y = offset(v, stepOf(corner, Y, u, v, w, solid), back);
      const z = solid ? offset(w, stepOf(corner, Z, u, v, w, solid), back) : zeros(), pick = pickAt(corner, at);
      const gx = component(solid ? CUBE_X : CIRCLE_X, pick), gy = component(solid ? CUBE_Y : CIRCLE_Y, pick);
      const gz = solid ? component(CUBE_Z, pick) : zeros();
      const room = f32x4.pmax(minus(minus(all(RADIUS_SQUARED), square(x)), plus(square(y), square(z))), zeros());
      const cubed = times(square(room), room), fourth = times(cubed, room);
      const inward = times(times(cubed, all(EIGHT)), plus(plus(times(gx, x), times(gy, y)), times(gz, z)));
      dx = plus(dx, minus(times(fourth, gx), times(inward, x)));
      dy = plus(dy, minus(times(fourth, gy), times(inward, y)));
      if (solid) dz = plus(dz, minus(times(fourth, gz), times(inward, z)));
    }
    v128.store(slopesOf(out, X) + at, times(dx, scale));
    v128.store(slopesOf(out, Y) + at, times(dy, scale));
    v128.store(slopesOf(out, Z) + at, times(dz, scale));
  }
}

/** A tiled lattice is turned, so this takes slopes back through the unskew and then through its own skew. */
function turnSlopes(out: usize): void {
  const xs = slopesOf(out, X),
    ys = slopesOf(out, Y),
    zs = slopesOf(out, Z),
    step = all(is3d ? STEP_BACK_3 : STEP_BACK_2);
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const dx = v128.load(xs + at), dy = v128.load(ys + at), dz = v128.load(zs + at);
    const back = times(plus(plus(dx, dy), dz), step), du = minus(dx, back), dv = minus(dy, back), dw = minus(dz, back);
    v128.store(xs + at, is3d ? plus(dv, dw) : du);
    v128.store(ys + at, is3d ? plus(du, dw) : plus(du, plus(dv, dv)));
    v128.store(zs + at, plus(du, dv));
  }
}

export function sumBumps(out: usize): void {
  if (is3d) sumBumps3(out);
  else sumBumps2(out, false);
}

/** The bits of `findCorners` and `sumBumps`, for an octave `n` that has a table of gradients. */
export function sumTabledBumps(out: usize, n: i32): void {
  locatePlain2();
  findEntries(n);
  sumBumps2(out, true);
}

/** Fills the rows of slopes that belong to `out`. */
export function sumBumpSlopes(out: usize): void {
  if (is3d) sumSlopes(out, true);
  else sumSlopes(out, false);
  if (isTiled()) turnSlopes(out);
}
