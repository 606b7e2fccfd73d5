// Where samples fall on an octave's lattice. This is done in doubles, and only the fraction of a cell is rounded to a
// float, so that noise is as good far from the origin as near it.

import { DOUBLE_ROW, FLOAT_ROW } from "./block";
import { latticeOf, periodOf, X } from "./field";
import { narrow, VECTOR, wrap } from "./lanes";

const COORDINATES = memory.data(3 * DOUBLE_ROW, 64);
const CELLS = memory.data(3 * FLOAT_ROW, 64);
const FRACTIONS = memory.data(3 * FLOAT_ROW, 64);

/** 1.5 × 2^52. Adding it to a whole double leaves that number, modulo 2^32, in the low word. */
const INTEGER_MAGIC = memory.data<f64>([6755399441055744.0]);

/** In a row of a grid, y and z are the same throughout. One vector holds them, and this masks their offsets to 0. */
let acrossMask: i32 = 0;

/** Says whether the samples are a row of points, and not a row of a grid along x. */
export function setScattered(scattered: bool): void {
  acrossMask = scattered ? ~0 : 0;
}

export function isScattered(): bool {
  return acrossMask != 0;
}

/** The offset at which an axis keeps what belongs to the samples at offset `at` of a row. */
export function along(axis: i32, at: i32): i32 {
  return axis == X ? at : at & acrossMask;
}

/** Computes lattice coordinates along an axis from doubles at `positions`, for `bytes` of a row of floats. */
export function project(axis: i32, positions: usize, bytes: i32): void {
  const lattice = latticeOf(axis), frequency = f64x2.splat(lattice.frequency), shift = f64x2.splat(lattice.shift);
  const cells = lattice.period, period = f64x2.splat(f64(cells)), out = COORDINATES + axis * DOUBLE_ROW;
  for (let at = 0; at < 2 * bytes; at += VECTOR) {
    let point = f64x2.add(f64x2.mul(v128.load(positions + at), frequency), shift);
    if (cells != 0) point = f64x2.sub(point, f64x2.mul(period, f64x2.floor(f64x2.div(point, period))));
    v128.store(out + at, point);
  }
}

export function coordinateAt(axis: i32, index: i32): f64 {
  return load<f64>(axis * DOUBLE_ROW + 8 * index, COORDINATES);
}

/** The first two of the four projected coordinates at `at`. */
export function lowPair(axis: i32, at: i32): v128 {
  return v128.load(axis * DOUBLE_ROW + 2 * at, COORDINATES);
}

/** The last two of them. */
export function highPair(axis: i32, at: i32): v128 {
  return v128.load(axis * DOUBLE_ROW + 2 * at, COORDINATES + VECTOR);
}

/** Keeps four coordinates as whole cells and the fractions left over. */
// @inline
export function split(axis: i32, at: i32, low: v128, high: v128): void {
  const lowCell = f64x2.floor(low), highCell = f64x2.floor(high), magic = v128.load64_splat(INTEGER_MAGIC);
  const cell = i32x4.shuffle(f64x2.add(lowCell, magic), f64x2.add(highCell, magic), 0, 2, 4, 6);
  v128.store(axis * FLOAT_ROW + at, cell, CELLS);
  v128.store(axis * FLOAT_ROW + at, narrow(f64x2.sub(low, lowCell), f64x2.sub(high, highCell)), FRACTIONS);
}

/** Finds the cells and fractions of `positions` on a square lattice. */
export function locate(axis: i32, positions: usize, bytes: i32): void {
  project(axis, positions, bytes);
  for (let at = 0; at < bytes; at += VECTOR) split(axis, at, lowPair(axis, at), highPair(axis, at));
}

export function cellAt(axis: i32, at: i32): v128 {
  return v128.load(axis * FLOAT_ROW + at, CELLS);
}

export function fractionAt(axis: i32, at: i32): v128 {
  return v128.load(axis * FLOAT_ROW + at, FRACTIONS);
}

/** On a square lattice, the cells `step` past those of the samples at `at`. The step is from −1 to 1. */
export function neighborAt(axis: i32, at: i32, step: i32): v128 {
  return wrap(i32x4.add(cellAt(axis, along(axis, at)), i32x4.splat(step)), periodOf(axis));
}
