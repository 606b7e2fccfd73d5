// Which way water runs at the top level of a world, where no coarser rivers say.
//
// Water runs down the steepest slope. From each pit, a search for the lowest pass finds a way to lower ground, and that
// way is routed as if it were a ditch. A pit with no such way within a fixed distance holds a lake with no outlet.
// Each step looks only a fixed distance around, and water only ever runs down, so all blocks agree and no path loops.

import { hashInteger, randomAt } from "../../../_internal/hash.ts";
import { popHeap, pushHeap } from "../../../_internal/heap.ts";
import { generateNoise } from "../../generate_noise.ts";
import { roughen } from "../_erode/detail.ts";
import type { Field } from "../_erode/grid.ts";
import { stepOf } from "../_input/scale.ts";
import type { World } from "../_input/world.ts";
import { ALIGNED, BLOCK, copyInto, createField, crop, findBlocks, findSteepest, getSteps } from "./blocks.ts";
import { grow, indexIn, STAGGERED, type Window } from "./blocks.ts";
import { recall } from "./cache.ts";

/** The paths of water over a block. */
export type Routes = {
  readonly heights: Field;
  /** The neighbour that a sample drains to, or -1. */
  readonly directions: Int8Array;
  /** A bit for each neighbour that drains to a sample. */
  readonly inflows: Uint8Array;
  /** Where a sample drains to nothing: the height of its lake. */
  readonly pools: Field;
  /** From -1 to 1: how readily rivers cut the rock. */
  readonly softness: Field;
};

/** Cells that a search may go from its pit. With the two that routing looks around, it stays under half a block. */
const SEARCH_RADIUS = 29;
/** The cells that a lake with no outlet covers. */
const CLOSED_LAKE_CELLS = 48;
/** In cells at a slope of 1. Without bumps, the streams on a smooth slope would run side by side. */
const BUMPS = 0.3, BUMP_MARGIN = 3;
const SOFTNESS_WAVELENGTH = 28;

/** The heights, with a trace of noise that leaves no two equal. */
function getHeights(world: World, own: Window): { heights: Float64Array<ArrayBuffer> } {
  return recall("shape", `${world.id} ${own.left} ${own.top}`, () => {
    const window = grow(own, BUMP_MARGIN), cellSize = world.cellSize * stepOf(world.top);
    const shape = world.shape.sample(window, cellSize), unused = createField(window);
    const ground = { ...window, cellSize, heights: shape, base: unused, sediment: createField(window) };
    const amplitude = BUMPS * Math.sqrt(world.strength) * world.roughness;
    const inCells = Math.min(1, world.valleySpacing / cellSize);
    roughen(ground, hashInteger(world.key, 0), amplitude * inCells, { x: window.left, y: window.top });
    const heights = Float64Array.from(crop(shape, window, own));
    const key = hashInteger(hashInteger(world.key, own.left), own.top);
    for (let i = 0; i < heights.length; i++) heights[i] += randomAt(key, i) * world.heightStep;
    return { heights };
  });
}

function gatherHeights(world: World, window: Window): Float64Array {
  const out = new Float64Array(window.width * window.height);
  for (const placed of findBlocks(window, STAGGERED, (own) => getHeights(world, own))) {
    copyInto(out, window, placed.block.heights, placed.window);
  }
  return out;
}

/** Of the pits in a block: x, z and height of each sample of their ditches, and x, z and level of their lakes. */
function getDitches(world: World, own: Window): { ditches: Float64Array; lakes: Float64Array } {
  return recall("ditches", `${world.id} ${own.left} ${own.top}`, () => {
    const window = grow(own, SEARCH_RADIUS + 1), { left, top, width } = window;
    const heights = gatherHeights(world, window), steps = getSteps(window), search = createSearch(heights, window);
    const ditches: number[] = [], lakes: number[] = [];
    for (let z = own.top; z < own.top + BLOCK; z++) {
      for (let x = own.left, pit = indexIn(window, x, z); x < own.left + BLOCK; x++, pit++) {
        if (heights[pit] < world.seaLevel || findSteepest(heights, pit, steps) >= 0) continue;
        const { path, level } = search(pit);
        if (path.length === 0) lakes.push(x, z, level);
        path.forEach((sample, n) => {
          const height = heights[path[0]] + (heights[pit] - heights[path[0]]) * n / path.length;
          ditches.push(left + sample % width, top + Math.floor(sample / width), height);
        });
      }
    }
    return { ditches: Float64Array.from(ditches), lakes: Float64Array.from(lakes) };
  });
}

