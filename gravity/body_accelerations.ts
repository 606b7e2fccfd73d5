import type { Vec3 } from "../_internal/types.ts";
import { exactForces } from "./_forces.ts";
import { checkInRange, getVector, readLaw, readSystem } from "./_bodies/system.ts";
import type { Body, GravityOptions } from "./body.ts";

/**
 * Returns each body's acceleration: gravity plus its thrust, or zero if it is pinned. Use it to draw force arrows, or
 * to hand gravity to a physics engine that moves the bodies itself.
 *
 * @example The inverse square
 * ```ts
 * import { bodyAccelerations } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * const rest = { x: 0, y: 0, z: 0 };
 * const [, onProbe] = bodyAccelerations([
 *   { mass: 1, position: rest, velocity: rest },
 *   { mass: 0, position: { x: 2, y: 0, z: 0 }, velocity: rest },
 * ]);
 * assertEquals(onProbe.x, -0.25);
 * ```
 */
export function bodyAccelerations(bodies: readonly Body[], options: GravityOptions = {}): Vec3[] {
  const action = "compute accelerations";
  const system = readSystem(action, bodies);
  exactForces(system, readLaw(action, options))();
  checkInRange(action, "acceleration", system.accelerations);
  return bodies.map((_, index) => getVector(system.accelerations, index));
}
