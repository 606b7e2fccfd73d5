// Noise that gives each lattice point a random value: white noise keeps it for a whole cell, value noise blends it.

import { HASH_SCALE } from "./_constants.ts";
import { fade, lerp } from "./_lattice/blend.ts";
import { checkPoint2, checkPoint3 } from "./_lattice/coordinates.ts";
import { hash2, hash3, seedToKey } from "./_lattice/hash.ts";

const WHITE = "sample white noise";
const VALUE = "sample value noise";

// Engines fold a file's own constants into its code, but look imported ones up each time.
const SCALE = HASH_SCALE;

function blendFace(key: number, i: number, j: number, k: number, u: number, v: number): number {
  const lower = lerp(hash3(key, i, j, k), hash3(key, i + 1, j, k), u);
  return lerp(lower, lerp(hash3(key, i, j + 1, k), hash3(key, i + 1, j + 1, k), u), v);
}

/**
 * Returns a random value, uniform from −1 to 1, that is the same all over each whole cell.
 *
 * @example Whether a map square has a tree
 * ```ts
 * import { whiteNoise2 } from "@playstd/kit/noise";
 * import { assertEquals } from "@std/assert";
 *
 * const hasTree = (x: number, y: number) => whiteNoise2(x, y, 7) > 0.8;
 * assertEquals(hasTree(12.1, -4.9), hasTree(12.8, -4.2));
 * ```
 */
export function whiteNoise2(x: number, y: number, seed: number = 0): number {
  checkPoint2(WHITE, x, y);
  return SCALE * hash2(seedToKey(WHITE, seed), Math.floor(x) | 0, Math.floor(y) | 0);
}

/**
 * Returns a random value, uniform from −1 to 1, that is the same all through each whole cube.
 *
 * @example Neighbouring voxels have nothing in common
 * ```ts
 * import { whiteNoise3 } from "@playstd/kit/noise";
 * import { assertNotEquals } from "@std/assert";
 *
 * assertNotEquals(whiteNoise3(4, 60, 9), whiteNoise3(4, 61, 9));
 * ```
 */
export function whiteNoise3(x: number, y: number, z: number, seed: number = 0): number {
  checkPoint3(WHITE, x, y, z);
  return SCALE * hash3(seedToKey(WHITE, seed), Math.floor(x) | 0, Math.floor(y) | 0, Math.floor(z) | 0);
}

/**
 * Returns 2D value noise, from −1 to 1: the white noise at whole points, smoothly blended between them.
 *
 * @example Halfway between two lattice points
 * ```ts
 * import { valueNoise2, whiteNoise2 } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * assertAlmostEquals(valueNoise2(3.5, 8), (whiteNoise2(3, 8) + whiteNoise2(4, 8)) / 2);
 * ```
 */
export function valueNoise2(x: number, y: number, seed: number = 0): number {
  checkPoint2(VALUE, x, y);
  const i = Math.floor(x), j = Math.floor(y);
  return SCALE * blendFace(seedToKey(VALUE, seed), i | 0, j | 0, 0, fade(x - i), fade(y - j));
}

/**
 * Returns 3D value noise, from −1 to 1: the white noise at whole points, smoothly blended between them.
 *
 * @example At a lattice point
 * ```ts
 * import { valueNoise3, whiteNoise3 } from "@playstd/kit/noise";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(valueNoise3(3, 8, -2), whiteNoise3(3, 8, -2));
 * ```
 */
export function valueNoise3(x: number, y: number, z: number, seed: number = 0): number {
  checkPoint3(VALUE, x, y, z);
  const key = seedToKey(VALUE, seed);
  const i = Math.floor(x), j = Math.floor(y), k = Math.floor(z);
  const u = fade(x - i), v = fade(y - j);
  const near = blendFace(key, i | 0, j | 0, k | 0, u, v), far = blendFace(key, i | 0, j | 0, (k + 1) | 0, u, v);
  return SCALE * lerp(near, far, fade(z - k));
}
