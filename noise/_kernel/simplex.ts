// The simplex noise of `../simplex.ts`, for four samples at any positions.
//
// Its usual lattice does not repeat along the axes at every whole period, so tiled noise turns the lattice until it
// does, after Gustavson and McEwan's psrdnoise: rows of triangles in 2D, and body-centred cubes in 3D. Such a lattice
// has its points at whole numbers of half cells, and those are what is wrapped and hashed.

import { is3d, OCTAVE, rowBytes, rows, X, Y, Z } from "./block";
import { GRADIENT_UNIT, ramp2, ramp3 } from "./gradients";
import { hash2, hash3 } from "./hash";
import { all, falloff, HALF, minus, ONE, plus, square, times, VECTOR, wrap } from "./lanes";
import { cellAt, fractionAt, highPair, isTiled, isWarped, lowPair, periodOf, project, split } from "./lattice";

export const UNSKEW_2: f64 = 0.2113248654051871;
export const UNSKEW_3: f64 = 1.0 / 6.0;
export const SCALE_2 = memory.data<f32>([0.7798 * GRADIENT_UNIT]);
export const SCALE_3 = memory.data<f32>([76.88 * GRADIENT_UNIT]);

const SKEW_2 = memory.data<f64>([0.36602540378443865]);
const SKEW_3 = memory.data<f64>([1.0 / 3.0]);
const STEP_BACK_2 = memory.data<f32>([f32(UNSKEW_2)]);
const STEP_BACK_3 = memory.data<f32>([f32(UNSKEW_3)]);
const EVERY_LANE = memory.data<i32>([-1]);

/** What skewing adds to both coordinates of two samples. */
function skewOf2(x: v128, y: v128, tiled: bool): v128 {
  return tiled ? y : f64x2.mul(f64x2.add(x, y), v128.load64_splat(SKEW_2));
}

function skewRow2(tiled: bool): void {
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const low = skewOf2(lowPair(X, at), lowPair(Y, at), tiled), high = skewOf2(highPair(X, at), highPair(Y, at), tiled);
    split(X, at, f64x2.add(lowPair(X, at), low), f64x2.add(highPair(X, at), high));
    split(Y, at, f64x2.add(lowPair(Y, at), low), f64x2.add(highPair(Y, at), high));
  }
}

/** Skews one coordinate of two samples, given the sum of all three. */
function skew3(own: v128, sum: v128, tiled: bool): v128 {
  return tiled ? f64x2.sub(sum, own) : f64x2.add(own, f64x2.mul(sum, v128.load64_splat(SKEW_3)));
}

// @inline
function splitSkewed3(axis: i32, at: i32, lowSum: v128, highSum: v128, tiled: bool): void {
  split(axis, at, skew3(lowPair(axis, at), lowSum, tiled), skew3(highPair(axis, at), highSum, tiled));
}

function skewRow3(tiled: bool): void {
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const low = f64x2.add(f64x2.add(lowPair(X, at), lowPair(Y, at)), lowPair(Z, at));
    const high = f64x2.add(f64x2.add(highPair(X, at), highPair(Y, at)), highPair(Z, at));
    splitSkewed3(X, at, low, high, tiled);
    splitSkewed3(Y, at, low, high, tiled);
    splitSkewed3(Z, at, low, high, tiled);
  }
}

function wrapHalves(axis: i32, halves: v128): v128 {
  return wrap(halves, i32x4.shl(periodOf(axis), 1));
}

// @inline
function bump2(i: v128, j: v128, x: v128, y: v128, tiled: bool): v128 {
  const hash = tiled ? hash2(wrapHalves(X, i32x4.sub(i32x4.shl(i, 1), j)), wrapHalves(Y, j)) : hash2(i, j);
  return times(falloff(minus(minus(all(HALF), square(x)), square(y))), ramp2(hash, x, y));
}

/** A body-centred point's place along one axis, from its three skewed coordinates. */
function cubeHalves(axis: i32, own: v128, second: v128, third: v128): v128 {
  return wrapHalves(axis, i32x4.sub(i32x4.add(second, third), own));
}

