// Bodies, checked and flattened into the arrays that the integrators work on, and back again.

import {
  checkNotNegative,
  checkObject,
  isObject,
  readArray,
  readBoolean,
  readNumber,
  readVec3,
  wrongType,
} from "../../_internal/check.ts";
import type { Vec3 } from "../../_internal/types.ts";
import type { Body, GravityOptions, MovedBody } from "../body.ts";

/** The most bodies in a list or a swarm. */
export const MAX_BODIES = 2_000_000;

/** Bodies as flat arrays, xyz interleaved. Integrators change them in place. */
export interface System {
  readonly masses: Float64Array;
  readonly positions: Float64Array;
  readonly velocities: Float64Array;
  /** Scratch for the forces. */
  readonly accelerations: Float64Array;
  /** The indices of the bodies that are held in place. Their velocities here are zero. */
  readonly pinned: Set<number>;
  /** The thrust of each body that has one, by index. */
  readonly thrusts: Map<number, Vec3>;
}

export type Law = Required<GravityOptions>;

export function readLaw(action: string, options: GravityOptions): Law {
  checkObject(action, { options });
  const { g = 1, softening = 0 } = options;
  checkNotNegative(action, { g, softening });
  return { g, softening };
}

/** Vector number `index` of an array with xyz interleaved. */
export function getVector(values: ArrayLike<number>, index: number): Vec3 {
  return { x: values[3 * index], y: values[3 * index + 1], z: values[3 * index + 2] };
}

export function setVector(values: Float32Array | Float64Array, index: number, vector: Vec3): void {
  values[3 * index] = vector.x;
  values[3 * index + 1] = vector.y;
  values[3 * index + 2] = vector.z;
}

function isVector(value: Vec3): boolean {
  return isObject(value) && Number.isFinite(value.x) && Number.isFinite(value.y) && Number.isFinite(value.z);
}

function isSize(value: number): boolean {
  return Number.isFinite(value) && value >= 0;
}

/** The quick form of `checkBody`, which builds no names. */
function isBody(body: Body): boolean {
  if (!isObject(body)) return false;
  const { mass, position, velocity, pinned = false, thrust, radius = 0 } = body;
  return isSize(mass) && isVector(position) && isVector(velocity) && typeof pinned === "boolean" &&
    (thrust === undefined || isVector(thrust)) && isSize(radius);
}

export function checkBody(action: string, name: string, body: Body): void {
  if (!isObject(body)) throw wrongType(action, name, "an object { mass, position, velocity }", body);
  const { mass, position, velocity, pinned = false, thrust, radius = 0 } = body;
  readNumber(action, `${name}.mass`, mass, 0);
  readVec3(action, `${name}.position`, position);
  readVec3(action, `${name}.velocity`, velocity);
  if (thrust !== undefined) readVec3(action, `${name}.thrust`, thrust);
  readBoolean(action, `${name}.pinned`, pinned);
  readNumber(action, `${name}.radius`, radius, 0);
}

export function readSystem(action: string, bodies: readonly Body[]): System {
  const count = readArray(action, "bodies", bodies, MAX_BODIES).length;
  // One buffer, because allocating is most of what a step of a few bodies costs.
  const buffer = new ArrayBuffer(80 * count);
  const system: System = {
    masses: new Float64Array(buffer, 0, count),
    positions: new Float64Array(buffer, 8 * count, 3 * count),
    velocities: new Float64Array(buffer, 32 * count, 3 * count),
    accelerations: new Float64Array(buffer, 56 * count, 3 * count),
    pinned: new Set(),
    thrusts: new Map(),
  };
  for (let i = 0; i < count; i++) {
    const body = bodies[i];
    if (!isBody(body)) checkBody(action, `bodies[${i}]`, body);
    system.masses[i] = body.mass;
    setVector(system.positions, i, body.position);
    if (body.pinned) system.pinned.add(i);
    else setVector(system.velocities, i, body.velocity);
    if (body.thrust) system.thrusts.set(i, copyVector(body.thrust));
  }
  return system;
}

export function copyVector({ x, y, z }: Vec3): Vec3 {
  return { x, y, z };
}

/** A plain copy of the caller's body, with a new mass, position and velocity. */
export function copyBody<T extends Body>(body: T, mass: number, position: Vec3, velocity: Vec3): MovedBody<T> {
  const copy: { -readonly [Field in keyof Body]: Body[Field] } = { ...body, mass, position, velocity };
  // The fields that we read are named, because a spread misses those that a class provides as getters.
  if (body.pinned) copy.pinned = true;
  if (body.radius !== undefined) copy.radius = body.radius;
  if (body.thrust) copy.thrust = copyVector(body.thrust);
  return copy as MovedBody<T>;
}

/** The caller's body as it now is in `system`. */
export function writeBody<T extends Body>(body: T, system: System, index: number): MovedBody<T> {
  const velocity = body.pinned ? copyVector(body.velocity) : getVector(system.velocities, index);
  return copyBody(body, system.masses[index], getVector(system.positions, index), velocity);
}

/** Adds thrust to the accelerations that gravity gave, and holds the pinned bodies. */
export function applyControls({ thrusts, pinned }: System, accelerations: Float64Array): void {
  for (const [index, thrust] of thrusts) {
    accelerations[3 * index] += thrust.x;
    accelerations[3 * index + 1] += thrust.y;
    accelerations[3 * index + 2] += thrust.z;
  }
  for (const index of pinned) accelerations.fill(0, 3 * index, 3 * index + 3);
}

/** The error for a result that is too large for a number. */
export function overflow(action: string, what: string): RangeError {
  return new RangeError(`Cannot ${action}: ${what} overflows; use smaller values or other units`);
}

/** Every value of a result, xyz interleaved, is within `±limit`. */
export function checkInRange(action: string, quantity: string, values: Float64Array, limit = Number.MAX_VALUE): void {
  for (let i = 0; i < values.length; i++) {
    if (!(Math.abs(values[i]) <= limit)) throw overflow(action, `the ${quantity} of body ${Math.floor(i / 3)}`);
  }
}

export function checkMotion(
  action: string,
  { positions, velocities }: Pick<System, "positions" | "velocities">,
  limit = Number.MAX_VALUE,
): void {
  checkInRange(action, "velocity", velocities, limit);
  checkInRange(action, "position", positions, limit);
}

/** Returns a computed vector, unless it has overflowed. */
export function finiteVector(action: string, what: string, vector: Vec3): Vec3 {
  if (!isVector(vector)) throw overflow(action, what);
  return vector;
}
