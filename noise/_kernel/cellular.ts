// Steven Worley's cellular noise: the distance to the nearest of one random point in each cell, up to 1.
//
// For each column, a strip keeps the points of the 3 (in 3D, 9) nearby cells on one line of the lattice: the part of
// the squared distance that x and z make, and the point's y.

import { PLACE_BITS } from "../_constants";
import { rowBytes } from "./block";
import { is3d, X, Y, Z } from "./field";
import { hash3 } from "./hash";
import { all, minus, ONE, plus, square, times, VECTOR, zeros } from "./lanes";
import { along, fractionAt, neighborAt } from "./lattice";

/** Bytes that a strip keeps for one point. */
const POINT = 2 * VECTOR;

const PLACE_UNIT = memory.data<f32>([1.0 / f32(1 << PLACE_BITS)]);

/** Reads the part of a hash that belongs to an axis as a place within a cell. */
// @inline
export function place(hash: v128, axis: i32): v128 {
  const bits = axis == X ? hash : i32x4.shl(hash, axis * PLACE_BITS);
  return times(f32x4.convert_i32x4_s(i32x4.shr_u(bits, 32 - PLACE_BITS)), all(PLACE_UNIT));
}

function storePoint(address: usize, hash: v128, x: v128, z: v128): void {
  let across = square(minus(place(hash, X), x));
  if (is3d) across = plus(across, square(minus(place(hash, Z), z)));
  v128.store(address, across);
  v128.store(address, place(hash, Y), VECTOR);
}

/** Fills a strip for the lattice line `step` past the samples' own. */
export function buildCellularStrip(strip: usize, step: i32): void {
  const reach = is3d ? 1 : 0;
  for (let at = 0; at < rowBytes; at += VECTOR) {
    const left = neighborAt(X, at, -1), middle = neighborAt(X, at, 0), right = neighborAt(X, at, 1);
    const j = neighborAt(Y, at, step), x = fractionAt(X, at);
    for (let layer = -reach; layer <= reach; layer++, strip += 3 * POINT) {
      const k = is3d ? neighborAt(Z, at, layer) : zeros();
      const z = minus(fractionAt(Z, along(Z, at)), f32x4.splat(f32(layer)));
      storePoint(strip, hash3(left, j, k), plus(x, all(ONE)), z);
      storePoint(strip + POINT, hash3(middle, j, k), x, z);
      storePoint(strip + 2 * POINT, hash3(right, j, k), minus(x, all(ONE)), z);
    }
  }
}

function squaredDistance(point: usize, y: v128): v128 {
  return plus(v128.load(point), square(minus(v128.load(point, VECTOR), y)));
}

function nearestOfThree(points: usize, y: v128): v128 {
  const pair = f32x4.pmin(squaredDistance(points, y), squaredDistance(points + POINT, y));
  return f32x4.pmin(pair, squaredDistance(points + 2 * POINT, y));
}

/** Fills a row of samples that lie in the middle one of three strips. */
export function searchStrips(out: usize, lower: usize, middle: usize, upper: usize): void {
  const one = all(ONE), columnBytes = (is3d ? 9 : 3) * POINT;
  let offset = 0;
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const y = fractionAt(Y, along(Y, at)), last = offset + columnBytes;
    let nearest = one;
    do {
      const outer = f32x4.pmin(
        nearestOfThree(lower + offset, plus(y, one)),
        nearestOfThree(upper + offset, minus(y, one)),
      );
      nearest = f32x4.pmin(f32x4.pmin(nearest, nearestOfThree(middle + offset, y)), outer);
      offset += 3 * POINT;
    } while (offset < last);
    v128.store(out + at, f32x4.sqrt(nearest));
  }
}
