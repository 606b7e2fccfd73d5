// The random bits at a lattice point. `_kernel/hash.ts` computes the same ones, four at a time.
// Users' worlds are built from these bits, so the constants never change.
//
// A point is folded into two words, which enter one before each of two xorshift-multiply rounds. With the first word
// alone, 3D noise would repeat some 1,400 cells away, and another seed would be the same noise moved about as far.
// With both, a change of seed can be undone only along x, and `PRIME_SEED` keeps nearby seeds millions of cells apart.

import { checkSeed } from "../_internal/check.ts";
import { hashInteger } from "../_internal/hash.ts";

const PRIME_X = 0x1dde90c9;
const PRIME_Y = 0x43c42e4d;
const PRIME_Z = 0x668b6e2f;
const PRIME_W = 0x27d4eb2f;
const PRIME_SEED = 0x2c1b3c6d;
/** Keeps seed 0 from hashing the origin to 0. */
const KEY_OF_ZERO = 0x3c6ef372;

/** Checks a seed and turns it into the 32 bits that the hashes take. */
export function seedToKey(action: string, seed: number): number {
  if (typeof seed === "number" && (seed | 0) === seed) return (Math.imul(seed, PRIME_SEED) + KEY_OF_ZERO) | 0;
  checkSeed(action, seed);
  return hashInteger(0, seed);
}

function scramble(first: number, second: number): number {
  const bits = Math.imul(first ^ (first >>> 16), 0x7feb352d);
  return Math.imul(bits ^ (bits >>> 15) ^ second, 0x846ca68b);
}

/** Coordinates count modulo 2^32. The top bits are the best. */
export function hash2(key: number, i: number, j: number): number {
  return scramble((key + Math.imul(i, PRIME_X) + Math.imul(j, PRIME_Y)) | 0, j);
}

export function hash3(key: number, i: number, j: number, k: number): number {
  return scramble((key + Math.imul(i, PRIME_X) + Math.imul(j, PRIME_Y) + Math.imul(k, PRIME_Z)) | 0, j + (k << 16));
}

export function hash4(key: number, i: number, j: number, k: number, l: number): number {
  const first = key + Math.imul(i, PRIME_X) + Math.imul(j, PRIME_Y) + Math.imul(k, PRIME_Z) + Math.imul(l, PRIME_W);
  return scramble(first | 0, j + (k << 11) + (l << 22));
}
