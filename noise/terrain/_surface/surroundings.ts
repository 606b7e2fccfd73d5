/** What a tile keeps of the world around it. */
export interface Surroundings {
  /** The heights one sample outside the tile: the row before it, the row after, the column before and the one after. */
  readonly border: Float32Array<ArrayBuffer>;
  /** The next level's heights under the tile, with one more sample on every side. Empty at the coarsest level. */
  readonly coarser: Float32Array<ArrayBuffer>;
  /** The pieces of river that touch the tile: x, y and z of the start, the same of the end, the flow and the width. */
  readonly rivers: Float64Array<ArrayBuffer>;
  /** The height of the world's shores, or of its low ground. */
  readonly lowest: number;
  /** The height of the world's summits. */
  readonly highest: number;
  /** The flow that one cell's own rain makes. */
  readonly cellFlow: number;
}
