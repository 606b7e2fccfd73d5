// An octave on a square lattice, row by row. What a line of the lattice gives each column is worked out once, into a
// strip, and serves every row of the block near that line. A row of scattered points builds strips of its own.

import { FLOAT_ROW, positionsOf, rowBytes, rows } from "./block";
import { buildCellularStrip, searchStrips } from "./cellular";
import { dimensions, is3d, X, Y, Z } from "./field";
import { blendStrips, buildPerlinStrip2, buildPerlinStrip3, buildValueStrip, weigh, widenRow } from "./interpolated";
import { VECTOR } from "./lanes";
import { cellAt, locate, setScattered } from "./lattice";
import { pointsOf } from "./points";
import { NoiseType } from "./types";

/** 3D cellular noise needs the most: two floats for each of nine points. */
const STRIP = 18 * FLOAT_ROW;
/** A ring of four strips. */
const STRIPS = memory.data(4 * STRIP, 64);
/** One position, four times over. */
const SHARED = memory.data(2 * VECTOR, 16);

function stripOf(line: i32): usize {
  return STRIPS + (line & 3) * STRIP;
}

function locateAndWeigh(type: NoiseType, axis: i32, positions: usize, bytes: i32): void {
  locate(axis, positions, bytes);
  if (type != NoiseType.Cellular) weigh(axis, bytes, type == NoiseType.White);
}

function locateShared(type: NoiseType, axis: i32, index: i32): void {
  const position = v128.load64_splat(positionsOf(axis) + 8 * index);
  v128.store(SHARED, position);
  v128.store(SHARED, position, VECTOR);
  locateAndWeigh(type, axis, SHARED, VECTOR);
}

/** How many lines of the lattice a row needs. The last is the one after its own. */
function linesNeeded(type: NoiseType): i32 {
  return type == NoiseType.Cellular ? 3 : 2;
}

/** Builds the last `missing` strips for a row that lies past `line`, and fills the row from them. */
function fillRow(out: usize, type: NoiseType, line: i32, missing: i32): void {
  for (let step = 2 - missing; step <= 1; step++) {
    const strip = stripOf(line + step);
    if (type == NoiseType.Cellular) buildCellularStrip(strip, step);
    else if (type != NoiseType.Perlin) buildValueStrip(strip, step);
    else if (is3d) buildPerlinStrip3(strip, step);
    else buildPerlinStrip2(strip, step);
  }
  if (type == NoiseType.Cellular) searchStrips(out, stripOf(line - 1), stripOf(line), stripOf(line + 1));
  else blendStrips(out, stripOf(line), stripOf(line + 1));
}

/** Fills a plane, for a block whose rows run along x. */
export function fillFromStrips(plane: usize, type: NoiseType): void {
  setScattered(false);
  locateAndWeigh(type, X, positionsOf(X), rowBytes);
  if (is3d) locateShared(type, Z, 0);
  const needed = u32(linesNeeded(type));
  for (let row = 0, lastLine = 0; row < rows; row++) {
    locateShared(type, Y, row);
    const line = i32x4.extract_lane(cellAt(Y, 0), 0), out = plane + row * rowBytes;
    fillRow(out, type, line, i32(row == 0 ? needed : min(u32(line - lastLine), needed)));
    if (type == NoiseType.Perlin && is3d) widenRow(out, false);
    lastLine = line;
  }
}

/** Fills a row of values at the points. 3D Perlin noise is still to be widened. */
export function sampleFromStrips(out: usize, type: NoiseType): void {
  setScattered(true);
  for (let axis = 0; axis < dimensions; axis++) locateAndWeigh(type, axis, pointsOf(axis), rowBytes);
  fillRow(out, type, 0, linesNeeded(type));
}
