// The random bits at a lattice point. `../_kernel/hash.ts` computes the same ones, four at a time.
// Users' worlds are built from these bits, so the constants never change.
//
// A point is folded into two words, which enter one before each of two xorshift-multiply rounds. With the first word
// alone, 3D noise would repeat some 1,400 cells away, and another seed would be the same noise moved about as far.
// With both, a change of seed can be undone only along x, and `PRIME_SEED` keeps nearby seeds millions of cells apart.

import { checkSeed } from "../../_internal/check.ts";
import { hashInteger } from "../../_internal/hash.ts";
import * as constants from "../_constants.ts";

// Engines fold a file's own constants into its code, but look imported ones up each time.
const { PRIME_X, PRIME_Y, PRIME_Z, PRIME_W, FIRST_MIXER, SECOND_MIXER, FIRST_SHIFT, SECOND_SHIFT, Z_SHIFT } = constants;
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
  const bits = Math.imul(first ^ (first >>> FIRST_SHIFT), FIRST_MIXER);
  return Math.imul(bits ^ (bits >>> SECOND_SHIFT) ^ second, SECOND_MIXER);
}

/** Coordinates count modulo 2^32. The top bits are the best. */
export function hash2(key: number, i: number, j: number): number {
  return scramble((key + Math.imul(i, PRIME_X) + Math.imul(j, PRIME_Y)) | 0, j);
}

export function hash3(key: number, i: number, j: number, k: number): number {
  const first = key + Math.imul(i, PRIME_X) + Math.imul(j, PRIME_Y) + Math.imul(k, PRIME_Z);
  return scramble(first | 0, j + (k << Z_SHIFT));
}

export function hash4(key: number, i: number, j: number, k: number, l: number): number {
  const first = key + Math.imul(i, PRIME_X) + Math.imul(j, PRIME_Y) + Math.imul(k, PRIME_Z) + Math.imul(l, PRIME_W);
  return scramble(first | 0, j + (k << 11) + (l << 22));
}
