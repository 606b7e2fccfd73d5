// Thrust that follows the motion, where that motion gives it no firm direction. Retrograde thrust flips over as the ship
// stops, and radial thrust as the path becomes vertical. Following each flip would take endless tiny steps, so there the
// engine gives what the flips add up to: just enough to hold the ship at rest, or on its vertical path.

import type { Vec3 } from "../../_internal/types.ts";
import { add, addScaled, cross, dot, length, normalize, scale, subtract, vec3 } from "../../_internal/vec3.ts";
import type { Frame } from "../_orbit/frame.ts";
import type { StateVectors } from "../_orbit/types.ts";
import { type Push, pushVector } from "./plan.ts";

/** Below this share of the speed of a circular orbit, a ship counts as at rest. */
const AT_REST = 3e-5;
/** Within this angle, a path counts as vertical. */
const UPRIGHT = 1e-3;

/** The push to use for one step, and the rate at which its direction can change. */
export interface Steering {
  readonly push: Push;
  readonly rate: number;
}

function along({ x, y, z }: Vec3): Push {
  return { x, y, z, prograde: 0, normal: 0, radial: 0, vertical: 0 };
}

export function steer(ship: StateVectors, push: Push, gravity: Vec3, frame: Frame): Steering {
  const isSideways = push.normal !== 0 || push.radial !== 0;
  if (!isSideways && push.prograde === 0) return { push, rate: 0 };
  const thrust = pushVector(push, ship, frame), whole = length(gravity) + length(thrust);
  const speed = length(ship.velocity), slowest = AT_REST * Math.sqrt(length(ship.position) * whole);
  if (speed <= slowest) {
    const load = length(add(gravity, pushVector({ ...push, prograde: 0, normal: 0, radial: 0 }, ship, frame)));
    // Outward radial thrust stops a ship too, by turning every motion into a climb.
    const braking = length(vec3(Math.min(push.prograde, 0), Math.max(push.radial, 0), 0));
    if (push.prograde < load && load <= braking) return { push: along(scale(gravity, -1)), rate: 0 };
    return { push: along(thrust), rate: whole / slowest };
  }
  if (!isSideways) return { push, rate: whole / speed };

  // The orbit's plane depends only on the level parts of the velocity and the acceleration.
  const outward = normalize(ship.position), level = length(cross(outward, ship.velocity));
  const leastLevel = Math.max(slowest, UPRIGHT * speed);
  const rate = Math.max(whole / speed, length(cross(outward, add(gravity, thrust))) / Math.max(level, leastLevel));
  if (level > leastLevel) return { push, rate };
  const lengthwise = { ...push, normal: 0, radial: 0 }, rest = pushVector(lengthwise, ship, frame);
  const load = add(gravity, rest), drift = addScaled(load, outward, -dot(load, outward));
  const holds = push.radial * dot(outward, ship.velocity) > 0 && length(drift) <= Math.abs(push.radial);
  return holds
    ? { push: { ...lengthwise, ...subtract(push, drift) }, rate: whole / speed }
    : { push: { ...lengthwise, ...add(push, subtract(thrust, rest)) }, rate };
}
