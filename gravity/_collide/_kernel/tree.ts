// A bounding-volume tree for spheres that move in straight lines. Each node has a box for the start of the sweep and
// one for its end, and the box between them bounds its spheres at any time between. So bodies that travel together,
// however fast, are never mistaken for neighbours of everything along their way.

import { calmIslandOf, count, moveOf, originOf, radiusOf } from "./spheres";

// The nodes are in depth-first order, so a node's first child is the next node. For each axis, a node has the low side
// at times 0 and 1, and then the high side at times 0 and 1. Five i32, an f32 and an f64 follow, at these byte offsets.
const SECOND_CHILD = 96, PARENT = 100, SPHERE = 104, HAS_SIZE = 108, CALM_ISLAND = 112, WIDTH = 116, SLACK = 120;
export const NODE_BYTES = 128, AXIS_BYTES = 32, HIGH = 16;

/** While the tree is built, each sphere has an entry: x, y and z of the middle of its path, and then its index. */
const ENTRY_BYTES = 32, ENTRY_SPHERE = 24;

export let root: usize = 0;
/** For each sphere, the address of its leaf. */
let leaves: usize = 0;
/** The addresses of the other nodes, each after its children. */
let branches: usize = 0, branchesEnd: usize = 0;

export function treeBytes(sphereCount: i32): usize {
  return <usize> sphereCount * (2 * NODE_BYTES + ENTRY_BYTES + 8);
}

/** 0 for a leaf. */
// @inline
export function secondChildOf(node: usize): usize {
  return load<usize>(node, SECOND_CHILD);
}

// @inline
export function sphereOf(leaf: usize): i32 {
  return load<i32>(leaf, SPHERE);
}

/** Whether any sphere in the node is more than a point. A path that has overflowed counts as one, since it would meet all. */
// @inline
export function hasSize(node: usize): bool {
  return load<i32>(node, HAS_SIZE) != 0;
}

/** How far outside the node's box a contact could still be found, through rounding or just after the sweep's end. */
// @inline
export function slackOf(node: usize): f64 {
  return load<f64>(node, SLACK);
}

/** The sum of the sides of a branch's box at the start. */
// @inline
export function widthOf(node: usize): f32 {
  return load<f32>(node, WIDTH);
}

/** The island in which all of the node's spheres were calm at the last `fitTree`; or 0. */
// @inline
export function calmIslandIn(node: usize): i32 {
  return load<i32>(node, CALM_ISLAND);
}

// @inline
function fitLeaf(leaf: usize, sphere: i32): void {
  const size = radiusOf(sphere), radius = f64x2.splat(size < 0 ? -Infinity : size);
  let slack = 1e-8 * abs(size);
  for (let axis = 0; axis < 3; axis++) {
    const start = originOf(sphere, axis), path = f64x2(start, start + moveOf(sphere, axis));
    v128.store(leaf + axis * AXIS_BYTES, f64x2.sub(path, radius));
    v128.store(leaf + axis * AXIS_BYTES, f64x2.add(path, radius), HIGH);
    slack += 1e-8 * abs(moveOf(sphere, axis)) + 1e-14 * abs(start);
  }
  store<f64>(leaf, slack, SLACK);
  store<i32>(leaf, i32(size > 0) & i32(isFinite(slack)), HAS_SIZE);
}

/** Fits a branch along one axis, and returns its side there. */
// @inline
function fitAxis(at: usize, first: usize, second: usize): v128 {
  const low = f64x2.pmin(v128.load(first), v128.load(second));
  const high = f64x2.pmax(v128.load(first, HIGH), v128.load(second, HIGH));
  v128.store(at, low);
  v128.store(at, high, HIGH);
  return f64x2.sub(high, low);
}

// @inline
function fitBranch(node: usize): void {
  const first = node + NODE_BYTES, second = secondChildOf(node);
  const x = fitAxis(node, first, second), y = fitAxis(node + AXIS_BYTES, first + AXIS_BYTES, second + AXIS_BYTES);
  const z = fitAxis(node + 2 * AXIS_BYTES, first + 2 * AXIS_BYTES, second + 2 * AXIS_BYTES);
  store<f32>(node, <f32> f64x2.extract_lane(f64x2.add(f64x2.add(x, y), z), 0), WIDTH);
  v128.store64_lane(node, f64x2.pmax(v128.load64_zero(first, SLACK), v128.load64_zero(second, SLACK)), 0, SLACK);
  store<i32>(node, load<i32>(first, HAS_SIZE) | load<i32>(second, HAS_SIZE), HAS_SIZE);
}

