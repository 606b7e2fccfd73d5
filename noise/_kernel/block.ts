// The block: the rectangle of one slice of a grid that is being worked on, and its planes of floats.
//
// Everything computed for a sample depends on its position alone, never on where it falls in a block or a vector.
// That is what lets separately generated chunks share their edges to the bit.

import { VECTOR } from "./lanes";

export const BLOCK_WIDTH = 512;
export const BLOCK_HEIGHT = 128;

export const X = 0;
export const Y = 1;
export const Z = 2;

/** Bytes in a row of floats, and in a row of doubles. */
export const FLOAT_ROW = 4 * BLOCK_WIDTH;
export const DOUBLE_ROW = 8 * BLOCK_WIDTH;
const PLANE = FLOAT_ROW * BLOCK_HEIGHT;

/** The latest octave. */
export const OCTAVE = memory.data(PLANE, 64);
/** Sums of octaves: the warp along x, y and z, then the result. */
const SUMS = memory.data(4 * PLANE, 64);
/** The position of each column, of each row and of the slice, in samples. */
const POSITIONS = memory.data(3 * DOUBLE_ROW, 64);

export let rows: i32 = 0;
/** Bytes from a row of a plane to the next. Rows are padded to whole vectors. */
export let rowBytes: i32 = 0;
export let is3d: bool = false;

export function setBlock(width: i32, height: i32, dimensions: i32): void {
  rows = height;
  rowBytes = (4 * width + VECTOR - 1) & ~(VECTOR - 1);
  is3d = dimensions == 3;
}

export function sumPlane(index: i32): usize {
  return SUMS + index * PLANE;
}

export function positionsOf(axis: i32): usize {
  return POSITIONS + axis * DOUBLE_ROW;
}

/** Puts the block `first` samples past `origin`. Positions repeat every `tileSize` samples, unless that is 0. */
export function placeAxis(axis: i32, origin: f64, first: f64, tileSize: f64): void {
  const count = axis == X ? rowBytes / 4 : axis == Y ? rows : 1;
  for (let i = 0; i < count; i++) {
    let position = origin + (first + f64(i));
    if (tileSize != 0) position -= tileSize * floor(position / tileSize);
    store<f64>(positionsOf(axis) + 8 * i, position);
  }
}
