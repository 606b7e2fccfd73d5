// What the clouds need beyond the lane helpers of the noise kernel.

import { all, plus, times } from "../../_kernel/lanes";

/** Adding this to a float under 2^22 rounds it, and leaves the whole number in the low bits. */
export const ROUNDER: f32 = 12582912;

const BROADCAST = memory.data(4);

/** Four copies of a number, to be taken before a loop. By way of memory, so that engines do not see a literal. */
export function constant(value: f32): v128 {
  store<f32>(BROADCAST, value);
  return all(BROADCAST);
}

/** a × b + c, rounded twice on every engine. */
export function timesPlus(a: v128, b: v128, c: v128): v128 {
  return plus(times(a, b), c);
}

export function over(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

/** Stores the first lanes of four vectors at `to`, their second lanes `stride` bytes on, and so on. */
// @inline
export function storeTransposed(to: usize, stride: usize, a: v128, b: v128, c: v128, d: v128): void {
  const lowAB = f32x4.shuffle(a, b, 0, 4, 1, 5), highAB = f32x4.shuffle(a, b, 2, 6, 3, 7);
  const lowCD = f32x4.shuffle(c, d, 0, 4, 1, 5), highCD = f32x4.shuffle(c, d, 2, 6, 3, 7);
  v128.store(to, i64x2.shuffle(lowAB, lowCD, 0, 2));
  v128.store(to + stride, i64x2.shuffle(lowAB, lowCD, 1, 3));
  v128.store(to + 2 * stride, i64x2.shuffle(highAB, highCD, 0, 2));
  v128.store(to + 3 * stride, i64x2.shuffle(highAB, highCD, 1, 3));
}
