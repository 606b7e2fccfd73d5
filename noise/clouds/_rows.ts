// The kernel works on rows of floats that are padded to whole vectors.

/** The channels in a texel of a map, and the floats in a vector. */
export const LANES = 4;

/** The bytes in a row of `count` floats. */
export function rowBytes(count: number): number {
  return 4 * LANES * Math.ceil(count / LANES);
}
