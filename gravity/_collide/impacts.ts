// What happens when bodies touch: they bounce, or they merge.

import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, dot, length, normalize, subtract } from "../../_internal/vec3.ts";
import { cubeRoot } from "../_bodies/cube_root.ts";
import { getVector, setVector, type System } from "../_bodies/system.ts";
import type { CollisionEvent } from "./events.ts";

/** A system whose bodies collide. An absorbed body stays in it, massless and pinned, so that no index changes. */
export interface SolidSystem {
  readonly system: System;
  /** Negative for an absorbed body. */
  readonly radii: Float64Array;
  readonly response: "merge" | "bounce";
  readonly restitution: number;
  /**
   * Whether the two drifts of a step share one tree. That is faster, but can order simultaneous contacts differently,
   * so `stepWithCollisions`, whose bits are promised, does not.
   */
  readonly sharesTree?: boolean;
  /** So far, a merge's `index` is that of its survivor among the bodies passed in. */
  readonly events: CollisionEvent[];
}

/** Where and when bodies meet. */
export interface Moment {
  /** Seconds into the whole step. */
  readonly time: number;
  positionOf(body: number): Vec3;
  /** The body's true velocity, less the one that it coasts at between kicks. */
  lagOf(body: number): Vec3;
}

function contactPoint({ radii }: SolidSystem, moment: Moment, a: number, b: number): Vec3 {
  const from = moment.positionOf(a);
  return addScaled(from, subtract(moment.positionOf(b), from), radii[a] / (radii[a] + radii[b]) || 0);
}

/** The share of an impact that `body` takes. A pinned body takes none, and two massless ones take half each. */
export function yieldOf({ masses, pinned }: System, body: number, other: number): number {
  if (pinned.size > 0 && (pinned.has(body) || pinned.has(other))) return pinned.has(body) ? 0 : 1;
  return masses[body] === masses[other] ? 0.5 : 1 / (1 + masses[body] / masses[other]);
}

/**
 * The closing speed that an elastic bounce gives back. Reflecting the coasting velocity would gain or lose the work of
 * a part of a kick, so it is the true one that is reflected. That is skipped for bodies that all but rest on each other.
 */
function reboundOf(moment: Moment, first: number, second: number, normal: Vec3, closing: number): number {
  const extra = 2 * dot(subtract(moment.lagOf(first), moment.lagOf(second)), normal);
  return Math.abs(extra) < Math.abs(closing) / 2 ? closing + extra : closing;
}

/** Changes the velocities of two bodies by a frictionless impulse along the line between their centres. */
export function bounce(solids: SolidSystem, moment: Moment, first: number, second: number, restitution: number): void {
  const { system } = solids, { velocities } = system;
  const normal = normalize(subtract(moment.positionOf(second), moment.positionOf(first)));
  const a = getVector(velocities, first), b = getVector(velocities, second), closing = dot(subtract(a, b), normal);
  const change = restitution > 0 ? closing + restitution * reboundOf(moment, first, second, normal, closing) : closing;
  setVector(velocities, first, addScaled(a, normal, -change * yieldOf(system, first, second)));
  setVector(velocities, second, addScaled(b, normal, change * yieldOf(system, second, first)));
  const point = contactPoint(solids, moment, first, second);
  solids.events.push({ type: "bounce", time: moment.time, first, second, point, normal, speed: Math.abs(closing) });
}

/** Orders bodies by their claim to survive a merge: pinned, then heavier, then earlier. */
function bySeniority({ masses, pinned }: System): (a: number, b: number) => number {
  return (a, b) => Number(pinned.has(b)) - Number(pinned.has(a)) || masses[b] - masses[a] || a - b;
}

/** The radius of one sphere with the volume of all of these. */
function joinedRadius(radii: readonly number[]): number {
  const largest = radii.reduce((a, b) => Math.max(a, b));
  return largest * cubeRoot(radii.reduce((sum, r) => sum + (r / largest) * (r / largest) * (r / largest), 0));
}

/** Makes one body of several that touch. Returns which it is and where, and leaves moving it there to the caller. */
export function merge(solids: SolidSystem, moment: Moment, bodies: number[]): { survivor: number; position: Vec3 } {
  const { system, radii } = solids, { masses, velocities, pinned } = system;
  const [survivor, ...others] = bodies.sort(bySeniority(system));
  const mass = bodies.reduce((sum, body) => sum + masses[body], 0), radius = joinedRadius(bodies.map((i) => radii[i]));
  const ownPosition = moment.positionOf(survivor), ownVelocity = getVector(velocities, survivor);
  let position = ownPosition, velocity = ownVelocity;
  for (const absorbed of others) {
    const share = pinned.has(survivor) ? 0 : mass > 0 ? masses[absorbed] / mass : 1 / bodies.length;
    const approach = subtract(getVector(velocities, absorbed), ownVelocity);
    position = addScaled(position, subtract(moment.positionOf(absorbed), ownPosition), share);
    velocity = addScaled(velocity, approach, share);
    const point = contactPoint(solids, moment, survivor, absorbed), speed = length(approach);
    solids.events.push({ type: "merge", time: moment.time, survivor, absorbed, index: survivor, point, speed });
  }
  for (const absorbed of others) {
    masses[absorbed] = 0;
    radii[absorbed] = -1;
    velocities.fill(0, 3 * absorbed, 3 * absorbed + 3);
    pinned.add(absorbed);
    system.thrusts.delete(absorbed);
  }
  masses[survivor] = mass;
  radii[survivor] = radius;
  setVector(velocities, survivor, velocity);
  return { survivor, position };
}
