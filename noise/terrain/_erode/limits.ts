// What erosion of a single map must leave alone: the ground under a mask, and that below the floor.

import type { MapGround } from "./detail.ts";
import { blur, type Field, type Grid, modulo } from "./grid.ts";

/** Beside protected ground, erosion adds no more than this to the slope, so that a road is not left on a wall. */
const EMBANKMENT_SLOPE = 0.4;
const FIRMLY_HELD = 0.9;

/** Lifts the ground back to the floor, or to the rough map where that is lower. */
export function holdFloor({ smooth, heights }: MapGround, floor: number): void {
  if (floor === -Infinity) return;
  for (let i = 0; i < heights.length; i++) heights[i] = Math.max(heights[i], Math.min(floor, smooth[i]));
}

/** Moves each sample back toward the rough map, by its share in `mask`. */
export function restoreMasked({ smooth, base, heights, sediment }: MapGround, mask: Field): void {
  for (let i = 0; i < mask.length; i++) {
    const kept = 1 - mask[i];
    base[i] = smooth[i] + kept * (base[i] - smooth[i]);
    heights[i] = smooth[i] + kept * (heights[i] - smooth[i]);
    sediment[i] *= kept;
  }
}

/**
 * How much of each pass to undo on a coarser grid. A sample takes the strongest mask in its cell: an average would lose
 * a narrow road, and the valleys cut through it would leave it on a wall. The fourth power keeps a faint mask from
 * adding up, over many passes, to a full one.
 */
export function spreadMask(mask: Field, from: Grid, to: Grid): Field {
  const spread = new Float32Array(to.width * to.height), ends = to.wrap ? 0 : 1;
  const nearest = (index: number, fine: number, coarse: number) =>
    modulo(Math.round(index * (coarse - ends) / (fine - ends)), coarse);
  for (let y = 0, i = 0; y < from.height; y++) {
    const row = nearest(y, from.height, to.height) * to.width;
    for (let x = 0; x < from.width; x++, i++) {
      const sample = row + nearest(x, from.width, to.width), square = mask[i] * mask[i];
      spread[sample] = Math.max(spread[sample], square * square);
    }
  }
  return spread;
}

/** How far the ground may move from the rough map: not at all where it is held, and more farther from there. */
export function findLeeway({ width, height, cellSize, wrap }: Grid, held: Field): Field {
  const leeway = held.map((share) => share > FIRMLY_HELD ? 0 : Infinity), step = EMBANKMENT_SLOPE * cellSize;
  const at = (x: number, y: number) =>
    wrap || x >= 0 && y >= 0 && x < width && y < height
      ? leeway[modulo(y, height) * width + modulo(x, width)]
      : Infinity;
  // A chamfer distance: one sweep forward and one back, and both again to carry it across the joins of a wrapped grid.
  for (const way of wrap ? [1, -1, 1, -1] : [1, -1]) {
    for (let n = 0; n < leeway.length; n++) {
      const i = way > 0 ? n : leeway.length - 1 - n, x = i % width, y = (i - x) / width;
      const straight = Math.min(at(x - way, y), at(x, y - way));
      const diagonal = Math.min(at(x - 1, y - way), at(x + 1, y - way));
      leeway[i] = Math.min(leeway[i], straight + step, diagonal + Math.SQRT2 * step);
    }
  }
  // Blurring takes out the ribs that the steps of a slanting edge would leave.
  const grid = { width, height, cellSize, wrap };
  return blur(grid, blur(grid, leeway)).map((blurred, i) => Math.min(blurred, 2 * leeway[i]));
}

export function keepWithinLeeway({ smooth, heights }: MapGround, leeway: Field): void {
  for (let i = 0; i < heights.length; i++) {
    heights[i] = Math.max(smooth[i] - leeway[i], Math.min(smooth[i] + leeway[i], heights[i]));
  }
}
