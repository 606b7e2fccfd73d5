// Keeps standing water level and held in.

import type { Field } from "../_erode/grid.ts";
import { DRY, getSteps, type Window } from "./blocks.ts";

/**
 * Turns into a sill each sample of water that has a lower neighbour, wet or dry: the ground there rises to the water's
 * level. No surface changes, so one pass is enough, and afterwards any two wet neighbours have the same level.
 */
export function holdWater(window: Window, heights: Field, water: Field, surface: Field): void {
  const { width, height } = window, steps = getSteps(window);
  for (let z = 1; z < height - 1; z++) {
    for (let i = z * width + 1; i < (z + 1) * width - 1; i++) {
      for (let k = 0; k < 8 && water[i] !== DRY; k++) {
        if (surface[i + steps[k]] >= water[i]) continue;
        heights[i] = water[i];
        water[i] = DRY;
      }
    }
  }
}

/** Raises the ground that is not `fixed` to the level of any water beside it, so that erosion drains no lake. */
export function raiseShores(window: Window, surface: Field, water: Field, fixed: Uint8Array): void {
  const { width, height } = window, steps = getSteps(window);
  for (let z = 1; z < height - 1; z++) {
    for (let i = z * width + 1; i < (z + 1) * width - 1; i++) {
      for (let k = 0; k < 8 && water[i] !== DRY; k++) {
        if (!fixed[i + steps[k]] && surface[i + steps[k]] < water[i]) surface[i + steps[k]] = water[i];
      }
    }
  }
}

/** A bed under water, in whole steps as the level is, so that the two differ by exactly a 32-bit float. */
export function roundBed(bed: number, level: number, step: number): number {
  return Math.min(Math.round(bed / step) * step, level - step) + 0;
}
