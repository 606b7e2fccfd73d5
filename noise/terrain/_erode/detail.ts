// How detail is carried to a finer grid, added to, and held back.

import { hashInteger } from "../../../_internal/hash.ts";
import { generateNoise } from "../../generate_noise.ts";
import { blur, type Field, getSlopes, type Grid, type Ground, subtract } from "./grid.ts";
import { enlargeWarped, type Shift } from "./passes.ts";
import { resize } from "./resample.ts";

/** The ground of a single map, at one resolution. */
export interface MapGround extends Ground {
  /** The rough map at this resolution. The base is this with bumps. */
  readonly smooth: Field;
}

/** Where a grid's first sample lies in its noise. */
export interface Origin {
  readonly x: number;
  readonly y: number;
}

/** Without a warp, valleys lock to multiples of 45°. All are in cells. */
const WARP_AMPLITUDE = 1.1, WARP_WAVELENGTH = 15, WARP_MARGIN = 3;
/** Erosion erases the rough map's fine features up to this multiple of its own depth. */
const ERASING_DEPTH = 3;
/** In cells. A second octave has half the wavelength and half the height. */
const BUMP_WAVELENGTH = 7;
/** Bumps grow with the slope up to this one. */
const STEEPEST_BUMPY_SLOPE = 0.8;
/** The depth of sediment, in cells, that halves the warp and calms the bumps. */
const CALMING_DEPTH = 2;
/** The share of the bumps that deep sediment hides. The rest makes rivers wander. */
const BURIED_BUMPS = 0.4;
/** The tangent of the largest angle between the result and the rough map, as vectors: a correlation of 0.958. */
const LARGEST_DEPARTURE = 0.3;

function noiseField(grid: Grid, wavelength: number, key: number, stream: number, origin?: Origin): Field {
  const { width, height, wrap: tile } = grid;
  return generateNoise({ width, height, tile, origin, seed: hashInteger(key, stream), frequency: 1 / wavelength }).data;
}

/** Smooth noise that shifts each sample by up to `warp` times the usual amount. */
export function generateShift(grid: Grid, key: number, warp: number, origin: Origin): Shift {
  const [x, y] = [0, 1].map((stream) => noiseField(grid, WARP_WAVELENGTH, key, stream, origin));
  for (let i = 0; i < x.length; i++) {
    x[i] *= WARP_AMPLITUDE * warp;
    y[i] *= WARP_AMPLITUDE * warp;
  }
  return { x, y };
}

/** Ground that is still the rough map. */
export function createGround(grid: Grid, smooth: Field): MapGround {
  return { ...grid, smooth, base: smooth.slice(), heights: smooth.slice(), sediment: new Float32Array(smooth.length) };
}

/** Lays the detail of `coarse` over the untouched `fine`, with a `warp` from 0 to 1. */
export function inheritDetail(fine: MapGround, coarse: MapGround, key: number, warp: number): void {
  const shift = getWarp(fine, resize(coarse.sediment, coarse, fine), key, warp);
  const coarseChange = subtract(coarse.heights, coarse.base), coarseBumps = subtract(coarse.base, coarse.smooth);
  const fields = [coarseChange, coarse.smooth, coarseBumps, coarse.sediment];
  const [change, smooth, bumps, sediment] = enlargeWarped(fields, coarse, fine, shift);

  // Features of the rough map that the coarse grid was too wide for are gone wherever the ground has been reworked.
  // Left in, a painted cliff or the terraces of an 8-bit picture would show through the valleys.
  const features = subtract(fine.smooth, smooth);
  const reworked = resize(blur(coarse, getSizes(coarseChange)), coarse, fine);
  for (let i = 0; i < change.length; i++) {
    const depth = ERASING_DEPTH * reworked[i];
    change[i] -= Math.max(-depth, Math.min(depth, features[i]));
  }
  matchMean(change, coarseChange);

  for (let i = 0; i < change.length; i++) {
    fine.base[i] += bumps[i];
    fine.heights[i] = fine.base[i] + change[i];
    fine.sediment[i] = Math.max(0, sediment[i], change[i]);
  }
}

