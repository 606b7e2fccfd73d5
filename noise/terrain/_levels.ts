// Erosion over several scales. Each level doubles the resolution, adds noise of its own size and erodes it, so coarse
// levels lay out the main valleys and fine ones grow their branches.
// Users' worlds are built from these constants, so they never change.

import { hashInteger } from "../../_internal/hash.ts";
import { createGround, inheritDetail, keepShapes, roughen } from "./_detail.ts";
import { findDrainage } from "./_drainage.ts";
import type { Grid, Ground } from "./_grid.ts";
import { resize } from "./_resample.ts";
import { type Rivers, runRivers } from "./_rivers.ts";
import type { Job } from "./_terrain_job.ts";
import { slide } from "./_thermal.ts";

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

type Level = typeof LEVELS[number];

/** How many cells of the coarsest level lie between main valleys. */
const CELLS_PER_VALLEY = 4;
/** A level is left out when the next would be less than this much finer. */
const SMALLEST_REFINEMENT = 1.2;
/** Wet sediment creeps down to this share of the map's steepness, which levels valley floors. */
const CREEP_SLOPE = 0.1;
const CREEPS_PER_PASS = 2;

/** Runs every level of a job, and reports the share of the work done after each step. */
export function erode(job: Job, report: (fraction: number) => void): Ground {
  const groundOn = (grid: Grid) => createGround(grid, resize(job.rough, job.roughSize, grid));
  if (job.strength === 0 || job.steepness === 0) return groundOn(job.grid);

  const stages = planGrids(job).map((grid, i) => ({ grid, level: LEVELS[Math.min(i, LEVELS.length - 1)] }));
  // Preparing a level takes about as long as one pass over it.
  const work = stages.reduce((sum, { grid, level }) => sum + grid.width * grid.height * (level.passes + 1), 0);
  // Faint erosion still needs bumps to lead it off the grid's lines, and strong erosion would drown in its share.
  const roughness = Math.sqrt(job.strength) * job.roughness;
  let coarse: Ground | undefined, done = 0;
  for (const [i, { grid, level }] of stages.entries()) {
    const ground = groundOn(grid), key = hashInteger(hashInteger(0, job.seed), i);
    if (coarse) inheritDetail(ground, coarse, key, Math.min(1, job.roughness));
    roughen(ground, key, level.bumps * roughness);
    report((done += ground.heights.length) / work);
    for (let pass = 0; pass < level.passes; pass++) {
      weather(ground, level, job);
      report((done += ground.heights.length) / work);
    }
    keepShapes(ground);
    coarse = ground;
  }
  return coarse!;
}

/** The coarse grids depend on the valleys' spacing and not on the result's size, so a preview has the same valleys. */
function planGrids({ grid, valleySpacing }: Job): Grid[] {
  const grids: Grid[] = [];
  for (let cellSize = valleySpacing / CELLS_PER_VALLEY; cellSize > SMALLEST_REFINEMENT * grid.cellSize; cellSize /= 2) {
    const coarsen = (samples: number) => Math.max(1, Math.round((samples - 1) * grid.cellSize / cellSize)) + 1;
    grids.push({ width: coarsen(grid.width), height: coarsen(grid.height), cellSize });
  }
  return [...grids, grid];
}

function weather(ground: Ground, level: Level, job: Job): void {
  const rain = job.strength * job.rainfall;
  if (rain > 0) runRivers(ground, findDrainage(ground, ground.heights, job.seaLevel), getRivers(ground, level, job));
  slide(ground, job.talus, Math.min(1, job.strength), "rock");
  for (let creep = 0; rain > 0 && creep < CREEPS_PER_PASS; creep++) {
    slide(ground, CREEP_SLOPE * job.steepness, Math.min(1, rain), "sediment");
  }
}

function getRivers({ cellSize }: Grid, level: Level, job: Job): Rivers {
  const headwaterCells = job.valleySpacing / 2 / cellSize;
  return {
    erodibility: level.erodibility * job.strength * job.rainfall,
    grade: level.grade * job.steepness,
    headwaterArea: headwaterCells * headwaterCells,
    reach: level.reach * job.steepness * job.valleySpacing,
    bedload: job.deposition,
  };
}
