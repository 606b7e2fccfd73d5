// Answers the probes that the kernel's sweep hands over. Each is traced from where it was, so that nothing is thin enough
// to be jumped. This is done in the solid's own coordinates, in which its motion is part of the probe's.

import type { Vec3 } from "../../_internal/types.ts";
import { subtract } from "../../_internal/vec3.ts";
import {
  distanceTo,
  enclose,
  type Enclosure,
  hasTriangles,
  normalAt,
  type Shape,
  trace,
} from "../_colliders/shapes.ts";
import { PLANE_SIZE } from "../_colliders/triangles.ts";
import { clingOf } from "../_state/material.ts";
import { type Matrix, transform } from "../_state/poses.ts";
import { loadVector } from "../_state/sphere.ts";
import { GRADIENT_STEP, HARD_PUSH, MOST_PROBES, NEAR, TOUCHING } from "./_kernel.generated.ts";
import type { Plane } from "./faces.ts";
import type { Particles, Run } from "./particles.ts";
import { addressOf, BEFORE, PARTICLE_SIZE, WEIGHT, WORD } from "./workspace.ts";

// These are in radii.
/** The planes that stand in for triangles hold within this distance of where they were found. */
const LEEWAY = 0.2;
/** A bump lower than this gets no plane of its own. */
const FLATNESS = 0.02;
/** A taut strand is told of what is this close. */
const BEARING_GAP = 0.2;

/** A collider during a tick. */
export interface Solid {
  readonly shape: Shape;
  readonly carrier: number;
  /** The byte addresses of what the kernel knows of its shape, and of the travel at which each segment may touch it. */
  readonly form: number;
  readonly dues: number;
  /** Between its coordinates and the world's at the end of this substep; null if they are the same. */
  toWorld: Matrix | null;
  toLocal: Matrix | null;
  /** How it has moved in this substep; null if it is still. */
  motion: Matrix | null;
  /** No part of it that is near a particle is faster than this, or has gone farther in this tick. */
  readonly speed: number;
  travel: number;
  /** The runs for which it is a plane in this tick. */
  readonly faces: Map<Run, Plane>;
  /** The last planes found around each probe. */
  readonly enclosures: Map<number, Enclosure>;
}

/** Where a probe is and how it has moved, in the solid's coordinates; and scratch for a normal and the surface's move. */
const probe = new Float64Array(12);
const MX = 3, MY = 4, MZ = 5, NORMAL = 6, SURFACE = 9;
// V8 reads an imported constant from memory at each use, but folds these into the code.
const NEXT = PARTICLE_SIZE, BX = BEFORE, BY = BX + 1, BZ = BX + 2;

/** Where the last probe that was placed began its move, and that move. */
export function getProbe(): { start: Vec3; move: Vec3 } {
  const move = loadVector(probe, MX);
  return { start: subtract(loadVector(probe, 0), move), move };
}

/** Fills `probe` in for the point a fraction `t` along a segment, and returns how far it has moved. */
export function placeProbe(data: Float64Array, p: number, t: number, solid: Solid): number {
  const q = t > 0 ? p + NEXT : p, s = 1 - t;
  const x = s * data[p] + t * data[q], y = s * data[p + 1] + t * data[q + 1], z = s * data[p + 2] + t * data[q + 2];
  probe[0] = x;
  probe[1] = y;
  probe[2] = z;
  probe[MX] = x - (s * data[p + BX] + t * data[q + BX]);
  probe[MY] = y - (s * data[p + BY] + t * data[q + BY]);
  probe[MZ] = z - (s * data[p + BZ] + t * data[q + BZ]);
  if (solid.toLocal) carryProbe(solid);
  return Math.sqrt(probe[MX] * probe[MX] + probe[MY] * probe[MY] + probe[MZ] * probe[MZ]);
}

