import { checkBetween, checkBoolean, checkObject, readQuat, readVec3 } from "../_internal/check.ts";
import { conjugate, multiply, rotate } from "../_internal/quat.ts";
import type { Quat, Vec3 } from "../_internal/types.ts";
import { addScaled, length, scale, subtract, vec3 } from "../_internal/vec3.ts";
import { type PlainCopy, plainCopy } from "./_plain_copy.ts";

/** Which way a vehicle points, and how it turns. */
export interface Attitude {
  /** From the vehicle's axes to the world's. */
  readonly rotation: Quat;
  /** Radians a second about the world's axes. Anything above 100 counts as 100. */
  readonly angularVelocity: Vec3;
}

/** Input for {@linkcode steerInAir}. The directions are those of a vehicle whose nose points along −z. */
export interface AirControlInput {
  /** Seconds, from 0 to 10. */
  readonly dt: number;
  /**
   * From −1 to 1, about the vehicle's own x: positive lifts the nose.
   * @default {0}
   */
  readonly pitch?: number;
  /**
   * From −1 to 1, about its own y: positive turns left.
   * @default {0}
   */
  readonly yaw?: number;
  /**
   * From −1 to 1, about its own z: positive drops the left side.
   * @default {0}
   */
  readonly roll?: number;
  /**
   * On the ground nothing changes, because there the wheels decide.
   * @default {false}
   */
  readonly grounded?: boolean;
}

/** Options for {@linkcode steerInAir}. */
export interface AirControlOptions {
  /**
   * The fastest that the controls turn the vehicle, all axes together, in radians a second, up to 100.
   * @default {2.5}
   */
  readonly maxRate?: number;
  /**
   * The seconds in which the turn rate covers 63% of the way to what the controls ask, from 0.01 to 100.
   * @default {0.2}
   */
  readonly response?: number;
  /**
   * How firmly the vehicle turns its own y toward the world's. 1 is the quickest that does not overshoot, and the
   * most is 4. It gives way to the controls.
   * @default {0}
   */
  readonly leveling?: number;
}

/** The rotation, and the turn rate about the vehicle's own axes; or how fast those change. */
interface Phase {
  readonly rotation: Quat;
  readonly rate: Vec3;
}

const ACTION = "steer in the air";
const FASTEST = 100, LONGEST_DT = 10;
/** A substep turns the vehicle by at most this many radians, and lasts at most this share of `response`. */
const STRIDE = 0.04;

function capped(v: Vec3, limit: number): Vec3 {
  const size = length(v);
  return size > limit ? scale(v, limit / size) : v;
}

/** The turn, about the vehicle's own axes, that would stand it upright. Its length is 2 sin(tilt / 2). */
function uprightingTurn(rotation: Quat): Vec3 {
  const up = rotate(conjugate(rotation), vec3(0, 1, 0)), sideways = Math.sqrt(up.x * up.x + up.z * up.z);
  const chord = length(subtract(up, vec3(0, 1, 0)));
  // Exactly upside down, every way is as short, so it rolls.
  return sideways > 0 ? vec3(up.z / sideways * chord, 0, -up.x / sideways * chord) : vec3(0, 0, chord);
}

function advance({ rotation: q, rate }: Phase, { rotation: dq, rate: push }: Phase, h: number): Phase {
  return {
    rotation: { x: q.x + dq.x * h, y: q.y + dq.y * h, z: q.z + dq.z * h, w: q.w + dq.w * h },
    rate: addScaled(rate, push, h),
  };
}

/** One step of the classical fourth-order Runge-Kutta method. */
function rungeKutta(phase: Phase, slopeAt: (phase: Phase) => Phase, h: number): Phase {
  const a = slopeAt(phase), b = slopeAt(advance(phase, a, h / 2));
  const c = slopeAt(advance(phase, b, h / 2)), d = slopeAt(advance(phase, c, h));
  return advance(advance(advance(advance(phase, a, h / 6), b, h / 3), c, h / 3), d, h / 6);
}

/**
 * Turns an airborne vehicle by the player's pitch, yaw and roll, and returns it with its other fields. The turn rate
 * eases toward what the controls ask, so a tumble dies away when they are let go. The result is the same at any frame
 * rate.
 *
 * @example A second of full left yaw
 * ```ts
 * import { steerInAir } from "@playstd/kit/gravity/motion";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const buggy = { rotation: { x: 0, y: 0, z: 0, w: 1 }, angularVelocity: { x: 0, y: 0, z: 0 } };
 * const turned = steerInAir(buggy, { dt: 1, yaw: 1 }, { maxRate: 2, response: 0.1 });
 * assertAlmostEquals(turned.angularVelocity.y, 2, 1e-3);
 * ```
 */
export function steerInAir<T extends Attitude>(
  vehicle: T,
  input: AirControlInput,
  options: AirControlOptions = {},
): PlainCopy<T, Attitude> & Attitude {
  checkObject(ACTION, { vehicle, input, options });
  const rotation = readQuat(ACTION, "vehicle.rotation", vehicle.rotation);
  const angularVelocity = readVec3(ACTION, "vehicle.angularVelocity", vehicle.angularVelocity, 1e100);
  const { dt, pitch = 0, yaw = 0, roll = 0, grounded = false } = input;
  const { maxRate = 2.5, response = 0.2, leveling = 0 } = options;
  checkBetween(ACTION, { dt }, 0, LONGEST_DT);
  checkBetween(ACTION, { pitch, yaw, roll }, -1, 1);
  checkBoolean(ACTION, { grounded });
  checkBetween(ACTION, { maxRate }, 0, FASTEST);
  checkBetween(ACTION, { response }, 0.01, 100);
  checkBetween(ACTION, { leveling }, 0, 4);
  if (grounded || dt === 0) return plainCopy<T, Attitude>(vehicle, { rotation, angularVelocity });

  // A pull of 1 / (4 × response) for each radian of tilt is critically damped.
  const stick = capped(vec3(pitch, yaw, roll), 1);
  const pull = leveling / (4 * response) * (1 - length(vec3(stick.x, 0, stick.z)));
  const slopeAt = ({ rotation, rate }: Phase): Phase => {
    const wanted = capped(addScaled(scale(stick, maxRate), uprightingTurn(rotation), pull), maxRate);
    return {
      rotation: multiply(rotation, { x: rate.x / 2, y: rate.y / 2, z: rate.z / 2, w: 0 }),
      rate: scale(subtract(wanted, rate), 1 / response),
    };
  };

  let phase = { rotation, rate: rotate(conjugate(rotation), capped(angularVelocity, FASTEST)) };
  const substeps = Math.ceil(dt * Math.max(maxRate, length(phase.rate), 1 / response) / STRIDE);
  for (let i = 0; i < substeps; i++) phase = rungeKutta(phase, slopeAt, dt / substeps);
  const turned = readQuat(ACTION, "the rotation", phase.rotation);
  return plainCopy<T, Attitude>(vehicle, { rotation: turned, angularVelocity: rotate(turned, phase.rate) });
}
