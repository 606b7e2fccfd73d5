// Checks the arguments of `generateTerrain`, and fills in their defaults.

import {
  checkBetween,
  checkInteger,
  checkObject,
  checkSeed,
  invalidNumber,
  wrongType,
  wrongValue,
} from "../../_internal/check.ts";
import { cosTurns, sinTurns } from "../../_internal/portable_math.ts";
import { type Field, getRange, type Grid } from "./_grid.ts";
import type { Heightmap, TerrainOptions } from "./generate_terrain.ts";

/** All that decides a terrain. */
export interface Job {
  /** The rough map, in metres. */
  readonly rough: Field;
  readonly roughSize: { readonly width: number; readonly height: number };
  readonly grid: Grid;
  /** The rough map's relief over its size. */
  readonly steepness: number;
  /** The steepest stable slope, as rise over run. */
  readonly talus: number;
  /** -Infinity where there is no sea. */
  readonly seaLevel: number;
  readonly seed: number;
  readonly strength: number;
  readonly roughness: number;
  readonly rainfall: number;
  readonly deposition: number;
  readonly valleySpacing: number;
}

export const ACTION = "generate terrain";

export const MOST_SAMPLES = 4097;
const MOST_ROUGH_SAMPLES = 8193;
const DEFAULT_SAMPLES = 513;
/** In metres. Within these, no slope or sum overflows a 32-bit float. */
const GREATEST_HEIGHT = 1e9, SMALLEST_SIZE = 1e-6, GREATEST_SIZE = 1e10;
const DEFAULT_SIZE_OVER_RELIEF = 5;
const DEFAULT_VALLEYS = 16, MOST_VALLEYS = 1024;

export function readJob(map: Heightmap, options: TerrainOptions): Job {
  checkObject(ACTION, { rough: map, options });
  const { seed = 0, strength = 1, roughness = 1, rainfall = 1, deposition = 0.5 } = options;
  const { resolution = DEFAULT_SAMPLES, heightScale = 1, talusAngle = Math.PI / 4, seaLevel } = options;
  checkInteger(ACTION, { resolution }, 2, MOST_SAMPLES);
  checkSeed(ACTION, seed);
  checkBetween(ACTION, { strength, roughness, rainfall }, 0, 2);
  checkBetween(ACTION, { deposition }, 0, 1);
  checkBetween(ACTION, { talusAngle }, 0, Math.PI / 2);
  checkBetween(ACTION, { heightScale }, -GREATEST_HEIGHT, GREATEST_HEIGHT);
  if (seaLevel !== undefined) checkBetween(ACTION, { seaLevel }, -GREATEST_HEIGHT, GREATEST_HEIGHT);
  checkInteger(ACTION, { "rough.width": map.width, "rough.height": map.height }, 2, MOST_ROUGH_SAMPLES);

  const rough = readHeights(map, heightScale);
  const { lowest, highest } = getRange(rough), relief = highest - lowest;
  const { size = Math.max(SMALLEST_SIZE, DEFAULT_SIZE_OVER_RELIEF * relief || 1) } = options;
  checkBetween(ACTION, { size }, SMALLEST_SIZE, GREATEST_SIZE);
  const { valleySpacing = size / DEFAULT_VALLEYS } = options;
  checkBetween(ACTION, { valleySpacing }, size / MOST_VALLEYS, size);

  const talusTurns = talusAngle / (2 * Math.PI);
  return {
    rough,
    roughSize: { width: map.width, height: map.height },
    grid: fitGrid(map, resolution, size),
    steepness: relief / size,
    talus: sinTurns(talusTurns) / cosTurns(talusTurns),
    seaLevel: seaLevel ?? -Infinity,
    seed,
    strength,
    roughness,
    rainfall,
    deposition,
    valleySpacing,
  };
}

/** The grid of the rough map's shape that has `resolution` samples over the `size` of its longer side. */
function fitGrid({ width, height }: Heightmap, resolution: number, size: number): Grid {
  const scale = (resolution - 1) / (Math.max(width, height) - 1);
  const samplesFor = (side: number): number => Math.max(1, Math.round((side - 1) * scale)) + 1;
  return { width: samplesFor(width), height: samplesFor(height), cellSize: size / (resolution - 1) };
}

function readHeights({ width, height, data }: Heightmap, heightScale: number): Field {
  if (typeof data !== "object" || typeof data?.length !== "number") {
    throw wrongType(ACTION, "rough.data", "an array of numbers", data);
  }
  if (data.length !== width * height) {
    throw wrongValue(ACTION, "rough.data.length", `${width} × ${height} = ${width * height}`, data.length);
  }
  const heights = new Float32Array(data.length);
  for (let i = 0; i < heights.length; i++) {
    const value = data[i];
    if (typeof value !== "number" || !(Math.abs(value * heightScale) <= GREATEST_HEIGHT)) {
      const expectation = Number.isFinite(value) ? `within ±${GREATEST_HEIGHT / Math.abs(heightScale)}` : "finite";
      throw invalidNumber(ACTION, `rough.data[${i}]`, expectation, value);
    }
    heights[i] = value * heightScale;
  }
  return heights;
}
