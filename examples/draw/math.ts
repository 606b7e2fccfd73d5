// The vector arithmetic that scenes use. In a game, your engine's own vectors take its place.

import type { Pose, Quat, Vec3 } from "../../tint/mod.ts";

export const vec3 = (x: number, y: number, z: number): Vec3 => ({ x, y, z });
export const add = (a: Vec3, b: Vec3): Vec3 => vec3(a.x + b.x, a.y + b.y, a.z + b.z);
export const subtract = (a: Vec3, b: Vec3): Vec3 => vec3(a.x - b.x, a.y - b.y, a.z - b.z);
export const scale = (a: Vec3, k: number): Vec3 => vec3(a.x * k, a.y * k, a.z * k);
/** a + b × k. */
export const addScaled = (a: Vec3, b: Vec3, k: number): Vec3 => vec3(a.x + b.x * k, a.y + b.y * k, a.z + b.z * k);
export const dot = (a: Vec3, b: Vec3): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const length = (a: Vec3): number => Math.sqrt(dot(a, a));
/** The zero vector stays zero. */
export const normalize = (a: Vec3): Vec3 => scale(a, 1 / (length(a) || 1));

export function cross(a: Vec3, b: Vec3): Vec3 {
  return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/** Turns `v` by `q`. */
export function rotate(q: Quat, v: Vec3): Vec3 {
  const twice = scale(cross(q, v), 2);
  return add(addScaled(v, twice, q.w), cross(q, twice));
}

/** The rotation that undoes `q`. */
export function conjugate(q: Quat): Quat {
  return { ...scale(q, -1), w: q.w };
}

/** The rotation `b` followed by the rotation `a`. */
export function multiply(a: Quat, b: Quat): Quat {
  const { x, y, z } = add(addScaled(scale(b, a.w), a, b.w), cross(a, b));
  return { x, y, z, w: a.w * b.w - dot(a, b) };
}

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

/** Chris Wellons's "lowbias32" hash. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ bits >>> 16, 0x7feb352d), twice = Math.imul(once ^ once >>> 15, 0x846ca68b);
  return twice ^ twice >>> 16;
}

/** A number from 0 up to 1 that looks random, and is always the same for one key and index. */
export function randomAt(key: number, index: number): number {
  return (scramble(scramble(key + Math.imul(index, 0x9e3779b9)) ^ key) >>> 0) / 2 ** 32;
}
