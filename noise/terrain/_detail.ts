// How detail is carried to a finer grid, added to, and held back.

import { hashInteger } from "../../_internal/hash.ts";
import { generateNoise } from "../generate_noise.ts";
import { blur, type Field, getSlopes, type Grid, type Ground } from "./_grid.ts";
import { enlargeWarped, resize } from "./_resample.ts";

/** Without a warp, valleys lock to multiples of 45°. Both are in cells. */
const WARP_AMPLITUDE = 1.2, WARP_WAVELENGTH = 11;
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

function noiseField({ width, height }: Grid, wavelength: number, key: number, stream: number): Field {
  return generateNoise({ width, height, type: "simplex", seed: hashInteger(key, stream), frequency: 1 / wavelength })
    .data;
}

function subtract(a: Field, b: Field): Field {
  const difference = new Float32Array(a.length);
  for (let i = 0; i < a.length; i++) difference[i] = a[i] - b[i];
  return difference;
}

/** Ground that is still the rough map. */
export function createGround(grid: Grid, smooth: Field): Ground {
  return { ...grid, smooth, base: smooth.slice(), heights: smooth.slice(), sediment: new Float32Array(smooth.length) };
}

/** Lays the detail of `coarse` over the untouched `fine`, with a `warp` from 0 to 1. The rough map does not move. */
export function inheritDetail(fine: Ground, coarse: Ground, key: number, warp: number): void {
  const shift = { x: noiseField(fine, WARP_WAVELENGTH, key, 0), y: noiseField(fine, WARP_WAVELENGTH, key, 1) };
  const cover = resize(coarse.sediment, coarse, fine);
  for (let i = 0; i < cover.length; i++) {
    const amplitude = WARP_AMPLITUDE * warp * getBareness(cover[i], fine);
    shift.x[i] *= amplitude;
    shift.y[i] *= amplitude;
  }
  const coarseChange = subtract(coarse.heights, coarse.base);
  const bumps = enlargeWarped(subtract(coarse.base, coarse.smooth), coarse, fine, shift);
  const change = enlargeWarped(coarseChange, coarse, fine, shift);
  const sediment = enlargeWarped(coarse.sediment, coarse, fine, shift);
  matchVolumes(change, coarseChange);
  for (let i = 0; i < change.length; i++) {
    fine.base[i] += bumps[i];
    fine.heights[i] = fine.base[i] + change[i];
    fine.sediment[i] = Math.max(0, sediment[i], change[i]);
  }
}

function getBareness(sediment: number, { cellSize }: Grid): number {
  return 1 / (1 + sediment / (CALMING_DEPTH * cellSize));
}

/** Scales the gains and the losses of `change` to the means that they have in `model`, so resampling moves no mass. */
function matchVolumes(change: Field, model: Field): void {
  const has = getVolumes(change), wants = getVolumes(model);
  for (let i = 0; i < change.length; i++) {
    if (change[i] !== 0) change[i] *= change[i] > 0 ? wants.gain / has.gain : wants.loss / has.loss;
  }
}

function getVolumes(change: Field): { gain: number; loss: number } {
  let gain = 0, loss = 0;
  for (let i = 0; i < change.length; i++) {
    if (change[i] > 0) gain += change[i];
    else loss -= change[i];
  }
  return { gain: gain / change.length, loss: loss / change.length };
}

/** Adds bumps for streams to catch on, `amplitude` cells high at a slope of 1. Plains stay calm, and flats flat. */
export function roughen(ground: Ground, key: number, amplitude: number): void {
  const { cellSize, base, heights, sediment } = ground;
  const slopes = blur(ground, blur(ground, getSlopes(ground, heights)));
  const broad = noiseField(ground, BUMP_WAVELENGTH, key, 2), fine = noiseField(ground, BUMP_WAVELENGTH / 2, key, 3);
  for (let i = 0; i < heights.length; i++) {
    const exposure = 1 - BURIED_BUMPS * (1 - getBareness(sediment[i], ground));
    const bump = (broad[i] + fine[i] / 2) * amplitude * cellSize * Math.min(slopes[i], STEEPEST_BUMPY_SLOPE) * exposure;
    base[i] += bump;
    heights[i] += bump;
  }
}

/** Scales all detail down, if that is what it takes to keep the rough map's large shapes. */
export function keepShapes(ground: Ground): void {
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
