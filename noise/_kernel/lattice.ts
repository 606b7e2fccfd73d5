// Where the samples of a row fall on an octave's lattice. This is done in doubles, and only the fraction of a cell is
// rounded to a float, so that noise is as good far from the origin as near it.

import { DOUBLE_ROW, FLOAT_ROW, is3d, positionsOf, rowBytes, sumPlane, X, Y } from "./block";
import { all, narrow, VECTOR, wrap } from "./lanes";

const FREQUENCIES = memory.data(3 * 8, 8);
const SHIFTS = memory.data(3 * 8, 8);
const PERIODS = memory.data(3 * 4, 4);

const COORDINATES = memory.data(3 * DOUBLE_ROW, 64);
const CELLS = memory.data(3 * FLOAT_ROW, 64);
const FRACTIONS = memory.data(3 * FLOAT_ROW, 64);

/** 1.5 × 2^52. Adding it to a whole double leaves that number, modulo 2^32, in the low word. */
const INTEGER_MAGIC = memory.data<f64>([6755399441055744.0]);

let warpAmplitude: f64 = 0;
/** Without a warp, a row's y and z are the same throughout. One vector holds them, and this masks offsets to 0. */
let acrossMask: i32 = 0;

/** A position lands at `position × frequency + shift`, and cells repeat every `period`, unless that is 0. */
export function setLattice(axis: i32, frequency: f64, shift: f64, period: i32): void {
  store<f64>(FREQUENCIES + 8 * axis, frequency);
  store<f64>(SHIFTS + 8 * axis, shift);
  store<i32>(PERIODS + 4 * axis, period);
}

/** From now on, samples move by `amplitude` times the warp planes. */
export function setWarp(amplitude: f64): void {
  warpAmplitude = amplitude;
  acrossMask = amplitude == 0 ? 0 : ~0;
}

export function isWarped(): bool {
  return acrossMask != 0;
}

export function isTiled(): bool {
  return (load<i32>(PERIODS) | load<i32>(PERIODS, 4) | (is3d ? load<i32>(PERIODS, 8) : 0)) != 0;
}

export function frequencyOf(axis: i32): f64 {
  return load<f64>(FREQUENCIES + 8 * axis);
}

export function periodOf(axis: i32): v128 {
  return all(PERIODS + 4 * axis);
}

/** Where a column, a row or the slice lands on a lattice that is neither warped nor tiled. */
export function coordinateOf(axis: i32, index: i32): f64 {
  return load<f64>(positionsOf(axis) + 8 * index) * frequencyOf(axis) + load<f64>(SHIFTS + 8 * axis);
}

/** The offset at which an axis keeps what belongs to the samples at offset `at` of a row. */
export function along(axis: i32, at: i32): i32 {
  return axis == X ? at : at & acrossMask;
}

/** How much of a row an axis keeps, in bytes of floats. */
export function bytesAlong(axis: i32): i32 {
  return axis == X || isWarped() ? rowBytes : VECTOR;
}

/** Computes the lattice coordinates of a row's samples along one axis. */
export function project(axis: i32, row: i32): void {
  const frequency = f64x2.splat(frequencyOf(axis)), shift = v128.load64_splat(SHIFTS + 8 * axis);
  const cells = load<i32>(PERIODS + 4 * axis), period = f64x2.splat(f64(cells));
  const positions = positionsOf(axis), shared = v128.load64_splat(positions + (axis == Y ? 8 * row : 0));
  const warp = sumPlane(axis) + row * rowBytes, amplitude = f64x2.splat(warpAmplitude), warped = isWarped();
  const out = COORDINATES + axis * DOUBLE_ROW;
  for (let at = 0, end = 2 * bytesAlong(axis); at < end; at += VECTOR) {
    let position = axis == X ? v128.load(positions + at) : shared;
    if (warped) {
      position = f64x2.add(position, f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(warp + at / 2)), amplitude));
    }
    let point = f64x2.add(f64x2.mul(position, frequency), shift);
    if (cells != 0) point = f64x2.sub(point, f64x2.mul(period, f64x2.floor(f64x2.div(point, period))));
    v128.store(out + at, point);
  }
}

/** The first two of the four projected coordinates at `at`. */
export function lowPair(axis: i32, at: i32): v128 {
  return v128.load(axis * DOUBLE_ROW + 2 * along(axis, at), COORDINATES);
}

/** The last two of them. */
export function highPair(axis: i32, at: i32): v128 {
  return v128.load(axis * DOUBLE_ROW + 2 * along(axis, at), COORDINATES + VECTOR);
}

/** Keeps four coordinates as whole cells and the fractions left over. */
export function split(axis: i32, at: i32, low: v128, high: v128): void {
  const lowCell = f64x2.floor(low), highCell = f64x2.floor(high), magic = v128.load64_splat(INTEGER_MAGIC);
  const cell = i32x4.shuffle(f64x2.add(lowCell, magic), f64x2.add(highCell, magic), 0, 2, 4, 6);
  v128.store(axis * FLOAT_ROW + at, cell, CELLS);
  v128.store(axis * FLOAT_ROW + at, narrow(f64x2.sub(low, lowCell), f64x2.sub(high, highCell)), FRACTIONS);
}

export function cellAt(axis: i32, at: i32): v128 {
  return v128.load(axis * FLOAT_ROW + at, CELLS);
}

export function fractionAt(axis: i32, at: i32): v128 {
  return v128.load(axis * FLOAT_ROW + at, FRACTIONS);
}

/** On a square lattice, the cells `step` past those of the samples at `at`. */
export function neighborAt(axis: i32, at: i32, step: i32): v128 {
  return wrap(i32x4.add(cellAt(axis, along(axis, at)), i32x4.splat(step)), periodOf(axis));
}
