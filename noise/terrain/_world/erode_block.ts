// The first step of a level below the top: a block takes the coarser level's land, adds detail of its own size, and is
// raised and eroded between the rivers and shores that it inherits. Those lie so close together that a narrow halo is
// enough for neighbouring blocks to agree closely, and the next step blends away the rest.

import { hashInteger } from "../../../_internal/hash.ts";
import { generateShift, roughen } from "../_erode/detail.ts";
import { type Field, getSlopes, type Ground, subtract } from "../_erode/grid.ts";
import { getWeather, type Level } from "../_erode/levels.ts";
import { enlargeWarped, weather } from "../_erode/passes.ts";
import { stepOf } from "../_input/scale.ts";
import type { World } from "../_input/world.ts";
import { findBankFloors, findMeanders, findUplift, fitToWater } from "./banks.ts";
import { drawBeds } from "./beds.ts";
import { createField, crop, DRY, gather, grow, type Land, type Placed, type Window } from "./blocks.ts";
import { appendCurves, CURVE_REACH, gatherCurves, pushCurves, refineCurves } from "./channels.ts";
import { spreadWater } from "./shores.ts";

/** A block after erosion. Its heights, base and sediment reach `OVERLAP` samples into its neighbours. */
export type Eroded = Omit<Land, "flow">;

export const OVERLAP = 4;
/** The samples around a block that are eroded with it. It is even, so the window starts on a coarser sample. */
const HALO = 10;
/** The coarser samples that a shifted cubic reaches. */
const COARSE_MARGIN = 3;

/**
 * By the size of a cell, from half the valleys' spacing down. Coarser levels repeat the first, and finer the last.
 * `meanders` is in cells, and `uplift` in cells at a slope of 1. `slides` are dry passes after each wet one, without
 * which whole mountainsides would grow steeper than rock stands.
 */
const LEVELS: readonly (Level & Readonly<Record<"meanders" | "uplift" | "slides", number>>)[] = [
  { passes: 5, bumps: 0.45, erodibility: 0.3, grade: 0.16, reach: 2.2, meanders: 0, uplift: 0.35, slides: 1 },
  { passes: 5, bumps: 0.55, erodibility: 0.26, grade: 0.22, reach: 2.6, meanders: 1.3, uplift: 0.45, slides: 1 },
  { passes: 5, bumps: 0.45, erodibility: 0.22, grade: 0.26, reach: 3.2, meanders: 1.3, uplift: 0.6, slides: 1 },
  { passes: 4, bumps: 0.36, erodibility: 0.18, grade: 0.28, reach: 3.6, meanders: 0.5, uplift: 0.6, slides: 0 },
  { passes: 2, bumps: 0.38, erodibility: 0.2, grade: 0.28, reach: 3.9, meanders: 0, uplift: 0.55, slides: 0 },
  { passes: 2, bumps: 0.42, erodibility: 0.18, grade: 0.25, reach: 4.2, meanders: 0, uplift: 0.5, slides: 0 },
  { passes: 2, bumps: 0.33, erodibility: 0.1, grade: 0.25, reach: 4.5, meanders: 0, uplift: 0.25, slides: 0 },
];
/** The share of a single map's warp. It stays at any roughness, since without it valleys lock to multiples of 45°. */
const SHIFT = 0.8;

function pickLevel(cellSize: number, valleySpacing: number): typeof LEVELS[number] {
  let index = 0;
  for (let cell = valleySpacing / 2; cell > Math.SQRT2 * cellSize && index < LEVELS.length - 1; cell /= 2) index++;
  return LEVELS[index];
}

/** The coarser level's samples under a window that starts and ends on them. */
function coarsen({ left, top, width, height }: Window): Window {
  return grow({ left: left / 2, top: top / 2, width: (width + 1) / 2, height: (height + 1) / 2 }, COARSE_MARGIN);
}

