// Every number that defines the noise. The point samplers, the kernel and the shaders all read this file, so it keeps
// to the syntax that TypeScript and AssemblyScript share. Users' worlds are built from these, so they never change.

// The hash of a lattice point: a multiplier for each coordinate, then one for each of two xorshift-multiply rounds.
export const PRIME_X = 0x1dde90c9;
export const PRIME_Y = 0x43c42e4d;
export const PRIME_Z = 0x668b6e2f;
export const PRIME_W = 0x27d4eb2f;
export const FIRST_MIXER = 0x7feb352d;
export const SECOND_MIXER = 0x846ca68b;
export const FIRST_SHIFT = 16;
export const SECOND_SHIFT = 15;
/** In 3D, the second round takes in y plus z shifted left by this. */
export const Z_SHIFT = 16;

/** Takes a signed hash to [−1, 1). */
export const HASH_SCALE = 1.0 / 2147483648.0;

/** x and y of 16 evenly spread directions, none along an axis or a diagonal, about 127.5 long. Each fits a byte. */
// deno-fmt-ignore
export const CIRCLE_GRADIENTS = [
  125, 25, 106, 71, 71, 106, 25, 125, -25, 125, -71, 106, -106, 71, -125, 25,
  -125, -25, -106, -71, -71, -106, -25, -125, 25, -125, 71, -106, 106, -71, 125, -25,
];

/** x, y and z of the middles of a cube's edges. */
// deno-fmt-ignore
export const CUBE_GRADIENTS = [
  0, 1, 1, 0, -1, 1, 0, 1, -1, 0, -1, -1,
  1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, -1,
  1, 1, 0, -1, 1, 0, 1, -1, 0, -1, -1, 0,
];
export const CUBE_EDGES = 12;

/** The largest r² at which a bump ends inside the simplices that add it. The common 0.6 leaves steps between them. */
export const BUMP_RADIUS_SQUARED = 0.5;

// (√(n + 1) − 1) / n in n dimensions. Adding this much of the coordinates' sum to each makes simplices pieces of cubes.
export const SKEW_2 = 0.36602540378443865;
export const SKEW_3 = 1.0 / 3.0;
export const SKEW_4 = 0.30901699437494745;

// (1 − 1 / √(n + 1)) / n, which undoes the skew.
export const UNSKEW_2 = 0.2113248654051871;
export const UNSKEW_3 = 1.0 / 6.0;
export const UNSKEW_4 = 0.1381966011250105;

// Just under 1 over the largest sum that any choice of gradients gives.
export const SIMPLEX_SCALE_2 = 0.7798;
export const SIMPLEX_SCALE_3 = 76.88;
export const SIMPLEX_SCALE_4 = 62.77;
export const PERLIN_SCALE_2 = 0.011269;
export const PERLIN_SCALE_3 = 0.9649;

// 3D Perlin noise nears ±1 only where all eight gradients agree, which leaves the ends of the range all but unused.
// The curve n × (gain − ease × n⁴) stretches the rest by a quarter, and eases in the rare peaks.
export const WIDEN_GAIN = 1.2499;
export const WIDEN_EASE = 0.25;

/** Cellular noise places a point in its cell by this many bits of the hash for each axis, from the top down. */
export const PLACE_BITS = 11;
/** The place uses up the hash, so a cell's id is the hash scrambled once more, with this as the second word. */
export const ID_SALT = 0x5bd1e995;
/** The bits in a cell's id: as many as a float holds. */
export const ID_BITS = 24;
/** How many cells away, along an axis, the point beyond a cell's nearest border can lie. */
export const CELLULAR_REACH = 3;
