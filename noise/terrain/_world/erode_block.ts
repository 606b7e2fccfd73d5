// The first step of a level below the top: a block takes the coarser level's land, adds detail of its own size, and is
// eroded toward the rivers and shores that it inherits. Those lie so close together that a narrow halo is enough for
// neighbouring blocks to agree closely, and the next step blends away the rest.

import { hashInteger } from "../../../_internal/hash.ts";
import { generateShift, roughen } from "../_erode/detail.ts";
import { type Field, type Ground, subtract } from "../_erode/grid.ts";
import { getWeather, type Level } from "../_erode/levels.ts";
import { enlargeWarped, type Shift, weather } from "../_erode/passes.ts";
import { stepOf } from "../_input/scale.ts";
import type { World } from "../_input/world.ts";
import { drawBeds } from "./beds.ts";
import { createField, crop, DRY, gather, grow, type Land, type Placed, type Window } from "./blocks.ts";
import { appendCurves, CURVE_REACH, gatherCurves, pushCurves, refineCurves } from "./channels.ts";
import { findBankFloors, findMeanders, fitToWater } from "./banks.ts";

/** A block after erosion. Its heights, base and sediment reach `OVERLAP` samples into its neighbours. */
export type Eroded = Omit<Land, "flow">;

export const OVERLAP = 4;
/** The samples around a block that are eroded with it. It is even, so the window starts on a coarser sample. */
const HALO = 10;
/** The coarser samples that a shifted cubic reaches. */
const COARSE_MARGIN = 3;

/**
 * By the size of a cell, from half the valleys' spacing down. Coarser levels repeat the first, and finer the last.
 * `meanders` is in cells.
 */
const LEVELS: readonly (Level & { readonly meanders: number })[] = [
  { passes: 5, bumps: 0.5, erodibility: 0.26, grade: 0.16, reach: 1.5, meanders: 0 },
  { passes: 5, bumps: 0.55, erodibility: 0.2, grade: 0.22, reach: 1.7, meanders: 1.3 },
  { passes: 5, bumps: 0.4, erodibility: 0.15, grade: 0.26, reach: 1.9, meanders: 1.3 },
  { passes: 4, bumps: 0.33, erodibility: 0.11, grade: 0.28, reach: 2.1, meanders: 0.5 },
  { passes: 2, bumps: 0.38, erodibility: 0.13, grade: 0.28, reach: 2.3, meanders: 0 },
  { passes: 2, bumps: 0.42, erodibility: 0.12, grade: 0.25, reach: 2.5, meanders: 0 },
];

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

  const roughness = Math.sqrt(world.strength) * world.roughness,
    shift = generateShift(grid, key, Math.min(1, roughness), origin);
  const fields = (["heights", "base", "sediment"] as const).map((name) => gather(coarser, name, under));
  const [heights, base, sediment] = enlargeWarped(fields, under, window, shift, COARSE_MARGIN);
  for (let i = 0; i < sediment.length; i++) sediment[i] = Math.max(0, sediment[i]);
  const ground = { ...grid, heights, base, sediment };
  if (2 * cellSize > world.shape.finest) addShapeDetail(ground, world, window);
  roughen(ground, key, settings.bumps * roughness * Math.min(1, world.valleySpacing / cellSize), origin);

  const water = spreadWater(gather(coarser, "water", under), under, window, shift, world.seaLevel);
  const curves = refineCurves(gatherCurves(coarser, grow(under, CURVE_REACH)), window, shift);
  const meanders = settings.meanders * Math.min(1, roughness);
  if (meanders > 0) pushCurves(curves, window, findMeanders(world, ground, water, window, key, meanders));
  const rivers = drawBeds(world, level, curves, window).heights, fixed = fitToWater(world, ground, rivers, water);

  // Streams end at the water's surface, so that stands in for the bed while they cut.
  const beds = heights.slice(), pass = { ...getWeather(cellSize, settings, world), seaLevel: -Infinity };
  for (let i = 0; i < water.length; i++) if (water[i] !== DRY) heights[i] = water[i];
  const floors = findBankFloors(ground, rivers);
  for (let n = 0; n < settings.passes && world.strength * world.steepness > 0; n++) {
    weather(ground, pass, fixed);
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
function addShapeDetail({ cellSize, heights, base }: Ground, { shape }: World, window: Window): void {
  const under = coarsen(window), still = createField(window);
  const [seen] = enlargeWarped(
    [shape.sample(under, 2 * cellSize)],
    under,
    window,
    { x: still, y: still },
    COARSE_MARGIN,
  );
  const detail = subtract(shape.sample(window, cellSize), seen);
  for (let i = 0; i < detail.length; i++) {
    heights[i] += detail[i];
    base[i] += detail[i];
  }
}

/** The level of the water that each sample may lie under: the highest among the four coarser samples around it. */
function spreadWater(coarse: Field, under: Window, window: Window, shift: Shift, seaLevel: number): Field {
  const water = createField(window), { width } = under;
  for (let z = 0, i = 0; z < window.height; z++) {
    for (let x = 0; x < window.width; x++, i++) {
      const at = ((z + shift.y[i]) / 2 + COARSE_MARGIN | 0) * width + ((x + shift.x[i]) / 2 + COARSE_MARGIN | 0);
      let level = seaLevel;
      if (coarse[at] > level) level = coarse[at];
      if (coarse[at + 1] > level) level = coarse[at + 1];
      if (coarse[at + width] > level) level = coarse[at + width];
      if (coarse[at + width + 1] > level) level = coarse[at + width + 1];
      water[i] = level;
    }
  }
  return water;
}
