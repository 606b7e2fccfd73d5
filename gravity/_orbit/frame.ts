// The axes of the reference plane in which orbits and discs lie.

import { checkChoice, readDirection } from "../../_internal/check.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, cross, dot, normalize, scale, vec3 } from "../../_internal/vec3.ts";

/** Three right-handed unit axes. Angles in the plane run from `x` toward `y`, and `z` is up. */
export interface Frame {
  readonly x: Vec3;
  readonly y: Vec3;
  readonly z: Vec3;
}

/** Within about a degree of the x axis, `up` leaves too little of it to serve as the reference direction. */
const NEARLY_PARALLEL = 0.9998;

/** The reference direction is the world's x, laid into the plane; or its y, where x is up. */
export function readFrame(action: string, up: "x" | "y" | "z" | Vec3): Frame {
  if (typeof up === "string") checkChoice(action, { up }, ["x", "y", "z"]);
  const z = typeof up === "string" ? { ...vec3(0, 0, 0), [up]: 1 } : readDirection(action, "up", up);
  const reference = Math.abs(z.x) > NEARLY_PARALLEL ? vec3(0, 1, 0) : vec3(1, 0, 0);
  const x = normalize(addScaled(reference, z, -dot(reference, z)));
  return { x, y: cross(z, x), z };
}

export function toWorld(frame: Frame, local: Vec3): Vec3 {
  return addScaled(addScaled(scale(frame.x, local.x), frame.y, local.y), frame.z, local.z);
}

export function toLocal(frame: Frame, world: Vec3): Vec3 {
  return vec3(dot(frame.x, world), dot(frame.y, world), dot(frame.z, world));
}
