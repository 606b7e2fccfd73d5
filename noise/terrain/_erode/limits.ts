// What erosion of a single map must leave alone: the ground under a mask, and that below the floor.

import type { MapGround } from "./detail.ts";
import { type Field, type Grid, modulo } from "./grid.ts";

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
  const spread = new Float32Array(to.width * to.height), ends = to.wraps ? 0 : 1;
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
