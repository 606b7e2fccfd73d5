// The random bits at four lattice points: the same ones as `../_hash.ts` gives.

import { all } from "./lanes";

const KEY = memory.data(4, 4);
const PRIME_X = memory.data<u32>([0x1dde90c9]);
const PRIME_Y = memory.data<u32>([0x43c42e4d]);
const PRIME_Z = memory.data<u32>([0x668b6e2f]);
const FIRST_MIXER = memory.data<u32>([0x7feb352d]);
const SECOND_MIXER = memory.data<u32>([0x846ca68b]);

export function setKey(key: i32): void {
  store<i32>(KEY, key);
}

function scramble(first: v128, second: v128): v128 {
  const bits = i32x4.mul(v128.xor(first, i32x4.shr_u(first, 16)), all(FIRST_MIXER));
  return i32x4.mul(v128.xor(v128.xor(bits, second), i32x4.shr_u(bits, 15)), all(SECOND_MIXER));
}

function fold(i: v128, j: v128): v128 {
  return i32x4.add(i32x4.mul(i, all(PRIME_X)), i32x4.add(i32x4.mul(j, all(PRIME_Y)), all(KEY)));
}

export function hash2(i: v128, j: v128): v128 {
  return scramble(fold(i, j), j);
}

export function hash3(i: v128, j: v128, k: v128): v128 {
  return scramble(i32x4.add(fold(i, j), i32x4.mul(k, all(PRIME_Z))), i32x4.add(j, i32x4.shl(k, 16)));
}
