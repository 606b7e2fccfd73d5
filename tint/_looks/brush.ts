// Checking a brush, and applying it to a run of vertices or instances.

import { readChoice, readInteger, readNumber, readObject, readVec3 } from "../../_internal/check.ts";
import type { Span } from "../../_internal/types.ts";
import { LARGEST } from "../_limits.ts";
import { CURVES, fade, FALLOFFS } from "./falloff.ts";
import { clamp01, DAMAGE, HEAT, SHININESS, STRIDE, TINT } from "./floats.ts";
import type { LookBrush } from "./types.ts";

/** A checked brush, with its defaults filled in. */
export type Brush = Required<Omit<LookBrush, "tint">> & Pick<LookBrush, "tint">;

export function readBrush(action: string, brush: LookBrush): Brush {
  const { center, radius, heat = 0, damage = 0, shininess = 0, tint, falloff = "smooth" } = readObject(
    action,
    "brush",
    brush,
  );
  return {
    center: readVec3(action, "brush.center", center, LARGEST),
    radius: readNumber(action, "brush.radius", radius, 0, LARGEST),
    heat: readNumber(action, "brush.heat", heat, -LARGEST, LARGEST),
    damage: readNumber(action, "brush.damage", damage, -LARGEST, LARGEST),
    shininess: readNumber(action, "brush.shininess", shininess, -LARGEST, LARGEST),
    tint: tint === undefined ? undefined : readInteger(action, "brush.tint", tint, 0, 255),
    falloff: readChoice(action, "brush.falloff", falloff, FALLOFFS),
  };
}

/** Paints the looks of a span. `onTouch` hears of each one in reach, with the share of the brush that it gets. */
export function paintSpan(
  looks: Float32Array,
  positions: ArrayLike<number>,
  brush: Brush,
  { start, count }: Span,
  onTouch?: (index: number, share: number) => void,
): void {
  const { center: { x, y, z }, radius, heat, damage, shininess, tint, falloff } = brush;
  const curve = CURVES[falloff];
  for (let i = start; i < start + count; i++) {
    const dx = positions[3 * i] - x, dy = positions[3 * i + 1] - y, dz = positions[3 * i + 2] - z;
    const squared = dx * dx + dy * dy + dz * dz;
    if (squared >= radius * radius) continue;
    const share = fade(curve, Math.sqrt(squared), radius), at = STRIDE * i;
    looks[at + HEAT] = clamp01(looks[at + HEAT] + heat * share);
    looks[at + DAMAGE] = clamp01(looks[at + DAMAGE] + damage * share);
    if (shininess !== 0) looks[at + SHININESS] = clamp01(looks[at + SHININESS] + shininess * share);
    if (tint !== undefined) looks[at + TINT] = tint;
    onTouch?.(i, share);
  }
}
