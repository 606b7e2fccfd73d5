import { checkObject, readChoice, readNumber, readObject, readVec3, wrongValue } from "../_internal/check.ts";
import { countGroups } from "../_internal/typed_arrays.ts";
import type { Span, Vec3 } from "../_internal/types.ts";
import { checkEntries } from "./_entries.ts";
import { LARGEST, MOST_VERTICES } from "./_limits.ts";
import { CURVES, fade, FALLOFFS } from "./_looks/falloff.ts";
import { checkLooks, clamp01, copyLooks, DAMAGE, HEAT, STRIDE } from "./_looks/floats.ts";
import type { RadialFalloff } from "./_looks/types.ts";
import type { LookSpanOptions } from "./look.ts";

export type { RadialFalloff } from "./_looks/types.ts";

/** A ball of heat or damage to add. The `blast` of a {@linkcode BlastEvent} fits. */
export interface LookBrush {
  /** In the same space as the positions. */
  readonly center: Vec3;
  /** How far the brush reaches, in metres. */
  readonly radius: number;
  /**
   * The heat added at the centre. A negative amount quenches.
   * @default {0}
   */
  readonly heat?: number;
  /**
   * The damage added at the centre. A negative amount repairs.
   * @default {0}
   */
  readonly damage?: number;
  /**
   * How both fade toward the radius.
   * @default {"smooth"}
   */
  readonly falloff?: RadialFalloff;
}

const ACTION = "paint looks";

function readBrush(brush: LookBrush): Required<LookBrush> {
  const { center, radius, heat = 0, damage = 0, falloff = "smooth" } = readObject(ACTION, "brush", brush);
  return {
    center: readVec3(ACTION, "brush.center", center, LARGEST),
    radius: readNumber(ACTION, "brush.radius", radius, 0, LARGEST),
    heat: readNumber(ACTION, "brush.heat", heat, -LARGEST, LARGEST),
    damage: readNumber(ACTION, "brush.damage", damage, -LARGEST, LARGEST),
    falloff: readChoice(ACTION, "brush.falloff", falloff, FALLOFFS),
  };
}

function paint(
  looks: Float32Array,
  positions: ArrayLike<number>,
  brush: Required<LookBrush>,
  { start, count }: Span,
): void {
  const { center: { x, y, z }, radius, heat, damage, falloff } = brush;
  const curve = CURVES[falloff];
  for (let i = start; i < start + count; i++) {
    const dx = positions[3 * i] - x, dy = positions[3 * i + 1] - y, dz = positions[3 * i + 2] - z;
    const squared = dx * dx + dy * dy + dz * dz;
    if (squared >= radius * radius) continue;
    const share = fade(curve, Math.sqrt(squared), radius), at = STRIDE * i;
    looks[at + HEAT] = clamp01(looks[at + HEAT] + heat * share);
    looks[at + DAMAGE] = clamp01(looks[at + DAMAGE] + damage * share);
  }
}

/**
 * Returns a copy of `looks` with heat and damage added around a point, each kept within 0 to 1. `positions` holds x, y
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
  paint(out, positions, readBrush(brush), { start, count });
  return out;
}
