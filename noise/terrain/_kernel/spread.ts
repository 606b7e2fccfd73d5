// Splits what a sample carries among its lower neighbours, two neighbours to a vector.

import * as grid from "./grid";
import { add, FLOAT, read, stepsFrom } from "./grid";

/** Half the inverse distance to a neighbour: two straight ones, then two diagonal ones. */
const HALF_NEARNESS = memory.data<f64>([0.5, 0.5, 0.5 * Math.SQRT1_2, 0.5 * Math.SQRT1_2], 16);

/** The values at two neighbours, whose steps lie at `steps`. */
// @inline
function loadPair(at: usize, steps: usize): v128 {
  return f64x2.promote_low_f32x4(
    v128.load32_lane(at + load<i32>(steps, 4), v128.load32_zero(at + load<i32>(steps)), 1),
  );
}

/** The drop for each cell of distance toward neighbours `k` and `k + 1`, or 0 where they are not lower. */
// @inline
export function getDescents(at: usize, steps: usize, k: i32): v128 {
  const drops = f64x2.sub(f64x2.splat(<f64> load<f32>(at)), loadPair(at, steps + 4 * k));
  return f64x2.mul(f64x2.add(drops, f64x2.abs(drops)), v128.load(HALF_NEARNESS + (k < 4 ? 0 : 16)));
}

// @inline
function addLanes(sum: f64, pair: v128): f64 {
  return sum + f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

// @inline
function addToPair(at: usize, steps: usize, amounts: v128): void {
  const sums = f32x4.demote_f64x2_zero(f64x2.add(loadPair(at, steps), amounts));
  v128.store32_lane(at + load<i32>(steps), sums, 0);
  v128.store32_lane(at + load<i32>(steps, 4), sums, 1);
}

/** Adds a sample's load to its neighbours' in proportion to eight shares, or to its receiver's on a flat. */
// @inline
export function passOn(
  loads: usize,
  sample: i32,
  receiver: i32,
  steps: usize,
  a: v128,
  b: v128,
  c: v128,
  d: v128,
): void {
  const total = addLanes(addLanes(addLanes(f64x2.extract_lane(a, 0) + f64x2.extract_lane(a, 1), b), c), d);
  if (total === 0) {
    add(loads, receiver, read(loads, sample));
    return;
  }
  const at = loads + sample, each = f64x2.splat(read(loads, sample) / total);
  addToPair(at, steps, f64x2.mul(each, a));
  addToPair(at, steps + 8, f64x2.mul(each, b));
  addToPair(at, steps + 16, f64x2.mul(each, c));
  addToPair(at, steps + 24, f64x2.mul(each, d));
}

/** The fourth power gathers water into streams, and still lets it spread on open slopes. */
// @inline
function toShares(slopes: v128): v128 {
  const squares = f64x2.mul(slopes, slopes);
  return f64x2.mul(squares, squares);
}

// @inline
function findEqual(pair: v128, value: v128): i32 {
  return i64x2.bitmask(f64x2.eq(pair, value));
}

/** Sums the areas downstream, and points the receivers down the steepest slopes. */
export function accumulate(): void {
  const order = grid.order, receivers = grid.receivers, surface = grid.surface, areas = grid.areas;
  const wrapFlags = grid.wrapFlags, bytes = grid.bytes;
  for (let i = 0; i < bytes; i += FLOAT) store<f32>(areas + i, 1);
  for (let n = bytes - 4; n >= 0; n -= 4) {
    const sample = load<i32>(order + n), receiver = load<i32>(receivers + sample);
    if (receiver === sample) continue;
    const steps = stepsFrom(wrapFlags, sample), at = surface + sample;
    const a = getDescents(at, steps, 0), b = getDescents(at, steps, 2);
    const c = getDescents(at, steps, 4), d = getDescents(at, steps, 6);
    const larger = f64x2.pmax(f64x2.pmax(a, b), f64x2.pmax(c, d));
    const steepest = f64x2.pmax(larger, v128.shuffle<f64>(larger, larger, 1, 0));
    if (f64x2.extract_lane(steepest, 0) > 0) {
      const found = findEqual(a, steepest) | findEqual(b, steepest) << 2 | findEqual(c, steepest) << 4 |
        findEqual(d, steepest) << 6;
      store<i32>(receivers + sample, sample + load<i32>(steps + 4 * ctz(found)));
    }
    passOn(areas, sample, receiver, steps, toShares(a), toShares(b), toShares(c), toShares(d));
  }
}
