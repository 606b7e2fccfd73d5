// An octave on a square lattice, row by row. What a line of the lattice gives each column is worked out once, into a
// strip, and serves every row of samples near that line. A warp bends the rows, so then each builds its own strips.

import { FLOAT_ROW, is3d, rowBytes, rows, X, Y, Z } from "./block";
import { buildCellularStrip, searchStrips } from "./cellular";
import { blendStrips, buildPerlinStrip2, buildPerlinStrip3, buildValueStrip, weigh, widenRow } from "./interpolated";
import { VECTOR } from "./lanes";
import { bytesAlong, cellAt, highPair, isWarped, lowPair, project, split } from "./lattice";
import { NoiseType } from "./types";

/** 3D cellular noise needs the most: two floats for each of nine points. */
const STRIP = 18 * FLOAT_ROW;
/** A ring of four strips. */
const STRIPS = memory.data(4 * STRIP, 64);

function stripOf(line: i32): usize {
  return STRIPS + (line & 3) * STRIP;
}

function locate(type: NoiseType, axis: i32, row: i32): void {
  project(axis, row);
  for (let at = 0, end = bytesAlong(axis); at < end; at += VECTOR) {
    split(axis, at, lowPair(axis, at), highPair(axis, at));
  }
  if (type != NoiseType.Cellular) weigh(axis, type == NoiseType.White);
}

function buildStrip(type: NoiseType, strip: usize, step: i32): void {
  if (type == NoiseType.Cellular) buildCellularStrip(strip, step);
  else if (type != NoiseType.Perlin) buildValueStrip(strip, step);
  else if (is3d) buildPerlinStrip3(strip, step);
  else buildPerlinStrip2(strip, step);
}

export function fillFromStrips(plane: usize, type: NoiseType): void {
  // A row needs the lines from `firstStep` to 1 past its own.
  const firstStep = type == NoiseType.Cellular ? -1 : 0, needed = u32(2 - firstStep);
  let lastLine = 0;
  for (let row = 0; row < rows; row++) {
    const isFresh = row == 0 || isWarped();
    if (isFresh) locate(type, X, row);
    if (isFresh && is3d) locate(type, Z, row);
    locate(type, Y, row);

    const line = i32x4.extract_lane(cellAt(Y, 0), 0);
    const missing = i32(isFresh ? needed : min(u32(line - lastLine), needed));
    for (let step = 2 - missing; step <= 1; step++) buildStrip(type, stripOf(line + step), step);
    lastLine = line;

    const out = plane + row * rowBytes;
    if (type == NoiseType.Cellular) searchStrips(out, stripOf(line - 1), stripOf(line), stripOf(line + 1));
    else blendStrips(out, stripOf(line), stripOf(line + 1));
    if (type == NoiseType.Perlin && is3d) widenRow(out);
  }
}
