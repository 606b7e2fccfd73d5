// Sums a fractal's octaves, over a block or at a row of points, each by the quickest way that gives the right bits.
// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

import { addBlendSlopes } from "./blend_slopes";
import { laneAxis, OCTAVE, rowAxis, rowBytes, rows, spacing } from "./block";
import { dimensions, Fractal, fractalAt, is3d, isTiled, latticeOf, octaveWeight, selectOctave, X } from "./field";
import { widenRow } from "./interpolated";
import { all, minus, ONE, plus, times, VECTOR } from "./lanes";
import { loadBlockAxis, slopesOf } from "./points";
import { sumBumps, sumBumpSlopes, sumTabledBumps } from "./simplex";
import { findCorners } from "./simplex_corners";
import { tabledOctaves } from "./slope_tables";
import { sumAsStamped } from "./sparse_stamps";
import { fillByStamps } from "./stamps";
import { fillFromStrips, sampleFromStrips } from "./strips";
import { Cellular, NoiseType, Shape } from "./types";
import { sampleVoronoi } from "./voronoi";

// The frequency up to which a grid's simplex noise is stamped. Stamps round differently from `sumBumps`, so the
// choice must never depend on a block's size or place, and moving it would change users' worlds by a few bits.
const STAMP_LIMIT: f64 = 0.2;
/** Past this many cells from sample to sample, `sumAsStamped` is the quicker way to the same bits. */
const SPARSE_LIMIT: f64 = 0.3;

function fill(out: usize, bytes: i32, value: f32): void {
  for (let at = 0, lanes = f32x4.splat(value); at < bytes; at += VECTOR) v128.store(out + at, lanes);
}

function clearSlopes(out: usize): void {
  for (let axis = 0; axis < dimensions; axis++) fill(slopesOf(out, axis), rowBytes, 0);
}

function isNearestOrNotCellular(fractal: Fractal): bool {
  return fractal.type != NoiseType.Cellular || fractal.cellular == Cellular.Nearest;
}

/** Whether a grid with no warp rounds the octave in hand as stamps do. */
function isStamped(fractal: Fractal): bool {
  return fractal.type == NoiseType.Simplex && !isTiled() && latticeOf(X).frequency <= STAMP_LIMIT;
}

/** Fills a row with the octave in hand at the points. Its slopes are for each lattice cell. */
function sampleOctave(out: usize, fractal: Fractal, withSlopes: bool, roundsAsGrid: bool): void {
  const type = fractal.type;
  if (type == NoiseType.Simplex) {
    findCorners();
    if (roundsAsGrid && isStamped(fractal)) sumAsStamped(out);
    else sumBumps(out);
    if (withSlopes) sumBumpSlopes(out);
    return;
  }
  if (withSlopes) clearSlopes(out);
  if (type == NoiseType.Cellular && (withSlopes || fractal.cellular != Cellular.Nearest)) {
    return sampleVoronoi(out, fractal.cellular, withSlopes);
  }
  sampleFromStrips(out, type);
  if (withSlopes && type != NoiseType.White) addBlendSlopes(out, type == NoiseType.Perlin);
  if (type == NoiseType.Perlin && is3d) widenRow(out, withSlopes);
}

/** Fills the octave's plane with the octave in hand. */
function fillOctave(fractal: Fractal): void {
  if (isStamped(fractal) && latticeOf(X).frequency * spacing <= SPARSE_LIMIT) return fillByStamps();
  const hasStrips = fractal.type != NoiseType.Simplex && isNearestOrNotCellular(fractal);
  if (hasStrips && laneAxis == X) return fillFromStrips(OCTAVE, fractal.type);
  for (let row = 0; row < rows; row++) {
    for (let axis = 0; axis < dimensions; axis++) if (row == 0 || axis == rowAxis) loadBlockAxis(axis, row);
    sampleOctave(OCTAVE + row * rowBytes, fractal, false, true);
  }
}

function lowestOf(fractal: Fractal): f32 {
  return fractal.type == NoiseType.Cellular ? 0 : -1;
}

