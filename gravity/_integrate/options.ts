// The options of a step. They stand apart from `step`, which re-exports them, so that the integrators can read them.

import type { GravityOptions } from "../body.ts";

/** Options for {@linkcode step}. */
export interface GravityStepOptions extends GravityOptions {
  /**
   * How to move the bodies through time.
   *
   * - `"leapfrog"`: drift, kick, drift. Second order, one force evaluation, and orbits do not decay.
   * - `"euler"`: kick, then drift, as in the usual game loop. First order, one force evaluation.
   * - `"yoshida4"`: fourth order, three force evaluations.
   * - `"adaptive"`: Gauss-Radau, of order 15. It picks its own substeps, and is accurate to rounding for any `dt`.
   * - `"wisdom-holman"`: for long runs about one dominant mass, with no close passes between the others. Take about 20
   *   substeps for each turn of the innermost orbit.
   * @default {"leapfrog"}
   */
  readonly integrator?: "leapfrog" | "euler" | "yoshida4" | "adaptive" | "wisdom-holman";
  /**
   * How many equal parts to take `dt` in, up to 10,000,000. `"adaptive"` ignores it.
   * @default {1}
   */
  readonly substeps?: number;
}
