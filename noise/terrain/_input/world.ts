// Checks the options of an endless world, and fills in their defaults.

import { hashInteger } from "../../../_internal/hash.ts";
import { readField } from "../../_field/options.ts";
import { identifyWorld } from "../_world/cache.ts";
import { describeContinents, describeMap, describeNoise, type Shape } from "../_world/shapes.ts";
import type { TerrainWorldOptions } from "./options.ts";
import { type Erosion, readErosion, readHeight } from "./erosion.ts";
import { DEFAULT_VALLEYS } from "./job.ts";
import { readRoughMap } from "./maps.ts";
import { DEFAULT_FREQUENCY, readScale, type Scale, stepOf } from "./scale.ts";

/** All that decides an endless world. */
export interface World extends Erosion, Scale {
  /** Equal worlds have the same one, for as long as the cache holds their blocks. */
  readonly id: number;
  readonly key: number;
  readonly shape: Shape;
  /** Metres along the side of the square that drains a flow of 1. */
  readonly flowSide: number;
  /** The water's levels are whole multiples of this, so that a bed plus its depth is its level exactly. */
  readonly heightStep: number;
}

const NOISE_HEIGHT_SCALE = 500;
/** A 32-bit float holds whole numbers up to 2^24. This leaves room for a difference, and for erosion. */
const HEIGHT_STEPS = 0x400000;

export function readWorld(action: string, options: TerrainWorldOptions): World {
  const scale = readScale(action, options), erosion = readErosion(action, options);
  const { noise, rough, wrap = false, heightScale = noise ? NOISE_HEIGHT_SCALE : 1 } = options;
  readHeight(action, "heightScale", heightScale);
  const key = hashInteger(0, erosion.seed);
  const map = rough && readRoughMap(action, rough, heightScale, wrap, options.noData);
  const filled = noise &&
    { ...noise, seed: noise.seed ?? erosion.seed, frequency: noise.frequency ?? DEFAULT_FREQUENCY };
  const field = filled && readField(action, filled, false);
  const shape = map
    ? describeMap(map, 2 * scale.extent)
    : filled
    ? describeNoise(filled, heightScale)
    : describeContinents(key, scale.extent, heightScale);

  const sea = options.seaLevel ?? (map || noise ? undefined : 0);
  const tallest = Math.max(Math.abs(shape.lowest), Math.abs(shape.highest), Math.abs(sea ?? 0), scale.cellSize);
  let heightStep = 1;
  while (heightStep * HEIGHT_STEPS < tallest) heightStep *= 2;
  while (heightStep * HEIGHT_STEPS >= 2 * tallest) heightStep /= 2;
  const seaLevel = sea === undefined ? -Infinity : Math.round(sea / heightStep) * heightStep + 0;

  const description = JSON.stringify([scale, erosion, sea, heightScale, field, map && [map.width, map.height, wrap]]);
  const id = identifyWorld(description, map?.values), flowSide = DEFAULT_VALLEYS * scale.valleySpacing;
  return { ...erosion, ...scale, seaLevel, steepness: shape.steepness, id, key, shape, flowSide, heightStep };
}

/** The flow from one cell of a level. */
export function getCellFlow({ cellSize, flowSide }: World, level: number): number {
  const share = cellSize * stepOf(level) / flowSide;
  return share * share;
}
