// Checks the options that a single map and an endless world share, and fills in their defaults.

import { checkBetween, checkSeed, readNumber } from "../../../_internal/check.ts";
import { cosTurns, sinTurns } from "../../../_internal/portable_math.ts";
import type { TerrainErosionOptions } from "./options.ts";

/** What decides how ground erodes. */
export interface Erosion {
  readonly seed: number;
  readonly strength: number;
  readonly roughness: number;
  readonly rainfall: number;
  readonly deposition: number;
  /** The steepest stable slope, as rise over run. */
  readonly talus: number;
  /** -Infinity where there is no sea. */
  readonly seaLevel: number;
  /** -Infinity where there is no floor. */
  readonly floor: number;
  /** The rough map's relief over its size. */
  readonly steepness: number;
  readonly valleySpacing: number;
}

/** In metres. Within these, no slope or sum overflows a 32-bit float. */
export const GREATEST_HEIGHT = 1e9, SMALLEST_SIZE = 1e-6, GREATEST_SIZE = 1e10;

export function readHeight(action: string, name: string, height: number): number {
  return readNumber(action, name, height, -GREATEST_HEIGHT, GREATEST_HEIGHT);
}

export function readErosion(
  action: string,
  options: TerrainErosionOptions & { readonly seed?: number; readonly seaLevel?: number },
): Omit<Erosion, "steepness" | "valleySpacing"> {
  const { seed = 0, strength = 1, roughness = 1, rainfall = 1, deposition = 0.5, talusAngle = Math.PI / 4 } = options;
  checkSeed(action, seed);
  checkBetween(action, { strength, roughness, rainfall }, 0, 2);
  checkBetween(action, { deposition }, 0, 1);
  const talusTurns = readNumber(action, "talusAngle", talusAngle, 0, Math.PI / 2) / (2 * Math.PI);
  return {
    seed,
    strength,
    roughness,
    rainfall,
    deposition,
    talus: sinTurns(talusTurns) / cosTurns(talusTurns),
    seaLevel: options.seaLevel === undefined ? -Infinity : readHeight(action, "seaLevel", options.seaLevel),
    floor: options.floor === undefined ? -Infinity : roundUp(readHeight(action, "floor", options.floor)),
  };
}

/** A 32-bit float that is not below `height`, and at most two steps above it. */
function roundUp(height: number): number {
  const nearest = Math.fround(height);
  return nearest >= height ? nearest : Math.fround(nearest + Math.abs(nearest) / 0x800000);
}
