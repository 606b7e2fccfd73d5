// Thermal erosion: material slides to its neighbours wherever the ground is too steep for it. What one sample loses
// another gains, so the volume does not change.

import * as grid from "./grid";
import { add, FLOAT, isFixed, most, read, stepsFrom, write } from "./grid";

/** A sample has eight neighbours, so moving more than a ninth of each excess could overshoot. */
const STABLE_RATE: f64 = 1.0 / 9;
/** The neighbours to the right, below, below right and below left, which between them cover every pair. */
const DIRECTIONS = memory.data<u8>([0, 2, 4, 5]);

// @inline
function loadTwo(at: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(at));
}

/** What slides from each of two samples to the one `step` further on. It is negative where it slides back. */
// @inline
function getMoves(heights: usize, sediment: usize, step: i32, limit: v128, share: v128, isLoose: bool): v128 {
  const drop = f64x2.sub(loadTwo(heights), loadTwo(heights + step)), size = f64x2.abs(drop), zero = f64x2.splat(0);
  let moved = f64x2.mul(f64x2.pmax(zero, f64x2.sub(size, limit)), share);
  if (isLoose) {
    const upper = v128.bitselect(loadTwo(sediment), loadTwo(sediment + step), f64x2.gt(drop, zero));
    moved = f64x2.pmin(moved, f64x2.mul(upper, f64x2.splat(0.125)));
  }
  return v128.or(moved, v128.xor(drop, size));
}

/** Exchanges material between the samples from `start` to `end` and those `step` further on. */
function exchange(start: i32, end: i32, step: i32, limit: f64, share: f64, isLoose: bool): void {
  const heights = grid.heights, sediment = grid.sediment, changes = grid.work, moves = changes + grid.bytes;
  const limits = f64x2.splat(limit), shares = f64x2.splat(share);
  let any = f64x2.splat(0);
  for (let i = start; i < end; i += 2 * FLOAT) {
    const pair = getMoves(heights + i, sediment + i, step, limits, shares, isLoose);
    v128.store(moves + 2 * (i - start), pair);
    any = v128.or(any, pair);
  }
  if (!v128.any_true(f64x2.abs(any))) return;
  // Sums are rounded at each step, and a sample gains from the one before it ahead of losing to the one after.
  apply(changes + start + step, moves, end - start, 1);
  apply(changes + start, moves, end - start, -1);
}

// @inline
function apply(changes: usize, moves: usize, bytes: i32, sign: f64): void {
  let i = 0;
  for (const signs = f64x2.splat(sign); i + FLOAT < bytes; i += 2 * FLOAT) {
    const sums = f64x2.add(loadTwo(changes + i), f64x2.mul(signs, v128.load(moves + 2 * i)));
    v128.store64_lane(changes + i, f32x4.demote_f64x2_zero(sums), 0);
  }
  if (i < bytes) add(changes, i, sign * load<f64>(moves + 2 * i));
}

/** Exchanges material between one row and its neighbours in direction `k`. */
function exchangeRow(y: i32, k: i32, limit: f64, share: f64, isLoose: bool): void {
  const first = y * grid.width * FLOAT, last = first + (grid.width - 1) * FLOAT, wrapFlags = grid.wrapFlags;
  // Unless the direction is straight down, one end of the row has its neighbour on the other side.
  const start = k === 5 ? first + FLOAT : first, end = k === 0 || k === 4 ? last : last + FLOAT;
  exchange(start, end, load<i32>(stepsFrom(wrapFlags, start) + 4 * k), limit, share, isLoose);
  if (!grid.wraps || k === 2) return;
  const odd = k === 5 ? first : last;
  exchange(odd, odd + FLOAT, load<i32>(stepsFrom(wrapFlags, odd) + 4 * k), limit, share, isLoose);
}

/** Lets rock, or only loose sediment, slide off steps over `steepest` metres a cell, at a `rate` from 0 to 1. */
export function slide(steepest: f64, rate: f64, isLoose: bool): void {
  const heights = grid.heights, sediment = grid.sediment, changes = grid.work, flags = grid.flags, bytes = grid.bytes;
  memory.fill(changes, 0, bytes);
  for (let n = 0; n < 4; n++) {
    const k = <i32> load<u8>(DIRECTIONS + n), distance = k < 4 ? 1.0 : Math.SQRT2;
    const rows = k === 0 || grid.wraps ? grid.height : grid.height - 1;
    for (let y = 0; y < rows; y++) exchangeRow(y, k, steepest * distance, rate * STABLE_RATE / distance, isLoose);
  }
  for (let i = 0; i < bytes; i += FLOAT) {
    if (isFixed(flags, i)) continue;
    add(heights, i, read(changes, i));
    write(sediment, i, most(0, read(sediment, i) + read(changes, i)));
  }
}
