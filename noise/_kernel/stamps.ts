// Simplex noise whose cells are many samples wide: each lattice point is hashed once, and its bump is stamped onto the
// block. In 3D, the block cuts a disc out of each bump.
//
// A bump is falloff(room) × ramp. Both room and ramp are a term in x and z plus a term in y, so one term is worked out
// for each column and the other for each row. That, and visiting the lattice points in one order, gives a sample the
// same bits in any block, whichever way the block lies.

import { BUMP_RADIUS_SQUARED, UNSKEW_2, UNSKEW_3 } from "../_constants";
import { extentOf, FLOAT_ROW, laneAxis, OCTAVE, positionsOf, rowAxis, rowBytes, rows, spacing } from "./block";
import { dimensions, is3d, latticeOf, X, Y, Z } from "./field";
import { CIRCLE_X, CIRCLE_Y, component, CUBE_X, CUBE_Y, CUBE_Z, pickOnCircle, pickOnCube } from "./gradients";
import { hash3 } from "./hash";
import { all, falloff, minus, narrow, plus, square, times, VECTOR, zeros } from "./lanes";
import { coordinateAt, highPair, lowPair, project } from "./lattice";
import { SCALE_2, SCALE_3 } from "./simplex";

// Each column's term of the room and of the ramp.
const ROOMS = memory.data(FLOAT_ROW, 64);
const RAMPS = memory.data(FLOAT_ROW, 64);

/** Widens every bound by more than rounding can move it, so that no sample misses a bump. In cells. */
let margin: f64 = 0;

/** The gradient that a pick stands for along an axis, times the scale of the noise. */
// @inline
export function scaledSlope(axis: i32, pick: v128): v128 {
  if (is3d) return times(component(axis == X ? CUBE_X : axis == Y ? CUBE_Y : CUBE_Z, pick), all(SCALE_3));
  return axis == Z ? zeros() : times(component(axis == X ? CIRCLE_X : CIRCLE_Y, pick), all(SCALE_2));
}

/** r² − dz², from two pairs of doubles. */
// @inline
export function roomBeside(lowDz: v128, highDz: v128): v128 {
  const whole = f64x2.splat(BUMP_RADIUS_SQUARED);
  return narrow(f64x2.sub(whole, f64x2.mul(lowDz, lowDz)), f64x2.sub(whole, f64x2.mul(highDz, highDz)));
}

/** How many of the block's samples along an axis lie before a lattice coordinate. */
function samplesBefore(axis: i32, coordinate: f64, count: i32): i32 {
  const samples = ceil((coordinate - coordinateAt(axis, 0)) / (latticeOf(X).frequency * spacing));
  return samples <= 0 ? 0 : samples < f64(count) ? i32(samples) : count;
}

/** From a lattice point to the samples in one row of the block, along an axis on which they all lie together. */
function offsetInRow(axis: i32, row: i32, center: f64): f64 {
  return axis == Z && !is3d ? 0 : coordinateAt(axis, axis == rowAxis ? row : 0) - center;
}

function splat(value: f64): v128 {
  return f32x4.splat(f32(value));
}

/** Works out the terms of the columns from `start` to `end`, for the bump centred on (x, y, z). */
// @inline
function measureColumns(start: i32, end: i32, x: f64, y: f64, z: f64, slopeX: v128, slopeY: v128, slopeZ: v128): void {
  if (laneAxis == X) {
    const dz = offsetInRow(Z, 0, z), center = f64x2.splat(x);
    const room = splat(BUMP_RADIUS_SQUARED - dz * dz), lift = times(slopeZ, splat(dz));
    for (let at = start; at < end; at += VECTOR) {
      const dx = narrow(f64x2.sub(lowPair(X, at), center), f64x2.sub(highPair(X, at), center));
      v128.store(at, minus(room, square(dx)), ROOMS);
      v128.store(at, plus(times(slopeX, dx), lift), RAMPS);
    }
  } else if (laneAxis == Y) {
    const center = f64x2.splat(y);
    for (let at = start; at < end; at += VECTOR) {
      const dy = narrow(f64x2.sub(lowPair(Y, at), center), f64x2.sub(highPair(Y, at), center));
      v128.store(at, f32x4.neg(square(dy)), ROOMS);
      v128.store(at, times(slopeY, dy), RAMPS);
    }
  } else {
    const dx = splat(offsetInRow(X, 0, x)), center = f64x2.splat(z);
    for (let at = start; at < end; at += VECTOR) {
      const low = f64x2.sub(lowPair(Z, at), center), high = f64x2.sub(highPair(Z, at), center);
      v128.store(at, minus(roomBeside(low, high), square(dx)), ROOMS);
      v128.store(at, plus(times(slopeX, dx), times(slopeZ, narrow(low, high))), RAMPS);
    }
  }
}

