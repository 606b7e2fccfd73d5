// Telling typed arrays apart, and checking them. Arrays from an iframe or a `node:vm` context fail `instanceof`, so
// these read an array's tag instead.

import { fieldOf, type Name, spell, wrongType, wrongValue } from "./errors.ts";

interface TypedArrays {
  Float32Array: Float32Array;
  Float64Array: Float64Array;
  Int8Array: Int8Array;
  Int16Array: Int16Array;
  Int32Array: Int32Array;
  Uint8Array: Uint8Array;
  Uint8ClampedArray: Uint8ClampedArray;
  Uint16Array: Uint16Array;
  Uint32Array: Uint32Array;
}

export type ArrayType = keyof TypedArrays;

export const FLOAT_ARRAYS = ["Float32Array", "Float64Array"] as const;
export const BYTE_ARRAYS = ["Uint8Array", "Uint8ClampedArray"] as const;

/** The name of a typed array's type, and `undefined` for anything else. */
export function arrayTypeOf(value: unknown): string | undefined {
  return ArrayBuffer.isView(value) && "length" in value ? (value as Uint8Array)[Symbol.toStringTag] : undefined;
}

export function isTypedArray<Type extends ArrayType>(value: unknown, type: Type): value is TypedArrays[Type] {
  return arrayTypeOf(value) === type;
}

/** `JSON.stringify` writes a typed array as `{ "0": …, "1": … }`, and an empty one as `{}`. */
function wentThroughJson(value: unknown): boolean {
  if (typeof value !== "object" || value === null || "length" in value) return false;
  return "0" in value || (Object.prototype.toString.call(value) === "[object Object]" && !Object.keys(value).length);
}

/** The error for something that should be an array of numbers. If JSON is the cause, it says how to save. */
export function wrongArray(action: string, name: Name, expectation: string, value: unknown): TypeError {
  if (!wentThroughJson(value)) return wrongType(action, name, expectation, value);
  return new TypeError(
    `Cannot ${action}: ${spell(name)} must be ${expectation}, received a plain object, which is what JSON makes of a ` +
      "typed array. Save it with structuredClone or IndexedDB, or as text with the devalue package",
  );
}

/** A typed array of the given type or types, and of `length` entries if that is given. It is not copied. */
export function readTypedArray<Type extends ArrayType>(
  action: string,
  name: Name,
  value: unknown,
  types: Type | readonly Type[],
  length?: number,
): TypedArrays[Type] {
  const type = arrayTypeOf(value) as Type;
  if (typeof types === "string" ? type !== types : !types.includes(type)) {
    throw wrongArray(action, name, `a ${[types].flat().join(" or a ")}`.replaceAll("a Int", "an Int"), value);
  }
  const array = value as TypedArrays[Type];
  if (length === undefined || array.length === length) return array;
  throw wrongValue(action, fieldOf(name, "length"), String(length), array.length);
}

/** Checks an ordinary or a typed array of at most `most` whole groups of `stride`, and returns how many it has. */
export function countGroups(action: string, name: Name, values: unknown, stride: number, most: number): number {
  if (!Array.isArray(values) && !arrayTypeOf(values)) throw wrongArray(action, name, "an array of numbers", values);
  const { length } = values as ArrayLike<number>;
  if (length % stride !== 0) throw wrongValue(action, fieldOf(name, "length"), `a multiple of ${stride}`, length);
  if (length > most * stride) throw wrongValue(action, fieldOf(name, "length"), `at most ${most * stride}`, length);
  return length / stride;
}
