// Finds the simplex around each of a row of points, and the gradients at its corners.
//
// The usual lattice does not repeat along the axes at every whole period, so tiled noise turns the lattice until it
// does, after Gustavson and McEwan's psrdnoise: rows of triangles in 2D, and body-centred cubes in 3D. Such a lattice
// has its points at whole numbers of half cells, and those are what is wrapped and hashed.

import { SKEW_2, SKEW_3 } from "../_constants";
import { FLOAT_ROW, rowBytes } from "./block";
import { dimensions, is3d, isTiled, latticeOf, periodOf, X, Y, Z } from "./field";
import { pickOnCircle, pickOnCube } from "./gradients";
import { firstWord2, firstWord3, hash2, hash3, scramble, secondWord3, X_STEP, Y_STEP, Z_STEP } from "./hash";
import { all, VECTOR, wrap, zeros } from "./lanes";
import { cellAt, fractionAt, highPair, lowPair, project, split } from "./lattice";
import { pointsOf } from "./points";

const SKEWS = memory.data<f64>([SKEW_2, SKEW_3]);
const EVERY_LANE = memory.data<i32>([-1]);

/** For each corner, a row of picks from the tables of gradients. */
const PICKS = memory.data(4 * FLOAT_ROW, 64);

export function pickAt(corner: i32, at: i32): v128 {
  return v128.load(corner * FLOAT_ROW + at, PICKS);
}

function setPick(corner: i32, at: i32, pick: v128): void {
  v128.store(corner * FLOAT_ROW + at, pick, PICKS);
}

/**
 * Sets the lanes in which a corner is a cell further along a skewed axis than the first. Each corner takes one more
 * step, along the axis with the next largest fraction. With literal arguments, this compiles to an operation or two.
 */
// @inline
export function stepOf(corner: i32, axis: i32, u: v128, v: v128, w: v128, solid: bool): v128 {
  if (corner == 0) return zeros();
  if (corner == (solid ? 3 : 2)) return all(EVERY_LANE);
  if (!solid) return axis == X ? f32x4.gt(u, v) : f32x4.le(u, v);
  const overFirst = axis == X ? f32x4.ge(u, v) : axis == Y ? f32x4.lt(u, v) : f32x4.lt(u, w);
  const overSecond = axis == X ? f32x4.ge(u, w) : axis == Y ? f32x4.ge(v, w) : f32x4.lt(v, w);
  return corner == 1 ? v128.and(overFirst, overSecond) : v128.or(overFirst, overSecond);
}

/** `stepOf`, for the points at `at`. */
// @inline
export function stepAt(corner: i32, axis: i32, at: i32): v128 {
  return stepOf(corner, axis, fractionAt(X, at), fractionAt(Y, at), fractionAt(Z, at), is3d);
}

/** The lattice coordinates of the two points at `at`. This is `project`, for the loops that need not keep them. */
function projectPair(axis: i32, at: i32, frequency: v128, shift: v128): v128 {
  return f64x2.add(f64x2.mul(v128.load(pointsOf(axis) + at), frequency), shift);
}

/** Fills in the skewed cells and fractions of points on the untiled 2D lattice. */
export function locatePlain2(): void {
  const frequency = f64x2.splat(latticeOf(X).frequency), skew = v128.load64_splat(SKEWS);
  const shiftX = f64x2.splat(latticeOf(X).shift), shiftY = f64x2.splat(latticeOf(Y).shift);
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const x0 = projectPair(X, 2 * at, frequency, shiftX), x1 = projectPair(X, 2 * at + VECTOR, frequency, shiftX);
    const y0 = projectPair(Y, 2 * at, frequency, shiftY), y1 = projectPair(Y, 2 * at + VECTOR, frequency, shiftY);
    const low = f64x2.mul(f64x2.add(x0, y0), skew), high = f64x2.mul(f64x2.add(x1, y1), skew);
    split(X, at, f64x2.add(x0, low), f64x2.add(x1, high));
    split(Y, at, f64x2.add(y0, low), f64x2.add(y1, high));
  }
}

function locatePlain3(): void {
  const frequency = f64x2.splat(latticeOf(X).frequency), skew = v128.load64_splat(SKEWS, 8);
  const shiftX = f64x2.splat(latticeOf(X).shift), shiftY = f64x2.splat(latticeOf(Y).shift);
  const shiftZ = f64x2.splat(latticeOf(Z).shift);
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const x0 = projectPair(X, 2 * at, frequency, shiftX), x1 = projectPair(X, 2 * at + VECTOR, frequency, shiftX);
    const y0 = projectPair(Y, 2 * at, frequency, shiftY), y1 = projectPair(Y, 2 * at + VECTOR, frequency, shiftY);
    const z0 = projectPair(Z, 2 * at, frequency, shiftZ), z1 = projectPair(Z, 2 * at + VECTOR, frequency, shiftZ);
    const low = f64x2.mul(f64x2.add(f64x2.add(x0, y0), z0), skew);
    const high = f64x2.mul(f64x2.add(f64x2.add(x1, y1), z1), skew);
    split(X, at, f64x2.add(x0, low), f64x2.add(x1, high));
    split(Y, at, f64x2.add(y0, low), f64x2.add(y1, high));
    split(Z, at, f64x2.add(z0, low), f64x2.add(z1, high));
  }
}

