// Paints a flat sky of a lit type, a row at a time.

import { buildMaps, gridFor } from "./maps.ts";
import { createRaster, type Raster } from "./raster.ts";
import type { Recipe } from "../_recipes.ts";
import { reserveScratch, ringRowBytes, type Scratch } from "./scratch.ts";
import { packRow, paletteFor, shadeDecks } from "../_shading.ts";
import type { Settings, Size } from "../_settings.ts";
import { type Weather, weatherFor } from "./weather.ts";

/** An offset toward the sun, in pixels. */
interface Tap {
  readonly x: number;
  readonly y: number;
}

/** What painting a row needs. */
interface Canvas extends Size {
  readonly scratch: Scratch;
  readonly raster: Raster;
  readonly weather: Weather;
  readonly taps: readonly Tap[];
  /** Which row each slot of the ring of densities holds. */
  readonly ringRows: Float64Array;
}

/** How far toward the sun the density is compared with itself, in the recipe's `bumpReach`. The farthest is first. */
const SLOPE_TAPS = [1, 0.4];

function prepareCanvas(weather: Weather, { width, height, shiftU, shiftV }: Settings): Canvas {
  const { recipe: { bumpReach }, sunU, sunV, patch } = weather;
  const taps = SLOPE_TAPS.map((share) => ({
    x: share * bumpReach * sunU * width,
    y: share * bumpReach * sunV * height,
  }));
  const ringRows = new Float64Array(Math.ceil(Math.abs(taps[0].y)) + 2).fill(NaN);
  const scratch = reserveScratch(gridFor(patch.size), width, ringRows.length);
  buildMaps(scratch, weather);
  const raster = createRaster(scratch, { width, height }, shiftU, shiftV);
  return { width, height, scratch, raster, weather, taps, ringRows };
}

function modulo(value: number, period: number): number {
  return (value % period + period) % period;
}

/** The address of the back deck's densities in row `y`. They are worked out once, and kept while the taps need them. */
function densitiesAt({ width, height, scratch, raster, weather, ringRows }: Canvas, y: number): number {
  const slot = modulo(y, ringRows.length), address = scratch.at.ring + slot * ringRowBytes(width);
  if (ringRows[slot] !== y) {
    const sums = raster.sumRow(weather.detail, modulo(y, height), true);
    scratch.kernel.keepDensities(address, sums, raster.bytes, width);
    ringRows[slot] = y;
  }
  return address;
}

function measureSlopes(canvas: Canvas, y: number): void {
  const { scratch: { kernel, at, clear }, raster: { bytes } } = canvas;
  clear(at.slopes, bytes);
  for (const tap of canvas.taps) {
    const left = Math.floor(tap.x), top = Math.floor(tap.y), column = 4 * modulo(left, canvas.width);
    const upper = densitiesAt(canvas, y + top) + column, lower = densitiesAt(canvas, y + top + 1) + column;
    kernel.addTap(at.slopes, bytes, densitiesAt(canvas, y), upper, lower, tap.x - left, tap.y - top);
  }
}

function shadeRow(canvas: Canvas, y: number): void {
  const { scratch: { kernel, at }, raster: { bytes, enlarge }, weather: { recipe, sunZ } } = canvas;
  const densities = densitiesAt(canvas, y);
  enlarge(at.traitRows, at.bodies, y, densities);
  enlarge(at.shadowRows, at.shadows, y, densities);
  shadeDecks(kernel, at, bytes, densities, recipe, sunZ);
}

/** Fills `data` with clouds made to `recipe`. */
export function paintFlatClouds(data: Uint8ClampedArray, recipe: Recipe, settings: Settings): void {
  const { width, height } = settings;
  const canvas = prepareCanvas(weatherFor(recipe, settings), settings), { kernel, at } = canvas.scratch;
  const pixels = new Uint8ClampedArray(kernel.memory.buffer, at.pixels, 4 * width);
  const palette = paletteFor(recipe, settings);
  for (let y = 0; y < height; y++) {
    measureSlopes(canvas, y);
    shadeRow(canvas, y);
    packRow(kernel, at, canvas.raster.bytes, palette);
    data.set(pixels, 4 * width * y);
  }
}
