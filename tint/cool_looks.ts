import { checkNotNegative, checkObject, checkPositive } from "../_internal/check.ts";
import { exp } from "../_internal/portable_math.ts";
import { checkLooks, copyLooks, HEAT, STRIDE } from "./_looks/floats.ts";
import type { LookSpanOptions } from "./look.ts";

/** Options for {@linkcode coolLooks}. */
export interface CoolLooksOptions extends LookSpanOptions {
  /**
   * The seconds in which heat halves.
   * @default {1}
   */
  readonly halfLife?: number;
}

const ACTION = "cool looks";
/** Less heat than this becomes none, so that cooling ends. It is far below what a faint brush adds in a frame. */
const COLD = 1e-7;

/**
 * Returns a copy of `looks` after `dt` seconds of cooling. Heat decays exponentially, the same at any frame rate, and
 * the other channels stay.
 *
 * @example
 * ```ts
 * import { coolLooks, createLooks } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const looks = coolLooks(createLooks(1, { heat: 1, damage: 1 }), 4, { halfLife: 2 });
 * assertEquals([...looks], [0.25, 1, 0, 0]);
 * ```
 */
export function coolLooks(looks: Float32Array, dt: number, options: CoolLooksOptions = {}): Float32Array<ArrayBuffer> {
  return coolLooksInto(copyLooks(ACTION, looks), dt, options);
}

/**
 * As {@linkcode coolLooks}, but changes and returns `out`.
 *
 * @example
 * ```ts
 * import { coolLooksInto, createLooks, getLook } from "@playstd/kit/tint";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const looks = createLooks(1, { heat: 1 });
 * for (let frame = 0; frame < 60; frame++) coolLooksInto(looks, 1 / 60);
 * assertAlmostEquals(getLook(looks, 0).heat, 0.5, 1e-5);
 * ```
 */
export function coolLooksInto<Out extends Float32Array>(out: Out, dt: number, options: CoolLooksOptions = {}): Out {
  checkObject(ACTION, { options });
  const { halfLife = 1 } = options;
  checkNotNegative(ACTION, { dt });
  checkPositive(ACTION, { halfLife });
  const { start, count } = checkLooks(ACTION, "out", out, options.span);
  const kept = exp(-Math.LN2 * dt / halfLife);
  for (let i = STRIDE * start + HEAT, end = STRIDE * (start + count); i < end; i += STRIDE) {
    const heat = out[i] * kept;
    out[i] = heat < COLD ? 0 : heat;
  }
  return out;
}
