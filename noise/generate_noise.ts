// Grids of noise, in a new array or in the caller's own.

import { wrongValue } from "../_internal/check.ts";
import { readTypedArray } from "../_internal/typed_arrays.ts";
import { readField, readSize, readSpacing } from "./_field/options.ts";
import { fillGrid } from "./_field/grid.ts";
import type { NoiseGrid, NoiseOptions } from "./types.ts";

const ACTION = "generate noise";

/**
 * Returns a 2D or 3D grid of noise. Values run from −1 to 1, or from 0 to 1 for cellular noise.
 *
 * A value depends only on its position, `origin` plus `spacing` times its place in the grid, so chunks made apart fit
 * together to the bit. With one octave and no `warp` or `tile`, it is the point sampler's value at that position times
 * `frequency`.
 *
 * @example Two chunks of a landscape, which share an edge
 * ```ts
 * import { generateNoise } from "@playstd/kit/noise";
 * import { assertEquals } from "@std/assert";
 *
 * const land = { width: 65, height: 65, seed: 7, frequency: 0.01, octaves: 5 };
 * const west = generateNoise(land);
 * const east = generateNoise({ ...land, origin: { x: 64, y: 0 } });
 * assertEquals(west.data[64], east.data[0]);
 * ```
 */
export function generateNoise(options: NoiseOptions): NoiseGrid {
  const size = readSize(ACTION, options);
  const field = readField(ACTION, options, false);
  const [width, height, depth] = size;
  const data = new Float32Array(width * height * depth);
  fillGrid(data, field, size, readSpacing(ACTION, options));
  return { width, height, depth, data };
}

/**
 * Fills `out` with the `data` that {@linkcode generateNoise} gives, and returns it. `out` must hold exactly
 * width × height × depth values; pass a `subarray` to fill part of a larger buffer.
 *
 * @example A new frame of smoke in the same buffer
 * ```ts
 * import { generateNoiseInto } from "@playstd/kit/noise";
 * import { assertStrictEquals } from "@std/assert";
 *
 * const smoke = new Float32Array(64 * 64);
 * const frame = 12;
 * const filled = generateNoiseInto(smoke, { width: 64, height: 64, origin: { x: 0, y: 0, z: frame / 2 } });
 * assertStrictEquals(filled, smoke);
 * ```
 */
export function generateNoiseInto<Out extends Float32Array>(out: Out, options: NoiseOptions): Out {
  readTypedArray(ACTION, "out", out, "Float32Array");
  const size = readSize(ACTION, options);
  const field = readField(ACTION, options, false);
  const samples = size[0] * size[1] * size[2];
  if (out.length !== samples) throw wrongValue(ACTION, "out.length", `width × height × depth, ${samples}`, out.length);
  fillGrid(out, field, size, readSpacing(ACTION, options));
  return out;
}
