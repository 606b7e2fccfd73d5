// Finds where strands touch a solid. A segment is a row of overlapping probe spheres, so that nothing is thin enough to
// pass between them, and each probe is traced from where it was, so that nothing is thin enough to be jumped. All of
// this is done in the solid's own coordinates, in which its motion is part of the probe's.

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
import { separation } from "../_state/ring.ts";
import { DETAIL_TRAVEL, NEAR, PARTICLE_TOUCH, TOUCHING } from "./_kernel.generated.ts";
import type { Plane } from "./faces.ts";
import type { Particles, Run } from "./particles.ts";
import { addressOf, BEFORE, DETAIL_SIZE, detailOf, PARTICLE_SIZE as NEXT, REST, WEIGHT } from "./workspace.ts";

export const MOST_PROBES = 256;

// These are in radii.
/** The widest gap between probes. */
const PROBE_GAP = 0.9;
/** A push deeper than this is checked afterwards, since it may swing a segment through something. */
const HARD_PUSH = 0.2;
const GRADIENT_STEP = 1e-4;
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
  /** Between its coordinates and the world's at the end of this substep; null if they are the same. */
  toWorld: Matrix | null;
  toLocal: Matrix | null;
  /** How it has moved in this substep; null if it is still. */
  motion: Matrix | null;
  /** No part of it that is near a particle is faster than this, or has gone farther in this tick. */
  readonly speed: number;
  travel: number;
  /** For each segment, the travel of the two at which they may touch. Until then it is skipped. */
  readonly due: Float64Array;
  /** The runs for which it is a plane in this tick. */
  readonly faces: Map<Run, Plane>;
  /** The last planes found around each probe. */
  readonly enclosures: Map<number, Enclosure>;
}

/** Where a probe is and how it has moved, in the solid's coordinates; and scratch for a normal and the surface's move. */
export const probe: Float64Array = new Float64Array(12);
export const MOVE = 3;
const NORMAL = 6, SURFACE = 9;

/** Fills `probe` in for the point a fraction `t` along a segment, and returns how far it has moved. */
export function placeProbe(data: Float64Array, p: number, t: number, { toLocal, motion }: Solid): number {
  const q = t > 0 ? p + NEXT : p, s = 1 - t;
  for (let axis = 0; axis < 3; axis++) {
    probe[axis] = s * data[p + axis] + t * data[q + axis];
    probe[MOVE + axis] = probe[SURFACE + axis] = s * data[p + BEFORE + axis] + t * data[q + BEFORE + axis];
  }
  // Had it been fixed to the solid, it would have come to here.
  if (motion) transform(motion, probe, MOVE, 1);
  for (let axis = 0; axis < 3; axis++) {
    probe[SURFACE + axis] = probe[MOVE + axis] - probe[SURFACE + axis];
    probe[MOVE + axis] = probe[axis] - probe[MOVE + axis];
  }
  if (toLocal) {
    transform(toLocal, probe, 0, 1);
    transform(toLocal, probe, MOVE, 0);
  }
  return Math.sqrt(probe[MOVE] * probe[MOVE] + probe[MOVE + 1] * probe[MOVE + 1] + probe[MOVE + 2] * probe[MOVE + 2]);
}

