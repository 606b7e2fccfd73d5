// Ken Perlin's improved noise: a ramp of random slope through each corner of a cell, and a smooth blend of the ramps.

import * as constants from "./_constants.ts";
import { fade, fadeSlope, lerp } from "./_lattice/blend.ts";
import { checkPoint2, checkPoint3 } from "./_lattice/coordinates.ts";
import { ramp2, ramp3 } from "./_lattice/gradients.ts";
import { hash2, hash3, seedToKey } from "./_lattice/hash.ts";
import type { NoiseGradient2, NoiseGradient3 } from "./types.ts";

const ACTION = "sample Perlin noise";

// Engines fold a file's own constants into its code, but look imported ones up each time.
const { PERLIN_SCALE_2: SCALE_2, PERLIN_SCALE_3: SCALE_3, WIDEN_GAIN, WIDEN_EASE } = constants;

/** Stretches 3D noise over more of its range, as `_constants.ts` explains. */
function widen(n: number): number {
  return n * (WIDEN_GAIN - WIDEN_EASE * (n * n) * (n * n));
}

function widenSlope(n: number): number {
  return WIDEN_GAIN - 5 * WIDEN_EASE * (n * n) * (n * n);
}

/** Blends the ramps of lattice points i and i + 1, at an offset from the first. */
function blendEdge2(key: number, i: number, j: number, x: number, y: number): number {
  return lerp(ramp2(hash2(key, i, j), x, y), ramp2(hash2(key, i + 1, j), x - 1, y), fade(x));
}

function blendEdge3(key: number, i: number, j: number, k: number, x: number, y: number, z: number): number {
  return lerp(ramp3(hash3(key, i, j, k), x, y, z), ramp3(hash3(key, i + 1, j, k), x - 1, y, z), fade(x));
}

/** The share in the blend of a cell's near side (0) or far side (1), at a fraction of the way across. */
function shareOf(side: number, fraction: number): number {
  return side === 0 ? 1 - fade(fraction) : fade(fraction);
}

function shareSlopeOf(side: number, fraction: number): number {
  return side === 0 ? -fadeSlope(fraction) : fadeSlope(fraction);
}

/**
 * Returns 2D Perlin noise, from −1 to 1. It is 0 at every whole point, so scale whole coordinates down first.
 *
 * @example Sampling between the lattice points
 * ```ts
 * import { perlin2 } from "@playstd/kit/noise";
 * import { assertAlmostEquals, assertNotEquals } from "@std/assert";
 *
 * assertAlmostEquals(perlin2(30, 12), 0, 1e-12);
 * assertNotEquals(perlin2(30 / 50, 12 / 50), 0);
 * ```
 */
export function perlin2(x: number, y: number, seed: number = 0): number {
  checkPoint2(ACTION, x, y);
  const key = seedToKey(ACTION, seed);
  const cellX = Math.floor(x), cellY = Math.floor(y);
  const i = cellX | 0, j = cellY | 0, u = x - cellX, v = y - cellY;
  return SCALE_2 * lerp(blendEdge2(key, i, j, u, v), blendEdge2(key, i, j + 1, u, v - 1), fade(v));
}

/**
 * Returns 3D Perlin noise, from −1 to 1. It is 0 at every whole point, so scale whole coordinates down first.
 *
 * @example How solid a voxel is
 * ```ts
 * import { perlin3 } from "@playstd/kit/noise";
 * import { assert } from "@std/assert";
 *
 * const density = perlin3(100 / 16, 37 / 16, -5 / 16, 7);
 * assert(Math.abs(density) <= 1);
 * ```
 */
export function perlin3(x: number, y: number, z: number, seed: number = 0): number {
  checkPoint3(ACTION, x, y, z);
  const key = seedToKey(ACTION, seed);
  const cellX = Math.floor(x), cellY = Math.floor(y), cellZ = Math.floor(z);
  const i = cellX | 0, j = cellY | 0, k = cellZ | 0, u = x - cellX, v = y - cellY, w = z - cellZ;
  let sum = 0;
  for (let side = 0; side < 2; side++) {
    const lower = blendEdge3(key, i, j, k + side, u, v, w - side);
    sum += shareOf(side, w) * lerp(lower, blendEdge3(key, i, j + 1, k + side, u, v - 1, w - side), fade(v));
  }
  return widen(SCALE_3 * sum);
}

/**
 * Returns {@linkcode perlin2} at a point, with its exact derivatives.
 *
 * @example Downhill
 * ```ts
 * import { perlin2, perlinGradient2 } from "@playstd/kit/noise";
 * import { assertLess } from "@std/assert";
 *
 * const { value, dx, dy } = perlinGradient2(0.3, 1.6);
 * assertLess(perlin2(0.3 - 0.01 * dx, 1.6 - 0.01 * dy), value);
 * ```
 */
export function perlinGradient2(x: number, y: number, seed: number = 0): NoiseGradient2 {
  checkPoint2(ACTION, x, y);
  const key = seedToKey(ACTION, seed);
  const i = Math.floor(x), j = Math.floor(y), u = x - i, v = y - j;
  let value = 0, dx = 0, dy = 0;
  for (let corner = 0; corner < 4; corner++) {
    const di = corner & 1, dj = corner >> 1;
    const hash = hash2(key, (i + di) | 0, (j + dj) | 0);
    const ramp = ramp2(hash, u - di, v - dj), a = shareOf(di, u), b = shareOf(dj, v);
    value += a * b * ramp;
    dx += b * (a * ramp2(hash, 1, 0) + shareSlopeOf(di, u) * ramp);
    dy += a * (b * ramp2(hash, 0, 1) + shareSlopeOf(dj, v) * ramp);
  }
  return { value: SCALE_2 * value, dx: SCALE_2 * dx, dy: SCALE_2 * dy };
}

/**
 * Returns {@linkcode perlin3} at a point, with its exact derivatives.
 *
 * @example The value a little higher up
 * ```ts
 * import { perlin3, perlinGradient3 } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const { value, dy } = perlinGradient3(0.3, 1.6, 2.2);
 * assertAlmostEquals(perlin3(0.3, 1.601, 2.2), value + 0.001 * dy, 1e-5);
 * ```
 */
export function perlinGradient3(x: number, y: number, z: number, seed: number = 0): NoiseGradient3 {
  checkPoint3(ACTION, x, y, z);
  const key = seedToKey(ACTION, seed);
  const i = Math.floor(x), j = Math.floor(y), k = Math.floor(z), u = x - i, v = y - j, w = z - k;
  let value = 0, dx = 0, dy = 0, dz = 0;
  for (let corner = 0; corner < 8; corner++) {
    const di = corner & 1, dj = (corner >> 1) & 1, dk = corner >> 2;
    const hash = hash3(key, (i + di) | 0, (j + dj) | 0, (k + dk) | 0);
    const ramp = ramp3(hash, u - di, v - dj, w - dk), a = shareOf(di, u), b = shareOf(dj, v), c = shareOf(dk, w);
    value += a * b * c * ramp;
    dx += b * c * (a * ramp3(hash, 1, 0, 0) + shareSlopeOf(di, u) * ramp);
    dy += a * c * (b * ramp3(hash, 0, 1, 0) + shareSlopeOf(dj, v) * ramp);
    dz += a * b * (c * ramp3(hash, 0, 0, 1) + shareSlopeOf(dk, w) * ramp);
  }
  const stretch = SCALE_3 * widenSlope(SCALE_3 * value);
  return { value: widen(SCALE_3 * value), dx: stretch * dx, dy: stretch * dy, dz: stretch * dz };
}
