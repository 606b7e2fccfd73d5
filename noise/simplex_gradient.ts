// Simplex noise with its derivatives. A bump ends inside the simplices that touch its lattice point, so adding the
// bumps of all the corners of the skewed cube gives the same sum as finding the simplex first.

import {
  BUMP_RADIUS_SQUARED,
  SIMPLEX_SCALE_2,
  SIMPLEX_SCALE_3,
  SKEW_2,
  SKEW_3,
  UNSKEW_2,
  UNSKEW_3,
} from "./_constants.ts";
import { checkPoint2, checkPoint3 } from "./_lattice/coordinates.ts";
import { ramp2, ramp3 } from "./_lattice/gradients.ts";
import { hash2, hash3, seedToKey } from "./_lattice/hash.ts";
import type { NoiseGradient2, NoiseGradient3 } from "./types.ts";

const ACTION = "sample simplex noise";

/**
 * Returns {@linkcode simplex2} at a point, with its exact derivatives.
 *
 * @example Curl noise: a flow along the contours, which never bunches up
 * ```ts
 * import { simplex2, simplexGradient2 } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const { value, dx, dy } = simplexGradient2(0.3, 1.6);
 * const flow = { x: dy, y: -dx };
 * assertAlmostEquals(simplex2(0.3 + 1e-4 * flow.x, 1.6 + 1e-4 * flow.y), value, 1e-5);
 * ```
 */
export function simplexGradient2(x: number, y: number, seed: number = 0): NoiseGradient2 {
  checkPoint2(ACTION, x, y);
  const key = seedToKey(ACTION, seed);
  const skew = SKEW_2, unskew = UNSKEW_2, scale = SIMPLEX_SCALE_2;
  const a = x + (x + y) * skew, b = y + (x + y) * skew;
  const i = Math.floor(a), j = Math.floor(b);
  let value = 0, dx = 0, dy = 0;
  for (let corner = 0; corner < 4; corner++) {
    const ci = i + (corner & 1), cj = j + (corner >> 1);
    const u = a - ci, v = b - cj, back = (u + v) * unskew;
    const px = u - back, py = v - back;
    const t = BUMP_RADIUS_SQUARED - px * px - py * py;
    if (t <= 0) continue;
    const hash = hash2(key, ci | 0, cj | 0), ramp = ramp2(hash, px, py), cubed = scale * t * t * t;
    value += cubed * t * ramp;
    dx += cubed * (t * ramp2(hash, 1, 0) - 8 * ramp * px);
    dy += cubed * (t * ramp2(hash, 0, 1) - 8 * ramp * py);
  }
  return { value, dx, dy };
}

/**
 * Returns {@linkcode simplex3} at a point, with its exact derivatives.
 *
 * @example The value a little farther along z
 * ```ts
 * import { simplex3, simplexGradient3 } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const { value, dz } = simplexGradient3(0.3, 1.6, 2.2);
 * assertAlmostEquals(simplex3(0.3, 1.6, 2.201), value + 0.001 * dz, 1e-4);
 * ```
 */
export function simplexGradient3(x: number, y: number, z: number, seed: number = 0): NoiseGradient3 {
  checkPoint3(ACTION, x, y, z);
  const key = seedToKey(ACTION, seed);
  const skew = SKEW_3, unskew = UNSKEW_3, scale = SIMPLEX_SCALE_3;
  const shift = (x + y + z) * skew, a = x + shift, b = y + shift, c = z + shift;
  const i = Math.floor(a), j = Math.floor(b), k = Math.floor(c);
  let value = 0, dx = 0, dy = 0, dz = 0;
  for (let corner = 0; corner < 8; corner++) {
    const ci = i + (corner & 1), cj = j + ((corner >> 1) & 1), ck = k + (corner >> 2);
    const u = a - ci, v = b - cj, w = c - ck, back = (u + v + w) * unskew;
    const px = u - back, py = v - back, pz = w - back;
    const t = BUMP_RADIUS_SQUARED - px * px - py * py - pz * pz;
    if (t <= 0) continue;
    const hash = hash3(key, ci | 0, cj | 0, ck | 0), ramp = ramp3(hash, px, py, pz), cubed = scale * t * t * t;
    value += cubed * t * ramp;
    dx += cubed * (t * ramp3(hash, 1, 0, 0) - 8 * ramp * px);
    dy += cubed * (t * ramp3(hash, 0, 1, 0) - 8 * ramp * py);
    dz += cubed * (t * ramp3(hash, 0, 0, 1) - 8 * ramp * pz);
  }
  return { value, dx, dy, dz };
}
