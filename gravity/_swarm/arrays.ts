// Checking and making swarms.

import { checkChoice, invalidNumber, isObject, wrongType, wrongValue } from "../../_internal/check.ts";
import { arrayTypeOf, FLOAT_ARRAYS, isTypedArray, readTypedArray, wrongArray } from "../../_internal/typed_arrays.ts";
import { checkMotion, MAX_BODIES, overflow, type System } from "../_bodies/system.ts";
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
  for (let i = 0; i < masses.length; i++) {
    if (masses[i] >= 0 && masses[i] < Infinity) continue;
    throw invalidNumber(action, `swarm.masses[${i}]`, "finite and not negative", masses[i]);
  }
  checkCoordinates(action, "positions", positions);
  checkCoordinates(action, "velocities", velocities);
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