// @inline
function stampRow(row: i32, start: i32, end: i32, room: v128, ramp: v128): void {
  const out = OCTAVE + row * rowBytes;
  for (let at = start; at < end; at += VECTOR) {
    const bump = times(falloff(plus(v128.load(at, ROOMS), room)), plus(v128.load(at, RAMPS), ramp));
    v128.store(out + at, plus(v128.load(out + at), bump));
  }
}

function choose(axis: i32, x: f64, y: f64, z: f64): f64 {
  return axis == X ? x : axis == Y ? y : z;
}

function wholeLanes(cell: f64): v128 {
  return i32x4.splat(i32(i64(cell)));
}

/** Adds the bump of the lattice point (i, j, k). */
function stamp(i: f64, j: f64, k: f64, unskew: f64): void {
  const x = i - unskew, y = j - unskew, z = k - unskew;
  const flatAxis = X + Y + Z - laneAxis - rowAxis, beside = offsetInRow(flatAxis, 0, choose(flatAxis, x, y, z));
  // The room along x is rounded to a float, so a bump can reach a little farther than its radius.
  const radiusSquared = BUMP_RADIUS_SQUARED - beside * beside + 1e-6;
  if (radiusSquared <= 0) return;
  const radius = sqrt(radiusSquared) + margin, columns = rowBytes / 4;
  const across = choose(laneAxis, x, y, z), down = choose(rowAxis, x, y, z);
  const start = (4 * samplesBefore(laneAxis, across - radius, columns)) & ~(VECTOR - 1);
  const end = 4 * samplesBefore(laneAxis, across + radius, columns);
  const first = samplesBefore(rowAxis, down - radius, rows), last = samplesBefore(rowAxis, down + radius, rows);
  if (start >= end || first >= last) return;

  const hash = hash3(wholeLanes(i), wholeLanes(j), wholeLanes(k)), pick = is3d ? pickOnCube(hash) : pickOnCircle(hash);
  const slopeX = scaledSlope(X, pick), slopeY = scaledSlope(Y, pick), slopeZ = scaledSlope(Z, pick);
  measureColumns(start, end, x, y, z, slopeX, slopeY, slopeZ);
  if (rowAxis == Y) {
    for (let row = first; row < last; row++) {
      const dy = splat(coordinateAt(Y, row) - y);
      stampRow(row, start, end, f32x4.neg(square(dy)), times(slopeY, dy));
    }
  } else {
    for (let row = first; row < last; row++) {
      const dx = splat(offsetInRow(X, row, x)), dz = offsetInRow(Z, row, z);
      const room = minus(splat(BUMP_RADIUS_SQUARED - dz * dz), square(dx));
      stampRow(row, start, end, room, plus(times(slopeX, dx), times(slopeZ, splat(dz))));
    }
  }
}

function lastCoordinate(axis: i32): f64 {
  return coordinateAt(axis, extentOf(axis) - 1);
}

/** Fills the octave by stamping every lattice point whose bump can reach the block. */
export function fillByStamps(): void {
  for (let at = 0, end = rows * rowBytes; at < end; at += VECTOR) v128.store(at, zeros(), OCTAVE);
  margin = 1e-4;
  for (let axis = 0; axis < dimensions; axis++) {
    project(axis, positionsOf(axis), 4 * extentOf(axis));
    margin += 4e-15 * abs(coordinateAt(axis, 0));
  }
  const reach = sqrt(BUMP_RADIUS_SQUARED) + margin;
  const left = coordinateAt(X, 0) - reach, right = lastCoordinate(X) + reach;
  const top = coordinateAt(Y, 0) - reach, bottom = lastCoordinate(Y) + reach;
  const near = is3d ? coordinateAt(Z, 0) - reach : 0, far = is3d ? lastCoordinate(Z) + reach : 0;

  // The lattice points with i + j + k = sum lie at (i, j, k) − sum × unskew, so their x + y + z is sum × perSum.
  const back = is3d ? UNSKEW_3 : UNSKEW_2, perSum = 1 - dimensions * back, lastSum = (right + bottom + far) / perSum;
  for (let sum = ceil((left + top + near) / perSum); sum <= lastSum; sum++) {
    const unskew = sum * back, rest = sum - 2 * unskew;
    const lastK = is3d ? min(far + unskew, rest - left - top) : 0;
    for (let k = is3d ? ceil(max(near + unskew, rest - right - bottom)) : 0; k <= lastK; k++) {
      const lastJ = min(bottom + unskew, sum - k - left - unskew);
      for (let j = ceil(max(top + unskew, sum - k - right - unskew)); j <= lastJ; j++) stamp(sum - k - j, j, k, unskew);
    }
  }
}
