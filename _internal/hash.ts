// Seeded randomness without state: a number is a function of its key and its index.
// Users' worlds are built from these bits, so the constants never change.

const TWO_TO_32 = 0x100000000;
/** 2^32 over the golden ratio. */
const GOLDEN = 0x9e3779b9 | 0;

/** Scrambles 32 bits, one to one, by two xorshift-multiply rounds (the "lowbias32" constants of Chris Wellons). */
export function mix32(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** Folds all 53 bits and the sign of a whole number into a 32-bit key. Chain it to hash several. */
export function hashInteger(key: number, integer: number): number {
  const high = Math.floor(integer / TWO_TO_32) | 0;
  return mix32(mix32(mix32(key + GOLDEN) ^ integer) + Math.imul(high, GOLDEN));
}

/** The number at `index` in the stream named by `key`, uniform in [0, 1). */
export function randomAt(key: number, index: number): number {
  // The key enters twice, so that the streams of two keys are not shifted copies of each other.
  return (mix32(mix32(key + Math.imul(index, GOLDEN)) ^ key) >>> 0) / TWO_TO_32;
}
