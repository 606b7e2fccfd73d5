// Argument checks, for every module.
//
// `readThing(action, name, value)` checks one value and returns it, and passes a good one without allocating.
// `checkThing(action, { a, b })` is shorthand for reading several variables under their own names. Its keys are always
// literal: thousands of names made at run time would each get an object shape, and slow V8 down for good.

import { describe, fieldOf, invalidNumber, type Name, spell, wrongType, wrongValue } from "./errors.ts";
import type { Quat, Rgb, Vec3 } from "./types.ts";

export { describe, fieldOf, invalidNumber, itemOf, type Name, spell, wrongType, wrongValue } from "./errors.ts";

type Fields = Readonly<Record<string, unknown>>;

const LARGEST = Number.MAX_VALUE;

function describeRange(min: number, max: number): string {
  if (min === Number.MIN_VALUE) return max === LARGEST ? "finite and positive" : `above 0 and at most ${max}`;
  if (max !== LARGEST) return `from ${min} to ${max}`;
  return min === -LARGEST ? "finite" : min === 0 ? "finite and not negative" : `finite and at least ${min}`;
}

/** A number from `min` to `max`, both included; any finite one by default. */
export function readNumber(action: string, name: Name, value: unknown, min = -LARGEST, max = LARGEST): number {
  if (typeof value === "number" && value >= min && value <= max) return value;
  throw invalidNumber(action, name, describeRange(min, max), value);
}

/** A finite number above zero. */
export function readPositive(action: string, name: Name, value: unknown, max = LARGEST): number {
  return readNumber(action, name, value, Number.MIN_VALUE, max);
}

/** A whole number from `min` to `max`, both included. */
export function readInteger(action: string, name: Name, value: unknown, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  throw invalidNumber(action, name, `a whole number from ${min} to ${max}`, value);
}

/** A place in a list of `length` entries. */
export function readIndex(action: string, name: Name, value: unknown, length: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value < length) return value;
  throw invalidNumber(action, name, `an index into a list of ${length}`, value);
}

export function readBoolean(action: string, name: Name, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw wrongType(action, name, "true or false", value);
}

export function readString(action: string, name: Name, value: unknown): string {
  if (typeof value === "string") return value;
  throw wrongType(action, name, "a string", value);
}

/** One of `choices`, which the error lists. */
export function readChoice<T extends string | number>(
  action: string,
  name: Name,
  value: unknown,
  choices: readonly T[],
): T {
  if (choices.includes(value as T)) return value as T;
  const fail = typeof value === typeof choices[0] ? wrongValue : wrongType;
  throw fail(action, name, `one of ${choices.map(describe).join(", ")}`, value);
}

/** Whether a value is an object with fields, and not null or an array. */
export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An object, and not null or an array. It is not copied. */
export function readObject<T>(action: string, name: Name, value: T): T {
  if (isObject(value)) return value;
  throw wrongType(action, name, "an object", value);
}

/** An ordinary array of at most `most` entries. It is not copied. */
export function readArray<T>(action: string, name: Name, value: T, most = Infinity): T {
  if (!Array.isArray(value)) throw wrongType(action, name, "an array", value);
  if (value.length > most) throw wrongValue(action, fieldOf(name, "length"), `at most ${most}`, value.length);
  return value;
}

export function readFunction<T>(action: string, name: Name, value: T): T {
  if (typeof value === "function") return value;
  throw wrongType(action, name, "a function", value);
}

/** Each value is a finite number. */
export function checkFinite(action: string, values: Fields): void {
  for (const name in values) readNumber(action, name, values[name]);
}

/** Each value is finite and above zero. */
export function checkPositive(action: string, values: Fields): void {
  for (const name in values) readPositive(action, name, values[name]);
}

/** Each value is finite and zero or more. */
export function checkNotNegative(action: string, values: Fields): void {
  for (const name in values) readNumber(action, name, values[name], 0);
}

export function checkBetween(action: string, values: Fields, min: number, max: number): void {
  for (const name in values) readNumber(action, name, values[name], min, max);
}

export function checkInteger(action: string, values: Fields, min: number, max: number): void {
  for (const name in values) readInteger(action, name, values[name], min, max);
}

export function checkBoolean(action: string, values: Fields): void {
  for (const name in values) readBoolean(action, name, values[name]);
}

export function checkChoice(action: string, values: Fields, choices: readonly (string | number)[]): void {
  for (const name in values) readChoice(action, name, values[name], choices);
}

