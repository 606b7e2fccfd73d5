// The bridge to the kernel's solver for bodies that must not close.

import { growKernel, loadKernel } from "../../_internal/wasm.ts";
import {
  CONSTRAINT_BYTES,
  CONSTRAINT_FIRST,
  CONSTRAINT_FIRST_YIELD,
  CONSTRAINT_LEAST,
  CONSTRAINT_PUSH,
  CONSTRAINT_SECOND,
  CONSTRAINT_SECOND_YIELD,
  CONSTRAINT_X,
  CONSTRAINT_Y,
  CONSTRAINT_Z,
  KERNEL,
} from "./_kernel.generated.ts";
import type { NearPair } from "./near_pairs.ts";

/** When to stop. */
export interface Effort {
  /** A round's changes are small enough once their RMS is this many times the weight of the lightest island. */
  readonly tolerance: number;
  readonly rounds: number;
}

/** Neighbours in the list share bodies. Dealing four runs of it out in turn lets a processor work on four at once. */
function placeOf(index: number, count: number): number {
  const run = count >> 2;
  return index < 4 * run ? 4 * (index % run) + Math.floor(index / run) : index;
}

/**
 * Changes `vectors`, which are velocities or accelerations, until `sign` times each pair's parting is at least its
 * entry in `least`. Returns how hard each pair was pushed. The pushes conserve momentum and angular momentum.
 */
export function solvePushes(
  pairs: readonly NearPair[],
  least: readonly number[],
  vectors: Float64Array,
  sign: number,
  { tolerance, rounds }: Effort,
): number[] {
  const count = pairs.length, stride = CONSTRAINT_BYTES / 8;
  const at = growKernel(KERNEL, { vectors: vectors.byteLength, records: CONSTRAINT_BYTES * count });
  const kernel = loadKernel(KERNEL), { buffer } = kernel.memory;
  const solved = new Float64Array(buffer, at.vectors, vectors.length);
  const records = new Float64Array(buffer, at.records, stride * count).fill(0);
  const addresses = new Uint32Array(buffer, at.records, 2 * stride * count);
  let weight = Infinity;
  for (let i = 0; i < count; i++) {
    const pair = pairs[i], k = stride * placeOf(i, count);
    records[k + CONSTRAINT_X] = sign * pair.x;
    records[k + CONSTRAINT_Y] = sign * pair.y;
    records[k + CONSTRAINT_Z] = sign * pair.z;
    records[k + CONSTRAINT_FIRST_YIELD] = pair.firstYield;
    records[k + CONSTRAINT_SECOND_YIELD] = pair.secondYield;
    records[k + CONSTRAINT_LEAST] = least[i];
    addresses[2 * k + CONSTRAINT_FIRST] = at.vectors + 24 * pair.first;
    addresses[2 * k + CONSTRAINT_SECOND] = at.vectors + 24 * pair.second;
    weight = Math.min(weight, pair.island.weight);
  }
  solved.set(vectors);
  kernel.solveConstraints(at.records, count, tolerance * weight, rounds);
  vectors.set(solved);
  return pairs.map((_, i) => records[stride * placeOf(i, count) + CONSTRAINT_PUSH]);
}
