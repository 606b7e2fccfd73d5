import { checkInteger, wrongValue } from "../_internal/check.ts";
import type { Span } from "../_internal/types.ts";
import { checkEntries } from "./_entries.ts";
import { MOST_VERTICES } from "./_limits.ts";
import { countLooks, DAMAGE, fillLooks, HEAT, readChannels, SHININESS, STRIDE, TINT } from "./_looks/floats.ts";
import type { Look } from "./_looks/types.ts";

export type { Look } from "./_looks/types.ts";

/** Narrows a change to some of the looks. */
export interface LookSpanOptions {
  /** The vertices or instances to change, such as one of a batch's `ranges`. All of them when left out. */
  readonly span?: Span;
}

/**
 * Returns the looks of `count` vertices or instances, at most 16,777,216: four floats each, in the order heat, damage,
 * tint, shininess. Floats gather changes too small for a byte; {@linkcode packLooks} rounds them for the GPU.
 *
 * @example
 * ```ts
 * import { createLooks } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals([...createLooks(2, { tint: 40, shininess: 0.5 })], [0, 0, 40, 0.5, 0, 0, 40, 0.5]);
 * ```
 */
export function createLooks(count: number, look: Partial<Look> = {}): Float32Array<ArrayBuffer> {
  const action = "create looks";
  checkInteger(action, { count }, 0, MOST_VERTICES);
  const channels = readChannels(action, "look", look);
  const looks = new Float32Array(STRIDE * count);
  fillLooks(looks, channels, { start: 0, count });
  return looks;
}

/**
 * Returns the look of one vertex or instance.
 *
 * @example
 * ```ts
 * import { createLooks, getLook } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(getLook(createLooks(3, { heat: 1 }), 2), { heat: 1, damage: 0, tint: 0, shininess: 0 });
 * ```
 */
export function getLook(looks: Float32Array, index: number): Look {
  const action = "get look";
  const count = countLooks(action, "looks", looks);
  if (count === 0) throw wrongValue(action, "looks.length", "positive", 0);
  checkInteger(action, { index }, 0, count - 1);
  const at = STRIDE * index;
  checkEntries(action, "looks", looks, at, at + STRIDE);
  return {
    heat: looks[at + HEAT],
    damage: looks[at + DAMAGE],
    tint: looks[at + TINT],
    shininess: looks[at + SHININESS],
  };
}
