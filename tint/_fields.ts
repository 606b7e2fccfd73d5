// Checks for the fields of things that come in long lists. A name is spelled out only when a check fails.

import { invalidNumber, isObject, wrongType, wrongValue } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { LARGEST } from "./_limits.ts";

/** What an error is about. */
export interface Subject {
  readonly action: string;
  name(): string;
}

export function subject(action: string, name: string): Subject {
  return { action, name: () => name };
}

export function itemOf(action: string, list: string, index: number): Subject {
  return { action, name: () => `${list}[${index}]` };
}

export function fieldOf(owner: Subject, field: string): Subject {
  return { action: owner.action, name: () => `${owner.name()}.${field}` };
}

export function checkIsObject(about: Subject, value: unknown): void {
  if (!isObject(value)) throw wrongType(about.action, about.name(), "an object", value);
}

export function readNumber(about: Subject, field: string, value: unknown, min: number, max = LARGEST): number {
  if (typeof value === "number" && value >= min && value <= max) return value;
  throw invalidNumber(about.action, `${about.name()}.${field}`, `from ${min} to ${max}`, value);
}

export function readWhole(about: Subject, field: string, value: unknown, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= max) return value;
  throw invalidNumber(about.action, `${about.name()}.${field}`, `a whole number from 0 to ${max}`, value);
}

/** Reads a place in a list of `length` entries. */
export function readIndex(about: Subject, field: string, value: unknown, length: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value < length) return value;
  throw invalidNumber(about.action, `${about.name()}.${field}`, `an index into a list of ${length}`, value);
}

/** Returns a plain copy of a point. */
export function readPoint(about: Subject, point: Vec3): Vec3 {
  checkIsObject(about, point);
  return {
    x: readNumber(about, "x", point.x, -LARGEST),
    y: readNumber(about, "y", point.y, -LARGEST),
    z: readNumber(about, "z", point.z, -LARGEST),
  };
}

export function checkFloats(action: string, name: string, values: unknown): void {
  if (!(values instanceof Float32Array)) throw wrongType(action, name, "a Float32Array", values);
}

/** `list` is an ordinary array of at most `most` entries. */
export function checkList(action: string, name: string, list: unknown, most: number): void {
  if (!Array.isArray(list)) throw wrongType(action, name, "an array", list);
  if (list.length > most) throw wrongValue(action, `${name}.length`, `at most ${most}`, list.length);
}

/** `values` is an ordinary or a typed array, of whole groups of `stride`. Returns how many groups. */
export function countGroups(action: string, name: string, values: unknown, stride: number, most: number): number {
  if (!Array.isArray(values) && !(ArrayBuffer.isView(values) && "length" in values)) {
    throw wrongType(action, name, "an array of numbers", values);
  }
  const length = values.length as number;
  if (length % stride !== 0) throw wrongValue(action, `${name}.length`, `a multiple of ${stride}`, length);
  if (length > most * stride) throw wrongValue(action, `${name}.length`, `at most ${most * stride}`, length);
  return length / stride;
}

/** Clears a whole run at a glance: NaN, Infinity and any value that is too large all show in the sum. */
function sumOfSquares(values: Float32Array, start: number, end: number): number {
  let sum = 0, i = start;
  for (; i + 4 <= end; i += 4) {
    const a = values[i], b = values[i + 1], c = values[i + 2], d = values[i + 3];
    sum += a * a + b * b + (c * c + d * d);
  }
  for (; i < end; i++) sum += values[i] * values[i];
  return sum;
}

/** Each of `values` from `start` up to `end` is a number of a usable size. */
export function checkEntries(
  action: string,
  name: string,
  values: ArrayLike<number>,
  start = 0,
  end = values.length,
): void {
  if (values instanceof Float32Array && sumOfSquares(values, start, end) <= LARGEST * LARGEST) return;
  for (let i = start; i < end; i++) {
    const value = values[i];
    if (typeof value === "number" && Math.abs(value) <= LARGEST) continue;
    throw invalidNumber(action, `${name}[${i}]`, `from ${-LARGEST} to ${LARGEST}`, value);
  }
}
