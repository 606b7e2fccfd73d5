// Covers a span of time with Gauss-Radau steps, and refuses the spans that could never be covered.

import type { Encounter } from "./pairs.ts";
import { beginStep, createRadau, solveStep, takeStep } from "./radau.ts";
import { checkMotion, type Law, type System } from "../_bodies/system.ts";

/** A step's share of the shortest time scale. At this length the truncation error is below the rounding error. */
const STEP_SHARE = 0.15;
/** A step shorter than this share of the time so far no longer moves the clock reliably. */
const CLOCK_RESOLUTION = 4 * Number.EPSILON;
const MAX_STEPS = 100_000_000;
/** The pace is judged after this many steps, which is far more than one close encounter takes. */
const PACE_INTERVAL = 8192;

/** How far a call has come. */
export interface Clock {
  readonly action: string;
  /** The time to cover, which may be negative. */
  readonly dt: number;
  elapsed: number;
  steps: number;
  readonly prediction?: Prediction;
}

/** Marks a step as part of a predicted path, which began this long before it. */
export interface Prediction {
  readonly elapsed: number;
}

/** The longest accurate step, as a positive time. Throws when two bodies meet. */
export function longestStep({ action, elapsed, prediction }: Clock, { time, first, second }: Encounter): number {
  if (STEP_SHARE * time > CLOCK_RESOLUTION * Math.abs(elapsed)) return STEP_SHARE * time;
  const advice = prediction
    ? "use predictFlight, which ends a ship's path where it hits a body's radius"
    : "give them a radius and use stepWithCollisions";
  throw new RangeError(
    `Cannot ${action}: bodies[${Math.min(first, second)}] and bodies[${Math.max(first, second)}] collide at time ` +
      `${Number((elapsed + (prediction?.elapsed ?? 0)).toPrecision(9))}; set softening, or ${advice}`,
  );
}

/** The time on the clock after a step of at most `length`. */
export function timeAfter({ dt, elapsed }: Clock, length: number): number {
  return dt > 0 ? Math.min(elapsed + length, dt) : Math.max(elapsed - length, dt);
}

/** Moves the clock on to `time`. Throws if, at the pace so far, the rest would take too many steps. */
export function tick(clock: Clock, time: number): void {
  clock.elapsed = time;
  if (++clock.steps % PACE_INTERVAL !== 0 || clock.steps * (clock.dt / time) <= MAX_STEPS) return;
  throw new RangeError(
    `Cannot ${clock.action}: a dt of ${clock.dt} needs more than ${MAX_STEPS} adaptive substeps; ` +
      `use a shorter dt, or set softening if two bodies orbit very closely`,
  );
}

/** Advances `system` by `dt`, in place. */
export function advanceAdaptively(action: string, system: System, law: Law, dt: number, prediction?: Prediction): void {
  const radau = createRadau(system, law), clock: Clock = { action, dt, elapsed: 0, steps: 0, prediction };
  while (clock.elapsed !== dt) {
    // A step is the difference of two times on the clock, so that the steps add up to dt without rounding.
    const end = timeAfter(clock, longestStep(clock, beginStep(radau))), h = end - clock.elapsed;
    solveStep(radau, h);
    takeStep(radau, h);
    checkMotion(action, system);
    tick(clock, end);
  }
}
