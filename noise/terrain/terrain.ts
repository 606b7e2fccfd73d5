// The results of the makers of terrain.

import type { Vec3 } from "../../_internal/types.ts";
import type { Surroundings } from "./_surface/surroundings.ts";

/** Heights on a grid: a terrain, a tile, or your own. Columns run along +x, and rows along +z. */
export interface Heightfield {
  /** Samples in a row, from 2 to 4097. */
  readonly width: number;
  /** Rows, from 2 to 4097. */
  readonly height: number;
  /** Metres between neighbouring samples. */
  readonly cellSize: number;
  /** The height of each sample, in metres, in rows. */
  readonly heights: ArrayLike<number>;
  /** Where the middle of the grid lies; the origin when left out. Only its x and z count. */
  readonly center?: Vec3;
  /** Whether the grid repeats, with its last row and column equal to its first. */
  readonly wrap?: boolean;
}

/**
 * An eroded landscape. Each field has one value a sample, in rows. A single map is centred on the origin, with
 * columns along +x and rows along +z. At every sample, `heights = base − wear + deposit`.
 */
export interface Terrain {
  /** The format of this object. */
  readonly version: 1;
  /** Samples in a row. */
  readonly width: number;
  /** Rows. */
  readonly height: number;
  /** Metres between neighbouring samples. */
  readonly cellSize: number;
  /** The height of the ground, in metres. Under water it is that of the bed. */
  readonly heights: Float32Array<ArrayBuffer>;
  /** The height without erosion, in metres: the rough map, upsampled and roughened. */
  readonly base: Float32Array<ArrayBuffer>;
  /** Metres of the base that erosion took away. Never negative. */
  readonly wear: Float32Array<ArrayBuffer>;
  /** Metres of sediment and scree on top of what is left. Never negative. */
  readonly deposit: Float32Array<ArrayBuffer>;
  /** The share of the map that drains through the sample, which may pass 1 in a tile. Rivers have 0.005 or more. */
  readonly flow: Float32Array<ArrayBuffer>;
  /** The depth of the sea, or of a lake filled to its outlet, in metres. 0 on land. */
  readonly water: Float32Array<ArrayBuffer>;
  /** `true` on a map made with the option `wrap`, whose last row and column equal its first. Otherwise absent. */
  readonly wrap?: boolean;
}

/**
 * A square of an endless world. Its last row and column are the first of its neighbours. `flow` is in units of a map
 * that is 16 valleys wide, so rivers stand out at 0.005 as on a single map, and great ones pass 1.
 */
export interface TerrainTile extends Terrain {
  /** The tile starts this many of its own sides along +x. */
  readonly column: number;
  /** The tile starts this many of its own sides along +z. */
  readonly row: number;
  /** 0 is the finest. Each level up has twice the side, and covers four tiles of the one below. */
  readonly level: number;
  /** Where the middle of the tile lies in the world, at height 0. Its meshes are built about this point. */
  readonly center: Vec3;
  /** @internal What the functions that read a tile need to know of the world around it. */
  readonly surroundings: Surroundings;
}

/** A rectangle of a terrain's samples. */
export interface TerrainRegion {
  /** Its first column. */
  readonly left: number;
  /** Its first row. */
  readonly top: number;
  /** Samples in one of its rows. */
  readonly width: number;
  /** Its rows. */
  readonly height: number;
}
