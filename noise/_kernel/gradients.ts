// The gradients of `../_gradients.ts`, looked up for four hashes at once by a byte swizzle.
//
// A pick holds the table's index in the top byte of each lane, and in the other bytes an index that reads as zero.
// A component therefore arrives times 2^24, which each kind of noise takes out together with its own scale.

import { all, plus, times } from "./lanes";

export const GRADIENT_UNIT: f32 = 1.0 / 16777216.0;

// deno-fmt-ignore
export const CIRCLE_X = memory.data<i8>([
  125, 106, 71, 25, -25, -71, -106, -125, -125, -106, -71, -25, 25, 71, 106, 125,
], 16);
// deno-fmt-ignore
export const CIRCLE_Y = memory.data<i8>([
  25, 71, 106, 125, 125, 106, 71, 25, -25, -71, -106, -125, -125, -106, -71, -25,
], 16);
export const CUBE_X = memory.data<i8>([0, 0, 0, 0, 1, -1, 1, -1, 1, -1, 1, -1, 0, 0, 0, 0], 16);
export const CUBE_Y = memory.data<i8>([1, -1, 1, -1, 0, 0, 0, 0, 1, 1, -1, -1, 0, 0, 0, 0], 16);
export const CUBE_Z = memory.data<i8>([1, 1, -1, -1, 1, 1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0], 16);

const BLANK_BYTES = memory.data<u32>([0x00808080]);
const CUBE_EDGES = memory.data<u32>([12]);

export function pickOnCircle(hash: v128): v128 {
  return v128.or(i32x4.shr_u(hash, 4), all(BLANK_BYTES));
}

export function pickOnCube(hash: v128): v128 {
  return v128.or(i32x4.mul(i32x4.shr_u(hash, 8), all(CUBE_EDGES)), all(BLANK_BYTES));
}

export function component(table: usize, pick: v128): v128 {
  return f32x4.convert_i32x4_s(i8x16.swizzle(v128.load(table), pick));
}

/** The height, at an offset from a lattice point, of the plane through it with the slope that `hash` picks. */
export function ramp2(hash: v128, x: v128, y: v128): v128 {
  const pick = pickOnCircle(hash);
  return plus(times(component(CIRCLE_X, pick), x), times(component(CIRCLE_Y, pick), y));
}

export function ramp3(hash: v128, x: v128, y: v128, z: v128): v128 {
  const pick = pickOnCube(hash);
  const across = plus(times(component(CUBE_X, pick), x), times(component(CUBE_Y, pick), y));
  return plus(across, times(component(CUBE_Z, pick), z));
}
