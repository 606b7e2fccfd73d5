// A row of points at any positions: a caller's own, or one row of a block. An octave at points gives a row of values,
// and on request a row of slopes for each axis after it.

import { BLOCK_WIDTH, DOUBLE_ROW, FLOAT_ROW, laneAxis, positionsOf, rowAxis, rowBytes, sumPlane } from "./block";
import { dimensions, originOf, tileSizeOf, warpAmplitude, wrapPosition } from "./field";
import { VECTOR } from "./lanes";

/** A caller's points, as doubles, and later their values and gradients, as floats. Each point's numbers are together. */
export const EXCHANGE = memory.data(3 * 8 * BLOCK_WIDTH, 64);
const POINTS = memory.data(3 * DOUBLE_ROW, 64);

/** The points' positions along an axis, in samples. */
export function pointsOf(axis: i32): usize {
  return POINTS + axis * DOUBLE_ROW;
}

/** The derivatives along an axis that belong to a row of values. */
export function slopesOf(values: usize, axis: i32): usize {
  return values + (1 + axis) * FLOAT_ROW;
}

/** Takes `count` points from `EXCHANGE`. They have `given` coordinates each, and any other is 0. */
export function loadExchange(count: i32, given: i32): void {
  // The points that pad the last vector must not be what an earlier call left.
  memory.fill(EXCHANGE + 8 * given * count, 0, given * (2 * rowBytes - 8 * count));
  for (let axis = 0; axis < dimensions; axis++) {
    const origin = f64x2.splat(originOf(axis)), tileSize = tileSizeOf(axis), start = pointsOf(axis);
    const end = start + 2 * rowBytes, step = 8 * given, kept = i32x4.splat(axis < given ? -1 : 0);
    for (let at = start, from = EXCHANGE + 8 * axis; at < end; at += VECTOR, from += 2 * step) {
      const pair = v128.load64_lane(from + step, v128.load64_zero(from), 1);
      v128.store(at, f64x2.add(origin, v128.and(pair, kept)));
    }
    for (let at = start; tileSize != 0 && at < end; at += 8) store<f64>(at, wrapPosition(load<f64>(at), tileSize));
  }
}

/** Leaves each point's value in `EXCHANGE`, followed by its slopes along the first `axes` axes. */
export function storeExchange(values: usize, axes: i32): void {
  for (let part = 0; part <= axes; part++) {
    for (let at = 0, to = 4 * part, end = rowBytes; at < end; at += 4, to += 4 * (1 + axes)) {
      store<f32>(to, load<f32>(values + part * FLOAT_ROW + at), EXCHANGE);
    }
  }
}

/** Takes one axis of the points from a row of the block. */
export function loadBlockAxis(axis: i32, row: i32): void {
  const out = pointsOf(axis), positions = positionsOf(axis), end = 2 * rowBytes;
  if (axis == laneAxis) {
    for (let at = 0; at < end; at += VECTOR) v128.store(out + at, v128.load(positions + at));
  } else {
    const shared = v128.load64_splat(positions + (axis == rowAxis ? 8 * row : 0));
    for (let at = 0; at < end; at += VECTOR) v128.store(out + at, shared);
  }
}

/** Moves the points by a row of the warp's planes. */
export function warpPoints(row: i32): void {
  const amplitude = f64x2.splat(warpAmplitude);
  for (let axis = 0; axis < dimensions; axis++) {
    const points = pointsOf(axis), warp = sumPlane(axis) + row * rowBytes;
    for (let at = 0, end = 2 * rowBytes; at < end; at += VECTOR) {
      const push = f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(warp + (at >> 1))), amplitude);
      v128.store(points + at, f64x2.add(v128.load(points + at), push));
    }
  }
}
