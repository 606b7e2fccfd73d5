// Paints the lit types of cloud, a row at a time.
//
// A sky is up to four decks, one in front of another, which share their fine detail. Each is darkened by the shadow in
// its map and by the slope of the detail toward the sun, and a lit edge across the shade of the deck behind gives depth.

import { hashInteger } from "../../_internal/hash.ts";
import { buildMaps, gridFor, STREAMS, type Weather } from "./_maps.ts";
import { planOctaves } from "./_octaves.ts";
import { createRaster, type Raster } from "./_raster.ts";
import type { Recipe } from "./_recipes.ts";
import { reserveScratch, ringRowBytes, type Scratch, type Size } from "./_scratch.ts";
import { DEFAULT_SCALE, type Settings } from "./_settings.ts";

/** An offset toward the sun, in pixels. */
interface Tap {
  readonly x: number;
  readonly y: number;
}

/** How far toward the sun the detail is compared with itself, in the recipe's `bumpReach`. */
const SLOPE_TAPS = [0.4, 1];

function weatherFor(recipe: Recipe, { width, height, seed, scale, age, cover, sun }: Settings): Weather {
  // A texture shows the same area of sky whatever its shape, so clouds stay round.
  const side = scale / DEFAULT_SCALE, shape = Math.sqrt(width / height);
  const patch = { size: { width: side * shape, height: side / shape }, age };
  const key = hashInteger(0, seed);
  return {
    recipe,
    key,
    patch,
    cover: cover ?? recipe.cover,
    sunU: sun.x / patch.size.width,
    sunV: -sun.y / patch.size.height,
    detail: planOctaves(recipe.detail, hashInteger(key, STREAMS.detail), patch, width / patch.size.width),
  };
}

function modulo(value: number, period: number): number {
  return (value % period + period) % period;
}

/** Returns a function from a row to the address of its detail, which is worked out once and kept for `rows` rows. */
function createRing(scratch: Scratch, raster: Raster, weather: Weather, size: Size, rows: number) {
  const held = new Float64Array(rows).fill(NaN), stride = ringRowBytes(size.width);
  const memory = new Uint8Array(scratch.kernel.memory.buffer);
  return (y: number): number => {
    const slot = modulo(y, rows), address = scratch.at.ring + slot * stride;
    if (held[slot] !== y) {
      raster.sumDetail(address, weather.detail, modulo(y, size.height));
      memory.copyWithin(address + 4 * size.width, address, address + 4 * size.width);
      held[slot] = y;
    }
    return address;
  };
}

function measureSlopes(
  scratch: Scratch,
  bytes: number,
  width: number,
  taps: Tap[],
  detailAt: (y: number) => number,
  y: number,
): void {
  const { kernel, at } = scratch;
  scratch.clear(at.slopes, bytes);
  for (const tap of taps) {
    const left = Math.floor(tap.x), top = Math.floor(tap.y), column = 4 * modulo(left, width);
    const upper = detailAt(y + top) + column, lower = detailAt(y + top + 1) + column;
    kernel.addTap(at.slopes, bytes, detailAt(y), upper, lower, tap.x - left, tap.y - top);
  }
}

function shadeDecks({ kernel, at }: Scratch, bytes: number, recipe: Recipe, details: number, backlight: number): void {
  for (let n = 0; n <= recipe.front.length; n++) {
    const { edge, fray, core, gloom, shadow, depth, relief, calm } = n === 0 ? recipe.back : recipe.front[n - 1];
    // deno-fmt-ignore
    kernel.shadeDeck(
      at.alphas, at.lights, bytes, at.bodyRows + n * bytes, at.shadowRows + n * bytes, details, at.slopes,
      +(n === 0), edge, fray, core, gloom, shadow, depth * backlight, relief, calm,
    );
  }
}

/** Fills `data` with clouds made to `recipe`. */
export function paintLitClouds(data: Uint8ClampedArray | Uint8Array, recipe: Recipe, settings: Settings): void {
  const { width, height, color = recipe.color, shadeColor = recipe.shadeColor } = settings;
  const weather = weatherFor(recipe, settings);
  const taps = SLOPE_TAPS.map((share) => ({
    x: share * recipe.bumpReach * weather.sunU * width,
    y: share * recipe.bumpReach * weather.sunV * height,
  }));
  const ringRows = Math.ceil(Math.abs(taps[taps.length - 1].y)) + 2;
  const scratch = reserveScratch(gridFor(weather.patch.size), width, ringRows), { kernel, at } = scratch;
  buildMaps(scratch, weather);

  const raster = createRaster(scratch, settings, settings.shiftU, settings.shiftV), { bytes } = raster;
  const detailAt = createRing(scratch, raster, weather, settings, ringRows);
  const pixels = new Uint8ClampedArray(kernel.memory.buffer, at.pixels, 4 * width);
  // The few pixels that the grid missed still have cloud when all are to have it.
  const alphas = [weather.cover === 1 ? 1 : 0, 255 * recipe.opacity];
  const palette = [...alphas, ...[shadeColor, color].flatMap(({ r, g, b }) => [255 * r, 255 * g, 255 * b])];
  for (let y = 0; y < height; y++) {
    measureSlopes(scratch, bytes, width, taps, detailAt, y);
    raster.enlarge(at.bodyRows, at.bodies, y);
    raster.enlarge(at.shadowRows, at.shadows, y);
    shadeDecks(scratch, bytes, recipe, detailAt(y), 1 - settings.sun.z);
    kernel.packPixels(at.pixels, bytes, at.alphas, at.lights, ...palette);
    data.set(pixels, 4 * width * y);
  }
}