/** The hash's words are sums over the axes, so each corner's are the first corner's plus its steps. */
function pickPlain2(): void {
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const j = cellAt(Y, at),
      word = firstWord2(cellAt(X, at), j),
      dj = stepOf(1, Y, fractionAt(X, at), fractionAt(Y, at), zeros(), false);
    const alongY = i32x4.add(word, all(Y_STEP)), middle = v128.bitselect(alongY, i32x4.add(word, all(X_STEP)), dj);
    const a = pickOnCircle(scramble(word, j)), b = pickOnCircle(scramble(middle, i32x4.sub(j, dj)));
    const c = pickOnCircle(scramble(i32x4.add(alongY, all(X_STEP)), i32x4.sub(j, all(EVERY_LANE))));
    setPick(0, at, a);
    setPick(1, at, b);
    setPick(2, at, c);
  }
}

// @inline
function pickMiddle3(corner: i32, first: v128, second: v128, u: v128, v: v128, w: v128): v128 {
  const di = stepOf(corner, X, u, v, w, true), dj = stepOf(corner, Y, u, v, w, true);
  const dk = stepOf(corner, Z, u, v, w, true), across = i32x4.add(v128.and(di, all(X_STEP)), v128.and(dj, all(Y_STEP)));
  const stepped = i32x4.add(i32x4.add(first, v128.and(dk, all(Z_STEP))), across);
  return pickOnCube(scramble(stepped, i32x4.sub(second, secondWord3(dj, dk))));
}

function pickPlain3(): void {
  const lastFirst = i32x4.add(i32x4.add(all(X_STEP), all(Y_STEP)), all(Z_STEP));
  const lastSecond = i32x4.neg(secondWord3(all(EVERY_LANE), all(EVERY_LANE)));
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const j = cellAt(Y, at), k = cellAt(Z, at), first = firstWord3(cellAt(X, at), j, k), second = secondWord3(j, k);
    const u = fractionAt(X, at), v = fractionAt(Y, at), w = fractionAt(Z, at);
    const a = pickOnCube(scramble(first, second));
    const b = pickMiddle3(1, first, second, u, v, w), c = pickMiddle3(2, first, second, u, v, w);
    const d = pickOnCube(scramble(i32x4.add(first, lastFirst), i32x4.add(second, lastSecond)));
    // Storing last lets the engine load each constant once.
    setPick(0, at, a);
    setPick(1, at, b);
    setPick(2, at, c);
    setPick(3, at, d);
  }
}

/** The skewed coordinates are x + y and 2y. */
function locateTiled2(): void {
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const low = lowPair(Y, at), high = highPair(Y, at);
    split(X, at, f64x2.add(lowPair(X, at), low), f64x2.add(highPair(X, at), high));
    split(Y, at, f64x2.add(low, low), f64x2.add(high, high));
  }
}

/** Each skewed coordinate is the sum of the other two axes' own. */
function locateTiled3(): void {
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const low = f64x2.add(f64x2.add(lowPair(X, at), lowPair(Y, at)), lowPair(Z, at));
    const high = f64x2.add(f64x2.add(highPair(X, at), highPair(Y, at)), highPair(Z, at));
    split(X, at, f64x2.sub(low, lowPair(X, at)), f64x2.sub(high, highPair(X, at)));
    split(Y, at, f64x2.sub(low, lowPair(Y, at)), f64x2.sub(high, highPair(Y, at)));
    split(Z, at, f64x2.sub(low, lowPair(Z, at)), f64x2.sub(high, highPair(Z, at)));
  }
}

// @inline
function cornerCell(corner: i32, axis: i32, at: i32): v128 {
  return i32x4.sub(cellAt(axis, at), stepAt(corner, axis, at));
}

// @inline
function wrapHalves(axis: i32, halves: v128): v128 {
  return wrap(halves, i32x4.shl(periodOf(axis), 1));
}

// @inline
function pickTiled2(corner: i32): void {
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const i = cornerCell(corner, X, at), j = cornerCell(corner, Y, at);
    setPick(corner, at, pickOnCircle(hash2(wrapHalves(X, i32x4.sub(i32x4.shl(i, 1), j)), wrapHalves(Y, j))));
  }
}

/** A body-centred point's place along one axis, from its three skewed coordinates. */
// @inline
function cubeHalves(axis: i32, own: v128, second: v128, third: v128): v128 {
  return wrapHalves(axis, i32x4.sub(i32x4.add(second, third), own));
}

// @inline
function pickTiled3(corner: i32): void {
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const i = cornerCell(corner, X, at), j = cornerCell(corner, Y, at), k = cornerCell(corner, Z, at);
    setPick(corner, at, pickOnCube(hash3(cubeHalves(X, i, j, k), cubeHalves(Y, j, k, i), cubeHalves(Z, k, i, j))));
  }
}

/** Fills in the points' skewed cells and fractions, and their corners' picks. */
export function findCorners(): void {
  if (isTiled()) {
    for (let axis = 0; axis < dimensions; axis++) project(axis, pointsOf(axis), rowBytes);
    // The corners are written out, so that each one's steps are worked out for it alone.
    if (is3d) {
      locateTiled3();
      pickTiled3(0);
      pickTiled3(1);
      pickTiled3(2);
      pickTiled3(3);
    } else {
      locateTiled2();
      pickTiled2(0);
      pickTiled2(1);
      pickTiled2(2);
    }
  } else if (is3d) {
    locatePlain3();
    pickPlain3();
  } else {
    locatePlain2();
    pickPlain2();
  }
}
