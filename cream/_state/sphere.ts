// The record of one sphere. It is saved in states, so a change to it needs a new version in `read_cream.ts`.

import type { Vec3 } from "../../_internal/types.ts";
import { RING_SIZE } from "./ring.ts";

/** A record for each of some spheres that follow one another along a strand. */
export type Spheres = Float64Array<ArrayBuffer>;

// A sphere is a ring, and then these.
/** Red, green and blue. */
export const COLOR = RING_SIZE;
/** In the world. It is zero once the sphere has landed, even on something that moves. */
export const VELOCITY = COLOR + 3;
export const ID = VELOCITY + 3;
/**
 * How far the sphere is in sticking. Below 0, it is the seconds for which a released sphere cannot stick. It rises from
 * 0 to `LANDED` while the sphere touches something, then counts the seconds since, and is `STUCK` at last.
 */
export const STICKING = ID + 1;
/** The seconds for which it has barely moved. */
export const CALM = STICKING + 1;
/** The recent pull on the segment to the next sphere, in newtons. */
export const TENSION = CALM + 1;
/** The place in the state's `carriers` of what it has landed on, or else has just touched. */
export const CARRIER = TENSION + 1;
export const SPHERE_SIZE = CARRIER + 1;

/** The sphere no longer moves. Its frame still follows its neighbours, until they have landed too. */
export const LANDED = 1;
/** Its frame and radius are frozen as well. */
export const STUCK = 2;

/** The vector whose x is at `offset`. */
export function loadVector(numbers: ArrayLike<number>, offset: number): Vec3 {
  return { x: numbers[offset], y: numbers[offset + 1], z: numbers[offset + 2] };
}

export function storeVector(numbers: Float64Array, offset: number, { x, y, z }: Vec3): void {
  numbers[offset] = x;
  numbers[offset + 1] = y;
  numbers[offset + 2] = z;
}

/** Where the sphere with this id is, or -1. Ids rise along a strand. */
export function findSphere(spheres: Spheres, id: number): number {
  if (id < spheres[ID] || id > spheres[spheres.length - SPHERE_SIZE + ID]) return -1;
  for (let at = 0; at < spheres.length; at += SPHERE_SIZE) if (spheres[at + ID] === id) return at;
  return -1;
}
