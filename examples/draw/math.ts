// The vector arithmetic that scenes use. In a game, your engine's own vectors take its place.

import type { Quat, Vec3 } from "../../_internal/types.ts";
import { normalize } from "../../_internal/vec3.ts";

export * from "../../_internal/vec3.ts";
export * from "../../_internal/quat.ts";
export { randomAt } from "../../_internal/hash.ts";

/** A turn of `angle` radians about `axis`, counter-clockwise seen from its tip. */
export function turn(axis: Vec3, angle: number): Quat {
  const { x, y, z } = normalize(axis), sine = Math.sin(angle / 2);
  return { x: x * sine, y: y * sine, z: z * sine, w: Math.cos(angle / 2) };
}

export function clamp(value: number, min = 0, max = 1): number {
  return Math.min(max, Math.max(min, value));
}

/** Eases from 0 at `from` to 1 at `to`. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}
