// Paints a spherical sky of a lit type, a row at a time. A pixel depends only on the direction in which it looks, so
// there is no seam, and every projection shows the same sky.

import { hashInteger } from "../../../_internal/hash.ts";
import { STREAMS } from "../_decks.ts";
import type { Recipe } from "../_recipes.ts";
import { DEFAULT_SCALE, type Settings } from "../_settings.ts";
import { packRow, paletteFor, shadeDecks } from "../_shading.ts";
import { buildMaps, gridFor, sumDetail, SURVEY, type Weather } from "./maps.ts";
import { planSolidOctaves } from "./octaves.ts";
import { cube, equirectangular, turnAboutAxis } from "./projections.ts";
import { type AddOctaves, reserveScratch, type Scratch } from "./scratch.ts";

/** At the default scale. The sphere is then as wide as a square flat sky. */
const RADIUS = 0.5;
/** How far toward the sun the density is compared with itself, in the recipe's `bumpReach`, and how much that counts. */
const SLOPE_TAP = 0.7, SLOPE_GAIN = 2;
/** Clouds are seen from above, so the sun is never behind those that it lights. */
const SUN_Z = 0.6;

export function weatherFor(recipe: Recipe, settings: Settings): Weather {
  const { projection, width, height, seed, scale, age, cover = recipe.cover, sun, shiftU } = settings;
  const key = hashInteger(0, seed), globe = { radius: RADIUS * scale / DEFAULT_SCALE, age };
  // The detail is the same at every latitude, and is what the pixels round the equator can show.
  const around = projection === "cube" ? 4 * width : Math.min(width, 2 * height);
  const resolution = around / (2 * Math.PI * globe.radius);
  const detail = planSolidOctaves(recipe.detail, hashInteger(key, STREAMS.detail), globe, resolution);
  return { recipe, key, globe, cover, sun: turnAboutAxis([sun.x, sun.y, sun.z], -shiftU), detail };
}

/** Draws the density again a step toward the sun, where there is sunlit cloud. */
function measureSlopes({ kernel, at, grid }: Scratch, weather: Weather, addDetail: AddOctaves, bytes: number): void {
  const { recipe, globe: { radius }, sun } = weather, sums = at.points + 3 * bytes;
  kernel.stepTowardSun(at.sunward, at.directions, at.sunHeights, bytes, ...sun, SLOPE_TAP * recipe.bumpReach / radius);
  kernel.findSpots(at.spots, at.sunward, bytes, grid.width, grid.height, at.sunlit);
  kernel.readSpots(at.points, bytes, at.ground, grid.width, at.spots, at.sunlit);
  kernel.placeOnSphere(at.points, at.sunward, bytes, radius, at.sunlit);
  addDetail(sums, at.traitRows, bytes);
  kernel.measureSlopes(at.slopes, sums, at.densities, bytes, SLOPE_GAIN);
}

/** Fills `data` with clouds made to `recipe`. */
export function paintSphericalClouds(data: Uint8ClampedArray, recipe: Recipe, settings: Settings): void {
  const { width, projection, shiftU } = settings, weather = weatherFor(recipe, settings);
  const scratch = reserveScratch(gridFor(weather.globe), Math.max(width, SURVEY.width)), { kernel, at, grid } = scratch;
  buildMaps(scratch, weather);
  const addDetail = scratch.upload(weather.detail, true), palette = paletteFor(recipe, settings);
  const pixels = new Uint8ClampedArray(kernel.memory.buffer, at.pixels, 4 * width);
  scratch.forEachRow(projection === "cube" ? cube(settings) : equirectangular(settings), -shiftU, (y, bytes) => {
    kernel.measureSun(at.sunHeights, at.directions, bytes, ...weather.sun);
    kernel.keepSunlit(
      at.densities,
      at.sunlit,
      sumDetail(scratch, weather.globe, addDetail, bytes),
      at.sunHeights,
      bytes,
    );
    kernel.readSpots(at.shadowRows, bytes, at.shadows, grid.width, at.spots, at.densities);
    measureSlopes(scratch, weather, addDetail, bytes);
    shadeDecks(kernel, at, bytes, at.densities, recipe, SUN_Z);
    kernel.dimAtNight(at.lights, at.sunHeights, bytes);
    packRow(kernel, at, bytes, palette);
    data.set(pixels, 4 * width * y);
  });
}
