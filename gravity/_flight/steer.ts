// Thrust that follows the motion, where that motion gives it no firm direction. Retrograde thrust flips over as the
// ship stops. As the path becomes vertical, radial thrust flips over and normal thrust whirls round. Following that
// would take endless tiny steps, so there the engine gives what it adds up to: just enough to hold the ship at rest,
// or on its vertical path.

import type { Vec3 } from "../../_internal/types.ts";
import { add, addScaled, cross, dot, length, normalize, scale, subtract, vec3 } from "../../_internal/vec3.ts";
import type { Frame } from "../_orbit/frame.ts";
import type { StateVectors } from "../_orbit/types.ts";
import { type Push, pushVector } from "./plan.ts";

/** A ship counts as at rest below this share of the speed that its acceleration would give a circular orbit. */
const AT_REST = 3e-5;
/** Within this angle, a path counts as vertical. */
const UPRIGHT = 1e-3;
/** So does one whose level speed is under this share of the resting speed. Holding keeps that speed, so it is less. */
const SLOWEST_LEVEL = 1 / 8;

/** The push to use for one step, and the rate at which its direction can change. */
export interface Steering {
  readonly push: Push;
  readonly rate: number;
}

function along({ x, y, z }: Vec3): Push {
  return { x, y, z, prograde: 0, normal: 0, radial: 0, vertical: 0 };
}

/** The part of `vector` at right angles to the direction `outward`. */
function levelPart(vector: Vec3, outward: Vec3): Vec3 {
  return addScaled(vector, outward, -dot(vector, outward));
}

/** Whether a ship at rest can get under way: in a direction from which it is not turned, and in which it gains speed. */
function movesOff({ prograde, normal, radial }: Push, load: Vec3, outward: Vec3): boolean {
  const lift = dot(load, outward), level = levelPart(load, outward);
  // A load across the path is spent on balancing the normal and the radial thrust. These are what is left, squared.
  const sideways = Math.max(dot(level, level) - normal * normal, 0) - radial * radial, ahead = sideways + lift * lift;
  if (ahead > 0 && Math.sqrt(ahead) + prograde > 0) return true;
  // With none left to the side, outward radial thrust makes the path a climb, and inward a descent.
  return sideways <= 0 && Math.sign(radial) * lift + prograde > 0;
}

/** The speed below which a ship counts as at rest, where `whole` is the size of its gravity plus that of its thrust. */
function restingSpeed({ position }: StateVectors, whole: number): number {
  return AT_REST * Math.sqrt(length(position) * whole);
}

/** All of a ship's acceleration that does not follow its motion. */
function loadOn(ship: StateVectors, push: Push, gravity: Vec3, frame: Frame): Vec3 {
  return add(gravity, pushVector({ ...push, prograde: 0, normal: 0, radial: 0 }, ship, frame));
}

/**
 * Whether a ship on ground that stands still would only hop. Thrust that follows the motion topples at once from rest,
 * so the other parts must lift the ship by themselves, and against any radial thrust that turns it back down.
 */
export function topples(ship: StateVectors, push: Push, gravity: Vec3, frame: Frame): boolean {
  const whole = length(gravity) + length(pushVector(push, ship, frame));
  if (length(ship.velocity) > restingSpeed(ship, whole)) return false;
  const load = loadOn(ship, push, gravity, frame), outward = normalize(ship.position);
  return dot(load, outward) + Math.min(push.radial, 0) <= 0 || !movesOff(push, load, outward);
}

/** Returns what the engine does in the step that starts at `ship`, where `gravity` is gravity's acceleration. */
export function steer(ship: StateVectors, push: Push, gravity: Vec3, frame: Frame): Steering {
  const isSideways = push.normal !== 0 || push.radial !== 0;
  if (!isSideways && push.prograde === 0) return { push, rate: 0 };
  const thrust = pushVector(push, ship, frame), whole = length(gravity) + length(thrust);
  const outward = normalize(ship.position), speed = length(ship.velocity);
  const slowest = restingSpeed(ship, whole), load = loadOn(ship, push, gravity, frame);
  if (speed <= slowest) {
    if (!movesOff(push, load, outward)) return { push: along(scale(gravity, -1)), rate: 0 };
    return { push: along(thrust), rate: whole / slowest };
  }
  if (!isSideways) return { push, rate: whole / speed };

  // The orbit's plane depends only on the level parts of the velocity and the acceleration.
  const level = length(cross(outward, ship.velocity)), leastLevel = Math.max(SLOWEST_LEVEL * slowest, UPRIGHT * speed);
  const rate = Math.max(whole / speed, length(cross(outward, add(gravity, thrust))) / Math.max(level, leastLevel));
  if (level > leastLevel) return { push, rate };
  const lengthwise = { ...push, normal: 0, radial: 0 }, rest = pushVector(lengthwise, ship, frame);
  const drift = levelPart(load, outward);
  // Radial thrust tips a path over where it points against the climb or the descent.
  const holds = push.radial * dot(outward, ship.velocity) >= 0 &&
    length(drift) <= length(vec3(push.normal, push.radial, 0));
  return holds
    ? { push: { ...lengthwise, ...subtract(push, drift) }, rate: whole / speed }
    : { push: { ...lengthwise, ...add(push, subtract(thrust, rest)) }, rate };
}