/** `findCoarser` gives the finished blocks of the next level up that lie in a window. */
export function erodeBlock(
  world: World,
  level: number,
  own: Window,
  findCoarser: (at: Window) => Placed<Land>[],
): Eroded {
  const window = grow({ ...own, width: own.width + 1, height: own.height + 1 }, HALO), under = coarsen(window);
  const cellSize = world.cellSize * stepOf(level), key = hashInteger(world.key, world.top - level);
  const origin = { x: window.left, y: window.top }, grid = { width: window.width, height: window.height, cellSize };
  const settings = pickLevel(cellSize, world.valleySpacing), coarser = findCoarser(under);

  // Cells that are wider than a valley get relief no higher than a valley's.
  const roughness = Math.sqrt(world.strength) * world.roughness, relief = Math.min(1, world.valleySpacing / cellSize);
  const shift = generateShift(grid, key, SHIFT * Math.min(1, Math.sqrt(world.strength)), origin);
  const fields = (["heights", "base", "sediment"] as const).map((name) => gather(coarser, name, under));
  const [heights, base, sediment] = enlargeWarped(fields, under, window, shift, COARSE_MARGIN);
  for (let i = 0; i < sediment.length; i++) sediment[i] = Math.max(0, sediment[i]);
  const ground = { ...grid, heights, base, sediment };
  if (2 * cellSize > world.shape.finest) addShapeDetail(ground, world, window);
  roughen(ground, key, settings.bumps * roughness * relief, origin);

  const water = spreadWater(gather(coarser, "water", under), under, window, shift, world.seaLevel);
  const curves = refineCurves(gatherCurves(coarser, grow(under, CURVE_REACH)), window, shift);
  const meanders = settings.meanders * Math.min(1, roughness);
  if (meanders > 0) pushCurves(curves, window, findMeanders(world, ground, water, window, key, meanders));
  const rivers = drawBeds(world, level, curves, window).heights, slopes = getSlopes(ground, heights);
  const fixed = fitToWater(world, ground, slopes, rivers, water);
  const uplift = findUplift(world, ground, slopes, fixed, water, settings.uplift * relief / settings.passes);

  // Streams end at the water's surface, so that stands in for the bed while they cut.
  const beds = heights.slice(), pass = { ...getWeather(cellSize, settings, world), seaLevel: -Infinity };
  for (let i = 0; i < water.length; i++) if (water[i] !== DRY) heights[i] = water[i];
  const floors = findBankFloors(ground, rivers);
  for (let n = 0; n < settings.passes && world.strength * world.steepness > 0; n++) {
    raise(ground, uplift);
    weather(ground, pass, fixed);
    for (let slide = 0; slide < settings.slides; slide++) weather(ground, { ...pass, creepRate: 0 }, fixed);
    for (let i = 0; i < heights.length; i++) if (heights[i] < floors[i]) heights[i] = floors[i];
  }
  for (let i = 0; i < water.length; i++) if (water[i] !== DRY) heights[i] = beds[i];

  const kept = grow(own, OVERLAP);
  return {
    heights: crop(heights, window, kept),
    base: crop(base, window, kept),
    sediment: crop(sediment, window, kept),
    water: crop(water, window, own),
    channels: Float64Array.from(appendCurves([], curves, own)),
  };
}

/** Adds the part of the broad shape that the coarser level's cells were too wide for. */
function addShapeDetail(ground: Ground, { shape }: World, window: Window): void {
  const under = coarsen(window), still = createField(window);
  const coarse = shape.sample(under, 2 * ground.cellSize);
  const [seen] = enlargeWarped([coarse], under, window, { x: still, y: still }, COARSE_MARGIN);
  raise(ground, subtract(shape.sample(window, ground.cellSize), seen));
}

/** Moves the ground by what is not erosion, so its base moves too. */
function raise({ heights, base }: Ground, rises: Field): void {
  for (let i = 0; i < rises.length; i++) {
    heights[i] += rises[i];
    base[i] += rises[i];
  }
}
