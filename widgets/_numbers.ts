// Small arithmetic, and the limits of options.

import { checkBetween } from "../_internal/check.ts";
import type { Quat, Vec3 } from "../_internal/types.ts";

const SHORTEST = 1e-6;
export const LONGEST = 1e6;

/** Each value is a size that a widget can have, in metres. */
export function checkSize(action: string, values: Readonly<Record<string, unknown>>): void {
  checkBetween(action, values, SHORTEST, LONGEST);
}

/** Turns −0 into 0, as JSON would, so that a saved state equals the original. */
export function plain(value: number): number {
  return value + 0;
}

export function plainVec3({ x, y, z }: Vec3): Vec3 {
  return { x: plain(x), y: plain(y), z: plain(z) };
}

export function plainQuat({ x, y, z, w }: Quat): Quat {
  return { x: plain(x), y: plain(y), z: plain(z), w: plain(w) };
}

export function clamp(value: number, min: number, max: number): number {
  return plain(Math.min(Math.max(value, min), max));
}

/** Exact at both ends. */
export function lerp(from: number, to: number, fraction: number): number {
  return fraction === 1 ? to : from + (to - from) * fraction;
}

/** How far along the way from `from` to `to` lies `value`, from 0 to 1. */
export function fractionAt(from: number, to: number, value: number): number {
  return from === to ? 0 : clamp((value - from) / (to - from), 0, 1);
}
