// The integrators with a fixed step. Each alternates drifts, in which bodies coast, with kicks, in which all forces are
// computed and then all velocities change.

import { checkInteger } from "../../_internal/check.ts";

/** The share of a step that each drift and each kick takes. A drift comes first and last. */
export interface Splitting {
  readonly drifts: readonly number[];
  readonly kicks: readonly number[];
}

// Yoshida (1990) chains three leapfrog steps, of which the outer two have the length 1 / (2 − ∛2).
const OUTER = 1.3512071919596575;
const INNER = 1 - 2 * OUTER;

export const SPLITTINGS: Readonly<Record<"leapfrog" | "euler" | "yoshida4", Splitting>> = {
  leapfrog: { drifts: [0.5, 0.5], kicks: [1] },
  euler: { drifts: [0, 1], kicks: [1] },
  yoshida4: { drifts: [OUTER / 2, (1 - OUTER) / 2, (1 - OUTER) / 2, OUTER / 2], kicks: [OUTER, INNER, OUTER] },
};

export const FIXED_INTEGRATORS: readonly string[] = ["leapfrog", "euler", "yoshida4"];

const MAX_SUBSTEPS = 10_000_000;

export function checkSubsteps(action: string, substeps: number): void {
  checkInteger(action, { substeps }, 1, MAX_SUBSTEPS);
}

interface Motion {
  readonly positions: Float64Array;
  readonly velocities: Float64Array;
  readonly accelerations: Float64Array;
}

/** values += rates × time. */
export function accumulate(values: Float64Array, rates: Float64Array, time: number): void {
  for (let i = 0; i < values.length; i++) values[i] += rates[i] * time;
}

/**
 * Takes one step of length `dt`, in place. `accelerate` fills `motion.accelerations`. `drift`, if given, does the
 * coasting, and is told how far into the step each drift starts.
 */
export function stepSplit(
  motion: Motion,
  { drifts, kicks }: Splitting,
  dt: number,
  accelerate: () => void,
  drift?: (duration: number, start: number) => void,
): void {
  for (let stage = 0, start = 0; stage < drifts.length; start += drifts[stage++] * dt) {
    if (drifts[stage] !== 0) {
      if (drift) drift(drifts[stage] * dt, start);
      else accumulate(motion.positions, motion.velocities, drifts[stage] * dt);
    }
    if (stage < kicks.length) {
      accelerate();
      accumulate(motion.velocities, motion.accelerations, kicks[stage] * dt);
    }
  }
}
