// Joins collisions to the integrators with a fixed step. Bodies move in straight lines during a drift, so that is where
// collisions are settled, and no force is ever computed between bodies that have passed into each other.

import { dot, length, normalize, scale, subtract, vec3 } from "../../_internal/vec3.ts";
import { getVector, type System } from "../_bodies/system.ts";
import { accumulate, SPLITTINGS, stepSplit } from "../_integrate/splitting.ts";
import type { Moment, SolidSystem } from "./impacts.ts";
import {
  along,
  findNearPairs,
  findNearPairsFor,
  measure,
  mendableOverlap,
  type NearPair,
  pressOf,
} from "./near_pairs.ts";
import { solvePushes } from "./pushes.ts";
import { coast, type Drift, scaled, timeToCollision } from "./sweep.ts";

/** Chatter is an endless series of tiny bounces. A bounce is part of one if this many kicks would make it as fast. */
export const CHATTER_KICKS = 2;
/**
 * In a step so coarse that the one body would fall by over this share of their distance, true impacts are that slow
 * too. There it also takes this many bounces of both bodies in one drift.
 */
const COARSE_FALL = 0.05, CHATTER_BOUNCES = 4;
/** In a step with such a bounce, near bodies rest on each other if they close no faster than this many. */
const REST_KICKS = 3;
/** The share of an overlap that one step mends, and the most speed that it may use for that, in kicks. */
const MENDING = 0.5, MENDING_KICKS = 0.25;
/**
 * The solver gives up before a light rock between heavy ones has stopped them, so a fixed speed would let it be crushed.
 * An overlap of the whole smaller radius adds this many kicks, up to a limit that still counts as rest.
 */
const STIFFNESS = 50, MOST_MENDING_KICKS = 2;
/** The pushes are worked out to this share of a kick, or for this many rounds. */
const TOLERANCE = 1e-4, ROUNDS = 48;

/** One step of an integrator with a single kick. */
export interface Step {
  readonly integrator: "leapfrog" | "euler";
  readonly h: number;
  /** How far into the whole step it begins. */
  readonly start: number;
  /** Fills `system.accelerations`. */
  accelerate(): void;
}

/** Returns a function that puts the motion back as it is now. */
function saveMotion({ positions, velocities }: System): () => void {
  const saved = [positions.slice(), velocities.slice()];
  return () => {
    positions.set(saved[0]);
    velocities.set(saved[1]);
  };
}

function driftOf(system: System, step: Step, duration: number, offset: number, needForces?: () => void): Drift {
  // When, in this drift, the velocities are the true ones: at the ends of a leapfrog step, and amid an Euler step.
  const trueAt = step.integrator === "euler" ? step.h / 2 : offset;
  return {
    duration,
    start: step.start + offset,
    lagAt(body, elapsed) {
      needForces?.();
      return scale(getVector(system.accelerations, body), elapsed - trueAt);
    },
  };
}

/** Whether two bodies meet so slowly, and are pressed together so hard, that they would bounce in every step. */
function isChatter(
  { velocities, accelerations }: System,
  h: number,
  a: number,
  b: number,
  moment: Moment,
  bounces: number,
): boolean {
  const offset = subtract(moment.positionOf(b), moment.positionOf(a)), normal = normalize(offset);
  const approach = subtract(getVector(velocities, a), getVector(velocities, b)), closing = dot(approach, normal);
  const pull = dot(subtract(getVector(accelerations, a), getVector(accelerations, b)), normal);
  const distance = length(offset), centrifugal = (dot(approach, approach) - closing * closing) / distance;
  if (pull * h * h > COARSE_FALL * distance && bounces < CHATTER_BOUNCES) return false;
  return pull > centrifugal && Math.abs(closing) <= CHATTER_KICKS * pull * Math.abs(h);
}

/** Takes a step in which every contact is a collision. Gives up, and returns false, at a bounce that is chatter. */
function tryColliding(solids: SolidSystem, step: Step): boolean {
  const { system } = solids;
  let hasForces = false, isGoing = true;
  const sumForces = (): void => {
    if (isGoing) step.accelerate();
    hasForces = true;
  };
  const needForces = (): void => hasForces ? undefined : sumForces();
  const chatters = (first: number, second: number, moment: Moment, bounces: number): boolean => {
    needForces();
    return isChatter(system, step.h, first, second, moment, bounces);
  };
  const stopsAt = solids.response === "bounce" ? chatters : undefined;
  stepSplit(system, SPLITTINGS[step.integrator], step.h, sumForces, (duration, offset) => {
    const keepsTree = solids.sharesTree && offset !== 0;
    isGoing &&= coast(solids, { ...driftOf(system, step, duration, offset, needForces), stopsAt, keepsTree });
  });
  return isGoing;
}

