// Everything in a sky that changes slowly from place to place, worked out on a grid whose size does not depend on the
// picture's: the warp, each deck's body and the shadow in it. Detail is added to a body, and cloud is where the sum is
// above zero.

import { hashInteger } from "../../_internal/hash.ts";
import { type Octave, type Patch, planOctaves, sumOctaves } from "./_octaves.ts";
import { levelExceededBy } from "./_quantile.ts";
import { coordinate, createRaster } from "./_raster.ts";
import type { Fractal, Recipe } from "./_recipes.ts";
import { LANES, rowBytes, type Scratch, type Size } from "./_scratch.ts";

/** What the maps are made from. */
export interface Weather {
  readonly recipe: Recipe;
  readonly key: number;
  readonly patch: Patch;
  readonly cover: number;
  /** The direction toward the sun, as it is seen: in textures for each unit, with v down the picture. */
  readonly sunU: number;
  readonly sunV: number;
  readonly detail: readonly Octave[];
}

const TEXELS_PER_UNIT = 128;
/** Each use of noise has a stream of its own. The lobes of deck n take `lobes + n`. */
export const STREAMS = { detail: 0, warpU: 1, warpV: 2, shape: 3, lobes: 4 } as const;
/** Where the march toward the sun stops, in reaches. Near cloud matters most. */
const SHADOW_STEPS = [0.1, 0.27, 0.48, 0.73, 1];
/** Above any sum of octaves. */
const OUT_OF_REACH = 100;

/** The size of the maps for a patch. A small patch gets finer ones, so that there are enough texels to count cover. */
export function gridFor({ width, height }: Size): Size {
  const density = TEXELS_PER_UNIT / Math.min(1, Math.sqrt(width * height));
  return { width: Math.ceil(width * density), height: Math.ceil(height * density) };
}

/** Sums `fractals` at every texel into the block at `address`, and returns a view of it. */
function sumOnGrid(scratch: Scratch, weather: Weather, fractals: readonly Fractal[], stream: number, address: number) {
  const { at, grid } = scratch, count = grid.width * grid.height;
  const octaves = planOctaves(fractals, hashInteger(weather.key, stream), weather.patch, TEXELS_PER_UNIT);
  sumOctaves(scratch, octaves, address, at.us, at.vs, rowBytes(count));
  return scratch.floats(address, count);
}

/** Fills the map of warps, and leaves each texel's warped position in `us` and `vs`. */
function mapWarp(scratch: Scratch, weather: Weather): void {
  const { at, grid: { width, height } } = scratch, count = width * height;
  const us = scratch.floats(at.us, count), vs = scratch.floats(at.vs, count);
  for (let x = 0; x < width; x++) us[x] = coordinate(x, width);
  for (let y = 0; y < height; y++) {
    us.copyWithin(y * width, 0, width);
    vs.fill(coordinate(y, height), y * width, (y + 1) * width);
  }

  const warpU = sumOnGrid(scratch, weather, weather.recipe.warp, STREAMS.warpU, at.warpU);
  const warpV = sumOnGrid(scratch, weather, weather.recipe.warp, STREAMS.warpV, at.warpV);
  const warps = scratch.floats(at.warps, LANES * count), { size } = weather.patch;
  const perUnitU = 1 / size.width, perUnitV = 1 / size.height;
  for (let i = 0; i < count; i++) {
    us[i] += warps[LANES * i] = warpU[i] * perUnitU;
    vs[i] += warps[LANES * i + 1] = warpV[i] * perUnitV;
  }
}

/** The level at which to cut the back deck for the cover asked for, found by drawing it with a pixel to the texel. */
function findLevel(scratch: Scratch, { cover, detail }: Weather): number {
  if (cover === 0) return OUT_OF_REACH;
  const { at, grid: { width, height } } = scratch;
  const raster = createRaster(scratch, scratch.grid), field = scratch.floats(at.sums, width * height);
  const bodies = scratch.floats(at.bodyRows, width), details = scratch.floats(at.slopes, width);
  for (let y = 0; y < height; y++) {
    raster.enlarge(at.bodyRows, at.bodies, y);
    raster.sumDetail(at.slopes, detail, y);
    for (let x = 0; x < width; x++) field[y * width + x] = bodies[x] + details[x];
  }
  return levelExceededBy(field, cover);
}

/** Fills the map of bodies, with a deck in each channel. */
function mapBodies(scratch: Scratch, weather: Weather): void {
  const { at, grid } = scratch, count = grid.width * grid.height;
  const bodies = scratch.floats(at.bodies, LANES * count);
  const shape = sumOnGrid(scratch, weather, weather.recipe.shape, STREAMS.shape, at.sums);
  for (let i = 0; i < count; i++) bodies[LANES * i] = shape[i];

  const level = findLevel(scratch, weather);
  for (let i = 0; i < count; i++) bodies[LANES * i] -= level;

  // A front deck never reaches past the back one, so it adds nothing to the cover.
  for (const [n, { lobes, follow, inset, margin }] of weather.recipe.front.entries()) {
    const own = sumOnGrid(scratch, weather, lobes, STREAMS.lobes + n, at.sums);
    for (let i = 0; i < count; i++) {
      const back = bodies[LANES * i];
      bodies[LANES * i + n + 1] = Math.min(own[i] + follow * back - inset, back - margin);
    }
  }
}

function mapShadows(scratch: Scratch, { recipe, sunU, sunV }: Weather): void {
  const { kernel, at, grid: { width, height } } = scratch;
  const texels = (offset: number, side: number): number => (offset - Math.floor(offset)) * side;
  for (const step of SHADOW_STEPS) {
    const dx = texels(step * recipe.reach * sunU, width), dy = texels(step * recipe.reach * sunV, height);
    kernel.castShadows(at.shadows, at.bodies, width, height, dx, dy, recipe.clearance, 1 / SHADOW_STEPS.length);
  }
}

/** Fills the maps of warps, bodies and shadows. */
export function buildMaps(scratch: Scratch, weather: Weather): void {
  const { at, grid } = scratch;
  for (const map of [at.warps, at.bodies, at.shadows]) scratch.clear(map, LANES * rowBytes(grid.width * grid.height));
  mapWarp(scratch, weather);
  mapBodies(scratch, weather);
  mapShadows(scratch, weather);
}
