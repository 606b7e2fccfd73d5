// Joins collisions to the adaptive integrator. It runs undisturbed while nothing touches, closes in on each collision
// with ever shorter steps, and crosses it with one tiny leapfrog step.

import { length } from "../../_internal/vec3.ts";
import { checkMotion, type Law } from "../_bodies/system.ts";
import { cubeRoot } from "../_bodies/cube_root.ts";
import { exactForces } from "../_forces.ts";
import { type Clock, longestStep, tick, timeAfter } from "../_integrate/adaptive.ts";
import { beginStep, createRadau, type Radau, solveStep, takeStep } from "../_integrate/radau.ts";
import { CHATTER_KICKS, mergeOverlaps, type Step, stepColliding, stepResting } from "./fixed.ts";
import type { SolidSystem } from "./impacts.ts";
import { along, findNearPairs, isHeap, type NearPair, pressOf } from "./near_pairs.ts";
import { slowestHopOf, strayOf, type Support, supportForces, supportPairs } from "./supports.ts";
import { timeToCollision } from "./sweep.ts";

/** The leapfrog step across a collision, as a share of an adaptive step: at first, and when collisions keep coming. */
const FINEST_CROSSING = 1e-7, COARSEST_CROSSING = 1 / 64;
/** Its least share of the time so far, so that the clock can still resolve a step that stops short of a contact. */
const SHORTEST_CROSSING = 256 * Number.EPSILON;
const SHORT_OF_CONTACT = 0.99;
/** How far thrust may bend a path within one adaptive step, as a share of the body's radius. */
const BEND = 0.02;
/** In a heap, some contact is always starting or ending, so it takes leapfrog steps of this share of an adaptive one. */
const HEAP_STEP = 1 / 8;

/** The longest step in which every path under thrust stays close to its chord. */
function straightTime({ system, radii }: SolidSystem): number {
  if (system.thrusts.size === 0) return Infinity;
  const smallest = radii.reduce((least, radius) => radius > 0 ? Math.min(least, radius) : least, Infinity);
  let time = Infinity;
  for (const [body, thrust] of system.thrusts) {
    if (!system.pinned.has(body)) {
      time = Math.min(time, Math.sqrt(8 * BEND * (radii[body] || smallest) / length(thrust)));
    }
  }
  return time;
}

/** Whether the pair lies in a heap, and would chatter in leapfrog steps of `h`. */
function restsInHeap(pair: NearPair, { system }: SolidSystem, h: number): boolean {
  if (!isHeap(pair.island)) return false;
  const kick = pressOf(pair, system) * h;
  return pair.gap <= kick * h && Math.abs(along(pair, system.velocities)) < CHATTER_KICKS * kick;
}

/**
 * Works out the longest step toward `end` in which nothing collides, and returns when it ends.
 * Returns nothing if a collision is no more than `near` away.
 */
function solveClearStep(
  solids: SolidSystem,
  radau: Radau,
  supports: readonly Support[],
  [now, end]: [number, number],
  near: number,
): number | undefined {
  const count = solids.radii.length, resting = new Set(supports.map(({ pair }) => pair.first * count + pair.second));
  radau.addForces = supports.length > 0 ? supportForces(solids.system, supports) : undefined;
  do {
    solveStep(radau, end - now);
    const share = timeToCollision(solids, radau.offsets, (first, second) => resting.has(first * count + second));
    if (share === Infinity) return end;
    end = now + SHORT_OF_CONTACT * share * (end - now);
  } while (Math.abs(end - now) > near);
}

/** A call in progress. */
interface Run {
  readonly solids: SolidSystem;
  readonly law: Law;
  readonly clock: Clock;
  radau: Radau;
  /** The share of an adaptive step that the next crossing takes. */
  crossing: number;
  /** The longest step in which the supports are expected to hold. */
  supportTime: number;
}

function leapfrogTo({ solids, law, clock }: Run, end: number): Step {
  const start = clock.elapsed;
  return { integrator: "leapfrog", h: end - start, start, accelerate: exactForces(solids.system, law) };
}

/** Takes a leapfrog step of at most `longest`, and returns when it ends. */
function stepHeap(run: Run, pairs: readonly NearPair[], longest: number): number {
  // Equal steps leave no sliver at the end, in which the heap's jostling would count as bounces.
  const left = Math.abs(run.clock.dt - run.clock.elapsed),
    end = timeAfter(run.clock, left / Math.ceil(left / longest || 1));
  stepResting(run.solids, leapfrogTo(run, end), pairs);
  run.radau = createRadau(run.solids.system, run.law);
  return end;
}

/** Takes a Gauss-Radau step or crosses a collision, and returns when that ends: now, if the step must be tried again. */
function stepFreely(run: Run, pairs: readonly NearPair[], longest: number): number {
  const { solids, clock, radau } = run, now = clock.elapsed;
  const near = Math.max(run.crossing * longest, SHORTEST_CROSSING * Math.abs(now));
  const fullEnd = timeAfter(clock, Math.min(longest, Math.max(run.supportTime, near)));
  const supports = supportPairs(solids, pairs, fullEnd - now, clock.dt, longest);
  let end = solveClearStep(solids, radau, supports, [now, fullEnd], near);
  if (end === undefined) {
    const step = leapfrogTo(run, end = timeAfter(clock, 2 * near));
    // A blow to bodies at rest echoes among them. It is followed down to the speed of their lowest hop.
    if (supports.length > 0) stepResting(solids, step, pairs, slowestHopOf(supports));
    else stepColliding(solids, step);
    run.radau = createRadau(solids.system, run.law);
    run.crossing = Math.min(4 * run.crossing, COARSEST_CROSSING);
    return end;
  }

  // A gap strays as the cube of the step.
  const time = Math.abs(end - now), stray = strayOf(solids.system, supports, radau.offsets, time);
  if (stray > 1 || end === fullEnd) {
    run.supportTime = stray > 0 ? 0.7 * time / cubeRoot(Math.min(stray, 1e30)) : Infinity;
  }
  if (stray > 1 && time > 2 * near) return now;
  takeStep(radau, end - now);
  if (end === fullEnd) run.crossing = FINEST_CROSSING;
  return end;
}

/** Advances the system by `dt`, in place. */
export function collideAdaptively(action: string, solids: SolidSystem, dt: number, law: Law): void {
  const { system, response } = solids, clock: Clock = { action, dt, elapsed: 0, steps: 0 };
  // Bodies that start out overlapping merge before any force between them is computed.
  if (response === "merge") mergeOverlaps(solids);
  const radau = createRadau(system, law);
  const run: Run = { solids, law, clock, radau, crossing: FINEST_CROSSING, supportTime: Infinity };
  while (clock.elapsed !== dt) {
    const longest = Math.min(longestStep(clock, beginStep(run.radau)), straightTime(solids));
    const pairs = response === "bounce" ? findNearPairs(solids) : [];
    const hasHeap = pairs.some((pair) => restsInHeap(pair, solids, HEAP_STEP * longest));
    const end = hasHeap ? stepHeap(run, pairs, HEAP_STEP * longest) : stepFreely(run, pairs, longest);
    checkMotion(action, system);
    if (end !== clock.elapsed) tick(clock, end);
  }
}