/** Takes the solid's own move out of the probe's, and brings both into its coordinates. */
function carryProbe({ motion, toLocal }: Solid): void {
  if (motion) {
    // The surface has moved as the probe would have, had it been fixed there.
    for (let axis = 0; axis < 3; axis++) probe[SURFACE + axis] = probe[axis] - probe[MX + axis];
    transform(motion, probe, SURFACE, 1);
    for (let axis = 0; axis < 3; axis++) {
      probe[SURFACE + axis] -= probe[axis] - probe[MX + axis];
      probe[MX + axis] -= probe[SURFACE + axis];
    }
  }
  transform(toLocal!, probe, 0, 1);
  transform(toLocal!, probe, MX, 0);
}

/** One run against one solid. */
interface Collision {
  readonly particles: Particles;
  readonly solid: Solid;
  readonly radius: number;
  readonly cling: number;
  /** The gap within which a taut strand gets a bearing; -Infinity for any other. */
  readonly bearing: number;
  readonly h: number;
  /** The particles that have been pushed hard in this substep, or have passed a solid at speed. */
  readonly struck: Set<number>;
}

/** Pushes a run out of a solid, at the end of a substep. */
export function collideSolid(particles: Particles, run: Run, solid: Solid, h: number, struck: Set<number>): void {
  const { kernel } = particles, { radius } = run.material, cling = particles.canCling ? clingOf(run.material) : 0;
  const bearing = run.taut ? BEARING_GAP * radius : -Infinity, margin = Math.max(cling, bearing);
  const first = addressOf(particles, run.first), end = addressOf(particles, run.end), index = run.first / NEXT;
  const { form, dues, carrier, travel } = solid;
  let place = kernel.beginSweep(first, end, dues + index * WORD, run.taut, form, carrier, travel, margin);
  if (place < 0) return;

  const collision = { particles, solid, radius, cling, bearing, h, struck }, isTriangles = hasTriangles(solid.shape);
  probe[SURFACE] = probe[SURFACE + 1] = probe[SURFACE + 2] = 0;
  while (place >= 0) {
    const segment = place | 0, p = run.first + segment * NEXT, t = place - segment;
    const key = (index + place) * MOST_PROBES | 0;
    place = kernel.continueSweep(isTriangles ? probeTriangles(collision, p, t, key) : probeField(collision, p, t));
  }
}

/** Pushes a probe out of a shape that has a distance everywhere, and returns the gap, negative if it is buried. */
function probeField(collision: Collision, p: number, t: number): number {
  const { particles, solid, radius, cling } = collision, moved = placeProbe(particles.data, p, t, solid);
  const distance = distanceTo(solid.shape, probe[0], probe[1], probe[2], radius), gap = distance - radius;
  // A probe is fast if it has moved half a radius, or far enough to have come through the surface.
  if (moved > radius / 2 || moved > Math.abs(distance)) return traceProbe(collision, p, t, moved, gap);
  return gap >= cling && gap >= collision.bearing ? gap : touchField(collision, p, t, 0, gap);
}

/** Tests a fast probe where it first met the shape, if it did, and not where it has got to. */
function traceProbe(collision: Collision, p: number, t: number, moved: number, gap: number): number {
  const { solid: { shape }, radius, struck } = collision, mx = probe[MX], my = probe[MY], mz = probe[MZ];
  const back = 1 - trace(shape, probe[0] - mx, probe[1] - my, probe[2] - mz, mx, my, mz, radius / 2);
  if (back > 0) {
    gap = distanceTo(shape, probe[0] - back * mx, probe[1] - back * my, probe[2] - back * mz, radius) - radius;
  }
  if (gap < moved) struck.add(p).add(t > 0 ? p + NEXT : p);
  return touchField(collision, p, t, back, gap);
}

/** Answers a probe whose gap is known a share `back` of its move ago, with the tangent plane there. */
function touchField(collision: Collision, p: number, t: number, back: number, gap: number): number {
  const { solid: { shape }, radius, cling } = collision;
  const mx = back * probe[MX], my = back * probe[MY], mz = back * probe[MZ];
  if (back === 0 && gap >= 0) {
    if (gap < cling) noteSurface(collision, t, TOUCHING - (TOUCHING - NEAR) * gap / cling);
    if (gap >= collision.bearing) return gap;
  }
  normalAt(probe, NORMAL, shape, probe[0] - mx, probe[1] - my, probe[2] - mz, GRADIENT_STEP * radius);
  return respond(collision, p, t, -gap - (mx * probe[NORMAL] + my * probe[NORMAL + 1] + mz * probe[NORMAL + 2]));
}

