// Simplex noise whose cells are many samples wide: each lattice point is hashed once, and its bump is stamped onto the
// block. In 3D, the slice cuts a disc out of each bump.
//
// Every block visits lattice points in the same order, so a sample's bumps are added in the same order in any chunk.

import { FLOAT_ROW, is3d, OCTAVE, rowBytes, rows, X, Y, Z } from "./block";
import { CIRCLE_X, CIRCLE_Y, component, CUBE_X, CUBE_Y, CUBE_Z, pickOnCircle, pickOnCube } from "./gradients";
import { hash2, hash3 } from "./hash";
import { all, falloff, minus, narrow, plus, square, times, VECTOR, zeros } from "./lanes";
import { coordinateOf, frequencyOf, highPair, lowPair, project } from "./lattice";
import { SCALE_2, SCALE_3, UNSKEW_2, UNSKEW_3 } from "./simplex";

const RADIUS_SQUARED: f64 = 0.5;

// For each column under the stamp: r² − dx², and the ramp without its term in y.
const ROOMS = memory.data(FLOAT_ROW, 64);
const RAMPS = memory.data(FLOAT_ROW, 64);

/** Widens every bound by more than rounding can move it, so that no sample misses a bump. In cells. */
let margin: f64 = 0;

/** How many of an axis's `count` samples lie before a lattice coordinate. */
function samplesBefore(axis: i32, coordinate: f64, count: i32): i32 {
  const samples = ceil((coordinate - coordinateOf(axis, 0)) / frequencyOf(axis));
  return samples <= 0 ? 0 : samples >= f64(count) ? count : i32(samples);
}

/** Adds the bump centred on (x, y), whose ramp is `lift` there. */
function stamp(x: f64, y: f64, radiusSquared: f64, slopeX: v128, slopeY: v128, lift: v128): void {
  const radius = sqrt(radiusSquared) + margin, columns = rowBytes / 4;
  const start = (4 * samplesBefore(X, x - radius, columns)) & ~(VECTOR - 1);
  const end = 4 * samplesBefore(X, x + radius, columns);
  if (start >= end) return;

  const center = f64x2.splat(x), room = f32x4.splat(f32(radiusSquared));
  for (let at = start; at < end; at += VECTOR) {
    const dx = narrow(f64x2.sub(lowPair(X, at), center), f64x2.sub(highPair(X, at), center));
    v128.store(at, minus(room, square(dx)), ROOMS);
    v128.store(at, plus(times(slopeX, dx), lift), RAMPS);
  }

  for (let row = samplesBefore(Y, y - radius, rows), last = samplesBefore(Y, y + radius, rows); row < last; row++) {
    const dy = f32x4.splat(f32(coordinateOf(Y, row) - y)), dySquared = square(dy), rise = times(slopeY, dy);
    const out = OCTAVE + row * rowBytes;
    for (let at = start; at < end; at += VECTOR) {
      const bump = times(falloff(minus(v128.load(at, ROOMS), dySquared)), plus(v128.load(at, RAMPS), rise));
      v128.store(out + at, plus(v128.load(out + at), bump));
    }
  }
}

function wholeLanes(cell: f64): v128 {
  return i32x4.splat(i32(i64(cell)));
}

function stampPoint2(i: f64, j: f64, unskew: f64): void {
  const pick = pickOnCircle(hash2(wholeLanes(i), wholeLanes(j))), scale = all(SCALE_2);
  const slopeX = times(component(CIRCLE_X, pick), scale), slopeY = times(component(CIRCLE_Y, pick), scale);
  stamp(i - unskew, j - unskew, RADIUS_SQUARED, slopeX, slopeY, zeros());
}

function stampPoint3(i: f64, j: f64, k: f64, unskew: f64, dz: f64): void {
  const pick = pickOnCube(hash3(wholeLanes(i), wholeLanes(j), wholeLanes(k))), scale = all(SCALE_3);
  const slopeX = times(component(CUBE_X, pick), scale), slopeY = times(component(CUBE_Y, pick), scale);
  const lift = times(times(component(CUBE_Z, pick), scale), f32x4.splat(f32(dz)));
  stamp(i - unskew, j - unskew, RADIUS_SQUARED - dz * dz, slopeX, slopeY, lift);
}

/** Fills the octave by stamping every lattice point whose bump can reach the block. */
export function fillByStamps(): void {
  for (let at = 0, end = rows * rowBytes; at < end; at += VECTOR) v128.store(at, zeros(), OCTAVE);
  project(X, 0);
  const z = is3d ? coordinateOf(Z, 0) : 0;
  margin = 1e-4 + 4e-15 * (abs(coordinateOf(X, 0)) + abs(coordinateOf(Y, 0)) + abs(z));
  const reach = sqrt(RADIUS_SQUARED) + margin, reachZ = is3d ? reach : 0;
  const left = coordinateOf(X, 0) - reach, right = coordinateOf(X, rowBytes / 4 - 1) + reach;
  const top = coordinateOf(Y, 0) - reach, bottom = coordinateOf(Y, rows - 1) + reach;

  // The lattice points with i + j + k = sum lie at (i, j, k) − sum × unskew, so their x + y + z is sum × spacing.
  const perSum = is3d ? UNSKEW_3 : UNSKEW_2, spacing = 1 - (is3d ? 3 : 2) * perSum;
  const lastSum = (right + bottom + z + reachZ) / spacing;
  for (let sum = ceil((left + top + z - reachZ) / spacing); sum <= lastSum; sum++) {
    const unskew = sum * perSum, lastK = is3d ? z + reach + unskew : 0;
    for (let k = is3d ? ceil(z - reach + unskew) : 0; k <= lastK; k++) {
      const dz = z - (k - unskew);
      if (is3d && dz * dz >= RADIUS_SQUARED) continue;
      const lastJ = min(bottom + unskew, sum - k - left - unskew);
      for (let j = ceil(max(top + unskew, sum - k - right - unskew)); j <= lastJ; j++) {
        if (is3d) stampPoint3(sum - k - j, j, k, unskew, dz);
        else stampPoint2(sum - j, j, unskew);
      }
    }
  }
}
