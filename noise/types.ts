// The options and results of the noise.

/**
 * A kind of noise. `"cellular"` runs from 0 to 1, and the others from −1 to 1.
 *
 * - `"simplex"`: smooth, with no favoured direction.
 * - `"perlin"`: smooth, and a little square.
 * - `"cellular"`: the distance to the nearest of a scatter of points, or what the option `cellular` asks for.
 * - `"value"`: random heights, smoothly blended.
 * - `"white"`: one random value for each whole cell.
 */
export type NoiseType = "simplex" | "perlin" | "cellular" | "value" | "white";

/**
 * What cellular noise gives, from 0 to 1. Each of a scatter of points has a cell: the places to which it is the
 * nearest. Distances are in lattice cells, and stop at 1.
 *
 * - `"nearest"`: the distance to the nearest point.
 * - `"second"`: the distance to the second nearest.
 * - `"edge"`: the true distance to the cell's border, for cracks and walls of even width.
 * - `"id"`: one random value for each cell.
 */
export type NoiseCellular = "nearest" | "second" | "edge" | "id";

/**
 * How each octave is shaped before the octaves are averaged. All three keep the range of the noise.
 *
 * - `"fbm"`: as it is.
 * - `"ridged"`: folded into sharp crests, 1 − 2|n|.
 * - `"billow"`: folded into sharp creases, 2|n| − 1.
 */
export type NoiseFractal = "fbm" | "ridged" | "billow";

/** A place in a field of noise, in samples, each coordinate within ±1e15. */
export interface NoisePoint {
  /** Along a row. */
  readonly x: number;
  /** From row to row. */
  readonly y: number;
  /** From slice to slice. Giving it, even as 0, makes the noise 3D. */
  readonly z?: number;
}

/** A domain warp: simplex noise that pushes each sample aside before the noise proper is read. */
export interface NoiseWarp {
  /** The farthest that a sample moves along each axis, in samples, from 0 to 1e6. */
  readonly amplitude: number;
  /**
   * Lattice cells per sample of the pushing noise.
   * @default {the frequency of the noise}
   */
  readonly frequency?: number;
  /**
   * Octaves of the pushing noise, from 1 to 24, each twice as fine and half as strong as the last.
   * @default {1}
   */
  readonly octaves?: number;
}

/** After how many whole samples noise repeats. Give at least one axis; it does not repeat along the others. */
export interface NoiseTile {
  /** Along x. */
  readonly width?: number;
  /** Along y. */
  readonly height?: number;
  /** Along z. */
  readonly depth?: number;
}

/** Options for {@linkcode generateNoise}, {@linkcode generateNoiseInto} and {@linkcode sampleNoise}. */
export interface NoiseOptions {
  /** Samples in a row. A grid holds at most 2^28 samples, which is 16,384². */
  readonly width: number;
  /** Rows in a slice. */
  readonly height: number;
  /** Slices. Giving it, even as 1, makes the noise 3D. */
  readonly depth?: number;
  /**
   * The kind of noise.
   * @default {"simplex"}
   */
  readonly type?: NoiseType;
  /**
   * What `type: "cellular"` gives. The other types do not use it.
   * @default {"nearest"}
   */
  readonly cellular?: NoiseCellular;
  /**
   * Any whole number.
   * @default {0}
   */
  readonly seed?: number;
  /**
   * Lattice cells per sample in the first octave, above 0 and up to 1e6. Features are about one cell wide.
   * @default {0.02}
   */
  readonly frequency?: number;
  /**
   * Where the grid's first sample lies, in samples.
   * @default {{ x: 0, y: 0 }}
   */
  readonly origin?: NoisePoint;
  /**
   * How far apart the grid's samples lie in the same field, from 1e-6 to 1e6: its sample i is at `origin + i × spacing`.
   * The points given to other functions are not scaled by it.
   * @default {1}
   */
  readonly spacing?: number;
  /**
   * Leaves out the octaves, the warp's included, whose frequency is above this. Each gives way to its mean, and the rest
   * keep their weights, so the land keeps its shape and its level. `0.25 / spacing` suits a grid.
   * @default {no limit}
   */
  readonly maxFrequency?: number;
  /**
   * How many layers of ever finer noise are averaged, from 1 to 24.
   * @default {1}
   */
  readonly octaves?: number;
  /**
   * How each octave is shaped.
   * @default {"fbm"}
   */
  readonly fractal?: NoiseFractal;
  /**
   * Each octave's frequency over that of the one before, from 1 to 16.
   * @default {2}
   */
  readonly lacunarity?: number;
  /**
   * Each octave's weight over that of the one before, from 0 to 2.
   * @default {0.5}
   */
  readonly persistence?: number;
  /** Bends the noise into swirls. There is no warp when it is left out. */
  readonly warp?: NoiseWarp;
  /**
   * Makes the noise repeat without a seam: `true` at the grid's own `width`, `height` and `depth`, or at the sizes
   * given, of which the grid may be any part. Each frequency is rounded to fit a whole number of periods.
   * @default {false}
   */
  readonly tile?: boolean | NoiseTile;
}

/** Options for {@linkcode sampleNoisePoints} and {@linkcode sampleNoisePointsInto}. */
export interface NoisePointsOptions extends Partial<NoiseOptions> {
  /**
   * How many coordinates a point has. With 2, `origin.z` or `depth` still makes the noise a slice of 3D noise.
   * @default {3}
   */
  readonly dimensions?: 2 | 3;
  /**
   * Whether to give each value's derivatives along the point's axes as well.
   * @default {false}
   */
  readonly gradient?: boolean;
}

/** The cell of cellular noise that a point lies in. */
export interface NoiseCell {
  /** The cell's random value, from 0 to 1: what `cellular: "id"` gives. Two cells share one 1 time in 2^24. */
  readonly id: number;
  /** The whole numbers of the lattice cell that holds the centre. No other cell has them, except a tile's copies. */
  readonly lattice: NoisePoint;
  /** The cell's point, in samples from `origin`. A warp bends the borders, and does not move this. */
  readonly center: NoisePoint;
  /** From the point, once warped, to the centre, in lattice cells. */
  readonly distance: number;
  /** From the point, once warped, to the nearest border, in lattice cells: what `cellular: "edge"` gives. */
  readonly edge: number;
}

/** A grid of noise. */
export interface NoiseGrid {
  /** Samples in a row. */
  readonly width: number;
  /** Rows in a slice. */
  readonly height: number;
  /** Slices: 1 for a flat grid. */
  readonly depth: number;
  /** Sample (x, y, z) is at `(z * height + y) * width + x`. */
  readonly data: Float32Array<ArrayBuffer>;
}

/** The value of 2D noise at a point, and its slope there. */
export interface NoiseGradient2 {
  /** From −1 to 1. */
  readonly value: number;
  /** The derivative along x. */
  readonly dx: number;
  /** The derivative along y. */
  readonly dy: number;
}

/** The value of 3D noise at a point, and its slope there. */
export interface NoiseGradient3 extends NoiseGradient2 {
  /** The derivative along z. */
  readonly dz: number;
}
