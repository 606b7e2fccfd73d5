// What the makers of terrain are given.

import type { NoiseOptions } from "../../types.ts";

/** Heights in rows, such as the result of `generateNoise`. The corner samples lie on the corners of the map. */
export interface Heightmap {
  /** Samples in a row, from 2 to 8193. */
  readonly width: number;
  /** Rows, from 2 to 8193. */
  readonly height: number;
  /** `width × height` heights, each within ±1e9 metres once scaled. */
  readonly data: ArrayLike<number>;
}

/** The options that a single map and an endless world share. */
export interface TerrainErosionOptions {
  /**
   * Scales all noise and erosion, from 0 to 2. At 0 the map is only upsampled.
   * @default {1}
   */
  readonly strength?: number;
  /**
   * Scales the noise that makes slopes craggy and valleys wind, from 0 to 2.
   * @default {1}
   */
  readonly roughness?: number;
  /**
   * Scales how fast streams cut, from 0 to 2. At 0 there is only thermal erosion.
   * @default {1}
   */
  readonly rainfall?: number;
  /**
   * The share of what streams cut that can settle again as fans, plains and lake beds, from 0 to 1.
   * @default {0.5}
   */
  readonly deposition?: number;
  /**
   * The slope, in radians, above which rock crumbles, so that cliffs slump toward it. π/2 turns that off.
   * @default {Math.PI / 4}
   */
  readonly talusAngle?: number;
  /**
   * A height, in metres, below which streams do not cut. It makes no sea, and ground that starts lower stays lower.
   * @default {no floor}
   */
  readonly floor?: number;
  /**
   * The value that marks a gap in the rough map's data, such as −32768 or NaN. Gaps are filled from their neighbours.
   * @default {no gaps: a value that looks like such a mark is refused}
   */
  readonly noData?: number;
}

/** Options for {@linkcode generateTerrain}. */
export interface TerrainOptions extends TerrainErosionOptions {
  /**
   * Samples along the longer side of the result, from 2 to 4097. The other side keeps the rough map's shape.
   * @default {513}
   */
  readonly resolution?: number;
  /**
   * Metres along the longer side, from 1e-6 to 1e10.
   * @default {5 times the rough map's relief, or 1 if it is flat}
   */
  readonly size?: number;
  /**
   * Metres of height for each unit of the rough map.
   * @default {1}
   */
  readonly heightScale?: number;
  /**
   * The height of the sea, in metres. Rivers end there, and all lower ground is under water.
   * @default {no sea}
   */
  readonly seaLevel?: number;
  /**
   * Any whole number. Each gives other valleys in the same mountains.
   * @default {0}
   */
  readonly seed?: number;
  /**
   * About how many metres lie between the main valleys, from `size / 1024` to `size`.
   * @default {size / 16}
   */
  readonly valleySpacing?: number;
  /**
   * Protects painted ground, such as a road or a town: 1 keeps the rough map's height, 0 erodes, and values between
   * blend the two. It is stretched over the map, and may have any size.
   * @default {nothing is protected}
   */
  readonly mask?: Heightmap;
  /**
   * Makes the map repeat: its last row and column equal its first, and rivers that leave one side enter the other.
   * @default {false}
   */
  readonly wrap?: boolean;
  /** Called with the share of the work done, which rises from 0 to exactly 1. Throw from it to cancel. */
  readonly onProgress?: (fraction: number) => void;
}

/** What decides an endless world. Give the same options for all of its tiles. */
export interface TerrainWorldOptions extends TerrainErosionOptions {
  /**
   * Any whole number.
   * @default {0}
   */
  readonly seed?: number;
  /**
   * Metres along the side of a tile at level 0, from 0.001 to 1e6. A power of two keeps every position exact.
   * @default {1024}
   */
  readonly size?: number;
  /**
   * Samples along the side of a tile: an odd number from 3 to 1025.
   * @default {129}
   */
  readonly resolution?: number;
  /**
   * The broad shape of the land as noise, with one sample for each metre. Its `frequency` is 1/8192 unless given, and
   * its `seed` is the world's.
   * @default {continents with mountains and plains}
   */
  readonly noise?: Partial<NoiseOptions>;
  /**
   * The broad shape of the land as a map, centred on the origin. Past its edges, the ground keeps their heights.
   * @default {continents with mountains and plains}
   */
  readonly rough?: Heightmap;
  /**
   * Metres along the longer side of `rough`.
   * @default {one tile from each sample to the next}
   */
  readonly roughSize?: number;
  /**
   * Repeats `rough` in every direction. Each copy erodes in its own way.
   * @default {false}
   */
  readonly wrap?: boolean;
  /**
   * Metres of height for each unit of the broad shape.
   * @default {500 with `noise`, and otherwise 1}
   */
  readonly heightScale?: number;
  /**
   * The height of the sea, in metres. Without a sea, rivers end in lakes.
   * @default {0, or no sea with `noise` or `rough`}
   */
  readonly seaLevel?: number;
  /**
   * About how many metres lie between the main valleys, from `size / 16` to `size × 16`. The built-in land grows and
   * shrinks with it.
   * @default {512, within that range}
   */
  readonly valleySpacing?: number;
}
