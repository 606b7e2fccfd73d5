// The second step of a level below the top: the eroded blocks are blended into one ground, its last hollows are filled,
// and the streams on it that have grown large enough become rivers for the finer levels.

import { type Field, smoothstep } from "../_erode/grid.ts";
import { findDrainage } from "../_erode/passes.ts";
import { getCellFlow, type World } from "../_input/world.ts";
import { drawBeds, WIDEST_RIVER } from "./beds.ts";
import { BLOCK, createField, crop, DRY, gather, grow, indexIn, type Land, overlap } from "./blocks.ts";
import type { Placed, Window } from "./blocks.ts";
import { appendCurves, CURVE_REACH, gatherCurves, pickEnd } from "./channels.ts";
import { type Eroded, OVERLAP } from "./erode_block.ts";
import { findReceivers, sumNearAreas } from "./receivers.ts";
import { holdWater, raiseShores, roundBed } from "./shores.ts";
import { RIVER_CELLS, traceChannels } from "./trace.ts";

/** In cells. A stream that comes from farther counts as the largest of new rivers, so blocks agree on every flow. */
const LONGEST_NEW_STREAM = 20;
/** The samples around a block that are drained with it. Level 0 makes no rivers, and needs only to see the hollows. */
const HALO = LONGEST_NEW_STREAM + 6, FINEST_HALO = 12;
/** A new river is given no more cells than the smallest inherited one has, so no river is larger than one it joins. */
const MOST_NEW_CELLS = 4 * RIVER_CELLS;

/** A block's share of each sample along one axis. It and its neighbour's sum to 1 where they overlap. */
function getShares(): Float64Array {
  const side = BLOCK + 2 * OVERLAP, ramp = (n: number) => smoothstep(n + 0.5, 0, 2 * OVERLAP);
  return Float64Array.from({ length: side }, (_, n) => ramp(n) * ramp(side - 1 - n));
}

function blend(blocks: readonly Placed<Eroded>[], name: "heights" | "base" | "sediment", window: Window): Field {
  const sums = new Float64Array(window.width * window.height), shares = getShares();
  for (const placed of blocks) {
    const held = grow(placed.window, OVERLAP), values = placed.block[name], part = overlap(held, window);
    const firstX = part.left - held.left | 0, firstZ = part.top - held.top | 0;
    for (let z = 0; z < part.height; z++) {
      const from = indexIn(held, part.left, part.top + z), to = indexIn(window, part.left, part.top + z);
      for (let x = 0; x < part.width; x++) sums[to + x] += values[from + x] * shares[firstX + x] * shares[firstZ + z];
    }
  }
  return new Float32Array(sums);
}

/** `eroded` are the four blocks that meet in the middle of `own`. */
export function drainBlock(world: World, level: number, own: Window, eroded: readonly Placed<Eroded>[]): Land {
  const window = grow(own, level > 0 ? HALO : FINEST_HALO), { seaLevel, heightStep } = world;
  const cellFlow = getCellFlow(world, level);
  const heights = blend(eroded, "heights", window), water = gather(eroded, "water", window);
  const curves = gatherCurves(eroded, grow(window, CURVE_REACH + WIDEST_RIVER / 2));
  const beds = drawBeds(world, level, curves, window), fixed = new Uint8Array(heights.length);
  const tops = createField(window);
  for (let i = 0; i < heights.length; i++) {
    if (beds.heights[i] < water[i]) water[i] = DRY;
    if (water[i] !== DRY || beds.heights[i] !== Infinity) fixed[i] = 1;
    tops[i] = water[i] !== DRY ? water[i] : fixed[i] ? beds.heights[i] : Math.max(heights[i], seaLevel);
  }
  raiseShores(window, tops, water, fixed);
  holdWater(window, heights, water, tops);
  for (let i = 0; i < heights.length; i++) if (water[i] === DRY && beds.heights[i] === Infinity) fixed[i] = 0;
  const { surface, areas } = findDrainage({ ...window, heights: tops }, -Infinity, fixed);

  const channels = appendCurves([], curves, own);
  if (level > 0) {
    const receivers = findReceivers(window, surface, fixed, world.key);
    const counts = sumNearAreas(receivers, MOST_NEW_CELLS, LONGEST_NEW_STREAM);
    const findJunction = (from: readonly number[], i: number) =>
      fixed[i] ? pickEnd(curves, beds.curves[i], from) : undefined;
    const paths = { window, surface, water, receivers, areas: counts, findJunction };
    for (const value of traceChannels(paths, own, cellFlow)) channels.push(value);
  }

  const filling = createField(window), { flow } = beds;
  for (let i = 0; i < heights.length; i++) {
    filling[i] = surface[i] - tops[i];
    heights[i] = water[i] === DRY ? surface[i] : roundBed(heights[i], water[i], heightStep);
    flow[i] = Math.max(flow[i], Math.min(areas[i], MOST_NEW_CELLS) * cellFlow);
  }
  const cut = (field: Field) => crop(field, window, own), sediment = blend(eroded, "sediment", own);
  const filled = cut(filling);
  for (let i = 0; i < sediment.length; i++) sediment[i] += filled[i];
  const base = blend(eroded, "base", own);
  return {
    heights: cut(heights),
    base,
    sediment,
    water: cut(water),
    flow: cut(flow),
    channels: Float64Array.from(channels),
  };
}
