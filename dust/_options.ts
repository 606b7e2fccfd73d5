// The options of dust: their defaults, limits and checks. The `…Into` functions promise to allocate nothing.

import {
  borrowVec3,
  checkSeed,
  isObject,
  readChoice,
  readInteger,
  readNumber,
  readObject,
} from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import type { DustCamera, DustOptions, DustSpeckOptions } from "./types.ts";

export const NO_OPTIONS: Readonly<Record<never, never>> = Object.freeze({});
export const POCKET_SIZE = 40, DENSITY = 1000, EXPOSURE = 0.05;

/** Lengths stay far inside what a Float32 holds, and indices inside what a double counts exactly. */
export const SHORTEST = 1e-9, LONGEST = 1e15, FARTHEST_INDEX = 1e15;
const MOST_SPECKS = 1_000_000;
const LAYOUTS = ["pockets", "wrap"];

/** Returns the camera's position, checked but not copied. */
export function positionOf(action: string, camera: DustCamera, { pocketSize = POCKET_SIZE }: DustSpeckOptions): Vec3 {
  const isHolder = isObject(camera) && "position" in camera;
  const position = (isHolder ? camera.position : camera) as Vec3, name = isHolder ? "camera.position" : "camera";
  const { x, y, z } = borrowVec3(action, name, position), limit = FARTHEST_INDEX * pocketSize;
  // Passing the limit every time would box it, which is garbage in every frame.
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= limit
    ? position
    : borrowVec3(action, name, position, limit);
}

export function checkPocketOptions(action: string, options: DustSpeckOptions): void {
  readObject(action, "options", options);
  const { seed = 0, pocketSize = POCKET_SIZE, density = DENSITY } = options;
  checkSeed(action, seed);
  readNumber(action, "pocketSize", pocketSize, SHORTEST, LONGEST);
  readInteger(action, "density", density, 0, MOST_SPECKS);
  if (options.minSize !== undefined) readNumber(action, "minSize", options.minSize, 0, LONGEST);
  if (options.maxSize !== undefined) readNumber(action, "maxSize", options.maxSize, options.minSize ?? 0, LONGEST);
}

/** Checks the options, and returns how many specks they give. */
export function countSpecks(action: string, options: DustOptions): number {
  checkPocketOptions(action, options);
  const { layout = "pockets", pocketSize = POCKET_SIZE, density = DENSITY, fadeRadius } = options;
  readChoice(action, "layout", layout, LAYOUTS);
  if (fadeRadius !== undefined) readNumber(action, "fadeRadius", fadeRadius, 0, pocketSize / 2);
  return layout === "wrap" ? density : 8 * density;
}

export function checkStreakOptions(action: string, options: { exposure?: number; maxLength?: number }): void {
  const { exposure = EXPOSURE, maxLength = Infinity } = readObject(action, "options", options);
  readNumber(action, "exposure", exposure, 0, LONGEST);
  readNumber(action, "maxLength", maxLength, 0, Infinity);
}
