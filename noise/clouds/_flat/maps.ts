// Everything in a sky that changes slowly from place to place, on a grid whose size does not depend on the picture's.
//
// | Map     | Channels                                                                    |
// | ground  | the warp along u and v, the back deck's body, the vigour                    |
// | bodies  | each deck's body; in the end the vigour, and each front deck's shortfall    |
// | shadows | the shadow in each deck                                                     |

import { hashInteger } from "../../../_internal/hash.ts";
import { addOctaves, planOctaves } from "./octaves.ts";
import { clearanceOf, findLevel, frontBodyOf, SHADOW_STEPS, STREAMS, UPDRAFT_REACH, vigorOf } from "../_decks.ts";
import { coordinate, createRaster } from "./raster.ts";
import type { Fractal } from "../_recipes.ts";
import { LANES, rowBytes } from "../_rows.ts";
import type { Scratch } from "./scratch.ts";
import type { Size } from "../_settings.ts";
import type { Weather } from "./weather.ts";

const WARP_U = 0, WARP_V = 1, BODY = 2, VIGOR = 3;
const TEXELS_PER_UNIT = 128;

/** The size of the maps for a patch. A small patch gets finer ones, so that there are enough texels to count cover. */
export function gridFor({ width, height }: Size): Size {
  const density = TEXELS_PER_UNIT / Math.min(1, Math.sqrt(width * height));
  return { width: Math.ceil(width * density), height: Math.ceil(height * density) };
}

/** Returns a view of one row of the list of texels: u, v or the sum. */
function texelRow({ at, grid, floats }: Scratch, row: number): Float32Array {
  const count = grid.width * grid.height;
  return floats(at.texels + row * rowBytes(count), count);
}

/** Sums `fractals` at every texel. The next call writes over the result. */
function sumOnGrid(scratch: Scratch, weather: Weather, fractals: readonly Fractal[], stream: number): Float32Array {
  const sums = texelRow(scratch, 2).fill(0);
  const octaves = planOctaves(fractals, hashInteger(weather.key, stream), weather.patch, TEXELS_PER_UNIT);
  addOctaves(scratch, octaves, scratch.at.texels, rowBytes(sums.length));
  return sums;
}

function setChannel(map: Float32Array, channel: number, values: Float32Array, factor = 1): void {
  for (let i = 0; i < values.length; i++) map[LANES * i + channel] = values[i] * factor;
}

/** Fills the ground map, and leaves the texels at their warped positions. */
function mapGround(scratch: Scratch, weather: Weather, ground: Float32Array): void {
  const { width, height } = scratch.grid, { recipe, patch } = weather;
  const us = texelRow(scratch, 0), vs = texelRow(scratch, 1);
  for (let x = 0; x < width; x++) us[x] = coordinate(x, width);
  for (let y = 0; y < height; y++) {
    us.copyWithin(y * width, 0, width);
    vs.fill(coordinate(y, height), y * width, (y + 1) * width);
  }

  setChannel(ground, WARP_U, sumOnGrid(scratch, weather, recipe.warp, STREAMS.warpU), 1 / patch.size.width);
  setChannel(ground, WARP_V, sumOnGrid(scratch, weather, recipe.warp, STREAMS.warpV), 1 / patch.size.height);
  for (let i = 0; i < us.length; i++) {
    us[i] += ground[LANES * i + WARP_U];
    vs[i] += ground[LANES * i + WARP_V];
  }
  setChannel(ground, BODY, sumOnGrid(scratch, weather, recipe.shape, STREAMS.shape));
}

/** Fills the ground map's vigour. It is highest on top of a mass, where rising air makes billows. */
function mapVigor(scratch: Scratch, weather: Weather, ground: Float32Array): void {
  const { width, height } = scratch.grid, { vigor } = weather.recipe;
  const sums = sumOnGrid(scratch, weather, vigor.noise, STREAMS.vigor);
  const rows = Math.round(UPDRAFT_REACH / weather.patch.size.height * height) % height;
  for (let i = 0, below = rows * width; i < sums.length; i++, below++) {
    if (below === sums.length) below = 0;
    ground[LANES * i + VIGOR] = vigorOf(vigor, sums[i], ground[LANES * below + BODY] - ground[LANES * i + BODY]);
  }
}

/** Draws the back deck with a pixel to the texel. */
function surveyBackDeck(scratch: Scratch, { detail }: Weather): Float32Array {
  const { width, height } = scratch.grid;
  const raster = createRaster(scratch, scratch.grid), survey = scratch.floats(scratch.at.survey, width * height);
  for (let y = 0; y < height; y++) survey.set(scratch.floats(raster.sumRow(detail, y, false), width), y * width);
  return survey;
}

/** Cuts the back deck's body to the cover, and builds the front decks on it. */
function mapBodies(scratch: Scratch, weather: Weather, ground: Float32Array, bodies: Float32Array): void {
  const level = findLevel(weather.cover, () => surveyBackDeck(scratch, weather));
  for (let at = 0; at < bodies.length; at += LANES) bodies[at] = ground[at + BODY] -= level;

  for (const [n, deck] of weather.recipe.front.entries()) {
    const own = sumOnGrid(scratch, weather, deck.lobes, STREAMS.lobes + n);
    for (let i = 0; i < own.length; i++) bodies[LANES * i + n + 1] = frontBodyOf(deck, own[i], bodies[LANES * i]);
  }
}

function mapShadows(scratch: Scratch, { recipe, sunU, sunV, sunZ }: Weather): void {
  const { kernel, at, grid: { width, height } } = scratch;
  const texels = (offset: number, side: number): number => (offset - Math.floor(offset)) * side;
  const clearance = clearanceOf(recipe, sunZ);
  for (const step of SHADOW_STEPS) {
    const dx = texels(step * recipe.reach * sunU, width), dy = texels(step * recipe.reach * sunV, height);
    kernel.castShadows(at.shadows, at.bodies, width, height, dx, dy, clearance, 1 / SHADOW_STEPS.length);
  }
}

/** Turns the map of bodies into what `shadeDeck` takes as traits. */
function mapTraits(ground: Float32Array, bodies: Float32Array): void {
  for (let at = 0; at < bodies.length; at += LANES) {
    for (let deck = 1; deck < LANES; deck++) bodies[at + deck] = bodies[at] - bodies[at + deck];
    bodies[at] = ground[at + VIGOR];
  }
}

/** Fills the three maps. */
export function buildMaps(scratch: Scratch, weather: Weather): void {
  const { at, grid } = scratch, count = grid.width * grid.height;
  for (const block of [at.texels, at.bodies, at.shadows]) scratch.clear(block, LANES * rowBytes(count));
  const ground = scratch.floats(at.ground, LANES * count), bodies = scratch.floats(at.bodies, LANES * count);
  mapGround(scratch, weather, ground);
  mapVigor(scratch, weather, ground);
  mapBodies(scratch, weather, ground, bodies);
  mapShadows(scratch, weather);
  mapTraits(ground, bodies);
}
