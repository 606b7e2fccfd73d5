// deno-fmt-ignore-file: the formatter would give each of the many arguments a line.
// Octaves of 3D noise, for a spherical sky; `../_sphere/octaves.ts` lays them out. They are the billows and the Perlin
// noise of `octave.ts` with a third axis, and keep a position within a cell in 16-bit numbers in the same way.

import { FIRST_MIXER, PRIME_X, PRIME_Y, PRIME_Z } from "../../_constants";
import { all, lerp, minus, plus, square, times, VECTOR } from "../../_kernel/lanes";
import { constant, ROUNDER, timesPlus } from "./lanes";
import { CELL, ease, FLOOR, pair } from "./octave";

@unmanaged
export class SolidOctave {
  isBillow: i32;
  key: i32;
  amplitude: f32;
  /** Points whose sum is under −(headroom + vigour × headroomSlope) can never become cloud, and are passed over. */
  headroom: f32;
  headroomSlope: f32;
  /** A point p lies at (xx, xy, xz) · p + x0 along the lattice's first axis, and likewise along the others. */
  xx: f32; xy: f32; xz: f32; x0: f32;
  yx: f32; yy: f32; yz: f32; y0: f32;
  zx: f32; zy: f32; zz: f32; z0: f32;
  /** The octave counts fully where zoneBase + zoneSlope × (zone · p)² is 1 or more, and not at all where it is 0. */
  zoneX: f32; zoneY: f32; zoneBase: f32; zoneSlope: f32;
}

/** Billows are measured from this squared distance, which gives them the mean of the flat ones. */
const MEAN: f32 = 0.246;
/** Makes a slice of 3D Perlin noise vary as much as 2D noise does. */
const PERLIN_GAIN: f32 = 1.87;

const HASHING = memory.data<u32>([PRIME_X, PRIME_Y, PRIME_Z, FIRST_MIXER]);

// Two short loops hand on a record of vectors for each four points.
const SUM = 0, WEIGHT = 16, WORD = 32, IN_X = 48, IN_Y = 64, IN_Z = 80;
const RECORD: usize = 96, BATCH: usize = 64;
const RECORDS = memory.data(<i32> (RECORD * BATCH), 16);

function stepAlong(axis: i32): v128 {
  return all(HASHING + 4 * axis);
}

function mix(word: v128): v128 {
  return i32x4.mul(v128.xor(word, i32x4.shr_u(word, 15)), all(HASHING + 12));
}

/** Keeps the fraction of a cell along an axis, and returns the cell's part of the word that is hashed. */
// @inline
function splitAxis(fraction: usize, axis: i32, along: v128, rounder: v128): v128 {
  const cell = f32x4.floor(along);
  v128.store(fraction, minus(along, cell));
  return i32x4.mul(i32x4.sub(plus(cell, rounder), rounder), stepAlong(axis));
}

// @inline
function transform(x: v128, y: v128, z: v128, perX: f32, perY: f32, perZ: f32, start: f32): v128 {
  const across = timesPlus(x, f32x4.splat(perX), timesPlus(y, f32x4.splat(perY), f32x4.splat(start)));
  return timesPlus(z, f32x4.splat(perZ), across);
}

/** Lists the points from `start` to `end` that are still in play, and returns the end of the list. */
function locate(octave: SolidOctave, points: usize, sums: usize, vigors: usize, bytes: usize, start: usize, end: usize): usize {
  const zero = constant(0), one = constant(1), half = constant(0.5), rounder = constant(ROUNDER);
  const lowest = f32x4.splat(-octave.headroom), slope = f32x4.splat(octave.headroomSlope), keys = i32x4.splat(octave.key);
  const xx = octave.xx, xy = octave.xy, xz = octave.xz, x0 = octave.x0, yx = octave.yx, yy = octave.yy, yz = octave.yz;
  const y0 = octave.y0, zx = octave.zx, zy = octave.zy, zz = octave.zz, z0 = octave.z0, isZoned = octave.zoneSlope != 0;
  const favor = f32x4.splat(octave.isBillow ? 1 : -1);
  let record = RECORDS;
  for (let at = start; at < end; at += VECTOR) {
    const vigor = v128.load(vigors + at);
    if (!v128.any_true(f32x4.gt(timesPlus(vigor, slope, v128.load(sums + at)), lowest))) continue;
    const x = v128.load(points + at), y = v128.load(points + at + bytes), z = v128.load(points + at + 2 * bytes);
    let weight = timesPlus(vigor, favor, one);
    if (isZoned) {
      const height = timesPlus(x, f32x4.splat(octave.zoneX), times(y, f32x4.splat(octave.zoneY)));
      const level = timesPlus(square(height), f32x4.splat(octave.zoneSlope), f32x4.splat(octave.zoneBase));
      const share = f32x4.pmin(f32x4.pmax(level, zero), one);
      if (!v128.any_true(share)) continue;
      // Nearly a quarter of a sine, so that the squares of two zones' weights add up to 1.
      weight = times(weight, times(share, timesPlus(minus(one, square(share)), half, one)));
    }
    const i = splitAxis(record + IN_X, 0, transform(x, y, z, xx, xy, xz, x0), rounder);
    const j = splitAxis(record + IN_Y, 1, transform(x, y, z, yx, yy, yz, y0), rounder);
    const k = splitAxis(record + IN_Z, 2, transform(x, y, z, zx, zy, zz, z0), rounder);
    store<usize>(record, sums + at, SUM);
    v128.store(record, weight, WEIGHT);
    v128.store(record, i32x4.add(i32x4.add(i, j), i32x4.add(k, keys)), WORD);
    record += RECORD;
  }
  return record;
}

