// Where water goes: a priority flood (Barnes, Lehman and Mulla) from the edges and the sea, then flow split among
// all lower neighbours.

import { mix32 } from "../../../../_internal/hash.ts";
import type { Field, Grid } from "../../../../noise/terrain/_erode/grid.ts";
import { createHeightQueue } from "./height_queue.ts";

/** The paths of water over a grid. */
export interface Drainage {
  /** Index steps to the eight neighbours, the four diagonal ones last. */
  readonly steps: Int32Array;
  /** Every sample, each after those that it drains to. */
  readonly order: Int32Array;
  /** The height of standing water, or of the ground where there is none. */
  readonly surface: Field;
  /** The neighbour that a sample mainly drains to. Water leaves the map at a sample that is its own receiver. */
  readonly receivers: Int32Array;
  /** How many cells drain through a sample, its own included. */
  readonly areas: Field;
}

const UNREACHED = -1;

/** Visits each sample on the grid's edge once, with its nearest neighbour toward the middle. */
export function forEachEdge({ width, height }: Grid, visit: (edge: number, inner: number) => void): void {
  for (let y = 0; y < height; y++) {
    const innerY = Math.max(1, Math.min(height - 2, y));
    const step = y === 0 || y === height - 1 ? 1 : width - 1;
    for (let x = 0; x < width; x += step) visit(y * width + x, innerY * width + Math.max(1, Math.min(width - 2, x)));
  }
}

export function findDrainage(grid: Grid, heights: Field, seaLevel: number): Drainage {
  const { width } = grid, count = heights.length;
  const drainage = {
    steps: Int32Array.of(1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width),
    order: new Int32Array(count),
    surface: heights.slice(),
    receivers: new Int32Array(count).fill(UNREACHED),
    areas: new Float32Array(count).fill(1),
  };
  flood(drainage, grid, heights, seaLevel);
  accumulate(drainage);
  return drainage;
}

/** Lets water rise from the outlets. Each sample's receiver is the one from which the water reached it. */
function flood({ steps, order, surface, receivers }: Drainage, grid: Grid, heights: Field, seaLevel: number): void {
  const count = heights.length, queue = createHeightQueue(heights);
  let end = 0;
  for (let i = 0; i < count; i++) {
    if (heights[i] >= seaLevel) continue;
    surface[i] = seaLevel;
    order[end++] = receivers[i] = i;
  }
  forEachEdge(grid, (edge) => {
    if (receivers[edge] === UNREACHED) queue.push(receivers[edge] = edge);
  });

  // From `done` to `end`, `order` holds the front of the pool being filled, which comes before any higher ground.
  for (let done = 0, seaCount = end; done < count; done++) {
    if (done === end) end = queue.popLowest(order, end);
    // Advancing the front in a shuffled order makes streams wander over flats instead of following the grid.
    const pick = end - done > 1 && done >= seaCount ? done + (mix32(order[done]) >>> 1) % (end - done) : done;
    const sample = order[pick], level = surface[sample];
    order[pick] = order[done];
    order[done] = sample;
    for (let k = 0; k < 8; k++) {
      // A step off one side lands on the edge of the other, which is already reached.
      const neighbor = sample + steps[k];
      if (neighbor < 0 || neighbor >= count || receivers[neighbor] !== UNREACHED) continue;
      receivers[neighbor] = sample;
      if (heights[neighbor] > level) {
        queue.push(neighbor);
      } else {
        surface[neighbor] = level;
        order[end++] = neighbor;
      }
    }
  }
}

/** Sums the areas downstream, and points the receivers down the steepest slopes. */
function accumulate(drainage: Drainage): void {
  const { order, receivers, steps, areas } = drainage;
  const shares = new Float64Array(8);
  for (let n = order.length - 1; n >= 0; n--) {
    const sample = order[n];
    if (receivers[sample] === sample) continue;
    let total = 0, steepest = 0;
    for (let k = 0; k < 8; k++) {
      const slope = getDescent(drainage, sample, k);
      // The fourth power gathers water into streams, and still lets it spread on open slopes.
      total += shares[k] = slope * slope * (slope * slope);
      if (slope <= steepest) continue;
      steepest = slope;
      receivers[sample] = sample + steps[k];
    }
    passOn(drainage, areas, sample, shares, total);
  }
}

/** The drop for each cell of distance toward neighbour `k`, or 0 where it is not lower. */
export function getDescent({ surface, steps }: Drainage, sample: number, k: number): number {
  const drop = surface[sample] - surface[sample + steps[k]];
  return (drop + Math.abs(drop)) * (k < 4 ? 0.5 : 0.5 * Math.SQRT1_2);
}

/** Adds a sample's load to its neighbours' in proportion to `shares`, or to its receiver's on a flat. */
export function passOn(drainage: Drainage, loads: Field, sample: number, shares: Float64Array, total: number): void {
  const { steps, receivers } = drainage;
  if (total === 0) {
    loads[receivers[sample]] += loads[sample];
    return;
  }
  const each = loads[sample] / total;
  for (let k = 0; k < 8; k++) loads[sample + steps[k]] += each * shares[k];
}
