// Erosion over several scales. Each level doubles the resolution, adds noise of its own size and erodes it, so coarse
// levels lay out the main valleys and fine ones grow their branches.
// Users' worlds are built from these constants, so they never change.

import { hashInteger } from "../../../_internal/hash.ts";
import type { Erosion } from "../_input/erosion.ts";
import type { Job } from "../_input/job.ts";
import { createGround, inheritDetail, keepShapes, type MapGround, roughen } from "./detail.ts";
import { FEWEST_WRAPPED_SAMPLES, type Field, type Grid } from "./grid.ts";
import { findLeeway, holdFloor, keepWithinLeeway, restoreMasked, spreadMask } from "./limits.ts";
import { type Weather, weather } from "./passes.ts";
import { resize } from "./resample.ts";

/**
 * The levels, coarsest first; further ones repeat the last. `bumps` is in cells, `grade` in units of the map's
 * steepness, and `reach` in the height that this steepness gains from one main valley to the next.
 */
const LEVELS = [
  { passes: 8, bumps: 0.75, erodibility: 0.22, grade: 0.6, reach: 1.1 },
  { passes: 7, bumps: 0.4, erodibility: 0.13, grade: 0.48, reach: 1.4 },
  { passes: 5, bumps: 0.33, erodibility: 0.1, grade: 0.38, reach: 1.65 },
  { passes: 3, bumps: 0.42, erodibility: 0.1, grade: 0.3, reach: 1.9 },
  { passes: 2, bumps: 0.5, erodibility: 0.14, grade: 0.25, reach: 2.2 },
] as const;

/** How one level is eroded. */
export type Level = { readonly [Name in keyof typeof LEVELS[number]]: number };

/** How many cells of the coarsest level lie between main valleys. */
const CELLS_PER_VALLEY = 4;
/** A level is left out when the next would be less than this much finer. */
const SMALLEST_REFINEMENT = 1.2;
/** Wet sediment creeps down to this share of the map's steepness, which levels valley floors. */
const CREEP_SLOPE = 0.1;

/** Runs every level of a job, and reports the share of the work done after each step. */
export function erode(job: Job, report: (fraction: number) => void): MapGround {
  const groundOn = (grid: Grid) => createGround(grid, resize(job.rough.values, job.rough, grid));
  if (job.strength === 0 || job.steepness === 0) return groundOn(job.grid);

  const stages = planGrids(job).map((grid, i) => ({ grid, level: LEVELS[Math.min(i, LEVELS.length - 1)] }));
  // Preparing a level takes about as long as one pass over it.
  const work = stages.reduce((sum, { grid, level }) => sum + grid.width * grid.height * (level.passes + 1), 0);
  // Faint erosion still needs bumps to lead it off the grid's lines, and strong erosion would drown in its share.
  const roughness = Math.sqrt(job.strength) * job.roughness;
  const mask = job.mask && resize(job.mask.values, job.mask, job.grid);
  let coarse: MapGround | undefined, done = 0;
  for (const [i, { grid, level }] of stages.entries()) {
    const ground = groundOn(grid), key = hashInteger(hashInteger(0, job.seed), i);
    if (coarse) inheritDetail(ground, coarse, key, Math.min(1, job.roughness));
    roughen(ground, key, level.bumps * roughness);
    const held = mask && spreadMask(mask, job.grid, grid), settings = getWeather(grid.cellSize, level, job);
    const leeway = held && findLeeway(grid, held);
    const protect = (shares?: Field) => {
      if (shares) restoreMasked(ground, shares);
      if (leeway) keepWithinLeeway(ground, leeway);
    };
    report((done += ground.heights.length) / work);
    for (let pass = 0; pass < level.passes; pass++) {
      protect(held);
      holdFloor(ground, job.floor);
      weather(ground, settings);
      report((done += ground.heights.length) / work);
    }
    protect(grid === job.grid ? mask : held);
    keepShapes(ground);
    coarse = ground;
  }
  return coarse!;
}

/** The coarse grids depend on the valleys' spacing and not on the result's size, so a preview has the same valleys. */
function planGrids({ grid, valleySpacing }: Job): Grid[] {
  const grids: Grid[] = [];
  for (let cellSize = valleySpacing / CELLS_PER_VALLEY; cellSize > SMALLEST_REFINEMENT * grid.cellSize; cellSize /= 2) {
    const coarsen = (samples: number) =>
      grid.wrap
        ? Math.max(FEWEST_WRAPPED_SAMPLES, Math.round(samples * grid.cellSize / cellSize))
        : Math.max(1, Math.round((samples - 1) * grid.cellSize / cellSize)) + 1;
    grids.push({ ...grid, width: coarsen(grid.width), height: coarsen(grid.height), cellSize });
  }
  return [...grids, grid];
}

/** The settings of a pass over a grid of the given cell size. */
export function getWeather(cellSize: number, level: Level, erosion: Erosion): Weather {
  const { strength, rainfall, steepness, valleySpacing } = erosion, headwaterCells = valleySpacing / 2 / cellSize;
  return {
    seaLevel: erosion.seaLevel,
    floor: erosion.floor,
    erodibility: level.erodibility * strength * rainfall,
    grade: level.grade * steepness,
    headwaterArea: headwaterCells * headwaterCells,
    reach: level.reach * steepness * valleySpacing,
    bedload: erosion.deposition,
    talus: erosion.talus,
    slideRate: Math.min(1, strength),
    creepSlope: CREEP_SLOPE * steepness,
    creepRate: Math.min(1, strength * rainfall),
  };
}
