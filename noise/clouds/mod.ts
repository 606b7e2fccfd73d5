/**
 * Sunlit clouds on a clear background, as RGBA textures. This entry point loads the clouds without the rest of `noise`.
 *
 * {@linkcode generateClouds} paints one of six types of sky, flat or round a planet. There is no state: the same options
 * give the same bytes on every engine, at any `time` and in any order.
 *
 * ```ts
 * import { generateClouds } from "@playstd/kit/noise/clouds";
 * import { assertEquals } from "@std/assert";
 *
 * const { data } = generateClouds({ type: "cirrus", width: 256, height: 128, seed: 7, time: 30 });
 * assertEquals(data.length, 4 * 256 * 128);
 * ```
 *
 * @module
 */

export type { Rgb, Vec3 } from "../../_internal/types.ts";
export { generateClouds, generateCloudsInto } from "./generate_clouds.ts";
export type { CloudOptions, CloudProjection, CloudTexture, CloudType, CloudWind } from "./types.ts";
