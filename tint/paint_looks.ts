import { checkObject, wrongValue } from "../_internal/check.ts";
import { countGroups } from "../_internal/typed_arrays.ts";
import { checkEntries } from "./_entries.ts";
import { MOST_VERTICES } from "./_limits.ts";
import { paintSpan, readBrush } from "./_looks/brush.ts";
import { checkLooks, copyLooks, STRIDE } from "./_looks/floats.ts";
import type { LookBrush } from "./_looks/types.ts";
import type { LookSpanOptions } from "./look.ts";

export type { LookBrush, RadialFalloff } from "./_looks/types.ts";

const ACTION = "paint looks";

/**
 * Returns a copy of `looks` with heat, damage and shininess added around a point, each kept within 0 to 1,
 * and the tint set there. `positions` holds x, y
 * and z for each look.
 *
 * @example A torch held to the first of three vertices
 * ```ts
 * import { createLooks, getLook, paintLooks } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const positions = [0, 0, 0, 1, 0, 0, 2, 0, 0];
 * const looks = paintLooks(createLooks(3), positions, { center: { x: 0, y: 0, z: 0 }, radius: 2, heat: 1 });
 * assertEquals([0, 1, 2].map((vertex) => getLook(looks, vertex).heat), [1, 0.5, 0]);
 * ```
 */
export function paintLooks(
  looks: Float32Array,
  positions: ArrayLike<number>,
  brush: LookBrush,
  options: LookSpanOptions = {},
): Float32Array<ArrayBuffer> {
  return paintLooksInto(copyLooks(ACTION, looks), positions, brush, options);
}

/**
 * As {@linkcode paintLooks}, but changes and returns `out`, in time that follows the span alone.
 *
 * @example Changes too small for a byte add up
 * ```ts
 * import { createLooks, packLooks, paintLooksInto } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const looks = createLooks(1);
 * const brush = { center: { x: 0, y: 0, z: 0 }, radius: 1, damage: 0.001 };
 * for (let frame = 0; frame < 200; frame++) paintLooksInto(looks, [0, 0, 0], brush);
 * assertEquals([...packLooks(looks).bytes], [0, 51, 0, 0]);
 * ```
 */
export function paintLooksInto<Out extends Float32Array>(
  out: Out,
  positions: ArrayLike<number>,
  brush: LookBrush,
  options: LookSpanOptions = {},
): Out {
  checkObject(ACTION, { options });
  const { start, count } = checkLooks(ACTION, "out", out, options.span);
  const total = out.length / STRIDE;
  if (countGroups(ACTION, "positions", positions, 3, MOST_VERTICES) !== total) {
    throw wrongValue(ACTION, "positions.length", `${3 * total}, three for each look`, positions.length);
  }
  checkEntries(ACTION, "positions", positions, 3 * start, 3 * (start + count));
  paintSpan(out, positions, readBrush(ACTION, brush), { start, count });
  return out;
}
