// Paths of water that depend only on the ground and its place in the world, and not on the window that holds it.

import { hashInteger } from "../../../_internal/hash.ts";
import type { Field } from "../_erode/grid.ts";
import { findSteepest, getSteps, type Window } from "./blocks.ts";

const UNKNOWN = -1, PASSED = 255;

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
  // A flat drains in rings from its outlets. Each sample picks at random among its neighbours in the ring before,
  // and a straight one if it can, so that no two paths cross.
  while (flats.length > 0) {
    const picks = flats.map((i) => {
      const first = hashInteger(hashInteger(key, left + i % width), top + Math.floor(i / width));
      for (let k = 0; k < 8; k++) {
        const neighbor = i + steps[(k & 4) + (first + k & 3)];
        if (receivers[neighbor] !== UNKNOWN && surface[neighbor] === surface[i]) return neighbor;
      }
      return UNKNOWN;
    });
    flats = flats.filter((i, n) => (receivers[i] = picks[n]) === UNKNOWN);
  }
  return receivers;
}

/** Calls `pass` for each sample and its receiver, once it has been called for all that drain to that sample. */
function passDownstream(receivers: Int32Array, pass: (from: number, to: number) => void): void {
  const waiting = new Uint8Array(receivers.length);
  // A sample that drains to itself waits for ever.
  for (let i = 0; i < receivers.length; i++) waiting[receivers[i]]++;
  for (let first = 0; first < receivers.length; first++) {
    for (let i = first; waiting[i] === 0; i = receivers[i]) {
      waiting[i] = PASSED;
      waiting[receivers[i]]--;
      pass(i, receivers[i]);
    }
  }
}

/** How many cells drain through each sample. */
export function sumAreas(receivers: Int32Array): Field {
  const areas = new Float32Array(receivers.length).fill(1);
  passDownstream(receivers, (from, to) => areas[to] += areas[from]);
  return areas;
}

/**
 * As {@linkcode sumAreas}, up to `most`, which a stream also reaches as it grows `longest` cells long. So the result
 * depends on nothing farther upstream than that.
 */
export function sumNearAreas(receivers: Int32Array, most: number, longest: number): Field {
  const areas = new Float32Array(receivers.length).fill(1), lengths = new Uint8Array(receivers.length).fill(1);
  passDownstream(receivers, (from, to) => {
    const share = lengths[from] / longest;
    areas[from] = Math.min(most, Math.max(areas[from], Math.floor(most * share * share * share * share)));
    areas[to] += areas[from];
    lengths[to] = Math.min(longest, Math.max(lengths[to], lengths[from] + 1));
  });
  return areas;
}
