// deno-fmt-ignore-file: the formatter would give each of the many arguments a line.
// One octave of noise on a slanted lattice that repeats with the texture; `../_flat/octaves.ts` chooses the lattice.
//
// A position within a cell is two 16-bit numbers in one lane, so that one instruction gives a dot product with a
// gradient, or a squared distance to a billow's centre.

import { lerp, minus, plus, times, VECTOR } from "../../_kernel/lanes";
import { constant, ROUNDER, timesPlus } from "./lanes";

/** The side of a cell, in those 16-bit units. */
export const CELL: f32 = 15000;
/** How far a billow's centre strays from its lattice point, in cells. */
const JITTER: f32 = 4096 / CELL;
/** No billow beyond a cell's four corners comes nearer than this squared distance, so flooring there leaves no jump. */
export const FLOOR: f32 = (1 - JITTER) * (1 - JITTER);
/** About the mean of the squared distance. Billows are measured from it, so that they add as much as they take. */
const MEAN: f32 = 0.3;

// The work is three short loops, which a processor overlaps better than one long one. They hand on a record of
// vectors for each four points.
const POINT = 0, IN_X = 16, IN_Y = 32, CORNER_00 = 48, CORNER_10 = 64, CORNER_01 = 80, CORNER_11 = 96;
const RECORD: usize = 112, BATCH: usize = 64;
const RECORDS = memory.data(<i32> (RECORD * BATCH), 16);

export function pair(x: v128, y: v128, rounder: v128): v128 {
  return v128.shuffle<u16>(plus(x, rounder), i32x4.shl(plus(y, rounder), 16), 0, 9, 2, 11, 4, 13, 6, 15);
}

/** Brings an index under twice the period back under the period. */
function wrap(index: v128, period: v128): v128 {
  return i32x4.min_u(index, i32x4.sub(index, period));
}

function hash(index: v128, key: v128, first: v128, second: v128): v128 {
  const bits = i32x4.mul(v128.xor(index, key), first);
  return i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), second);
}

/** The squared distance to a corner's billow, plus a random amount that makes some billows smaller than others. */
function billow(bits: v128, offset: v128): v128 {
  const fromCenter = i16x8.sub(offset, i16x8.shr_s(bits, 3));
  return i32x4.add(i32x4.dot_i16x8_s(fromCenter, fromCenter), i32x4.shr_u(i32x4.shl(bits, 8), 6));
}

function ramp(bits: v128, offset: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.dot_i16x8_s(bits, offset));
}

export function ease(t: v128, three: v128): v128 {
  return times(times(t, t), minus(three, plus(t, t)));
}

/**
 * Adds an octave to a list of points, whose four rows of `bytes` are u, v, the sum so far, and the vigour. The octave
 * is round billows (inverted cellular noise) weighed by 1 + vigour, or Perlin noise weighed by 1 − vigour, with every
 * gradient turned by the angle of (cos, sin).
 *
 * A point lies at (xu·u + xv·v + x0, yu·u + yv·v + y0) on the lattice. Points whose sum is under
 * −(headroom + vigour × headroomSlope) can never become cloud, and are passed over.
 */
export function addOctave(
  points: usize, bytes: usize, isBillow: bool, amplitude: f32, key: i32, headroom: f32, headroomSlope: f32,
  xu: i32, xv: i32, x0: f32, yu: i32, yv: i32, y0: f32, cos: f32, sin: f32,
): void {
  const period = abs(xu * yv - xv * yu);
  for (let start: usize = 0; start < bytes; start += BATCH * VECTOR) {
    const batch = points + start, length = min(bytes - start, BATCH * VECTOR);
    const end = locate(batch, length, bytes, headroom, headroomSlope, xu, xv, x0, yu, yv, y0, period);
    const nextX = (yv % period + period) % period, nextY = (period - xv % period) % period;
    hashCorners(end, key, nextX, nextY, period);
    if (isBillow) addBillows(end, bytes, amplitude);
    else addPerlin(end, bytes, amplitude, cos, sin);
  }
}

/**
 * Lists the points that are still in play, each with its cell's index and its place in the cell, and returns the end of
 * the list. The lattice point (i, j) has the index (i·yv − j·xv) mod period.
 */
function locate(
  points: usize, length: usize, bytes: usize, headroom: f32, headroomSlope: f32, xu: i32, xv: i32, x0: f32,
  yu: i32, yv: i32, y0: f32, period: i32,
): usize {
  const xus = f32x4.splat(<f32> xu), xvs = f32x4.splat(<f32> xv), x0s = f32x4.splat(x0);
  const yus = f32x4.splat(<f32> yu), yvs = f32x4.splat(<f32> yv), y0s = f32x4.splat(y0);
  const periods = f32x4.splat(<f32> period), inverse = f32x4.splat(1 / <f32> period), margin = constant(0.125);
  const lowest = f32x4.splat(-headroom), slope = f32x4.splat(headroomSlope);
  let record = RECORDS;
  for (let point = points; point < points + length; point += VECTOR) {
    const best = timesPlus(v128.load(point + 3 * bytes), slope, v128.load(point + 2 * bytes));
    if (!v128.any_true(f32x4.gt(best, lowest))) continue;
    const u = v128.load(point), v = v128.load(point + bytes);
    const x = timesPlus(xus, u, timesPlus(xvs, v, x0s)), y = timesPlus(yus, u, timesPlus(yvs, v, y0s));
    const i = f32x4.floor(x), j = f32x4.floor(y);
    // The margin keeps a rounding error from taking off one lap too many; `wrap` takes off the one that may be left.
    const index = minus(times(i, yvs), times(j, xvs)), laps = f32x4.floor(minus(times(index, inverse), margin));
    store<usize>(record, point, POINT);
    v128.store(record, minus(x, i), IN_X);
    v128.store(record, minus(y, j), IN_Y);
    v128.store(record, minus(index, times(laps, periods)), CORNER_00);
    record += RECORD;
  }
  return record;
}

