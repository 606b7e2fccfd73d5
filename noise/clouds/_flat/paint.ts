// Paints the lit types of cloud, a row at a time.
//
// A sky is up to four decks, one in front of another, which share their fine detail. Each is darkened by the shadow in
// its map and by the slope of the density toward the sun. A lit edge across the shade of the deck behind gives depth.

import { buildMaps, gridFor } from "./maps.ts";
import { createRaster, type Raster } from "./raster.ts";
import type { Recipe } from "../_recipes.ts";
import { reserveScratch, ringRowBytes, type Scratch } from "./scratch.ts";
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

function shadeDecks(canvas: Canvas, y: number): void {
  const { scratch: { kernel, at }, raster: { bytes, enlarge }, weather: { recipe, sunZ } } = canvas;
  const densities = densitiesAt(canvas, y);
  enlarge(at.traitRows, at.bodies, y, densities);
  enlarge(at.shadowRows, at.shadows, y, densities);
  // Light from behind has to cross the whole of a cloud, so thick parts are dark and thin edges shine.
  const backlight = (1 - sunZ / 2) * (1 - sunZ / 2);
  for (let n = 0; n <= recipe.front.length; n++) {
    const { edge, fray, core, gloom, shadow, depth, relief, calm } = n === 0 ? recipe.back : recipe.front[n - 1];
    // deno-fmt-ignore
    kernel.shadeDeck(
      at.alphas, at.lights, bytes, densities, at.slopes, at.traitRows + n * bytes, at.shadowRows + n * bytes,
      +(n === 0), edge, fray, core, gloom, shadow, depth * backlight, relief, calm,
    );
  }
}

/** Fills `data` with clouds made to `recipe`. */
export function paintLitClouds(data: Uint8ClampedArray, recipe: Recipe, settings: Settings): void {
  const { width, height, color = recipe.color, shadeColor = recipe.shadeColor } = settings;
  const canvas = prepareCanvas(weatherFor(recipe, settings), settings), { kernel, at } = canvas.scratch;
  const pixels = new Uint8ClampedArray(kernel.memory.buffer, at.pixels, 4 * width);
  const clearAlpha = canvas.weather.cover === 1 ? 1 : 0;
  const palette = [shadeColor, color].flatMap(({ r, g, b }) => [255 * r, 255 * g, 255 * b]);
  for (let y = 0; y < height; y++) {
    measureSlopes(canvas, y);
    shadeDecks(canvas, y);
    kernel.packPixels(
      at.pixels,
      canvas.raster.bytes,
      at.alphas,
      at.lights,
      clearAlpha,
      255 * recipe.opacity,
      ...palette,
    );
    data.set(pixels, 4 * width * y);
  }
}
