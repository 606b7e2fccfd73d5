/**
 * Specks that hang still in space as the camera flies past, in any direction, for ever, in constant memory.
 *
 * Space is a grid, and only the eight pockets on the grid points around the camera exist. A pocket's specks depend on
 * nothing but the seed and its index, so a place looks the same when you return. They fade out before the pockets
 * end, so none pops into view.
 *
 * ```ts
 * import { generateDust, generateDustInto } from "@playstd/kit/dust";
 * import { assert } from "@std/assert";
 *
 * const options = { seed: 7, pocketSize: 40 };
 * const dust = generateDust({ x: 0, y: 0, z: 0 }, options);
 *
 * // Each frame: refill the same arrays, and draw them as points around the camera.
 * generateDustInto(dust, { x: 0, y: 0, z: -1e12 }, options);
 * assert(dust.opacities.some((opacity) => opacity > 0.9));
 * ```
 *
 * @module
 */

export {
  buildDustStreaks,
  buildDustStreaksInto,
  type DustStreakOptions,
  type DustStreaks,
} from "./build_dust_streaks.ts";
export {
  createDustPockets,
  type DustPocketEvent,
  type DustPockets,
  type DustPocketsInput,
  type DustPocketsOptions,
  stepDustPockets,
} from "./dust_pockets.ts";
export { generateDust, generateDustInto } from "./generate_dust.ts";
export { generateDustPocket } from "./generate_dust_pocket.ts";
export { generateStars, type StarOptions, type Stars } from "./generate_stars.ts";
export { getDustOpacity } from "./get_dust_opacity.ts";
export { pocketsAround } from "./pockets_around.ts";
export type { Dust, DustCamera, DustOptions, DustPocket, DustSpeckOptions } from "./types.ts";
export type { Stepped, Vec3 } from "../_internal/types.ts";
