// Measuring and making rotations, for wrists, dials and handles.

import { conjugate, multiply } from "../_internal/quat.ts";
import type { Quat, Vec3 } from "../_internal/types.ts";
import { cross, dot, length, normalize, scale } from "../_internal/vec3.ts";

/** A turn of `angle` radians about an axis of length 1. */
export function turnAbout(axis: Vec3, angle: number): Quat {
  return { ...scale(axis, Math.sin(angle / 2)), w: Math.cos(angle / 2) };
}

/** The turn that takes the rotation `from` to `to`. */
export function turnBetween(from: Quat, to: Quat): Quat {
  return multiply(to, conjugate(from));
}

/** The part of a turn that is about an axis of length 1, from −π to π: the twist of its swing-twist decomposition. */
export function twistAbout(turn: Quat, axis: Vec3): number {
  return 2 * Math.atan2(dot(turn, axis) * (turn.w < 0 ? -1 : 1), Math.abs(turn.w));
}

/** The shortest turn from one direction to another. There is none if either is zero, or if they are opposite. */
export function swingBetween(from: Vec3, to: Vec3): Quat {
  const axis = cross(from, to), sine = length(axis);
  return turnAbout(normalize(axis), sine > 0 ? Math.atan2(sine, dot(from, to)) : 0);
}

/** A turn as its axis times its angle, the short way round. */
export function rotationVector(turn: Quat): Vec3 {
  const axis = normalize(turn);
  return scale(axis, twistAbout(turn, axis));
}

export function unitQuat({ x, y, z, w }: Quat): Quat {
  const size = Math.sqrt(x * x + y * y + z * z + w * w);
  return { x: x / size, y: y / size, z: z / size, w: w / size };
}
