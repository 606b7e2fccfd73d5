// Joins collisions to each integrator. Bodies move in straight lines during a drift, so that is where collisions are
// settled, and no force is ever computed between bodies that have passed into each other. The higher-order integrators
// run undisturbed while nothing touches, and cross each collision with a leapfrog step.

import { length, scale, vec3 } from "../../_internal/vec3.ts";
import { type Clock, longestStep, tick, timeAfter } from "../_integrate/adaptive.ts";
import { advance, type Settings } from "../_integrate/advance.ts";
import { exactForces } from "../_forces.ts";
import type { SolidSystem } from "./impacts.ts";
import { beginStep, createRadau, type Radau, solveStep, takeStep } from "../_integrate/radau.ts";
import { accumulate, SPLITTINGS, stepSplit } from "../_integrate/splitting.ts";
import { coast, timeToCollision } from "./sweep.ts";
import { checkMotion, getVector } from "../_bodies/system.ts";

/** The leapfrog step across a collision, as a share of an adaptive step: at first, and when collisions keep coming. */
const FINEST_CROSSING = 1e-7, COARSEST_CROSSING = 1 / 64;
/** Its least share of the time so far, so that the clock can still resolve a step that stops short of a contact. */
const SHORTEST_CROSSING = 256 * Number.EPSILON;
const SHORT_OF_CONTACT = 0.99;
/** How far thrust may bend a path within one adaptive step, as a share of the body's radius. */
const BEND = 0.02;

/** Takes one step of length `h`, which begins `start` into the whole step. */
function stepColliding(
  solids: SolidSystem,
  integrator: "leapfrog" | "euler",
  h: number,
  start: number,
  accelerate: () => void,
): void {
  const { system } = solids;
  let hasForces = false;
  const sumForces = (): void => {
    accelerate();
    hasForces = true;
  };
  stepSplit(system, SPLITTINGS[integrator], h, sumForces, (duration, offset) => {
    // When, in this drift, the velocities are the true ones: at the ends of a leapfrog step, and amid an Euler step.
    const trueAt = integrator === "euler" ? h / 2 : offset;
    coast(solids, duration, start + offset, (body, elapsed) => {
      if (!hasForces) sumForces();
      return scale(getVector(system.accelerations, body), elapsed - trueAt);
    });
  });
}

/** Takes a Yoshida step, unless it holds a collision, which could not be settled: half of its drifts run backward. */
function tryYoshida(solids: SolidSystem, h: number, accelerate: () => void): boolean {
  const { positions, velocities } = solids.system, saved = [positions.slice(), velocities.slice()];
  let isClear = true;
  stepSplit(solids.system, SPLITTINGS.yoshida4, h, accelerate, (duration) => {
    isClear &&= timeToCollision(solids, velocities.map((velocity) => velocity * duration)) === Infinity;
    accumulate(positions, velocities, duration);
  });
  if (isClear) return true;
  positions.set(saved[0]);
  velocities.set(saved[1]);
  return false;
}

/** The longest step in which every path under thrust stays close to its chord. */
function straightTime({ system, radii }: SolidSystem): number {
  const smallest = radii.reduce((least, radius) => radius > 0 ? Math.min(least, radius) : least, Infinity);
  let time = Infinity;
  for (const [body, thrust] of system.thrusts) {
    if (!system.pinned.has(body)) {
      time = Math.min(time, Math.sqrt(8 * BEND * (radii[body] || smallest) / length(thrust)));
    }
  }
  return time;
}

/**
 * Works out the longest step toward `end` in which nothing collides, and returns when it ends. Returns nothing if a
 * collision is no more than `near` away.
 */
function solveClearStep(solids: SolidSystem, radau: Radau, now: number, end: number, near: number): number | undefined {
  do {
    solveStep(radau, end - now);
    const share = timeToCollision(solids, radau.offsets);
    if (share === Infinity) return end;
    end = now + SHORT_OF_CONTACT * share * (end - now);
  } while (Math.abs(end - now) > near);
}

/** Closes in on each collision with ever shorter Gauss-Radau steps, until one tiny leapfrog step can cross it. */
function collideAdaptively(action: string, solids: SolidSystem, dt: number, settings: Settings): void {
  const { system } = solids, clock: Clock = { action, dt, elapsed: 0, steps: 0 };
  let radau = createRadau(system, settings), crossing = FINEST_CROSSING;
  while (clock.elapsed !== dt) {
    const now = clock.elapsed, longest = Math.min(longestStep(clock, beginStep(radau)), straightTime(solids));
    const near = Math.max(crossing * longest, SHORTEST_CROSSING * Math.abs(now)), fullEnd = timeAfter(clock, longest);
    let end = solveClearStep(solids, radau, now, fullEnd, near);
    if (end !== undefined) {
      takeStep(radau, end - now);
      if (end === fullEnd) crossing = FINEST_CROSSING;
    } else {
      end = timeAfter(clock, 2 * near);
      stepColliding(solids, "leapfrog", end - now, now, exactForces(system, settings));
      radau = createRadau(system, settings);
      crossing = Math.min(4 * crossing, COARSEST_CROSSING);
    }
    checkMotion(action, system);
    tick(clock, end);
  }
}

/** Advances the system by `dt`, in place, and adds to its events. */
export function advanceColliding(action: string, solids: SolidSystem, dt: number, settings: Settings): void {
  const { system, radii } = solids, { integrator, substeps } = settings;
  if (!radii.some((radius) => radius > 0)) return advance(action, system, dt, settings);
  // Bodies that start out overlapping merge before any force between them is computed.
  if (solids.response === "merge" && (dt === 0 || integrator !== "leapfrog")) {
    coast(solids, 0, 0, () => vec3(0, 0, 0));
  }
  if (integrator === "adaptive") collideAdaptively(action, solids, dt, settings);
  else if (dt !== 0) {
    const accelerate = exactForces(system, settings), h = dt / substeps;
    for (let i = 0; i < substeps; i++) {
      if (integrator === "yoshida4" && tryYoshida(solids, h, accelerate)) continue;
      stepColliding(solids, integrator === "euler" ? "euler" : "leapfrog", h, i * h, accelerate);
    }
  }
  checkMotion(action, system);
}