/** Brings the tree up to date after a sphere has changed. */
export function refit(sphere: i32): void {
  const leaf = load<usize>(leaves + 4 * sphere);
  fitLeaf(leaf, sphere);
  for (let node = load<usize>(leaf, PARENT); node != 0; node = load<usize>(node, PARENT)) fitBranch(node);
}

/** Parts the entries from `first` to `end` at the middle of their longest side, and returns the second part's start. */
function partition(first: usize, end: usize): usize {
  let lowXy = v128.load(first), highXy = lowXy, lowZ = v128.load64_zero(first, 16), highZ = lowZ;
  for (let entry = first + ENTRY_BYTES; entry < end; entry += ENTRY_BYTES) {
    const xy = v128.load(entry), z = v128.load64_zero(entry, 16);
    lowXy = f64x2.pmin(lowXy, xy);
    highXy = f64x2.pmax(highXy, xy);
    lowZ = f64x2.pmin(lowZ, z);
    highZ = f64x2.pmax(highZ, z);
  }
  let axis = 0, low = f64x2.extract_lane(lowXy, 0), high = f64x2.extract_lane(highXy, 0);
  for (let other = 1; other < 3; other++) {
    const otherLow = other == 1 ? f64x2.extract_lane(lowXy, 1) : f64x2.extract_lane(lowZ, 0);
    const otherHigh = other == 1 ? f64x2.extract_lane(highXy, 1) : f64x2.extract_lane(highZ, 0);
    if (otherHigh - otherLow > high - low) axis = other, low = otherLow, high = otherHigh;
  }

  const middle = (low + high) / 2;
  let split = first;
  for (let entry = first; entry < end; entry += ENTRY_BYTES) {
    // An entry that stays is swapped with itself, which costs less than a branch that cannot be predicted.
    const isLow = <usize> (load<f64>(entry + 8 * axis) < middle), partner = entry - isLow * (entry - split);
    const head = v128.load(entry), rest = v128.load(entry, 16);
    v128.store(entry, v128.load(partner));
    v128.store(entry, v128.load(partner, 16), 16);
    v128.store(partner, head);
    v128.store(partner, rest, 16);
    split += isLow * ENTRY_BYTES;
  }
  return split > first && split < end ? split : first + (end - first) / (2 * ENTRY_BYTES) * ENTRY_BYTES;
}

function buildNode(node: usize, parent: usize, first: usize, end: usize): void {
  store<usize>(node, parent, PARENT);
  if (end - first == ENTRY_BYTES) {
    const sphere = load<i32>(first, ENTRY_SPHERE);
    store<usize>(node, 0, SECOND_CHILD);
    store<i32>(node, sphere, SPHERE);
    store<usize>(leaves + 4 * sphere, node);
  } else {
    const split = partition(first, end), second = node + (split - first) / ENTRY_BYTES * 2 * NODE_BYTES;
    store<usize>(node, second, SECOND_CHILD);
    buildNode(node + NODE_BYTES, node, first, split);
    buildNode(second, node, split, end);
    store<usize>(branchesEnd, node);
    branchesEnd += 4;
  }
}

/** Fits every node to the spheres as they are now, and keeps the tree's shape. */
export function fitTree(): void {
  for (let sphere = 0; sphere < count; sphere++) {
    const leaf = load<usize>(leaves + 4 * sphere);
    store<i32>(leaf, calmIslandOf(sphere), CALM_ISLAND);
    fitLeaf(leaf, sphere);
  }
  for (let at = branches; at < branchesEnd; at += 4) {
    const node = load<usize>(at), island = calmIslandIn(secondChildOf(node));
    store<i32>(node, island == calmIslandIn(node + NODE_BYTES) ? island : 0, CALM_ISLAND);
    fitBranch(node);
  }
}

/** Builds the tree of the spheres, of which there is at least one, in `treeBytes(count)` at `scratch`. */
export function buildTree(scratch: usize): void {
  const entries = scratch + <usize> count * 2 * NODE_BYTES;
  root = scratch;
  leaves = entries + <usize> count * ENTRY_BYTES;
  branchesEnd = branches = leaves + 4 * count;
  for (let sphere = 0; sphere < count; sphere++) {
    const entry = entries + sphere * ENTRY_BYTES;
    for (let axis = 0; axis < 3; axis++) {
      store<f64>(entry + 8 * axis, originOf(sphere, axis) + moveOf(sphere, axis) / 2);
    }
    store<i32>(entry, sphere, ENTRY_SPHERE);
  }
  buildNode(root, 0, entries, leaves);
  fitTree();
}