/** How fast a pair that overlaps is to part, in a step of `time`. */
function mendingSpeed(pair: NearPair, radii: Float64Array, time: number): number {
  const overlap = mendableOverlap(pair), smaller = Math.min(radii[pair.first], radii[pair.second]) || pair.reach;
  const kicks = Math.min(MENDING_KICKS + STIFFNESS * overlap / smaller, MOST_MENDING_KICKS);
  return Math.min(MENDING * overlap / time, kicks * pair.island.weight * time);
}

/** Changes the velocities after a kick, so that no pair that closes slowly runs out of gap before the next kick. */
function holdApart(
  { system: { positions, velocities }, radii }: SolidSystem,
  near: readonly NearPair[],
  h: number,
  restSpeeds: Float64Array,
): void {
  const sign = Math.sign(h), time = Math.abs(h), pairs: NearPair[] = [], least: number[] = [];
  for (const pair of near) {
    measure(pair, positions);
    if (-sign * along(pair, velocities) > restSpeeds[pair.first]) continue;
    pairs.push(pair);
    least.push(pair.gap > 0 ? -pair.gap / time : mendingSpeed(pair, radii, time));
  }
  solvePushes(pairs, least, velocities, sign, { tolerance: TOLERANCE * time, rounds: ROUNDS });
}

/** Takes a step in which the `near` pairs hold each other up. They bounce only above a few kicks, and `slowest`. */
export function stepResting(solids: SolidSystem, step: Step, near: readonly NearPair[], slowest = 0): void {
  const { system, radii } = solids;
  const speeds = new Float64Array(radii.length), islands = new Int32Array(radii.length);
  for (const { first, second, island } of near) {
    speeds[first] = speeds[second] = Math.max(REST_KICKS * island.weight * Math.abs(step.h), slowest);
    islands[first] = islands[second] = island.first + 1;
  }
  let isKicked = false;
  const sumForces = (): void => {
    step.accelerate();
    isKicked = true;
  };
  stepSplit(system, SPLITTINGS[step.integrator], step.h, sumForces, (duration, offset) => {
    if (isKicked) holdApart(solids, near, step.h, speeds);
    const resting = { moves: scaled(speeds, Math.abs(duration)), islands };
    coast(solids, { ...driftOf(system, step, duration, offset), resting });
  });
}

/** Takes a step with collisions. If some bodies turn out to rest on others, it is taken again with that in mind. */
export function stepColliding(solids: SolidSystem, step: Step): void {
  const { system, events } = solids, eventCount = events.length;
  const restore = solids.response === "bounce" ? saveMotion(system) : undefined;
  if (tryColliding(solids, step)) return;
  restore!();
  events.length = eventCount;
  stepResting(solids, step, findNearPairsFor(solids, step.h));
}

/** Whether some body is being pressed into another, though too slowly for a sweep to tell that from rounding. */
function isSinking(solids: SolidSystem, h: number): boolean {
  const { system } = solids;
  return solids.response === "bounce" &&
    findNearPairs(solids).some((pair) => {
      return pair.gap < 0 && h * along(pair, system.velocities) < 0 && pressOf(pair, system) > 0;
    });
}

/** Takes a Yoshida step, unless it holds a collision, which could not be settled: half of its drifts run backward. */
function tryYoshida(solids: SolidSystem, h: number, accelerate: () => void): boolean {
  const { system } = solids, restore = saveMotion(system);
  let isClear = true;
  stepSplit(system, SPLITTINGS.yoshida4, h, () => isClear && accelerate(), (duration) => {
    isClear &&= timeToCollision(solids, scaled(system.velocities, duration)) === Infinity;
    accumulate(system.positions, system.velocities, duration);
  });
  isClear &&= !isSinking(solids, h);
  if (!isClear) restore();
  return isClear;
}

/** Merges the bodies that overlap now. */
export function mergeOverlaps(solids: SolidSystem): void {
  coast(solids, { duration: 0, start: 0, lagAt: () => vec3(0, 0, 0) });
}

/** Advances the system by `dt`, in place. Yoshida's method crosses each collision with a leapfrog step. */
export function collideInSteps(
  solids: SolidSystem,
  dt: number,
  { integrator, substeps }: { readonly integrator: keyof typeof SPLITTINGS; readonly substeps: number },
  accelerate: () => void,
): void {
  // Bodies that start out overlapping merge before any force between them is computed.
  if (solids.response === "merge" && (dt === 0 || integrator !== "leapfrog")) mergeOverlaps(solids);
  for (let i = 0, h = dt / substeps; dt !== 0 && i < substeps; i++) {
    if (integrator === "yoshida4" && tryYoshida(solids, h, accelerate)) continue;
    stepColliding(solids, { integrator: integrator === "euler" ? "euler" : "leapfrog", h, start: i * h, accelerate });
  }
}
