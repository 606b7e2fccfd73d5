import { advance, readSettings } from "./_integrate/advance.ts";
import { readSystem, writeBody } from "./_bodies/system.ts";
import type { GravityStepOptions } from "./_integrate/options.ts";
import type { Body, MovedBody } from "./body.ts";

export type { GravityStepOptions };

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
): MovedBody<T>[] {
  const action = "step bodies";
  const system = readSystem(action, bodies);
  advance(action, system, dt, readSettings(action, dt, options));
  return bodies.map((body, index) => writeBody(body, system, index));
}
