import { checkObject } from "../_internal/check.ts";
import { checkLooks, copyLooks, fillLooks, readChannels } from "./_looks/floats.ts";
import type { Look } from "./_looks/types.ts";
import type { LookSpanOptions } from "./look.ts";

const ACTION = "set looks";

/**
 * Returns a copy of `looks` with the channels that `look` names set, and the others as they were.
 *
 * @example Damaging the second of two vertices
 * ```ts
 * import { createLooks, setLooks } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const looks = setLooks(createLooks(2, { tint: 9 }), { damage: 0.5 }, { span: { start: 1, count: 1 } });
 * assertEquals([...looks], [0, 0, 9, 0, 0, 0.5, 9, 0]);
 * ```
 */
export function setLooks(
  looks: Float32Array,
  look: Partial<Look>,
  options: LookSpanOptions = {},
): Float32Array<ArrayBuffer> {
  return setLooksInto(copyLooks(ACTION, looks), look, options);
}

/**
 * As {@linkcode setLooks}, but changes and returns `out`, in time that follows the span alone.
 *
 * @example
 * ```ts
 * import { createLooks, setLooksInto } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const looks = createLooks(1, { tint: 9 });
 * setLooksInto(looks, { heat: 1 });
 * assertEquals([...looks], [1, 0, 9, 0]);
 * ```
 */
export function setLooksInto<Out extends Float32Array>(
  out: Out,
  look: Partial<Look>,
  options: LookSpanOptions = {},
): Out {
  checkObject(ACTION, { options });
  const span = checkLooks(ACTION, "out", out, options.span);
  fillLooks(out, readChannels(ACTION, "look", look), span);
  return out;
}
