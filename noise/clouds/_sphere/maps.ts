// Everything in a spherical sky that changes slowly from place to place, on maps whose size does not depend on the
// picture's. They turn with the clouds.
//
// | Map     | Channels                                                                                         |
// | ground  | the warp along x, y and z, and the back deck's body                                              |
// | bodies  | the vigour and each front deck's lobes; then each deck's body; in the end as a flat sky's traits |
// | shadows | the shadow in each deck                                                                          |

import { hashInteger } from "../../../_internal/hash.ts";
import { clearanceOf, findLevel, frontBodyOf, SHADOW_STEPS, STREAMS, UPDRAFT_REACH, vigorOf } from "../_decks.ts";
import type { Fractal, Recipe } from "../_recipes.ts";
import { LANES } from "../_rows.ts";
import type { Size } from "../_settings.ts";
import { type Globe, planSolidOctaves, type SolidOctave, type Vector } from "./octaves.ts";
import { equalAreas, mapTexels } from "./projections.ts";
import type { AddOctaves, Scratch } from "./scratch.ts";

/** The settings of a spherical sky, in the terms of its recipe. */
export interface Weather {
  readonly recipe: Recipe;
  readonly key: number;
  readonly globe: Globe;
  readonly cover: number;
  /** Toward the sun, in the frame that turns with the clouds. */
  readonly sun: Vector;
  readonly detail: readonly SolidOctave[];
}

const TEXELS_PER_UNIT = 96;
const FEWEST_ROWS = 64;
/** Enough samples to count cover to about 0.003. */
export const SURVEY: Size = { width: 192, height: 160 };

/** The size of the maps. With its border, a row is a whole number of vectors. */
export function gridFor({ radius }: Globe): Size {
  const height = 2 * Math.ceil(Math.max(FEWEST_ROWS, Math.PI * radius * TEXELS_PER_UNIT) / 2) + 1;
  return { width: 2 * height, height };
}

/** Adds `detail` to the back deck's body at the `directions`, and returns the address of the sums. */
export function sumDetail(scratch: Scratch, { radius }: Globe, addDetail: AddOctaves, bytes: number): number {
  const { kernel, at, grid } = scratch;
  kernel.findSpots(at.spots, at.directions, bytes, grid.width, grid.height, 0);
  kernel.readSpots(at.points, bytes, at.ground, grid.width, at.spots, 0);
  kernel.readSpots(at.traitRows, bytes, at.bodies, grid.width, at.spots, 0);
  kernel.placeOnSphere(at.points, at.directions, bytes, radius, 0);
  addDetail(at.points + 3 * bytes, at.traitRows, bytes);
  return at.points + 3 * bytes;
}

/** Fills the ground map, and the vigour and the lobes. */
function mapNoise(scratch: Scratch, { recipe, key, globe }: Weather): void {
  const { kernel, at, floats, clear } = scratch;
  const upload = (fractals: readonly Fractal[], stream: number): AddOctaves =>
    scratch.upload(planSolidOctaves(fractals, hashInteger(key, stream), globe, TEXELS_PER_UNIT));
  const warps = [STREAMS.warpU, STREAMS.warpV, STREAMS.warpW].map((stream) => upload(recipe.warp, stream));
  const addShape = upload(recipe.shape, STREAMS.shape), addVigor = upload(recipe.vigor.noise, STREAMS.vigor);
  const lobes = recipe.front.map((deck, n) => upload(deck.lobes, STREAMS.lobes + n));

  scratch.forEachRow(mapTexels(scratch.grid), 0, (y, bytes) => {
    const body = at.groundRows + 3 * bytes, below = at.points + 3 * bytes, count = bytes / 4;
    for (const rows of [at.points, at.groundRows, at.traitRows]) clear(rows, LANES * bytes);
    kernel.placeOnSphere(at.points, at.directions, bytes, globe.radius, 0);
    warps.forEach((addWarp, axis) => addWarp(at.groundRows + axis * bytes, at.zeros, bytes));
    floats.copyWithin(at.points / 4, at.groundRows / 4, body / 4);
    kernel.placeOnSphere(at.points, at.directions, bytes, globe.radius, 0);
    addShape(body, at.zeros, bytes);
    addVigor(at.traitRows, at.zeros, bytes);
    lobes.forEach((addLobes, n) => addLobes(at.traitRows + (n + 1) * bytes, at.zeros, bytes));

    // A sphere has no one way down. A fixed step through space compares the body with itself in the same way everywhere.
    for (let i = at.points / 4 + count, end = i + count; i < end; i++) floats[i] -= UPDRAFT_REACH;
    if (recipe.vigor.updraft !== 0) addShape(below, at.zeros, bytes);
    for (let x = 0, vigor = at.traitRows / 4; x < count; x++, vigor++) {
      floats[vigor] = vigorOf(recipe.vigor, floats[vigor], floats[below / 4 + x] - floats[body / 4 + x]);
    }
    kernel.writeTexels(at.ground + LANES * bytes * y, at.groundRows, bytes);
    kernel.writeTexels(at.bodies + LANES * bytes * y, at.traitRows, bytes);
  });
}

