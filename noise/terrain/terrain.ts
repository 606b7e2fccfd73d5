/**
 * An eroded landscape. Each field has one value a sample, in rows. The map is centred on the origin, with columns
 * along +x and rows along +z. At every sample, `heights = base − wear + deposit`.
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
  /** The share of the whole map that drains through the sample, from 0 to 1. Rivers stand out at about 0.005. */
  readonly flow: Float32Array<ArrayBuffer>;
  /** The depth of the sea, or of a lake filled to its outlet, in metres. 0 on land. */
  readonly water: Float32Array<ArrayBuffer>;
  /** Present on a map that repeats, whose last row and column equal its first. */
  readonly wraps?: boolean;
}