/** As `probeField`, against the planes that stand in for the triangles near the probe. */
function probeTriangles(collision: Collision, p: number, t: number, key: number): number {
  const { particles: { data }, solid, radius, cling, struck } = collision, leeway = LEEWAY * radius;
  const moved = placeProbe(data, p, t, solid), x = probe[0], y = probe[1], z = probe[2];
  const strayFrom = (e: Enclosure) => Math.sqrt((x - e.x) ** 2 + (y - e.y) ** 2 + (z - e.z) ** 2);
  let enclosure = solid.enclosures.get(key);
  if (!enclosure || moved > leeway || strayFrom(enclosure) > leeway) {
    // The planes are found from a point that is surely on the side that the probe came from.
    const mx = probe[MX], my = probe[MY], mz = probe[MZ];
    const back = moved > leeway ? 1 - trace(solid.shape, x - mx, y - my, z - mz, mx, my, mz, radius / 2) : 1;
    const from = { x: x - back * mx, y: y - back * my, z: z - back * mz };
    enclosure = enclose(solid.shape, from, radius + cling + leeway, radius + leeway, FLATNESS * radius);
    solid.enclosures.set(key, enclosure);
    if (moved > radius / 2 && enclosure.distance - radius < moved) struck.add(p).add(t > 0 ? p + NEXT : p);
  }

  const { planes } = enclosure;
  let gap = Math.max(enclosure.distance - radius - strayFrom(enclosure), 0);
  for (let at = 0; at < planes.length; at += PLANE_SIZE) {
    const depth = radius + planes[at + 3] -
      (planes[at] * probe[0] + planes[at + 1] * probe[1] + planes[at + 2] * probe[2]);
    if (depth <= 0 && depth > -cling) noteSurface(collision, t, TOUCHING + (TOUCHING - NEAR) * depth / cling);
    if (depth <= 0 && depth <= -collision.bearing) continue;
    for (let axis = 0; axis < 3; axis++) probe[NORMAL + axis] = planes[at + axis];
    gap = Math.min(gap, respond(collision, p, t, depth));
    if (at + PLANE_SIZE < planes.length) placeProbe(data, p, t, solid);
  }
  return gap;
}

function noteSurface({ particles, h }: Collision, t: number, touch: number): void {
  particles.kernel.touchProbe(t, touch, probe[SURFACE] / h, probe[SURFACE + 1] / h, probe[SURFACE + 2] / h);
}

/**
 * Answers a probe that is `depth` deep along its normal, or so close that a taut strand should know of it.
 * Returns 0, or less if a sphere is still buried.
 */
function respond(collision: Collision, p: number, t: number, depth: number): number {
  const { particles, solid: { toWorld }, radius, bearing, struck } = collision, { data, kernel } = particles;
  if (depth <= 0 && depth <= -bearing) return 0;
  if (toWorld) {
    transform(toWorld, probe, NORMAL, 0);
    transform(toWorld, probe, MX, 0);
  }
  const nx = probe[NORMAL],
    ny = probe[NORMAL + 1],
    nz = probe[NORMAL + 2],
    mx = probe[MX],
    my = probe[MY],
    mz = probe[MZ];
  const gap = depth > 0 ? kernel.pushProbe(t, depth, nx, ny, nz, mx, my, mz) : 0;
  if (bearing > 0) {
    const { x, y, z } = loadVector(probe, SURFACE);
    kernel.addBearing(addressOf(particles, p), t, Math.min(depth, 0), nx, ny, nz, x, y, z);
  }
  if (depth > 0) noteSurface(collision, t, TOUCHING);
  if (Math.min(depth, -(mx * nx + my * ny + mz * nz)) > HARD_PUSH * radius) {
    if (data[p + WEIGHT] > 0) struck.add(p);
    if (t > 0 && data[p + NEXT + WEIGHT] > 0) struck.add(p + NEXT);
  }
  return gap;
}