/** How far to shift each sample, in cells. Plains shift less, and nothing crosses an edge. */
function getWarp(grid: Grid, sediment: Field, key: number, warp: number): Shift {
  const { width, height } = grid, open = grid.wrap ? WARP_MARGIN : 0;
  const shift = { x: noiseField(grid, WARP_WAVELENGTH, key, 0), y: noiseField(grid, WARP_WAVELENGTH, key, 1) };
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      const amplitude = WARP_AMPLITUDE * warp * getBareness(sediment[i], grid);
      shift.x[i] *= amplitude * Math.min(WARP_MARGIN, open + x, open + width - 1 - x) / WARP_MARGIN;
      shift.y[i] *= amplitude * Math.min(WARP_MARGIN, open + y, open + height - 1 - y) / WARP_MARGIN;
    }
  }
  return shift;
}

function getBareness(sediment: number, { cellSize }: Grid): number {
  return 1 / (1 + sediment / (CALMING_DEPTH * cellSize));
}

/** Trades the gains in `change` against its losses until it has the mean of `model`, so resampling moves no mass. */
function matchMean(change: Field, model: Field): void {
  const moved = getMean(getSizes(change));
  if (moved === 0) return;
  const share = (getMean(model) - getMean(change)) / moved;
  for (let i = 0; i < change.length; i++) change[i] += share * Math.abs(change[i]);
}

function getSizes(values: Field): Field {
  const sizes = new Float32Array(values.length);
  for (let i = 0; i < values.length; i++) sizes[i] = Math.abs(values[i]);
  return sizes;
}

function getMean(values: Field): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / values.length;
}

/** Adds bumps for streams to catch on, `amplitude` cells high at a slope of 1. Plains stay calm, and flats flat. */
export function roughen(ground: Ground, key: number, amplitude: number, origin?: Origin): void {
  const { cellSize, base, heights, sediment } = ground;
  const slopes = blur(ground, blur(ground, getSlopes(ground, heights)));
  const broad = noiseField(ground, BUMP_WAVELENGTH, key, 2, origin);
  const fine = noiseField(ground, BUMP_WAVELENGTH / 2, key, 3, origin);
  for (let i = 0; i < heights.length; i++) {
    const exposure = 1 - BURIED_BUMPS * (1 - getBareness(sediment[i], ground));
    const bump = (broad[i] + fine[i] / 2) * amplitude * cellSize * Math.min(slopes[i], STEEPEST_BUMPY_SLOPE) * exposure;
    base[i] += bump;
    heights[i] += bump;
  }
}

/** Scales all detail down, if that is what it takes to keep the rough map's large shapes. */
export function keepShapes(ground: MapGround): void {
  const { smooth, base, heights, sediment } = ground;
  const share = getAllowedShare(smooth, subtract(heights, smooth));
  if (share === 1) return;
  for (let i = 0; i < heights.length; i++) {
    base[i] = smooth[i] + share * (base[i] - smooth[i]);
    heights[i] = smooth[i] + share * (heights[i] - smooth[i]);
    sediment[i] *= share;
  }
}

/** The largest t up to 1 for which `shape + t × detail` stays within the largest departure from `shape`. */
function getAllowedShare(shape: Field, detail: Field): number {
  const variance = getCovariance(shape, shape);
  if (variance === 0) return 0;
  // The detail has a part along the shape and a part across it. The angle's tangent is t × across / (1 + t × along).
  const along = getCovariance(shape, detail) / variance;
  const across = Math.sqrt(Math.max(0, getCovariance(detail, detail) / variance - along * along));
  return LARGEST_DEPARTURE / Math.max(LARGEST_DEPARTURE, across - LARGEST_DEPARTURE * along);
}

function getCovariance(a: Field, b: Field): number {
  let sumA = 0, sumB = 0, sum = 0;
  for (let i = 0; i < a.length; i++) {
    // Measuring from the first sample keeps the digits of a low relief at a high altitude.
    const x = a[i] - a[0], y = b[i] - b[0];
    sumA += x;
    sumB += y;
    sum += x * y;
  }
  return (sum - sumA * sumB / a.length) / a.length;
}
