// Checks the arguments of `generateTerrain`, and fills in their defaults.

import { checkBetween, checkBoolean, checkInteger, checkObject } from "../../../_internal/check.ts";
import { FEWEST_WRAPPED_SAMPLES, getRange, type Grid, type Size } from "../_erode/grid.ts";
import type { Heightmap, TerrainOptions } from "./options.ts";
import { type Erosion, GREATEST_SIZE, readErosion, readHeight, SMALLEST_SIZE } from "./erosion.ts";
import { readMask, readRoughMap, type Samples } from "./maps.ts";

/** All that decides a single map. */
export interface Job extends Erosion {
  /** In metres. */
  readonly rough: Samples;
  readonly mask?: Samples;
  readonly grid: Grid;
}

export const ACTION = "generate terrain";

export const MOST_SAMPLES = 4097;
const DEFAULT_SAMPLES = 513;
const DEFAULT_SIZE_OVER_RELIEF = 5;
export const DEFAULT_VALLEYS = 16;
const MOST_VALLEYS = 1024;

export function readJob(map: Heightmap, options: TerrainOptions): Job {
  checkObject(ACTION, { rough: map, options });
  const { resolution = DEFAULT_SAMPLES, heightScale = 1, wrap = false, noData } = options;
  checkBoolean(ACTION, { wrap });
  checkInteger(ACTION, { resolution }, wrap ? FEWEST_WRAPPED_SAMPLES + 1 : 2, MOST_SAMPLES);
  const erosion = readErosion(ACTION, options);
  const rough = readRoughMap(ACTION, map, readHeight(ACTION, "heightScale", heightScale), wrap, noData);
  const mask = options.mask === undefined ? undefined : readMask(ACTION, options.mask, wrap);

  const { lowest, highest } = getRange(rough.values), relief = highest - lowest;
  const { size = Math.max(SMALLEST_SIZE, DEFAULT_SIZE_OVER_RELIEF * relief || 1) } = options;
  checkBetween(ACTION, { size }, SMALLEST_SIZE, GREATEST_SIZE);
  const { valleySpacing = size / DEFAULT_VALLEYS } = options;
  checkBetween(ACTION, { valleySpacing }, size / MOST_VALLEYS, size);
  return { ...erosion, rough, mask, grid: fitGrid(rough, resolution, size), steepness: relief / size, valleySpacing };
}

/** The grid of the rough map's shape that has `resolution` samples over the `size` of its longer side. */
function fitGrid({ width, height, wrap }: Size, resolution: number, size: number): Grid {
  const ends = wrap ? 0 : 1, scale = (resolution - 1) / (Math.max(width, height) - ends);
  const samplesFor = (side: number): number =>
    Math.max(wrap ? FEWEST_WRAPPED_SAMPLES : 1, Math.round((side - ends) * scale)) + ends;
  return { width: samplesFor(width), height: samplesFor(height), wrap, cellSize: size / (resolution - 1) };
}
