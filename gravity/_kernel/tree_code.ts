// The tree code. The errors of the nodes mostly cancel in a round swarm, but add up in a flat one, so no one tolerance
// suits both. A few bodies are therefore summed exactly, and the tolerance is tightened until the tree agrees.

import { isSoftened, softenOpening } from "./opening";
import { lengthSquared, pointAt, points, read, softeningSquared, sumAt, X, Z } from "./points";
import { pull } from "./pull";
import { childOf, endOf, firstOf, NODE_BYTES } from "./tree";
import { listedCount, prepareWalks, sumGroup } from "./walk";

const GROUP_SIZE = 96;

/** The first tolerance to try at theta 0.5. It grows as theta³. */
const TOLERANCE: f64 = 0.0008;
/** The RMS error that the samples must meet at theta 0.5, which leaves room for their scatter. It grows as theta². */
const TARGET: f64 = 0.0018;
/** Smaller errors than this cannot be told from the rounding of Float32. */
const FINEST_TARGET: f64 = 0.00005;
const MAX_ROUNDS = 4;
/** A list of more sources than this over theta is at least twice as long as those in a uniform cube. */
const COSTLY_LIST: f64 = 1500;

/** The samples are runs of neighbouring records, spread evenly through the tree. */
const RUNS = 16, RUN_LENGTH = 4, RUN_BYTES = 24 * RUN_LENGTH;
const EXACT = memory.data(RUNS * RUN_BYTES, 16);

/** The mean number of sources that the last `sampleError` listed for a sample. */
let sampleCost: f64 = 0;

function isGroup(node: usize): bool {
  return childOf(node) == 0 || endOf(node) - firstOf(node) <= GROUP_SIZE;
}

function startOfRun(root: usize, run: i32): i32 {
  return (2 * run + 1) * endOf(root) / (2 * RUNS);
}

function groupOf(root: usize, index: i32): usize {
  let node = root;
  while (!isGroup(node)) node = childOf(node) + (index < endOf(childOf(node)) ? 0 : NODE_BYTES);
  return node;
}

function sumSamplesExactly<T>(root: usize): void {
  for (let run = 0; run < RUNS; run++) {
    const first = startOfRun(root, run);
    pull<T>(first, first + RUN_LENGTH, points, pointAt<T>(endOf(root)));
    memory.copy(EXACT + run * RUN_BYTES, sumAt(first), RUN_BYTES);
  }
}

function relativeErrorSquared(actual: usize, exact: usize): f64 {
  let miss2: f64 = 0;
  for (let axis = X; axis <= Z; axis++) {
    const miss = read<f64>(actual, axis) - read<f64>(exact, axis);
    miss2 += miss * miss;
  }
  return lengthSquared(exact) > 0 ? miss2 / lengthSquared(exact) : 0;
}

/** The RMS relative error that `tolerance` gives the samples. */
function sampleError<T>(root: usize, tolerance: f64): f64 {
  let total: f64 = 0, count: f64 = 0;
  sampleCost = 0;
  for (let run = 0; run < RUNS; run++) {
    const first = startOfRun(root, run), group = groupOf(root, first), end = min(first + RUN_LENGTH, endOf(group));
    sumGroup<T>(group, first, end, tolerance);
    sampleCost += <f64> listedCount / RUNS;
    for (let index = first; index < end; index++, count++) {
      total += relativeErrorSquared(sumAt(index), EXACT + run * RUN_BYTES + 24 * (index - first));
    }
  }
  return sqrt(total / count);
}

function chooseTolerance<T>(root: usize, theta: f64): f64 {
  const scale = theta / 0.5, target = max(TARGET * scale * scale, FINEST_TARGET);
  let tolerance = TOLERANCE * scale * scale * scale;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const excess = sampleError<T>(root, tolerance) / target;
    if (!(excess > 1)) break;
    // The error goes about as tolerance^(2/3). Cutting deeper than that keeps lucky samples from ending the search.
    tolerance *= max(0.9 / (excess * excess), 0.05);
  }
  return tolerance;
}

/**
 * Chooses the rule for opening nodes, and returns the tolerance for it. The plain rule takes every source for a point,
 * so in a clump that is smaller than the softening, where the pulls are weak and smooth, it opens every node. Only such
 * a swarm gets the softened rule, so that all others keep their bits.
 */
function chooseRule<T>(root: usize, theta: f64): f64 {
  softenOpening(false);
  const plainTolerance = chooseTolerance<T>(root, theta), plainCost = sampleCost;
  if (softeningSquared == 0 || plainCost * theta <= COSTLY_LIST) return plainTolerance;
  softenOpening(true);
  const tolerance = chooseTolerance<T>(root, theta);
  softenOpening(sampleCost < 0.8 * plainCost);
  return isSoftened ? tolerance : plainTolerance;
}

function sumGroups<T>(node: usize, tolerance: f64): void {
  if (isGroup(node)) return sumGroup<T>(node, firstOf(node), endOf(node), tolerance);
  sumGroups<T>(childOf(node), tolerance);
  sumGroups<T>(childOf(node) + NODE_BYTES, tolerance);
}

/** Writes the accelerations of all `count` records, of which there are at least some hundreds. */
export function sumTree<T>(count: i32, scratch: usize, theta: f64): void {
  const root = prepareWalks<T>(count, scratch);
  sumSamplesExactly<T>(root);
  sumGroups<T>(root, chooseRule<T>(root, theta));
}
