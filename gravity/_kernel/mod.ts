// Gravitational accelerations, by the exact sum or by a tree, in either precision; and whole steps of massless particles.

import { sumExactly } from "./exact";
import { pairsBytes } from "./pairs";
import { fitsSingle, loadPoints, pointsBytes, prepare, sourceCount, storeAccelerations, sumsAreFinite } from "./points";
import { sumTree } from "./tree_code";
import { walkBytes } from "./walk";

export { MOST_SOURCES, setStage, SOURCE_INDICES, SOURCE_MASSES, SOURCE_RADII } from "./particles/stage";
export { setMotions, stepParticles } from "./particles/step";

/** A tree costs about as much as this many pairs for each body. */
const TREE_COST: f64 = 600;

/** How much scratch memory `accelerate` needs. */
export function scratchBytes(count: i32, theta: f64): usize {
  return pointsBytes(count) + (theta > 0 ? max(walkBytes(count), pairsBytes(count)) : pairsBytes(count));
}

function sum<T>(count: i32, masses: usize, positions: usize, scratch: usize, theta: f64): void {
  loadPoints<T>(count, masses, positions);
  const pairCount = <f64> sourceCount * (<f64> count - 0.5 * sourceCount);
  if (theta > 0 && pairCount > TREE_COST * count) return sumTree<T>(count, scratch, theta);
  sumExactly<T>(count, scratch);
}

/**
 * Fills `out` with the accelerations of `count` bodies. All three arrays are f64.
 * With `single`, the sums are taken in Float32, unless the swarm spans more than Float32 can hold.
 */
export function accelerate(
  count: i32,
  masses: usize,
  positions: usize,
  out: usize,
  scratch: usize,
  g: f64,
  softening: f64,
  theta: f64,
  single: bool,
): void {
  // A step that has overflowed keeps its bad position, which its caller reports.
  if (!prepare(count, masses, positions, scratch, g, softening, 0)) return memory.fill(out, 0, 24 * count);
  const rest = scratch + pointsBytes(count);
  const trySingle = single && fitsSingle;
  if (trySingle) sum<f32>(count, masses, positions, rest, theta);
  if (!trySingle || !sumsAreFinite(count)) sum<f64>(count, masses, positions, rest, theta);
  storeAccelerations(count, out);
}
