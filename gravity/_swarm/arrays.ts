// Checking and making swarms.

import { checkChoice, invalidNumber, isObject, wrongType, wrongValue } from "../../_internal/check.ts";
import { arrayTypeOf, FLOAT_ARRAYS, isTypedArray, readTypedArray, wrongArray } from "../../_internal/typed_arrays.ts";
import { dot } from "../../_internal/vec3.ts";
import { checkMotion, MAX_BODIES, overflow, readSystem, type System } from "../_bodies/system.ts";
import type { Body } from "../body.ts";
import { openWorkspace, type Workspace } from "../_forces.ts";
import type { SwarmLaw } from "./settings.ts";
import type { Swarm, SwarmArray, SwarmPrecision } from "./types.ts";

const LARGEST_FLOAT32 = 3.4028234663852886e38;

/** The arrays of a swarm, in full precision. */
export type SwarmValues = Pick<System, "masses" | "positions" | "velocities">;

export function precisionOf(values: Float32Array | Float64Array): SwarmPrecision {
  return isTypedArray(values, "Float32Array") ? "float32" : "float64";
}

export function checkPrecision(action: string, precision: SwarmPrecision): void {
  checkChoice(action, { precision }, ["float32", "float64"]);
}

export function largestValue(precision: SwarmPrecision): number {
  return precision === "float32" ? LARGEST_FLOAT32 : Number.MAX_VALUE;
}

/** `values` has the type of the swarm's masses, and `perBody` numbers for each of them. */
export function checkMatches(action: string, name: string, values: unknown, { masses }: Swarm, perBody: number): void {
  const type = arrayTypeOf(masses), length = perBody * masses.length;
  if (arrayTypeOf(values) !== type) throw wrongArray(action, name, `a ${type}, like swarm.masses`, values);
  const received = (values as Float32Array).length;
  if (received !== length) throw wrongValue(action, `${name}.length`, `${length} (${perBody} for each body)`, received);
}

/** The reader of swarms. It checks their arrays, and `loadSwarm` checks the numbers as it copies them. */
export function checkSwarmShape(action: string, swarm: Swarm): void {
  if (!isObject(swarm)) throw wrongType(action, "swarm", "an object { masses, positions, velocities }", swarm);
  if (swarm.masses === undefined && "state" in swarm) {
    throw wrongType(action, "swarm", "the `state` of a step's result, not the whole result", swarm);
  }
  const { length } = readTypedArray(action, "swarm.masses", swarm.masses, FLOAT_ARRAYS);
  if (length > MAX_BODIES) throw wrongValue(action, "swarm.masses.length", `at most ${MAX_BODIES}`, length);
  checkMatches(action, "swarm.positions", swarm.positions, swarm, 3);
  checkMatches(action, "swarm.velocities", swarm.velocities, swarm, 3);
}

function checkSizes(action: string, name: string, values: Float64Array): void {
  for (let i = 0; i < values.length; i++) {
    if (values[i] >= 0 && values[i] < Infinity) continue;
    throw invalidNumber(action, `swarm.${name}[${i}]`, "finite and not negative", values[i]);
  }
}

function checkCoordinates(action: string, name: string, values: Float64Array): void {
  for (let i = 0; i < values.length; i++) {
    if (Number.isFinite(values[i])) continue;
    const label = `swarm.${name}[${i}] (${"xyz"[i % 3]} of body ${Math.floor(i / 3)})`;
    throw invalidNumber(action, label, "finite", values[i]);
  }
}

/** Copies a swarm of the right shape to `values`, and checks its numbers. */
export function loadSwarm(action: string, swarm: Swarm, { masses, positions, velocities }: SwarmValues): void {
  masses.set(swarm.masses);
  positions.set(swarm.positions);
  velocities.set(swarm.velocities);
  checkSizes(action, "masses", masses);
  checkCoordinates(action, "positions", positions);
  checkCoordinates(action, "velocities", velocities);
}

/** Checks a swarm's radii, and returns a copy of them. */
export function readRadii(action: string, values: Float32Array | Float64Array): Float64Array {
  const radii = new Float64Array(values);
  checkSizes(action, "radii", radii);
  return radii;
}

/** Reads bodies that are to be part of a swarm, which has no pins and no thrust. */
export function readSwarmBodies(action: string, bodies: readonly Body[]): SwarmValues {
  const system = readSystem(action, bodies);
  for (const index of system.pinned) throw wrongValue(action, `bodies[${index}].pinned`, "false in a swarm", true);
  for (const [index, thrust] of system.thrusts) {
    if (dot(thrust, thrust) > 0) throw wrongValue(action, `bodies[${index}].thrust`, "zero in a swarm", thrust);
  }
  return system;
}

/** Copies a swarm of the right shape into the kernel, ready to have its forces summed. */
export function loadWorkspace(action: string, swarm: Swarm, law: SwarmLaw): Workspace {
  const workspace = openWorkspace(swarm.masses.length, law, law.theta, precisionOf(swarm.masses) === "float32");
  loadSwarm(action, swarm, workspace);
  return workspace;
}

export function createValues(count: number): SwarmValues {
  return {
    masses: new Float64Array(count),
    positions: new Float64Array(3 * count),
    velocities: new Float64Array(3 * count),
  };
}

export function createArray<P extends SwarmPrecision>(length: number, precision: P): SwarmArray<P> {
  return (precision === "float32" ? new Float32Array(length) : new Float64Array(length)) as SwarmArray<P>;
}

export function copyArray<P extends SwarmPrecision>(values: Float32Array | Float64Array, precision: P): SwarmArray<P> {
  return (precision === "float32" ? new Float32Array(values) : new Float64Array(values)) as SwarmArray<P>;
}

export function copySwarm<P extends SwarmPrecision>(swarm: Swarm, precision: P): Swarm<SwarmArray<P>> {
  return {
    masses: copyArray(swarm.masses, precision),
    positions: copyArray(swarm.positions, precision),
    velocities: copyArray(swarm.velocities, precision),
  };
}

/** Copies `values` to a new swarm, unless they do not fit its precision. */
export function toSwarm<P extends SwarmPrecision>(
  action: string,
  values: SwarmValues,
  precision: P,
): Swarm<SwarmArray<P>> {
  const limit = largestValue(precision), tooHeavy = values.masses.findIndex((mass) => mass > limit);
  if (tooHeavy >= 0) throw overflow(action, `the mass of body ${tooHeavy}`);
  checkMotion(action, values, limit);
  return copySwarm(values, precision);
}

/** Copies `radii` to an array for a swarm, unless they do not fit its precision. */
export function toRadii<P extends SwarmPrecision>(action: string, radii: Float64Array, precision: P): SwarmArray<P> {
  const tooLarge = radii.findIndex((radius) => radius > largestValue(precision));
  if (tooLarge >= 0) throw overflow(action, `the radius of body ${tooLarge}`);
  return copyArray(radii, precision);
}