// @inline
function accumulate(record: usize, value: v128): void {
  const sum = load<usize>(record, SUM);
  v128.store(sum, timesPlus(value, v128.load(record, WEIGHT), v128.load(sum)));
}

/** The squared distance to a corner's billow. `xy` is a pair, and `z` the high half of one. */
// @inline
function billow(word: v128, xy: v128, z: v128): v128 {
  const bits = mix(word), across = i16x8.sub(xy, i16x8.shr_s(bits, 3)), up = i16x8.sub(z, i16x8.shr_s(i32x4.shl(bits, 24), 3));
  return i32x4.add(i32x4.dot_i16x8_s(across, across), i32x4.dot_i16x8_s(up, up));
}

// @inline
function billowsOnEdge(word: v128, xy: v128, z: v128, sideX: v128): v128 {
  return i32x4.min_s(billow(word, xy, z), billow(i32x4.add(word, stepAlong(0)), i16x8.sub(xy, sideX), z));
}

// @inline
function billowsOnFace(word: v128, xy: v128, z: v128, sideX: v128, sideY: v128): v128 {
  const far = billowsOnEdge(i32x4.add(word, stepAlong(1)), i16x8.sub(xy, sideY), z, sideX);
  return i32x4.min_s(billowsOnEdge(word, xy, z, sideX), far);
}

function addBillows(end: usize, amplitude: f32): void {
  const rounder = constant(ROUNDER), cell = constant(CELL), zero = constant(0), mean = constant(MEAN * CELL * CELL);
  const floor = constant(reinterpret<f32>(<i32> (FLOOR * CELL * CELL))), gain = f32x4.splat(amplitude * 4 / (CELL * CELL));
  const sideX = pair(cell, zero, rounder), sideY = pair(zero, cell, rounder);
  for (let record = RECORDS; record < end; record += RECORD) {
    const xy = pair(times(v128.load(record, IN_X), cell), times(v128.load(record, IN_Y), cell), rounder);
    const z = i32x4.shl(timesPlus(v128.load(record, IN_Z), cell, rounder), 16), word = v128.load(record, WORD);
    const upper = billowsOnFace(i32x4.add(word, stepAlong(2)), xy, i16x8.sub(z, sideY), sideX, sideY);
    const nearest = i32x4.min_s(i32x4.min_s(billowsOnFace(word, xy, z, sideX, sideY), upper), floor);
    accumulate(record, times(minus(mean, f32x4.convert_i32x4_s(nearest)), gain));
  }
}

// @inline
function ramp(word: v128, xy: v128, z: v128): v128 {
  const bits = mix(word);
  return f32x4.convert_i32x4_s(i32x4.add(i32x4.dot_i16x8_s(bits, xy), i32x4.dot_i16x8_s(i32x4.shl(bits, 24), z)));
}

// @inline
function rampsOnEdge(word: v128, xy: v128, z: v128, sideX: v128, u: v128): v128 {
  return lerp(ramp(word, xy, z), ramp(i32x4.add(word, stepAlong(0)), i16x8.sub(xy, sideX), z), u);
}

// @inline
function rampsOnFace(word: v128, xy: v128, z: v128, sideX: v128, sideY: v128, u: v128, v: v128): v128 {
  const far = rampsOnEdge(i32x4.add(word, stepAlong(1)), i16x8.sub(xy, sideY), z, sideX, u);
  return lerp(rampsOnEdge(word, xy, z, sideX, u), far, v);
}

function addPerlin(end: usize, amplitude: f32): void {
  const rounder = constant(ROUNDER), cell = constant(CELL), zero = constant(0), three = constant(3);
  const gain = f32x4.splat(amplitude * PERLIN_GAIN / (CELL * 32768));
  const sideX = pair(cell, zero, rounder), sideY = pair(zero, cell, rounder);
  for (let record = RECORDS; record < end; record += RECORD) {
    const inX = v128.load(record, IN_X), inY = v128.load(record, IN_Y), inZ = v128.load(record, IN_Z);
    const xy = pair(times(inX, cell), times(inY, cell), rounder), z = i32x4.shl(timesPlus(inZ, cell, rounder), 16);
    const u = ease(inX, three), v = ease(inY, three), word = v128.load(record, WORD);
    const upper = rampsOnFace(i32x4.add(word, stepAlong(2)), xy, i16x8.sub(z, sideY), sideX, sideY, u, v);
    accumulate(record, times(lerp(rampsOnFace(word, xy, z, sideX, sideY, u, v), upper, ease(inZ, three)), gain));
  }
}

/** The most that an octave of amplitude 1 adds. */
export const SOLID_BILLOW_PEAK: f32 = 4 * MEAN, SOLID_PERLIN_PEAK: f32 = 1.5 * PERLIN_GAIN;

/**
 * Adds `count` octaves to `sums`, at points whose three rows of `bytes` are x, y and z. Billows are weighed by
 * 1 + vigour, and Perlin noise by 1 − vigour.
 */
export function addSolidOctaves(
  sums: usize, points: usize, vigors: usize, bytes: usize, octaves: usize, count: i32,
): void {
  for (let start: usize = 0; start < bytes; start += BATCH * VECTOR) {
    for (let n = 0; n < count; n++) {
      const octave = changetype<SolidOctave>(octaves + n * offsetof<SolidOctave>());
      const end = locate(octave, points, sums, vigors, bytes, start, min(start + BATCH * VECTOR, bytes));
      if (octave.isBillow) addBillows(end, octave.amplitude);
      else addPerlin(end, octave.amplitude);
    }
  }
}
