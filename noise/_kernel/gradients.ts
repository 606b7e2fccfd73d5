// The gradients of `../_constants.ts`, looked up for four hashes at once by a byte swizzle.
//
// A pick holds the table's index in the top byte of each lane, and in the other bytes an index that reads as zero.
// A component therefore arrives times 2^24, which each kind of noise takes out together with its own scale.

import { CIRCLE_GRADIENTS, CUBE_EDGES, CUBE_GRADIENTS } from "../_constants";
import { all, plus, times } from "./lanes";

export const GRADIENT_UNIT: f32 = 1.0 / 16777216.0;

const TABLES = memory.data(5 * 16, 16);
export const CIRCLE_X = TABLES, CIRCLE_Y = TABLES + 16;
export const CUBE_X = TABLES + 32, CUBE_Y = TABLES + 48, CUBE_Z = TABLES + 64;

/** Sorts a list of gradients into a table of 16 bytes for each axis. This runs as the kernel starts. */
function fillTables(first: usize, gradients: i32[], axes: i32): void {
  for (let i = 0; i < gradients.length; i++) store<i8>(first + i % axes * 16 + i / axes, unchecked(gradients[i]));
}

fillTables(CIRCLE_X, CIRCLE_GRADIENTS, 2);
fillTables(CUBE_X, CUBE_GRADIENTS, 3);

const BLANK_BYTES = memory.data<u32>([0x00808080]);
const EDGES = memory.data<u32>([CUBE_EDGES]);

export function pickOnCircle(hash: v128): v128 {
  return v128.or(i32x4.shr_u(hash, 4), all(BLANK_BYTES));
}

export function pickOnCube(hash: v128): v128 {
  return v128.or(i32x4.mul(i32x4.shr_u(hash, 8), all(EDGES)), all(BLANK_BYTES));
}

export function component(table: usize, pick: v128): v128 {
  return f32x4.convert_i32x4_s(i8x16.swizzle(v128.load(table), pick));
}

/** The height, at an offset from a lattice point, of the plane through it with the slope that was picked. */
// @inline
export function ramp2(pick: v128, x: v128, y: v128): v128 {
  return plus(times(component(CIRCLE_X, pick), x), times(component(CIRCLE_Y, pick), y));
}

// @inline
export function ramp3(pick: v128, x: v128, y: v128, z: v128): v128 {
  const across = plus(times(component(CUBE_X, pick), x), times(component(CUBE_Y, pick), y));
  return plus(across, times(component(CUBE_Z, pick), z));
}
