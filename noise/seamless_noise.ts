import { checkBetween, checkObject, checkSeed } from "../_internal/check.ts";
import { cosTurns, sinTurns } from "../_internal/portable_math.ts";
import { checkPoint2 } from "./_lattice/coordinates.ts";
import { simplex4 } from "./simplex.ts";

const ACTION = "sample seamless noise";
const MIN_SIZE = 1e-9;
const MAX_SIZE = 1e9;

/** Options for {@linkcode seamlessNoise2}. */
export interface SeamlessNoiseOptions {
  /**
   * How far along x the noise repeats, from 1e-9 to 1e9. It need not be whole.
   * @default {4}
   */
  readonly width?: number;
  /**
   * How far along y the noise repeats.
   * @default {width}
   */
  readonly height?: number;
  /**
   * Any whole number.
   * @default {0}
   */
  readonly seed?: number;
}

/**
 * Returns 2D noise, from −1 to 1, that repeats every `width` along x and every `height` along y, with features about
 * one unit wide. It is {@linkcode simplex4} on a torus: two circles of those circumferences, so nothing is stretched.
 *
 * For a whole grid, {@linkcode generateNoise} with `tile` is much faster.
 *
 * @example A map that wraps around
 * ```ts
 * import { seamlessNoise2 } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const world = { width: 7.5, height: 3, seed: 7 };
 * assertAlmostEquals(seamlessNoise2(0.2, 1, world), seamlessNoise2(7.7, -2, world), 1e-12);
 * ```
 */
export function seamlessNoise2(x: number, y: number, options: SeamlessNoiseOptions = {}): number {
  checkPoint2(ACTION, x, y);
  checkObject(ACTION, { options });
  const { width = 4, height = width, seed = 0 } = options;
  checkBetween(ACTION, { width, height }, MIN_SIZE, MAX_SIZE);
  checkSeed(ACTION, seed);
  const u = (x % width) / width, v = (y % height) / height;
  const a = width / (2 * Math.PI), b = height / (2 * Math.PI);
  return simplex4(a * cosTurns(u), a * sinTurns(u), b * cosTurns(v), b * sinTurns(v), seed);
}
