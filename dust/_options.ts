// Defaults and argument checks. The `…Into` functions promise to allocate nothing, so these take plain arguments.

import {
  checkChoice,
  checkRange,
  checkSeed,
  invalidNumber,
  isObject,
  wrongType,
  wrongValue,
} from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import type { DustCamera, DustOptions, DustSpeckOptions } from "./types.ts";

export const NO_OPTIONS: Readonly<Record<never, never>> = Object.freeze({});
export const POCKET_SIZE = 40, DENSITY = 1000;

/** Lengths stay far inside what a Float32 holds, and indices inside what a double counts exactly. */
export const SHORTEST = 1e-9, LONGEST = 1e15, FARTHEST_INDEX = 1e15;
const MOST_SPECKS = 1_000_000;
const AXES = ["x", "y", "z"] as const;

export function checkOptions(action: string, options: unknown): void {
  if (!isObject(options)) throw wrongType(action, "options", "an object", options);
}

function isWithin(value: unknown, limit: number): boolean {
  return typeof value === "number" && Math.abs(value) <= limit;
}

function isVector(vector: Vec3, limit: number): boolean {
  return isObject(vector) && isWithin(vector.x, limit) && isWithin(vector.y, limit) && isWithin(vector.z, limit);
}

function wrongVector(action: string, name: string, vector: Vec3, limit: number): Error {
  if (!isObject(vector)) return wrongType(action, name, "an object { x, y, z }", vector);
  const axis = AXES.find((axis) => !isWithin(vector[axis], limit))!;
  return invalidNumber(action, `${name}.${axis}`, `finite and within ±${limit.toExponential()}`, vector[axis]);
}

export function checkVector(action: string, name: string, vector: Vec3, limit: number): void {
  if (!isVector(vector, limit)) throw wrongVector(action, name, vector, limit);
}

/** Returns the camera's position, checked but not copied. */
export function positionOf(action: string, camera: DustCamera, { pocketSize = POCKET_SIZE }: DustSpeckOptions): Vec3 {
  const isHolder = isObject(camera) && "position" in camera;
  const position = (isHolder ? camera.position : camera) as Vec3, limit = FARTHEST_INDEX * pocketSize;
  // Calling `isVector` would box the limit.
  if (isObject(position) && isWithin(position.x, limit) && isWithin(position.y, limit) && isWithin(position.z, limit)) {
    return position;
  }
  throw wrongVector(action, isHolder ? "camera.position" : "camera", position, limit);
}

export function checkPocketOptions(action: string, options: DustSpeckOptions): void {
  checkOptions(action, options);
  const { seed = 0, pocketSize = POCKET_SIZE, density = DENSITY } = options;
  checkSeed(action, seed);
  checkRange(action, "pocketSize", pocketSize, SHORTEST, LONGEST);
  if (!(Number.isInteger(density) && density >= 0 && density <= MOST_SPECKS)) {
    throw invalidNumber(action, "density", `a whole number of specks a pocket, from 0 to ${MOST_SPECKS}`, density);
  }
  if (options.minSize !== undefined) checkRange(action, "minSize", options.minSize, 0, LONGEST);
  if (options.maxSize !== undefined) checkRange(action, "maxSize", options.maxSize, options.minSize ?? 0, LONGEST);
}

/** Checks the options, and returns how many specks they give. */
export function countSpecks(action: string, options: DustOptions): number {
  checkPocketOptions(action, options);
  const { layout = "pockets", pocketSize = POCKET_SIZE, density = DENSITY, fadeRadius } = options;
  if (layout !== "pockets" && layout !== "wrap") checkChoice(action, { layout }, ["pockets", "wrap"]);
  if (fadeRadius !== undefined) checkRange(action, "fadeRadius", fadeRadius, 0, pocketSize / 2);
  return layout === "wrap" ? density : 8 * density;
}

export function checkFloats(action: string, name: string, array: unknown, length?: number): void {
  if (!(array instanceof Float32Array)) throw wrongType(action, name, "a Float32Array", array);
  if (length !== undefined && array.length !== length) throw wrongValue(action, name, `${length} long`, array);
}