/** Folds the octave about the middle of its range, so that the middle lands on `crease` and both ends on `rim`. */
function fold(bytes: i32, crease: f32, rim: f32): void {
  const ends = f32x4.splat(crease + rim), start = f32x4.splat(crease);
  const stretch = f32x4.splat(copysign<f32>(1, rim - crease));
  for (let at = 0; at < bytes; at += VECTOR) {
    const value = v128.load(at, OCTAVE);
    v128.store(at, plus(start, times(stretch, f32x4.abs(minus(plus(value, value), ends)))), OCTAVE);
  }
}

/** Shapes the octave and adds it to `sums`. The weights sum to 1, so the clamp only takes off what rounding added. */
function addValues(sums: usize, bytes: i32, fractal: Fractal, isFirst: bool): void {
  const lowest = lowestOf(fractal);
  if (fractal.shape == Shape.Ridged) fold(bytes, 1, lowest);
  if (fractal.shape == Shape.Billow) fold(bytes, lowest, 1);
  const share = f32x4.splat(octaveWeight()), low = f32x4.splat(lowest), high = all(ONE);
  const base = f32x4.splat(fractal.base);
  for (let at = 0; at < bytes; at += VECTOR) {
    const sum = plus(isFirst ? base : v128.load(sums + at), times(v128.load(at, OCTAVE), share));
    v128.store(sums + at, f32x4.pmin(f32x4.pmax(sum, low), high));
  }
}

/** Adds the octave's slopes, for each sample, to those of `sums`. A fold doubles them, and turns half of them over. */
function addSlopes(sums: usize, fractal: Fractal): void {
  const gain = octaveWeight() * (fractal.shape == Shape.Fbm ? 1 : fractal.shape == Shape.Billow ? 2 : -2);
  const middle = f32x4.splat((lowestOf(fractal) + 1) / 2), sign = f32x4.splat(fractal.shape == Shape.Fbm ? 0 : -0.0);
  for (let axis = 0; axis < dimensions; axis++) {
    const factor = f32x4.splat(f32(gain * latticeOf(axis).frequency));
    const own = slopesOf(OCTAVE, axis), total = slopesOf(sums, axis);
    for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
      const slope = v128.xor(times(v128.load(own + at), factor), v128.and(minus(v128.load(at, OCTAVE), middle), sign));
      v128.store(total + at, plus(v128.load(total + at), slope));
    }
  }
}

/** Whether the fractal is one octave that needs neither folding nor a clamp, and so can go straight to its sums. */
function isLone(fractal: Fractal): bool {
  const staysInRange = fractal.type == NoiseType.Perlin || fractal.type == NoiseType.Cellular;
  return staysInRange && octaveWeight() == 1 && fractal.shape == Shape.Fbm && isNearestOrNotCellular(fractal);
}

export function sumOverBlock(sums: usize, index: i32): void {
  const fractal = fractalAt(index), bytes = rows * rowBytes;
  if (fractal.octaves == 0) fill(sums, bytes, fractal.base);
  for (let n = 0; n < fractal.octaves; n++) {
    selectOctave(index, n);
    if (n > 0 || !isLone(fractal)) {
      fillOctave(fractal);
      addValues(sums, bytes, fractal, n == 0);
    } else if (laneAxis == X) {
      fillFromStrips(sums, fractal.type);
    } else {
      fillOctave(fractal);
      memory.copy(sums, OCTAVE, bytes);
    }
  }
}

/** `roundsAsGrid` asks for the very bits that `sumOverBlock` gives, which is slower for simplex noise. */
export function sumAtPoints(sums: usize, index: i32, withSlopes: bool, roundsAsGrid: bool): void {
  const fractal = fractalAt(index);
  if (fractal.octaves == 0) fill(sums, rowBytes, fractal.base);
  if (withSlopes) clearSlopes(sums);
  for (let n = 0; n < fractal.octaves; n++) {
    selectOctave(index, n);
    if (n < tabledOctaves) sumTabledBumps(OCTAVE, n);
    else sampleOctave(OCTAVE, fractal, withSlopes, roundsAsGrid);
    if (withSlopes) addSlopes(sums, fractal);
    if (n == 0 && isLone(fractal)) memory.copy(sums, OCTAVE, rowBytes);
    else addValues(sums, rowBytes, fractal, n == 0);
  }
}
