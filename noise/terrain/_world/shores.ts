// Keeps standing water level and held in.

import type { Field } from "../_erode/grid.ts";
import type { Shift } from "../_erode/passes.ts";
import { createField, DRY, getSteps, type Window } from "./blocks.ts";

/** The level of the water that each sample may lie under: the highest among the four coarser samples around it. */
export function spreadWater(coarse: Field, under: Window, window: Window, shift: Shift, seaLevel: number): Field {
  const water = createField(window), { width } = under;
  const marginX = window.left / 2 - under.left, marginZ = window.top / 2 - under.top;
  for (let z = 0, i = 0; z < window.height; z++) {
    for (let x = 0; x < window.width; x++, i++) {
      const at = ((z + shift.y[i]) / 2 + marginZ | 0) * width + ((x + shift.x[i]) / 2 + marginX | 0);
      water[i] = Math.max(seaLevel, coarse[at], coarse[at + 1], coarse[at + width], coarse[at + width + 1]);
    }
  }
  return water;
}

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
