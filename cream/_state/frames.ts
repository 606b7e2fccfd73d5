// Keeps the frame and radius of each sphere that has not stuck, which is all that the mesh needs to know.

import type { Material } from "./material.ts";
import { SPHERE_SIZE, type Spheres, STICKING, STUCK } from "./sphere.ts";
import {
  aimNormal,
  CAP_SLOPE,
  DISTANCE,
  NORMAL,
  RADIUS,
  rollBetween,
  rollNormal,
  setDirection,
  setTangent,
  SLOPE,
  TANGENT,
  taperRing,
  transportNormal,
} from "./ring.ts";
import type { CreamStrand } from "../cream.ts";

/** Segments are uneven when one is more than so many times the length of the next. */
const UNEVEN = 10;

/** Carries the frame along each free stretch, and spreads over it the roll that it needs to meet a stuck sphere. */
export function updateFrames(spheres: Spheres): void {
  const last = spheres.length - SPHERE_SIZE;
  for (let at = 0, firstFree = 0; at <= last; at += SPHERE_SIZE) {
    if (spheres[at + STICKING] === STUCK) {
      if (firstFree < at) absorbRoll(spheres, firstFree, at);
      firstFree = at + SPHERE_SIZE;
      continue;
    }
    setTangent(spheres, Math.max(at - SPHERE_SIZE, 0), at, Math.min(at + SPHERE_SIZE, last));
    if (at > 0 && at < last) {
      const behind = spheres[at + DISTANCE] - spheres[at - SPHERE_SIZE + DISTANCE];
      const ahead = spheres[at + SPHERE_SIZE + DISTANCE] - spheres[at + DISTANCE];
      if (behind > UNEVEN * ahead || ahead > UNEVEN * behind) leanTangent(spheres, at, behind, ahead);
    }
    if (at === 0) aimNormal(spheres, 0, spheres[NORMAL], spheres[NORMAL + 1], spheres[NORMAL + 2]);
    else transportNormal(spheres, at - SPHERE_SIZE, spheres, at);
  }
}

/** Turns a tangent toward a segment that is far longer than the other, which would otherwise bulge in proportion. */
function leanTangent(spheres: Spheres, at: number, behind: number, ahead: number): void {
  const from = behind > ahead ? at - SPHERE_SIZE : at, longer = Math.max(behind, ahead);
  const weight = (longer / (UNEVEN * Math.min(behind, ahead)) - 1) / longer;
  const leant = (axis: number) =>
    spheres[at + TANGENT + axis] + weight * (spheres[from + SPHERE_SIZE + axis] - spheres[from + axis]);
  setDirection(spheres, at + TANGENT, leant(0), leant(1), leant(2));
}

function absorbRoll(spheres: Spheres, firstFree: number, stuck: number): void {
  const roll = rollBetween(spheres, stuck - SPHERE_SIZE, stuck), anchor = firstFree - SPHERE_SIZE;
  for (let at = firstFree; at < stuck; at += SPHERE_SIZE) {
    // A loose end has nothing to twist against, and turns as a whole.
    rollNormal(spheres, at, firstFree === 0 ? roll : roll * (at - anchor) / (stuck - anchor));
  }
}

/** The distances at which a strand's tapers come to a point. One that is being sprayed does so inside the nozzle. */
function tipsOf({ pieces, feed }: CreamStrand, { spacing }: Material): [start: number, end: number] {
  const { spheres } = pieces[pieces.length - 1];
  const end = feed ? feed.length + spacing : spheres[spheres.length - SPHERE_SIZE + DISTANCE];
  return [pieces[0].spheres[DISTANCE], end];
}

/** Sizes the free spheres of the strand's piece number `index`, which `spheres` is about to replace. */
export function updateRadii(spheres: Spheres, strand: CreamStrand, index: number, material: Material): void {
  const [start, end] = tipsOf(strand, material), last = spheres.length - SPHERE_SIZE;
  for (let at = 0; at <= last; at += SPHERE_SIZE) {
    if (spheres[at + STICKING] === STUCK) continue;
    spheres[at + RADIUS] = material.radius;
    spheres[at + SLOPE] = 0;
    const distance = spheres[at + DISTANCE];
    if (distance - start >= material.taper && end - distance >= material.taper) continue;
    taperRing(spheres, at, start, end, material.taper);
    if (spheres[at + SLOPE] !== 0) limitSlope(spheres, at, material);
  }
  if (index === 0 && spheres[STICKING] !== STUCK) closeEnd(spheres, 0, material);
  if (index === strand.pieces.length - 1 && spheres[last + STICKING] !== STUCK) closeEnd(spheres, last, material);
}

/** Keeps the radius from bulging along a segment that is long beside the taper. */
function limitSlope(spheres: Spheres, at: number, { radius }: Material): void {
  const before = Math.max(at - SPHERE_SIZE, 0), after = Math.min(at + SPHERE_SIZE, spheres.length - SPHERE_SIZE);
  const here = spheres[at + DISTANCE];
  const steepest = 3 * radius / Math.max(here - spheres[before + DISTANCE], spheres[after + DISTANCE] - here);
  spheres[at + SLOPE] = Math.min(Math.max(spheres[at + SLOPE], -steepest), steepest);
}

/** Shrinks the first or the last sphere of a run to a point. */
export function closeEnd(spheres: Spheres, at: number, material: Material): void {
  spheres[at + RADIUS] = 0;
  spheres[at + SLOPE] = (at === 0 ? 2 : -2) * material.radius / material.taper;
  limitSlope(spheres, at, material);
}

/** Marks the first or the last sphere of a run as an end that was cut, which the mesh caps at its full radius. */
export function capEnd(spheres: Spheres, at: number, { radius }: Material): void {
  spheres[at + RADIUS] ||= radius;
  spheres[at + SLOPE] = at === 0 ? CAP_SLOPE : -CAP_SLOPE;
}

/** A copy of some spheres, from offset `from` up to `to`, closed where it was cut. */
export function cutSpheres(spheres: Spheres, from: number, to: number, material: Material): Spheres {
  const part = spheres.slice(from, to);
  if (from > 0) closeEnd(part, 0, material);
  if (to < spheres.length) closeEnd(part, part.length - SPHERE_SIZE, material);
  return part;
}