/** The longer of a segment's lengths before and after this substep. */
export function longestLength(data: Float64Array, p: number): number {
  return Math.max(separation(data, p, p + NEXT), separation(data, p + BEFORE, p + NEXT + BEFORE));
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

export function collideSolid(particles: Particles, run: Run, solid: Solid, h: number, struck: Set<number>): void {
  const { data, details } = particles,
    { due, travel } = solid,
    { radius } = run.material,
    cling = clingOf(run.material);
  const bearing = run.taut ? BEARING_GAP * radius : -Infinity, margin = Math.max(cling, bearing);
  const collision = { particles, solid, radius, cling, bearing, h, struck }, isTriangles = hasTriangles(solid.shape);
  // Going backward settles both ends of a segment before the probes between them, which would otherwise lever it up.
  for (let size = NEXT, p = run.end - size, i = p / size | 0; p >= run.first; i--, p -= size) {
    const field = i * DETAIL_SIZE + DETAIL_TRAVEL;
    if (details[field] + travel < due[i]) continue;
    const isSegment = data[p + REST] > 0;
    if (!run.taut && data[p + WEIGHT] === 0 && !(isSegment && data[p + NEXT + WEIGHT] > 0)) continue;
    const length = isSegment ? longestLength(data, p) : 0;
    const probes = Math.min(Math.ceil(length / (PROBE_GAP * radius)), MOST_PROBES) || 1;
    let gap = Infinity;
    // A sphere that is still buried rises alone, at the pace of all the others.
    for (let k = 0; k < probes && gap >= 0; k++) {
      const t = k / probes;
      gap = Math.min(
        gap,
        isTriangles ? probeTriangles(collision, p, t, MOST_PROBES * i + k) : probeField(collision, p, t),
      );
    }
    due[i] = details[field] + travel + gap - margin - length / probes;
  }
}

/** Pushes a probe out of a shape that has a distance everywhere, and returns the gap, negative if it is buried. */
function probeField(collision: Collision, p: number, t: number): number {
  const { particles, solid, radius, cling, struck } = collision, { shape } = solid;
  const moved = placeProbe(particles.data, p, t, solid), x = probe[0], y = probe[1], z = probe[2];
  const mx = probe[MOVE], my = probe[MOVE + 1], mz = probe[MOVE + 2], distance = distanceTo(shape, x, y, z, radius);

  // A fast probe is tested where it first met the shape, `back` along its move, against the tangent plane there.
  // It is fast if it has moved half a radius, or far enough to have come through the surface.
  const isFast = moved > Math.min(radius / 2, Math.abs(distance));
  const back = isFast ? 1 - trace(shape, x - mx, y - my, z - mz, mx, my, mz, radius / 2) : 0;
  const hx = x - back * mx, hy = y - back * my, hz = z - back * mz;
  const gap = (back > 0 ? distanceTo(shape, hx, hy, hz, radius) : distance) - radius;
  if (isFast && gap < moved) struck.add(p).add(t > 0 ? p + NEXT : p);
  if (back === 0 && gap >= 0) {
    if (gap < cling) noteSurface(collision, p, t, TOUCHING - (TOUCHING - NEAR) * gap / cling);
    if (gap >= collision.bearing) return gap;
  }
  normalAt(probe, NORMAL, shape, hx, hy, hz, GRADIENT_STEP * radius);
  const depth = -gap - back * (mx * probe[NORMAL] + my * probe[NORMAL + 1] + mz * probe[NORMAL + 2]);
  return respond(collision, p, t, depth);
}

/** As `probeField`, against the planes that stand in for the triangles near the probe. */
function probeTriangles(collision: Collision, p: number, t: number, key: number): number {
  const { particles: { data }, solid, radius, cling, struck } = collision, leeway = LEEWAY * radius;
  const moved = placeProbe(data, p, t, solid), x = probe[0], y = probe[1], z = probe[2];
  const strayFrom = (e: Enclosure) => Math.sqrt((x - e.x) ** 2 + (y - e.y) ** 2 + (z - e.z) ** 2);
  let enclosure = solid.enclosures.get(key);
  if (!enclosure || moved > leeway || strayFrom(enclosure) > leeway) {
    // The planes are found from a point that is surely on the side that the probe came from.
    const mx = probe[MOVE], my = probe[MOVE + 1], mz = probe[MOVE + 2];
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
    if (depth <= 0 && depth > -cling) noteSurface(collision, p, t, TOUCHING + (TOUCHING - NEAR) * depth / cling);
    if (depth <= 0 && depth <= -collision.bearing) continue;
    for (let axis = 0; axis < 3; axis++) probe[NORMAL + axis] = planes[at + axis];
    gap = Math.min(gap, respond(collision, p, t, depth));
    if (at + PLANE_SIZE < planes.length) placeProbe(data, p, t, solid);
  }
  return gap;
}

function noteSurface({ particles, solid, h }: Collision, p: number, t: number, touch: number): void {
  // A sphere rides on what it touches itself, rather than on what the segment beside it does.
  const nearer = t > 0.5 ? p + NEXT : p;
  if (t > 0 && touch < TOUCHING) touch = NEAR;
  if (t > 0 && particles.data[nearer + PARTICLE_TOUCH] >= touch) return;
  const vx = probe[SURFACE] / h, vy = probe[SURFACE + 1] / h, vz = probe[SURFACE + 2] / h;
  particles.kernel.noteSurface(addressOf(particles, nearer), touch, solid.carrier, vx, vy, vz);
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
    transform(toWorld, probe, MOVE, 0);
  }
  const nx = probe[NORMAL], ny = probe[NORMAL + 1], nz = probe[NORMAL + 2], address = addressOf(particles, p);
  const mx = probe[MOVE], my = probe[MOVE + 1], mz = probe[MOVE + 2];
  const left = depth > 0 ? kernel.pushOut(address, t, depth, nx, ny, nz, mx, my, mz) : 0;
  if (bearing > 0) {
    kernel.addBearing(
      address,
      t,
      Math.min(depth, 0),
      nx,
      ny,
      nz,
      probe[SURFACE],
      probe[SURFACE + 1],
      probe[SURFACE + 2],
    );
  }
  if (depth <= 0) return 0;
  noteSurface(collision, p, t, TOUCHING);

  // The push is no longer than the depth and the slip, and the lever of a probe at most doubles it.
  const pushed = 2 * (depth + Math.abs(mx) + Math.abs(my) + Math.abs(mz));
  const isHard = Math.min(depth, -(mx * nx + my * ny + mz * nz)) > HARD_PUSH * radius;
  for (let at = p; at <= (t > 0 ? p + NEXT : p); at += NEXT) {
    if (data[at + WEIGHT] === 0) continue;
    addTravel(particles, at, pushed);
    if (isHard) struck.add(at);
  }
  return t === 0 && data[p + WEIGHT] > 0 && left > 0 ? -depth : 0;
}

/** Counts a particle's move toward the travel of both its segments. */
export function addTravel({ details }: Particles, p: number, distance: number): void {
  const field = detailOf(p) + DETAIL_TRAVEL;
  details[field] += distance;
  if (p > 0) details[field - DETAIL_SIZE] += distance;
}