function survey(scratch: Scratch, { globe, detail }: Weather): Float32Array {
  const sums = new Float32Array(SURVEY.width * SURVEY.height), addDetail = scratch.upload(detail);
  scratch.forEachRow(equalAreas(SURVEY), 0, (y, bytes) => {
    const first = sumDetail(scratch, globe, addDetail, bytes) / 4;
    sums.set(scratch.floats.subarray(first, first + SURVEY.width), y * SURVEY.width);
  });
  return sums;
}

/** Cuts the back deck's body at `level`, and builds the front decks on it. Returns the vigours that this displaces. */
function mapBodies({ front }: Recipe, level: number, ground: Float32Array, bodies: Float32Array): Float32Array {
  const vigors = new Float32Array(bodies.length / LANES);
  for (let at = 0; at < bodies.length; at += LANES) {
    vigors[at / LANES] = bodies[at];
    const back = bodies[at] = ground[at + 3] -= level;
    for (let n = 0; n < front.length; n++) bodies[at + n + 1] = frontBodyOf(front[n], bodies[at + n + 1], back);
  }
  return vigors;
}

function mapShadows(scratch: Scratch, { recipe, globe, sun }: Weather): void {
  const { kernel, at, grid } = scratch, clearance = clearanceOf(recipe, 0), noonClearance = clearanceOf(recipe, 1);
  const here = at.traitRows, there = at.groundRows, weight = 1 / SHADOW_STEPS.length;
  scratch.forEachRow(mapTexels(grid), 0, (y, bytes) => {
    kernel.measureSun(at.sunHeights, at.directions, bytes, ...sun);
    kernel.readTexels(here, at.bodies + LANES * bytes * y, bytes);
    scratch.clear(at.shadowRows, LANES * bytes);
    for (const step of SHADOW_STEPS) {
      kernel.stepTowardSun(at.sunward, at.directions, at.sunHeights, bytes, ...sun, step * recipe.reach / globe.radius);
      kernel.findSpots(at.spots, at.sunward, bytes, grid.width, grid.height, 0);
      kernel.readSpots(there, bytes, at.bodies, grid.width, at.spots, 0);
      kernel.addShadowStep(at.shadowRows, there, here, at.sunHeights, bytes, clearance, noonClearance, weight);
    }
    kernel.writeTexels(at.shadows + LANES * bytes * y, at.shadowRows, bytes);
  });
}

/** Turns the map of bodies into what `shadeDeck` takes as traits. */
function mapTraits(vigors: Float32Array, bodies: Float32Array): void {
  for (let at = 0; at < bodies.length; at += LANES) {
    for (let deck = 1; deck < LANES; deck++) bodies[at + deck] = bodies[at] - bodies[at + deck];
    bodies[at] = vigors[at / LANES];
  }
}

/** Fills the three maps. */
export function buildMaps(scratch: Scratch, weather: Weather): void {
  const { at, grid, floats } = scratch, length = LANES * (grid.width + 2) * (grid.height + 2);
  const [ground, bodies] = [at.ground, at.bodies].map((map) => floats.subarray(map / 4, map / 4 + length));
  mapNoise(scratch, weather);
  const vigors = mapBodies(weather.recipe, findLevel(weather.cover, () => survey(scratch, weather)), ground, bodies);
  mapShadows(scratch, weather);
  mapTraits(vigors, bodies);
}
