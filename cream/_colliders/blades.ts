// Colliders as blades: which segments one cuts, and which spheres it passes between.

import { rotate } from "../../_internal/quat.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, dot, length, scale, subtract } from "../../_internal/vec3.ts";
import { PART_AFTER } from "../_state/edit.ts";
import type { CutSide } from "../_state/gaps.ts";
import { ID, LANDED, loadVector, SPHERE_SIZE, type Spheres, STICKING } from "../_state/sphere.ts";
import { distanceInWorld, toLocal } from "./placed.ts";
import type { Collider } from "./read_collider.ts";
import { normalAt } from "./shapes.ts";

/** Of two spheres that touch across a blade, one is within so many radii of it. */
export const BESIDE_RADII = 1.5;
/** A segment touches a blade that comes within this share of its length. */
const KEENNESS = 1 / 256;
const ON_RADII = 1 / 32;
/** Cream still rests on what is across a cut if the cut's normal is within this cosine of the vertical. */
const LEVEL = 0.7;

/** The fate of each sphere, for `sever`. */
export function findCuts(blade: Collider, spheres: Spheres): Uint8Array {
  const fates = new Uint8Array(spheres.length / SPHERE_SIZE);
  for (let i = 0, at = 0; i < fates.length - 1; i++, at += SPHERE_SIZE) {
    const met = findSurface(blade, loadVector(spheres, at), loadVector(spheres, at + SPHERE_SIZE));
    // A blade through a sphere's centre meets both its segments, and cuts one, though not an end off.
    const isShared = (met === 0 && (i === 0 || fates[i - 1] === PART_AFTER)) || (met === 1 && i === fates.length - 2);
    if (met <= 1 && !isShared) fates[i] = PART_AFTER;
  }
  return fates;
}

/** The share of the way from `a` to `b` at which a shape's surface is first met, or Infinity. */
function findSurface({ shape, pose }: Collider, a: Vec3, b: Vec3): number {
  const span = subtract(b, a), size = length(span);
  for (let t = 0, side = 0; t <= 1 && size > 0;) {
    const distance = distanceInWorld(shape, pose, addScaled(a, span, t), size) / size;
    if (Math.abs(distance) < KEENNESS || distance * side < 0) return t > 1 - 2 * KEENNESS ? 1 : t;
    side = distance;
    t = t < 1 ? Math.min(t + Math.abs(distance), 1) : Infinity;
  }
  return Infinity;
}

/** For each sphere that has landed beside a steep part of a blade, where that is. */
export function findSides(
  { shape, pose }: Collider,
  spheres: Spheres,
  radius: number,
  gravity: Vec3,
): (CutSide | undefined)[] {
  const gradient = new Float64Array(3), reach = BESIDE_RADII * radius;
  return Array.from({ length: spheres.length / SPHERE_SIZE }, (_, i) => {
    const at = i * SPHERE_SIZE, point = toLocal(pose, loadVector(spheres, at));
    const distance = distanceInWorld(shape, null, point, reach);
    if (spheres[at + STICKING] < LANDED || Math.abs(distance) >= reach) return;
    normalAt(gradient, 0, shape, point.x, point.y, point.z, radius * KEENNESS);
    const normal = pose ? rotate(pose.rotation, loadVector(gradient, 0)) : loadVector(gradient, 0);
    if (Math.abs(dot(normal, gravity)) > LEVEL * length(gravity)) return;
    // One that is on the blade may have been left joined to either side.
    return { sphere: spheres[at + ID], toBlade: scale(normal, Math.abs(distance) < ON_RADII * radius ? 0 : -distance) };
  });
}
