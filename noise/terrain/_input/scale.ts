// The sizes of an endless world, which its options decide without a look at any heights.

import { checkObject, readBoolean, readInteger, readNumber, wrongValue } from "../../../_internal/check.ts";
import type { TerrainWorldOptions } from "./options.ts";
import { MOST_ROUGH_SAMPLES } from "./maps.ts";

export interface Scale {
  /** Metres along a tile of level 0, and from one of its samples to the next. */
  readonly size: number;
  readonly cellSize: number;
  readonly resolution: number;
  readonly valleySpacing: number;
  /** Metres across the largest features of the broad shape. */
  readonly extent: number;
  /** The coarsest level, which lays out the great rivers and the lakes. */
  readonly top: number;
}

export const DEFAULT_FREQUENCY = 1 / 8192;
const MOST_TILE_SAMPLES = 1025;
/** The built-in land has features of this size at this spacing of valleys. */
export const CONTINENT_SIZE = 32768;
const USUAL_VALLEY_SPACING = 512;
/** In metres, and in tiles of any level. Within these, a double places every sample to a small part of a cell. */
const FARTHEST = 1e13, FARTHEST_TILE = 1e9;
/** The top level sees the broad shape in this many cells. More would make its basins slow to solve. */
const FEWEST_CELLS_ACROSS = 16, MOST_CELLS_ACROSS = 128;
const LARGEST_EXTENT_IN_CELLS = 0x100000;

export function readScale(action: string, options: TerrainWorldOptions): Scale {
  checkObject(action, { options });
  const { size = 1024, resolution = 129 } = options;
  readNumber(action, "size", size, 1e-3, 1e6);
  if (readInteger(action, "resolution", resolution, 3, MOST_TILE_SAMPLES) % 2 === 0) {
    throw wrongValue(action, "resolution", "odd, so that a tile shares its corners with the coarser one", resolution);
  }
  const { valleySpacing = Math.max(size / 16, Math.min(size * 16, USUAL_VALLEY_SPACING)) } = options;
  const cellSize = size / (resolution - 1);
  readNumber(action, "valleySpacing", valleySpacing, size / 16, size * 16);

  const { extent, finest } = readExtent(action, options, size, valleySpacing, LARGEST_EXTENT_IN_CELLS * cellSize);
  const topCell = Math.max(extent / MOST_CELLS_ACROSS, Math.min(valleySpacing, finest, extent / FEWEST_CELLS_ACROSS));
  let top = 1;
  for (let cell = 2 * cellSize; Math.SQRT2 * cell < topCell; cell *= 2) top++;
  return { size, cellSize, resolution, valleySpacing, extent, top };
}

/** The size of the broad shape's largest features, and the spacing of its samples where it has them. */
function readExtent(
  action: string,
  options: TerrainWorldOptions,
  size: number,
  valleySpacing: number,
  largest: number,
) {
  const { noise, rough, wrap = false } = options;
  readBoolean(action, "wrap", wrap);
  if (noise !== undefined && rough !== undefined) {
    throw new TypeError(`Cannot ${action}: give noise or rough, not both`);
  }
  if (noise !== undefined) {
    checkObject(action, { noise });
    const { frequency = DEFAULT_FREQUENCY } = noise;
    return { extent: 1 / readNumber(action, "noise.frequency", frequency, 1 / largest, 1e6), finest: Infinity };
  }
  if (rough === undefined) return { extent: CONTINENT_SIZE * valleySpacing / USUAL_VALLEY_SPACING, finest: Infinity };
  checkObject(action, { rough });
  const width = readInteger(action, "rough.width", rough.width, 2, MOST_ROUGH_SAMPLES);
  const cells = Math.max(width, readInteger(action, "rough.height", rough.height, 2, MOST_ROUGH_SAMPLES)) - 1;
  const { roughSize = Math.min(largest, cells * size) } = options;
  readNumber(action, "roughSize", roughSize, size / 16, largest);
  return { extent: roughSize / 2, finest: roughSize / cells };
}

/** 2 to the power of a level. */
export function stepOf(level: number): number {
  return 1 << level;
}

/** The largest column or row of a level. */
export function getFarthestTile({ size }: Scale, level: number): number {
  return Math.floor(Math.min(FARTHEST_TILE, FARTHEST / size / stepOf(level)));
}
