// The vector arithmetic that scenes use. In a game, your engine's own vectors take its place.

import type { Pose, Quat, Vec3 } from "../../_internal/types.ts";
import { multiply, rotate } from "../../_internal/quat.ts";
import { add, normalize } from "../../_internal/vec3.ts";

export * from "../../_internal/vec3.ts";
export * from "../../_internal/quat.ts";
export { randomAt } from "../../_internal/hash.ts";

/** A turn of `angle` radians about `axis`, counter-clockwise seen from its tip. */
export function turn(axis: Vec3, angle: number): Quat {
  const { x, y, z } = normalize(axis), sine = Math.sin(angle / 2);
  return { x: x * sine, y: y * sine, z: z * sine, w: Math.cos(angle / 2) };
}

/** The pose of a part that rides on `parent`, which is not scaled. */
export function attach(parent: Required<Omit<Pose, "scale">>, part: Pose): Pose {
  return {
    position: add(parent.position, rotate(parent.rotation, part.position)),
    rotation: part.rotation ? multiply(parent.rotation, part.rotation) : parent.rotation,
    scale: part.scale,
  };
}

export function clamp(value: number, min = 0, max = 1): number {
  return Math.min(max, Math.max(min, value));
}

/** Eases from 0 at `from` to 1 at `to`. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}