// @inline
function bump3(i: v128, j: v128, k: v128, x: v128, y: v128, z: v128, tiled: bool): v128 {
  const hash = tiled ? hash3(cubeHalves(X, i, j, k), cubeHalves(Y, j, k, i), cubeHalves(Z, k, i, j)) : hash3(i, j, k);
  return times(falloff(minus(minus(all(HALF), square(x)), plus(square(y), square(z)))), ramp3(hash, x, y, z));
}

/** The cells one further on in the lanes that `mask` sets. */
function stepCell(axis: i32, at: i32, mask: v128): v128 {
  return i32x4.sub(cellAt(axis, at), mask);
}

/** The offsets from those cells' corners, where unskewing adds `back`. */
function stepOffset(axis: i32, at: i32, mask: v128, back: v128): v128 {
  return plus(minus(fractionAt(axis, at), v128.and(mask, all(ONE))), back);
}

// @inline
function corner2(at: i32, di: v128, dj: v128, back: v128, tiled: bool): v128 {
  const i = stepCell(X, at, di), j = stepCell(Y, at, dj);
  return bump2(i, j, stepOffset(X, at, di, back), stepOffset(Y, at, dj, back), tiled);
}

// @inline
function corner3(at: i32, di: v128, dj: v128, dk: v128, back: v128, tiled: bool): v128 {
  const i = stepCell(X, at, di), j = stepCell(Y, at, dj), k = stepCell(Z, at, dk);
  return bump3(i, j, k, stepOffset(X, at, di, back), stepOffset(Y, at, dj, back), stepOffset(Z, at, dk, back), tiled);
}

function sumRow2(out: usize, tiled: bool): void {
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const u = fractionAt(X, at), v = fractionAt(Y, at), uv = f32x4.gt(u, v);
    const step = all(STEP_BACK_2), unskew = times(plus(u, v), step), back = minus(step, unskew);
    let sum = bump2(cellAt(X, at), cellAt(Y, at), minus(u, unskew), minus(v, unskew), tiled);
    sum = plus(sum, corner2(at, uv, v128.not(uv), back, tiled));
    sum = plus(sum, corner2(at, all(EVERY_LANE), all(EVERY_LANE), plus(back, step), tiled));
    v128.store(out + at, times(sum, all(SCALE_2)));
  }
}

function sumRow3(out: usize, tiled: bool): void {
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const u = fractionAt(X, at), v = fractionAt(Y, at), w = fractionAt(Z, at);
    const uv = f32x4.ge(u, v), uw = f32x4.ge(u, w), vw = f32x4.ge(v, w);
    const step = all(STEP_BACK_3), unskew = times(plus(plus(u, v), w), step);
    const i = cellAt(X, at), j = cellAt(Y, at), k = cellAt(Z, at);
    let sum = bump3(i, j, k, minus(u, unskew), minus(v, unskew), minus(w, unskew), tiled);
    // The second corner is a step along the largest fraction, and the third along all but the smallest.
    let back = minus(step, unskew);
    sum = plus(sum, corner3(at, v128.and(uv, uw), v128.andnot(vw, uv), v128.not(v128.or(uw, vw)), back, tiled));
    back = plus(back, step);
    sum = plus(sum, corner3(at, v128.or(uv, uw), v128.or(vw, v128.not(uv)), v128.not(v128.and(uw, vw)), back, tiled));
    sum = plus(sum, corner3(at, all(EVERY_LANE), all(EVERY_LANE), all(EVERY_LANE), plus(back, step), tiled));
    v128.store(out + at, times(sum, all(SCALE_3)));
  }
}

/** Fills the octave by finding the simplex around each sample. */
export function fillBySample(): void {
  const tiled = isTiled();
  for (let row = 0; row < rows; row++) {
    const isFresh = row == 0 || isWarped(), out = OCTAVE + row * rowBytes;
    if (isFresh) project(X, row);
    project(Y, row);
    if (is3d) {
      if (isFresh) project(Z, row);
      skewRow3(tiled);
      sumRow3(out, tiled);
    } else {
      skewRow2(tiled);
      sumRow2(out, tiled);
    }
  }
}
