// Argument checks. Every message reads "Cannot <action>: <name> must be <expectation>, received <value>".
// A wrong shape is a TypeError and a wrong value a RangeError.
//
// The checks that take `{ name: value }` allocate, so a hot loop tests inline and throws `invalidNumber(…)` itself.

import type { Quat, Rgb, Vec3 } from "./types.ts";

type Named = Readonly<Record<string, unknown>>;

const LONGEST_QUOTE = 40;

/**
 * `{ [name]: value }`, for a name that is made at run time, such as `items[12].pose`. The literal would give each name
 * an object shape of its own, and thousands of those slow down V8's handling of every object made afterwards.
 */
export function named(name: string, value: unknown): Named {
  const values = Object.create(null);
  values[name] = value;
  return values;
}

/** Names any value in a few words, for an error message. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (ArrayBuffer.isView(value) && "length" in value) return `${value.constructor.name}(${value.length})`;
  return "an object";
}

function message(action: string, name: string, expectation: string, value: unknown): string {
  return `Cannot ${action}: ${name} must be ${expectation}, received ${describe(value)}`;
}

/** The error for an argument of the wrong shape. */
export function wrongType(action: string, name: string, expectation: string, value: unknown): TypeError {
  return new TypeError(message(action, name, expectation, value));
}

/** The error for an argument of the right shape and the wrong value. */
export function wrongValue(action: string, name: string, expectation: string, value: unknown): RangeError {
  return new RangeError(message(action, name, expectation, value));
}

/** The error for something that failed a test of numbers, whether or not it is one. */
export function invalidNumber(action: string, name: string, expectation: string, value: unknown): Error {
  return typeof value === "number"
    ? wrongValue(action, name, expectation, value)
    : wrongType(action, name, "a number", value);
}

function checkNumbers(action: string, values: Named, min: number, max: number, expectation: string): void {
  for (const name in values) {
    const value = values[name];
    if (!(typeof value === "number" && value >= min && value <= max)) {
      throw invalidNumber(action, name, expectation, value);
    }
  }
}

/** Each value is a finite number. */
export function checkFinite(action: string, values: Named): void {
  checkNumbers(action, values, -Number.MAX_VALUE, Number.MAX_VALUE, "finite");
}

/** Each value is finite and above zero. */
export function checkPositive(action: string, values: Named): void {
  checkNumbers(action, values, Number.MIN_VALUE, Number.MAX_VALUE, "finite and positive");
}

/** Each value is finite and zero or more. */
export function checkNotNegative(action: string, values: Named): void {
  checkNumbers(action, values, 0, Number.MAX_VALUE, "finite and not negative");
}

/** One value lies from `min` to `max`, both included. A good one passes without allocating. */
export function checkRange(action: string, name: string, value: unknown, min: number, max: number): void {
  if (typeof value === "number" && value >= min && value <= max) return;
  throw invalidNumber(action, name, `from ${min} to ${max}`, value);
}

/** Each value lies from `min` to `max`, both included. */
export function checkBetween(action: string, values: Named, min: number, max: number): void {
  for (const name in values) checkRange(action, name, values[name], min, max);
}

/** Each value is a whole number from `min` to `max`, both included. */
export function checkInteger(action: string, values: Named, min: number, max: number): void {
  for (const name in values) {
    const value = values[name];
    if (!(typeof value === "number" && Number.isInteger(value) && value >= min && value <= max)) {
      throw invalidNumber(action, name, `a whole number from ${min} to ${max}`, value);
    }
  }
}

/** A seed is any whole number that a double holds exactly, zero and negative ones included. */
export function checkSeed(action: string, seed: unknown): void {
  if (!Number.isSafeInteger(seed)) throw invalidNumber(action, "seed", "a whole number within ±(2^53 - 1)", seed);
}

/** Each value is `true` or `false`. */
export function checkBoolean(action: string, values: Named): void {
  for (const name in values) {
    if (typeof values[name] !== "boolean") throw wrongType(action, name, "true or false", values[name]);
  }
}

