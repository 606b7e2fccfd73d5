// Textures of clouds, in a new array or in the caller's own.

import { wrongValue } from "../../_internal/check.ts";
import { readTypedArray } from "../../_internal/typed_arrays.ts";
import { paintClassicClouds } from "./_classic.ts";
import { paintFlatClouds } from "./_flat/paint.ts";
import { RECIPES } from "./_recipes.ts";
import { ACTION, readSettings, type Settings } from "./_settings.ts";
import { paintSphericalClouds } from "./_sphere/paint.ts";
import type { CloudOptions, CloudTexture } from "./types.ts";

function paint(data: Uint8ClampedArray, settings: Settings): void {
  if (settings.type === "classic") paintClassicClouds(data, settings);
  else if (settings.projection === "flat") paintFlatClouds(data, RECIPES[settings.type], settings);
  else paintSphericalClouds(data, RECIPES[settings.type], settings);
}

/**
 * Returns sunlit clouds on a clear background, as RGBA pixels that tile at any size or, with `projection`, wrap a
 * sphere. A seed gives the same sky at any resolution of one shape, and the same bytes on every engine.
 *
 * @example A sky that is one third cloud
 * ```ts
 * import { generateClouds } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const { width, height, data } = generateClouds({ width: 320, height: 180, seed: 7, cover: 1 / 3 });
 * const image = new ImageData(data, width, height);
 *
 * const cloudy = image.data.filter((byte, i) => i % 4 === 3 && byte > 0).length;
 * assertAlmostEquals(cloudy / (width * height), 1 / 3, 0.01);
 * ```
 */
export function generateClouds(options: CloudOptions = {}): CloudTexture {
  const settings = readSettings(options), { width, height } = settings;
  const data = new Uint8ClampedArray(4 * width * height);
  paint(data, settings);
  return { width, height, data };
}

/**
 * Fills `out` with the pixels that {@linkcode generateClouds} would return, and returns it. Its length must be
 * 4 × width × height.
 *
 * @example A new sky for every frame, in one buffer
 * ```ts
 * import { generateClouds, generateCloudsInto } from "@playstd/kit/noise";
 * import { assertEquals } from "@std/assert";
 *
 * const weather = { width: 128, height: 64, type: "storm", wind: { x: 0.02, y: 0 } } as const;
 * const pixels = new Uint8ClampedArray(4 * 128 * 64);
 * for (const time of [0, 0.5, 1]) generateCloudsInto(pixels, { ...weather, time });
 *
 * assertEquals(pixels, generateClouds({ ...weather, time: 1 }).data);
 * ```
 */
export function generateCloudsInto<Out extends Uint8ClampedArray | Uint8Array>(out: Out, options: CloudOptions): Out {
  readTypedArray(ACTION, "out", out, ["Uint8ClampedArray", "Uint8Array"]);
  const settings = readSettings(options), length = 4 * settings.width * settings.height;
  if (out.length !== length) throw wrongValue(ACTION, "out.length", `4 × width × height, ${length}`, out.length);
  paint(new Uint8ClampedArray(out.buffer, out.byteOffset, length), settings);
  return out;
}