/** Floods from a pit until lower ground is met. The path runs back from there, and is empty if none is in reach. */
function createSearch(heights: Float64Array, window: Window): (pit: number) => { path: number[]; level: number } {
  const { width } = window, steps = getSteps(window), isLower = (a: number, b: number) => heights[a] < heights[b];
  const reachedFrom = new Int32Array(heights.length), reachedBy = new Int32Array(heights.length).fill(-1);
  return (pit) => {
    const front = [pit], path: number[] = [], pitX = pit % width, pitZ = Math.floor(pit / width);
    let level = heights[pit];
    reachedBy[pit] = pit;
    for (let count = 0;; count++) {
      const sample = popHeap(front, isLower);
      if (heights[sample] < heights[pit]) {
        for (let on = sample; on !== pit; on = reachedFrom[on]) path.push(on);
        return { path, level };
      }
      if (count < CLOSED_LAKE_CELLS) level = Math.max(level, heights[sample]);
      const distance = Math.max(Math.abs(sample % width - pitX), Math.abs(Math.floor(sample / width) - pitZ));
      if (distance === SEARCH_RADIUS) return { path, level };
      for (let k = 0; k < 8; k++) {
        const neighbor = sample + steps[k];
        if (reachedBy[neighbor] === pit) continue;
        reachedBy[neighbor] = pit;
        reachedFrom[neighbor] = sample;
        pushHeap(front, neighbor, isLower);
      }
    }
  };
}

/** Calls `visit` for each x, z and height of a list that lies in the window. */
function forEachIn(window: Window, list: Float64Array, visit: (sample: number, height: number) => void): void {
  for (let n = 0; n < list.length; n += 3) {
    const x = list[n] - window.left, z = list[n + 1] - window.top;
    if (x >= 0 && x < window.width && z >= 0 && z < window.height) visit(z * window.width + x, list[n + 2]);
  }
}

export function getRoutes(world: World, own: Window): Routes {
  return recall("routes", `${world.id} ${own.left} ${own.top}`, () => {
    const window = grow(own, 2), ground = gatherHeights(world, window), dug = ground.slice(), steps = getSteps(window);
    const heights = crop(Float32Array.from(ground), window, own), pools = heights.slice();
    for (const { block } of findBlocks(grow(window, SEARCH_RADIUS), ALIGNED, (at) => getDitches(world, at))) {
      forEachIn(window, block.ditches, (sample, height) => dug[sample] = Math.min(dug[sample], height));
      forEachIn(own, block.lakes, (sample, level) => pools[sample] = level);
    }

    const all = new Int8Array(dug.length).fill(-1);
    for (let z = 1; z < window.height - 1; z++) {
      for (let x = 1, i = z * window.width + 1; x < window.width - 1; x++, i++) {
        if (ground[i] >= world.seaLevel) all[i] = findSteepest(dug, i, steps);
      }
    }
    const directions = new Int8Array(heights.length), inflows = new Uint8Array(heights.length);
    for (let z = 0, i = 0; z < BLOCK; z++) {
      for (let x = 0, at = indexIn(window, own.left, own.top + z); x < BLOCK; x++, i++, at++) {
        directions[i] = all[at];
        for (let k = 0; k < 8; k++) if (all[at + steps[k]] === (k ^ 1)) inflows[i] |= 1 << k;
      }
    }
    const noise = { seed: world.key, frequency: 1 / SOFTNESS_WAVELENGTH, origin: { x: own.left, y: own.top } };
    return { heights, directions, inflows, pools, softness: generateNoise({ ...own, ...noise }).data };
  });
}