/** Each value is one of `choices`, which the error lists. */
export function checkChoice(action: string, values: Named, choices: readonly (string | number)[]): void {
  for (const name in values) {
    const value = values[name];
    if (choices.includes(value as string)) continue;
    const fail = typeof value === typeof choices[0] ? wrongValue : wrongType;
    throw fail(action, name, `one of ${choices.map(describe).join(", ")}`, value);
  }
}

/** Whether a value is an object with fields, and not null or an array. */
export function isObject(value: unknown): value is Named {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Each value is an object, and not null or an array. */
export function checkObject(action: string, values: Named): void {
  for (const name in values) {
    if (!isObject(values[name])) throw wrongType(action, name, "an object", values[name]);
  }
}

/** Each value is an ordinary array. */
export function checkArray(action: string, values: Named): void {
  for (const name in values) {
    if (!Array.isArray(values[name])) throw wrongType(action, name, "an array", values[name]);
  }
}

/** Each value is a function. */
export function checkFunction(action: string, values: Named): void {
  for (const name in values) {
    if (typeof values[name] !== "function") throw wrongType(action, name, "a function", values[name]);
  }
}

/** `state` is something that we created, in a format that this release reads. */
export function checkState(action: string, state: unknown, name = "state"): void {
  if (!isObject(state)) throw wrongType(action, name, "an object", state);
  if (state.version === 1) return;
  if ("state" in state) throw wrongType(action, name, "the `state` of a step's result, not the whole result", state);
  throw invalidNumber(action, `${name}.version`, "1", state.version);
}

function checkFields(action: string, name: string, value: unknown, fields: readonly string[], limit: number): void {
  if (!isObject(value)) throw wrongType(action, name, `an object { ${fields.join(", ")} }`, value);
  for (const field of fields) {
    const part = value[field];
    if (typeof part === "number" && Math.abs(part) <= limit) continue;
    throw invalidNumber(action, `${name}.${field}`, Number.isFinite(part) ? `within ±${limit}` : "finite", part);
  }
}

const XYZ = ["x", "y", "z"];
const XYZW = ["x", "y", "z", "w"];

/** Checks a caller's vector, each part within `±limit`, and returns a plain copy that is safe to keep. */
export function readVec3(action: string, name: string, value: Vec3, limit: number = Number.MAX_VALUE): Vec3 {
  checkFields(action, name, value, XYZ, limit);
  return { x: value.x, y: value.y, z: value.z };
}

/** Checks a caller's direction, of any length but zero, and returns it at length 1. */
export function readDirection(action: string, name: string, value: Vec3): Vec3 {
  checkFields(action, name, value, XYZ, Number.MAX_VALUE);
  const { x, y, z } = toUnitLength(action, name, value.x, value.y, value.z, 0);
  return { x, y, z };
}

/** Checks a caller's rotation and returns a plain copy of length 1. */
export function readQuat(action: string, name: string, value: Quat): Quat {
  checkFields(action, name, value, XYZW, Number.MAX_VALUE);
  return toUnitLength(action, name, value.x, value.y, value.z, value.w);
}

function toUnitLength(action: string, name: string, x: number, y: number, z: number, w: number): Quat {
  // Dividing by the largest part first keeps the squares from overflowing or vanishing.
  const largest = Math.max(Math.abs(x), Math.abs(y), Math.abs(z), Math.abs(w));
  if (largest === 0) throw wrongValue(action, `the length of ${name}`, "positive", 0);
  const a = x / largest, b = y / largest, c = z / largest, d = w / largest;
  const length = Math.sqrt(a * a + b * b + c * c + d * d);
  return { x: a / length, y: b / length, z: c / length, w: d / length };
}

/** Checks a caller's colour, each channel from 0 to 1, and returns a plain copy. */
export function readRgb(action: string, name: string, value: Rgb): Rgb {
  if (!isObject(value)) throw wrongType(action, name, "an object { r, g, b }", value);
  const { r, g, b } = value;
  for (const [channel, part] of Object.entries({ r, g, b })) checkRange(action, `${name}.${channel}`, part, 0, 1);
  return { r, g, b };
}
