// The gradients of the 2D simplex lattice points that a warped block can reach. A warp rules out stamps, but where
// many samples share a lattice point, reading its gradient from a table is quicker than hashing it for each.

import { SKEW_2 } from "../_constants";
import { extentOf, FLOAT_ROW, positionsOf, rowBytes, rows, sumPlane } from "./block";
import {
  fractalAt,
  is3d,
  isTiled,
  latticeOf,
  MAIN_FRACTAL,
  MAX_OCTAVES,
  selectOctave,
  warpAmplitude,
  X,
  Y,
  Z,
} from "./field";
import { CIRCLE_X, CIRCLE_Y, component, pickOnCircle } from "./gradients";
import { hash2 } from "./hash";
import { VECTOR, zeros } from "./lanes";
import { cellAt, fractionAt } from "./lattice";
import { stepOf } from "./simplex_corners";
import { NoiseType } from "./types";

/** Bytes for a lattice point: its gradient's x and y, as floats. */
const ENTRY = 8;
/** Past this many cells, a double no longer holds every cell's number with room to spare. */
const MAX_CELL: f64 = 1e15;

/** The point (i, j) is at `origin + i × ENTRY + j × stride`, modulo 2^32. */
@unmanaged
export class Table {
  origin: i32;
  stride: i32;
}

const TABLES = memory.data(MAX_OCTAVES * offsetof<Table>(), 8);
/** For each of a simplex's three corners, a row of the addresses of its entries. */
const ADDRESSES = memory.data(3 * FLOAT_ROW, 64);

/** How many of the main fractal's first octaves have a table. */
export let tabledOctaves: i32 = 0;

function tableOf(n: i32): Table {
  return changetype<Table>(TABLES + n * offsetof<Table>());
}

/** The least lattice coordinate along an axis to which the warp can move a sample, or the greatest. */
function reachAlong(axis: i32, isGreatest: bool): f64 {
  const position = load<f64>(positionsOf(axis) + (isGreatest ? 8 * (extentOf(axis) - 1) : 0));
  return (position + (isGreatest ? warpAmplitude : -warpAmplitude)) * latticeOf(axis).frequency + latticeOf(axis).shift;
}

/** The cell that it lies in. This rounds as `locatePlain2` does, so no sample can land beyond it. */
function cellReached(axis: i32, isGreatest: bool): f64 {
  return floor(reachAlong(axis, isGreatest) + (reachAlong(X, isGreatest) + reachAlong(Y, isGreatest)) * SKEW_2);
}

/** Fills the table of the octave in hand from `start`. Returns its end, or 0 if that would lie past `limit`. */
function fillTable(table: Table, start: usize, limit: usize): usize {
  const left = cellReached(X, false), top = cellReached(Y, false);
  const width = 4 * ceil((cellReached(X, true) - left + 2) / 4), height = cellReached(Y, true) - top + 2;
  if (max(abs(left), abs(top)) > MAX_CELL || width * height * ENTRY > f64(limit - start)) return 0;
  const firstI = i32(i64(left)), firstJ = i32(i64(top));
  table.stride = i32(width) * ENTRY;
  table.origin = i32(start) - firstI * ENTRY - firstJ * table.stride;
  let at = start;
  for (let j = 0; j < i32(height); j++) {
    for (let i = 0; i < i32(width); i += 4, at += 4 * ENTRY) {
      const pick = pickOnCircle(hash2(i32x4.add(i32x4.splat(firstI + i), i32x4(0, 1, 2, 3)), i32x4.splat(firstJ + j)));
      const x = component(CIRCLE_X, pick), y = component(CIRCLE_Y, pick);
      v128.store(at, f32x4.shuffle(x, y, 0, 4, 1, 5));
      v128.store(at, f32x4.shuffle(x, y, 2, 6, 3, 7), VECTOR);
    }
  }
  return at;
}

/**
 * Makes tables for as many octaves as have, together, half as many lattice points as the block has samples. They take
 * the plane of the warp along z, which 2D noise leaves free.
 */
export function fillSlopeTables(): void {
  const fractal = fractalAt(MAIN_FRACTAL), limit = sumPlane(Z) + rows * rowBytes;
  if (is3d || fractal.type != NoiseType.Simplex) return;
  for (let end = sumPlane(Z); tabledOctaves < fractal.octaves; tabledOctaves++) {
    selectOctave(MAIN_FRACTAL, tabledOctaves);
    end = isTiled() ? 0 : fillTable(tableOf(tabledOctaves), end, limit);
    if (end == 0) return;
  }
}

export function dropSlopeTables(): void {
  tabledOctaves = 0;
}

/** After `locatePlain2`: finds the entries of the points' corners in the table of octave `n`. */
export function findEntries(n: i32): void {
  const origin = i32x4.splat(tableOf(n).origin), stride = i32x4.splat(tableOf(n).stride), entry = i32x4.splat(ENTRY);
  const diagonal = i32x4.add(entry, stride), turn = i32x4.sub(stride, entry);
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const first = i32x4.add(i32x4.add(origin, i32x4.shl(cellAt(X, at), ctz(ENTRY))), i32x4.mul(cellAt(Y, at), stride));
    const dj = stepOf(1, Y, fractionAt(X, at), fractionAt(Y, at), zeros(), false);
    v128.store(at, first, ADDRESSES);
    v128.store(at, i32x4.add(i32x4.add(first, entry), v128.and(dj, turn)), ADDRESSES + FLOAT_ROW);
    v128.store(at, i32x4.add(first, diagonal), ADDRESSES + 2 * FLOAT_ROW);
  }
}

/** The x, y, x and y of a corner's gradients, for the two points at `at`. */
// @inline
export function slopePairAt(corner: i32, at: i32): v128 {
  const addresses = corner * FLOAT_ROW + at;
  return v128.load64_lane(load<u32>(addresses, ADDRESSES + 4), v128.load64_zero(load<u32>(addresses, ADDRESSES)), 1);
}
