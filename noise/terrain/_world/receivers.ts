// Paths of water that depend only on the ground and its place in the world, and not on the window that holds it.

import { hashInteger } from "../../../_internal/hash.ts";
import type { Field } from "../_erode/grid.ts";
import { findSteepest, getSteps, type Window } from "./blocks.ts";

const UNKNOWN = -1;

/** The sample that each drains to, on a surface with no hollows. Fixed samples and the edges drain to themselves. */
export function findReceivers(window: Window, surface: Field, fixed: Uint8Array, key: number): Int32Array {
  const { left, top, width, height } = window, steps = getSteps(window), receivers = new Int32Array(surface.length);
  let flats: number[] = [];
  for (let z = 0, i = 0; z < height; z++) {
    for (let x = 0; x < width; x++, i++) {
      receivers[i] = i;
      if (fixed[i] || x === 0 || z === 0 || x === width - 1 || z === height - 1) continue;
      let k = findSteepest(surface, i, steps);
      // A stream beside a river joins it, rather than running on at its side.
      for (let n = 0; k >= 0 && n < 8 && !fixed[i + steps[k]]; n++) {
        if (fixed[i + steps[n]] && surface[i + steps[n]] < surface[i]) k = n;
      }
      receivers[i] = k < 0 ? UNKNOWN : i + steps[k];
      if (k < 0) flats.push(i);
    }
  }
  // A flat drains in rings from its outlets. Each sample picks at random among its neighbours in the ring before.
  while (flats.length > 0) {
    const picks = flats.map((i) => {
      for (let k = 0, first = UNKNOWN; k < 8; k++) {
        if (first === UNKNOWN) first = hashInteger(hashInteger(key, left + i % width), top + Math.floor(i / width)) & 7;
        const neighbor = i + steps[first + k & 7];
        if (receivers[neighbor] !== UNKNOWN && surface[neighbor] === surface[i]) return neighbor;
      }
      return UNKNOWN;
    });
    flats = flats.filter((i, n) => (receivers[i] = picks[n]) === UNKNOWN);
  }
  return receivers;
}

/** How many cells drain through each sample, up to `most`. */
export function sumAreas(receivers: Int32Array, most: number): Field {
  const areas = new Float32Array(receivers.length).fill(1), waiting = new Uint8Array(receivers.length);
  for (let i = 0; i < receivers.length; i++) waiting[receivers[i]]++;
  // A sample passes its area on once all that drain to it have. One that drains to itself waits for ever.
  const PASSED = 255;
  for (let first = 0; first < receivers.length; first++) {
    for (let i = first; waiting[i] === 0; i = receivers[i]) {
      waiting[i] = PASSED;
      waiting[receivers[i]]--;
      areas[receivers[i]] = Math.min(most, areas[receivers[i]] + areas[i]);
    }
  }
  return areas;
}
