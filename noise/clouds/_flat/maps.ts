// Everything in a sky that changes slowly from place to place, on a grid whose size does not depend on the picture's.
//
// | Map     | Channels                                                                    |
// | ground  | the warp along u and v, the back deck's body, the vigour                    |
// | bodies  | each deck's body; in the end the vigour, and each front deck's shortfall    |
// | shadows | the shadow in each deck                                                     |
//
// Detail is added to a body, and cloud is where the sum is above zero.

import { hashInteger } from "../../../_internal/hash.ts";
import { addOctaves, planOctaves } from "./octaves.ts";
import { levelExceededBy } from "../_quantile.ts";
import { coordinate, createRaster } from "./raster.ts";
import type { Fractal } from "../_recipes.ts";
import { LANES, rowBytes, type Scratch } from "./scratch.ts";
import type { Size } from "../_settings.ts";
import { STREAMS, type Weather } from "./weather.ts";

const WARP_U = 0, WARP_V = 1, BODY = 2, VIGOR = 3;
const TEXELS_PER_UNIT = 128;
/** Where the march toward the sun stops, in reaches. Near cloud matters most. */
const SHADOW_STEPS = [0.08, 0.19, 0.32, 0.47, 0.63, 0.81, 1];
/** How far below a point the body is compared with itself, to find the tops of masses. */
const UPDRAFT_REACH = 0.04;
/** Past this cover the last gaps close, and the cloud thickens by up to this much. */
const BROKEN_COVER = 0.99, OVERCAST_DEPTH = 0.65;
/** Above any sum of octaves. */
const OUT_OF_REACH = 100;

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

/** Fills the ground map's vigour, from −1 to 1. It is highest on top of a mass, where rising air makes billows. */
function mapVigor(scratch: Scratch, weather: Weather, ground: Float32Array): void {
  const { width, height } = scratch.grid, { base, updraft, noise } = weather.recipe.vigor;
  const sums = sumOnGrid(scratch, weather, noise, STREAMS.vigor);
  const rows = Math.round(UPDRAFT_REACH / weather.patch.size.height * height) % height;
  for (let i = 0, below = rows * width; i < sums.length; i++, below++) {
    if (below === sums.length) below = 0;
    const vigor = base + sums[i] + updraft * (ground[LANES * below + BODY] - ground[LANES * i + BODY]);
    ground[LANES * i + VIGOR] = vigor / (1 + Math.abs(vigor));
  }
}

/** The level at which to cut the back deck for the cover asked for, found by drawing it with a pixel to the texel. */
function findLevel(scratch: Scratch, { cover, detail }: Weather): number {
  if (cover === 0) return OUT_OF_REACH;
  const { width, height } = scratch.grid;
  const raster = createRaster(scratch, scratch.grid), survey = scratch.floats(scratch.at.survey, width * height);
  for (let y = 0; y < height; y++) survey.set(scratch.floats(raster.sumRow(detail, y, false), width), y * width);
  // The very thinnest spot comes and goes, and would make the whole sky flicker, so an overcast thickens at a set rate.
  const closing = Math.max(0, (cover - BROKEN_COVER) / (1 - BROKEN_COVER));
  return levelExceededBy(survey, Math.min(cover, BROKEN_COVER)) - OVERCAST_DEPTH * closing * closing;
}

/** Cuts the back deck's body to the cover, and builds the front decks on it. */
function mapBodies(scratch: Scratch, weather: Weather, ground: Float32Array, bodies: Float32Array): void {
  const level = findLevel(scratch, weather);
  for (let at = 0; at < bodies.length; at += LANES) bodies[at] = ground[at + BODY] -= level;

  // A front deck never reaches past the back one, so it adds nothing to the cover.
  for (const [n, { lobes, follow, inset, margin }] of weather.recipe.front.entries()) {
    const own = sumOnGrid(scratch, weather, lobes, STREAMS.lobes + n);
    for (let i = 0; i < own.length; i++) {
      const back = bodies[LANES * i], free = own[i] + follow * back - inset;
      bodies[LANES * i + n + 1] = free < back - margin ? free : back - margin;
    }
  }
}

function mapShadows(scratch: Scratch, { recipe, sunU, sunV, sunZ }: Weather): void {
  const { kernel, at, grid: { width, height } } = scratch;
  const texels = (offset: number, side: number): number => (offset - Math.floor(offset)) * side;
  // A sun behind the viewer hides most shadows behind the clouds that cast them.
  const clearance = recipe.clearance + (1 - recipe.clearance) * Math.max(0, 0.7 * sunZ * sunZ * sunZ);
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