/** Replaces each cell's index with random bits for its four corners. */
function hashCorners(end: usize, key: i32, nextX: i32, nextY: i32, period: i32): void {
  const keys = i32x4.splat(key), stepX = i32x4.splat(nextX), stepY = i32x4.splat(nextY), periods = i32x4.splat(period);
  const first = constant(reinterpret<f32>(0x2c1b3c6d)), second = constant(reinterpret<f32>(0x297a2d39));
  const rounder = constant(ROUNDER);
  for (let record = RECORDS; record < end; record += RECORD) {
    const index00 = wrap(i32x4.sub(plus(v128.load(record, CORNER_00), rounder), rounder), periods);
    const index10 = wrap(i32x4.add(index00, stepX), periods);
    v128.store(record, hash(index00, keys, first, second), CORNER_00);
    v128.store(record, hash(index10, keys, first, second), CORNER_10);
    v128.store(record, hash(wrap(i32x4.add(index00, stepY), periods), keys, first, second), CORNER_01);
    v128.store(record, hash(wrap(i32x4.add(index10, stepY), periods), keys, first, second), CORNER_11);
  }
}

/** Adds `value` × (gain + vigour × gainSlope) to the sums of a record's points. */
function accumulate(record: usize, bytes: usize, value: v128, gain: v128, gainSlope: v128): void {
  const sum = load<usize>(record, POINT) + 2 * bytes;
  v128.store(sum, timesPlus(value, timesPlus(v128.load(sum + bytes), gainSlope, gain), v128.load(sum)));
}

function addBillows(end: usize, bytes: usize, amplitude: f32): void {
  const rounder = constant(ROUNDER), cell = constant(CELL), zero = constant(0);
  const floor = constant(reinterpret<f32>(<i32> (FLOOR * CELL * CELL))), mean = constant(MEAN * CELL * CELL);
  const gain = f32x4.splat(amplitude * 4 / (CELL * CELL));
  const sideX = pair(cell, zero, rounder), sideY = pair(zero, cell, rounder);
  for (let record = RECORDS; record < end; record += RECORD) {
    const from00 = pair(times(v128.load(record, IN_X), cell), times(v128.load(record, IN_Y), cell), rounder);
    const from10 = i16x8.sub(from00, sideX), from01 = i16x8.sub(from00, sideY), from11 = i16x8.sub(from10, sideY);
    const nearest = i32x4.min_s(
      i32x4.min_s(billow(v128.load(record, CORNER_00), from00), billow(v128.load(record, CORNER_10), from10)),
      i32x4.min_s(billow(v128.load(record, CORNER_01), from01), billow(v128.load(record, CORNER_11), from11)),
    );
    accumulate(record, bytes, minus(mean, f32x4.convert_i32x4_s(i32x4.min_s(nearest, floor))), gain, gain);
  }
}

function addPerlin(end: usize, bytes: usize, amplitude: f32, cos: f32, sin: f32): void {
  const rounder = constant(ROUNDER), three = constant(3);
  const gain = f32x4.splat(amplitude * 2 / (CELL * 32768)), gainSlope = f32x4.neg(gain);
  // Turning the offsets has the same effect as turning the gradients the other way.
  const cosine = f32x4.splat(cos * CELL), sine = f32x4.splat(sin * CELL);
  const sideX = pair(cosine, sine, rounder), sideY = pair(f32x4.neg(sine), cosine, rounder);
  for (let record = RECORDS; record < end; record += RECORD) {
    const x = v128.load(record, IN_X), y = v128.load(record, IN_Y), across = ease(x, three);
    const from00 = pair(minus(times(x, cosine), times(y, sine)), timesPlus(x, sine, times(y, cosine)), rounder);
    const from10 = i16x8.sub(from00, sideX), from01 = i16x8.sub(from00, sideY), from11 = i16x8.sub(from10, sideY);
    const below = lerp(ramp(v128.load(record, CORNER_00), from00), ramp(v128.load(record, CORNER_10), from10), across);
    const above = lerp(ramp(v128.load(record, CORNER_01), from01), ramp(v128.load(record, CORNER_11), from11), across);
    accumulate(record, bytes, lerp(below, above, ease(y, three)), gain, gainSlope);
  }
}
