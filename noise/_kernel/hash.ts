// The random bits at four lattice points: the same ones as `../_lattice/hash.ts` gives.

import {
  FIRST_MIXER,
  FIRST_SHIFT,
  PRIME_X,
  PRIME_Y,
  PRIME_Z,
  SECOND_MIXER,
  SECOND_SHIFT,
  Z_SHIFT,
} from "../_constants";
import { octaveKey } from "./field";
import { all } from "./lanes";

/** What a step along each axis adds to the first word. */
export const X_STEP = memory.data<u32>([PRIME_X]);
export const Y_STEP = memory.data<u32>([PRIME_Y]);
export const Z_STEP = memory.data<u32>([PRIME_Z]);
const FIRST_ROUND = memory.data<u32>([FIRST_MIXER]);
const SECOND_ROUND = memory.data<u32>([u32(SECOND_MIXER)]);

// @inline
export function scramble(first: v128, second: v128): v128 {
  const bits = i32x4.mul(v128.xor(first, i32x4.shr_u(first, FIRST_SHIFT)), all(FIRST_ROUND));
  return i32x4.mul(v128.xor(v128.xor(bits, second), i32x4.shr_u(bits, SECOND_SHIFT)), all(SECOND_ROUND));
}

export function firstWord2(i: v128, j: v128): v128 {
  return i32x4.add(i32x4.mul(i, all(X_STEP)), i32x4.add(i32x4.mul(j, all(Y_STEP)), octaveKey()));
}

export function firstWord3(i: v128, j: v128, k: v128): v128 {
  return i32x4.add(firstWord2(i, j), i32x4.mul(k, all(Z_STEP)));
}

export function secondWord3(j: v128, k: v128): v128 {
  return i32x4.add(j, i32x4.shl(k, Z_SHIFT));
}

export function hash2(i: v128, j: v128): v128 {
  return scramble(firstWord2(i, j), j);
}

/** With k at 0, this is `hash2`. */
export function hash3(i: v128, j: v128, k: v128): v128 {
  return scramble(firstWord3(i, j, k), secondWord3(j, k));
}