export function checkObject(action: string, values: Fields): void {
  for (const name in values) readObject(action, name, values[name]);
}

export function checkArray(action: string, values: Fields): void {
  for (const name in values) readArray(action, name, values[name]);
}

export function checkFunction(action: string, values: Fields): void {
  for (const name in values) readFunction(action, name, values[name]);
}

/** A seed is any whole number that a double holds exactly, zero and negative ones included. */
export function checkSeed(action: string, seed: unknown): void {
  if (!Number.isSafeInteger(seed)) throw invalidNumber(action, "seed", "a whole number within ±(2^53 - 1)", seed);
}

/** The first thing that a state's reader asks: its format, from 1 to the `latest` that this release writes. */
export function readVersion(action: string, name: Name, state: unknown, latest = 1): number {
  if (!isObject(state)) throw wrongType(action, name, "an object", state);
  const { version } = state;
  if (typeof version === "number" && Number.isInteger(version) && version >= 1 && version <= latest) return version;
  if ("state" in state) throw wrongType(action, name, "the `state` of a step's result, not the whole result", state);
  throw invalidNumber(action, fieldOf(name, "version"), latest === 1 ? "1" : `from 1 to ${latest}`, version);
}

const XYZ = ["x", "y", "z"];
const XYZW = ["x", "y", "z", "w"];

function isWithin(value: unknown, limit: number): boolean {
  return typeof value === "number" && Math.abs(value) <= limit;
}

/** The error for a vector or a rotation with a part that is missing or not within `±limit`. */
function wrongParts(action: string, name: Name, value: unknown, parts: readonly string[], limit: number): Error {
  if (!isObject(value)) return wrongType(action, name, `an object { ${parts.join(", ")} }`, value);
  const part = parts.find((part) => !isWithin(value[part], limit)) ?? parts[0];
  const expectation = Number.isFinite(value[part]) ? `within ±${limit}` : "finite";
  return invalidNumber(action, fieldOf(name, part), expectation, value[part]);
}

/** A caller's vector, each part within `±limit`. It is not copied, so it must not be kept. */
export function borrowVec3(action: string, name: Name, value: Vec3, limit = LARGEST): Vec3 {
  if (isObject(value) && isWithin(value.x, limit) && isWithin(value.y, limit) && isWithin(value.z, limit)) return value;
  throw wrongParts(action, name, value, XYZ, limit);
}

/** A caller's vector, each part within `±limit`, as a plain copy that is safe to keep. */
export function readVec3(action: string, name: Name, value: Vec3, limit = LARGEST): Vec3 {
  const { x, y, z } = borrowVec3(action, name, value, limit);
  return { x, y, z };
}

/** A caller's direction, of any length but zero, as a plain copy of length 1. */
export function readDirection(action: string, name: Name, value: Vec3): Vec3 {
  borrowVec3(action, name, value);
  const { x, y, z } = toUnitLength(action, name, value.x, value.y, value.z, 0);
  return { x, y, z };
}

/** A caller's rotation, as a plain copy of length 1. */
export function readQuat(action: string, name: Name, value: Quat): Quat {
  const isFinite = isObject(value) && Number.isFinite(value.x) && Number.isFinite(value.y) &&
    Number.isFinite(value.z) && Number.isFinite(value.w);
  if (!isFinite) throw wrongParts(action, name, value, XYZW, LARGEST);
  return toUnitLength(action, name, value.x, value.y, value.z, value.w);
}

function toUnitLength(action: string, name: Name, x: number, y: number, z: number, w: number): Quat {
  // Dividing by the largest part first keeps the squares from overflowing or vanishing.
  const largest = Math.max(Math.abs(x), Math.abs(y), Math.abs(z), Math.abs(w));
  if (largest === 0) throw wrongValue(action, `the length of ${spell(name)}`, "positive", 0);
  const a = x / largest, b = y / largest, c = z / largest, d = w / largest;
  const length = Math.sqrt(a * a + b * b + c * c + d * d);
  return { x: a / length, y: b / length, z: c / length, w: d / length };
}

/** A caller's colour, each channel from 0 to 1, as a plain copy. */
export function readRgb(action: string, name: Name, value: Rgb): Rgb {
  if (!isObject(value)) throw wrongType(action, name, "an object { r, g, b }", value);
  return {
    r: readNumber(action, fieldOf(name, "r"), value.r, 0, 1),
    g: readNumber(action, fieldOf(name, "g"), value.g, 0, 1),
    b: readNumber(action, fieldOf(name, "b"), value.b, 0, 1),
  };
}
