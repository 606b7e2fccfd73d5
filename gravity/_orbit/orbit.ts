// Reads the states and options that the orbit functions share, and checks their results.

import { checkObject, checkPositive, isObject, readDirection, readVec3, wrongType } from "../../_internal/check.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { dot } from "../../_internal/vec3.ts";
import { type Frame, readFrame } from "./frame.ts";
import { finiteVector, overflow } from "../_bodies/system.ts";
import type { OrbitOptions, StateVectors } from "./types.ts";

export const TURN: number = 2 * Math.PI;

/** An eccentricity, a tilt or an angle below this is rounding noise. */
export const NOISE = 1e-14;

/** The same angle, from 0 up to a turn. */
export function wrapAngle(angle: number): number {
  const wrapped = angle - TURN * Math.floor(angle / TURN);
  return wrapped > TURN - NOISE ? 0 : wrapped;
}

/** A state in the units that make its distance and mu 1, so that no step of a formula overflows. */
export interface UnitState {
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** The units of length and of speed. */
  readonly distance: number;
  readonly circularSpeed: number;
}

export function readOrbitOptions(action: string, options: OrbitOptions): { mu: number; frame: Frame } {
  checkObject(action, { options });
  const { mu = 1, up = "y" } = options;
  checkPositive(action, { mu });
  return { mu, frame: readFrame(action, up) };
}

export function readUnitState(action: string, state: StateVectors, mu: number): UnitState {
  if (!isObject(state)) throw wrongType(action, "state", "an object { position, velocity }", state);
  const position = readDirection(action, "state.position", state.position);
  const { x, y, z } = readVec3(action, "state.velocity", state.velocity);
  const distance = dot(position, state.position), circularSpeed = Math.sqrt(mu) / Math.sqrt(distance);
  const velocity = { x: x / circularSpeed, y: y / circularSpeed, z: z / circularSpeed };
  if (!Number.isFinite(dot(velocity, velocity))) throw overflow(action, "the orbit's energy");
  return { position, velocity, distance, circularSpeed };
}

export function finiteState(action: string, position: Vec3, velocity: Vec3): StateVectors {
  return {
    position: finiteVector(action, "the position", position),
    velocity: finiteVector(action, "the velocity", velocity),
  };
}
