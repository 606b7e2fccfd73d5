// The block: the rectangle of a grid that is being worked on, and its planes of floats. Its rows usually run along x,
// but in a thin grid they run along a longer axis.
//
// Everything computed for a sample depends on its position alone, never on where it falls in a block or a vector.
// That is what lets separately generated chunks share their edges to the bit.

import { dimensions, originOf, tileSizeOf, wrapPosition, X, Y } from "./field";
import { VECTOR } from "./lanes";

export const BLOCK_WIDTH = 512;
export const BLOCK_HEIGHT = 128;

/** Bytes in a row of floats, and in a row of doubles. */
export const FLOAT_ROW = 4 * BLOCK_WIDTH;
export const DOUBLE_ROW = 8 * BLOCK_WIDTH;
const PLANE = FLOAT_ROW * BLOCK_HEIGHT;

/** The latest octave. */
export const OCTAVE = memory.data(PLANE, 64);
/** The sum of each fractal's octaves. */
const SUMS = memory.data(4 * PLANE, 64);
/** The block's positions along each axis, in samples. */
const POSITIONS = memory.data(3 * DOUBLE_ROW, 64);

export let rows: i32 = 0;
/** Bytes from a row of a plane to the next. Rows are padded to whole vectors. */
export let rowBytes: i32 = 0;
/** The axis along a row, and the axis from row to row. One of the two is y. */
export let laneAxis: i32 = X;
export let rowAxis: i32 = Y;
/** The distance between neighbouring samples. */
export let spacing: f64 = 1;

export function setBlockSize(columns: i32, rowCount: i32): void {
  rows = rowCount;
  rowBytes = (4 * columns + VECTOR - 1) & ~(VECTOR - 1);
}

export function setBlockAxes(alongRows: i32, betweenRows: i32, distance: f64): void {
  laneAxis = alongRows;
  rowAxis = betweenRows;
  spacing = distance;
}

export function sumPlane(fractal: i32): usize {
  return SUMS + fractal * PLANE;
}

export function positionsOf(axis: i32): usize {
  return POSITIONS + axis * DOUBLE_ROW;
}

/** How many positions the block has along an axis. */
export function extentOf(axis: i32): i32 {
  return axis == laneAxis ? rowBytes / 4 : axis == rowAxis ? rows : 1;
}

/** Puts the block's first sample at (x, y, z) in the grid. */
export function placeBlock(x: f64, y: f64, z: f64): void {
  for (let axis = 0; axis < dimensions; axis++) {
    const first = axis == X ? x : axis == Y ? y : z, origin = originOf(axis), tileSize = tileSizeOf(axis);
    for (let i = 0, count = extentOf(axis); i < count; i++) {
      store<f64>(positionsOf(axis) + 8 * i, wrapPosition(origin + (first + f64(i)) * spacing, tileSize));
    }
  }
}
