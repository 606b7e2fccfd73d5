import { advance, readSettings } from "./_integrate/advance.ts";
import { readSystem, writeBody } from "./_bodies/system.ts";
import type { Body, GravityOptions } from "./body.ts";

/** Options for {@linkcode step}. */
export interface GravityStepOptions extends GravityOptions {
  /**
   * How to move the bodies through time.
   *
   * - `"leapfrog"`: drift, kick, drift. Second order, one force evaluation, and orbits do not decay.
   * - `"euler"`: kick, then drift, as in the usual game loop. First order, one force evaluation.
   * - `"yoshida4"`: fourth order, three force evaluations.
   * - `"adaptive"`: Gauss-Radau, of order 15. It picks its own substeps, and is accurate to rounding for any `dt`.
   * @default {"leapfrog"}
   */
  readonly integrator?: "leapfrog" | "euler" | "yoshida4" | "adaptive";
  /**
   * How many equal parts to take `dt` in, up to 10,000,000. `"adaptive"` ignores it.
   * @default {1}
   */
  readonly substeps?: number;
}

/**
 * Moves bodies under each other's gravity for the time `dt`, which may be zero or negative. Returns new plain bodies,
 * in the same order, that keep your other fields. All forces are computed before anything moves, so the order of the
 * bodies does not matter, and two bodies at the very same point exert nothing on each other.
 *
 * Under `"adaptive"`, point masses that run into each other throw a `RangeError` that names them.
 *
 * @example Half an orbit
 * ```ts
 * import { step } from "@playstd/kit/gravity";
 * import { assertAlmostEquals, assertEquals } from "@std/assert";
 *
 * const [, ship] = step([
 *   { name: "sun", mass: 1, position: { x: 0, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 0 } },
 *   { name: "ship", mass: 0, position: { x: 1, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: -1 } },
 * ], Math.PI, { integrator: "adaptive" });
 *
 * assertEquals(ship.name, "ship");
 * assertAlmostEquals(ship.position.x, -1, 1e-14);
 * ```
 */
export function step<T extends Body>(
  bodies: readonly T[],
  dt: number,
  options: GravityStepOptions = {},
): (Omit<T, "position" | "velocity"> & Body)[] {
  const action = "step bodies";
  const system = readSystem(action, bodies);
  advance(action, system, dt, readSettings(action, dt, options));
  return bodies.map((body, index) => writeBody(body, system, index));
}
