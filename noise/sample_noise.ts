import { readField, readPoint } from "./_field/options.ts";
import { sampleField } from "./_field/grid.ts";
import type { NoiseOptions, NoisePoint } from "./types.ts";

const ACTION = "sample noise";

/**
 * Returns the value at one point of the noise that {@linkcode generateNoise} makes from the same options, with their
 * fractal, warp and tiling. At a whole point these are the bits that the grid holds, and any point between or beyond
 * its samples will do as well.
 *
 * `point` is in samples, counted from `options.origin`. Only `tile: true` needs `width`, `height` and `spacing`. A point
 * with a `z` samples 3D noise, so for the ground under a position in a y-up world, pass
 * `{ x: position.x, y: position.z }`. For many points, {@linkcode sampleNoisePoints} is much faster.
 *
 * @example The ground under a player
 * ```ts
 * import { generateNoise, sampleNoise } from "@playstd/kit/noise";
 * import { assertEquals } from "@std/assert";
 *
 * const land = { seed: 7, frequency: 0.01, octaves: 5, warp: { amplitude: 20 } };
 * const chunk = generateNoise({ ...land, width: 64, height: 64, origin: { x: 640, y: -128 } });
 * assertEquals(sampleNoise({ x: 643, y: -126 }, land), chunk.data[2 * 64 + 3]);
 * ```
 */
export function sampleNoise(point: NoisePoint, options: Partial<NoiseOptions> = {}): number {
  const place = readPoint(ACTION, "point", point);
  return sampleField(readField(ACTION, options, point.z !== undefined), place);
}
