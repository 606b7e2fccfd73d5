import { checkObject, wrongType, wrongValue } from "../../_internal/check.ts";
import { paintClassicClouds } from "./_classic.ts";
import { paintLitClouds } from "./_lit.ts";
import { RECIPES } from "./_recipes.ts";
import { ACTION, readSettings, readSize, type Settings } from "./_settings.ts";
import type { CloudOptions, CloudTexture } from "./types.ts";

function paint(data: Uint8ClampedArray, settings: Settings): void {
  if (settings.type === "classic") paintClassicClouds(data, settings);
  else paintLitClouds(data, RECIPES[settings.type], settings);
}

/**
 * Returns sunlit clouds on a clear background, as RGBA pixels that tile at any size. A seed gives the same sky at any
 * resolution of one shape, and the same bytes on every engine.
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
 * Does as {@linkcode generateClouds} does, but fills and returns `out`, such as an `ImageData`, at the size it has.
 *
 * @example A new sky for every frame, in one buffer
 * ```ts
 * import { generateClouds, generateCloudsInto } from "@playstd/kit/noise";
 * import { assertEquals } from "@std/assert";
 *
 * const image = new ImageData(128, 64);
 * const weather = { type: "storm", wind: { x: 0.02, y: 0 } } as const;
 * for (const time of [0, 0.5, 1]) generateCloudsInto(image, { ...weather, time });
 *
 * assertEquals(image.data, generateClouds({ ...weather, width: 128, height: 64, time: 1 }).data);
 * ```
 */
export function generateCloudsInto<Out extends { width: number; height: number; data: ArrayBufferView }>(
  out: Out,
  options: Omit<CloudOptions, "width" | "height"> = {},
): Out {
  checkObject(ACTION, { out });
  const size = readSize(out.width, out.height, "out."), { data } = out, length = 4 * size.width * size.height;
  if (!(data instanceof Uint8ClampedArray || data instanceof Uint8Array)) {
    throw wrongType(ACTION, "out.data", "a Uint8ClampedArray or a Uint8Array", data);
  }
  if (data.length !== length) {
    throw wrongValue(ACTION, "out.data.length", `4 × width × height = ${length}`, data.length);
  }
  paint(new Uint8ClampedArray(data.buffer, data.byteOffset, length), readSettings(options, size));
  return out;
}
