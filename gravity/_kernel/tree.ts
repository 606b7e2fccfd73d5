// A k-d tree over the records. Each node's tight box is halved across its longest side, which always separates some
// bodies, so there are fewer than two nodes a body. Bodies that coincide stay in one leaf, however many they are.

import { MASS, pointAt, pointBytes, read, swapPoints, write, X, Y, Z } from "./points";

// A node opens with a record, which is its monopole. Two more fields of type `T` follow:
/** The square root of the second moment, Σ m s², about the centre of mass. */
export const SPREAD = 4;
/** The squared distance from the centre of mass to the farthest corner of the box. */
export const RADIUS2 = 5;
// Then come four i32, at these byte offsets. The second child follows the first, and a leaf's child is 0.
const FIRST = 48, END = 52, CHILD = 56, FIRST_SOURCE = 60;
export const NODE_BYTES = 64;

/** The most records in a leaf, unless they all coincide. Such a leaf has no size, and is never opened. */
export const LEAF_SIZE = 4;

let nextNode: usize = 0;

/** The box that `measure` found. */
export let lowX: f64 = 0, lowY: f64 = 0, lowZ: f64 = 0, highX: f64 = 0, highY: f64 = 0, highZ: f64 = 0;

export function firstOf(node: usize): i32 {
  return load<i32>(node, FIRST);
}

export function endOf(node: usize): i32 {
  return load<i32>(node, END);
}

export function childOf(node: usize): usize {
  return load<usize>(node, CHILD);
}

/** A leaf keeps its massless records first, and this is where they end. */
export function firstSourceOf(leaf: usize): i32 {
  return load<i32>(leaf, FIRST_SOURCE);
}

export function treeBytes(count: i32): usize {
  return <usize> count * 2 * NODE_BYTES;
}

/** Finds the tight box of records `first` to `end`. */
export function measure<T>(first: i32, end: i32): void {
  // In Float32 one vector holds a whole record; in Float64 a second one holds z.
  const Z_OFFSET = sizeof<T>() == 8 ? 16 : 0, Z_LANE: u8 = sizeof<T>() == 8 ? 0 : 2;
  let low = v128.load(pointAt<T>(first)), high = low;
  let lowRest = v128.load(pointAt<T>(first), Z_OFFSET), highRest = lowRest;
  for (let index = first + 1; index < end; index++) {
    const head = v128.load(pointAt<T>(index)), rest = v128.load(pointAt<T>(index), Z_OFFSET);
    low = v128.pmin<T>(low, head);
    high = v128.pmax<T>(high, head);
    lowRest = v128.pmin<T>(lowRest, rest);
    highRest = v128.pmax<T>(highRest, rest);
  }
  lowX = v128.extract_lane<T>(low, 0);
  lowY = v128.extract_lane<T>(low, 1);
  lowZ = v128.extract_lane<T>(lowRest, Z_LANE);
  highX = v128.extract_lane<T>(high, 0);
  highY = v128.extract_lane<T>(high, 1);
  highZ = v128.extract_lane<T>(highRest, Z_LANE);
}

/** The length of the diagonal of the box that `measure` found. */
export function diagonal(): f64 {
  const width = highX - lowX, height = highY - lowY, depth = highZ - lowZ;
  return sqrt(width * width + height * height + depth * depth);
}

/** Moves the records on the low side of the middle of `low` to `high` to the front, and returns where they end. */
function partition<T>(first: i32, end: i32, axis: i32, low: f64, high: f64): i32 {
  let middle = <T> (0.5 * (low + high));
  if (middle == <T> high) middle = <T> low;
  let split = first;
  for (let index = first; index < end; index++) {
    const isLow = read<T>(pointAt<T>(index), axis) <= middle;
    // Swapping every time costs less than a branch that cannot be predicted.
    swapPoints<T>(index, split);
    split += i32(isLow);
  }
  return split;
}

/** Gives `node` the mass, centre and spread of the records or nodes at addresses `parts` to `partsEnd`. */
function combine<T>(node: usize, parts: usize, partsEnd: usize, areNodes: bool): void {
  const stride = areNodes ? <usize> NODE_BYTES : pointBytes<T>();
  // Sums are taken about the first part, so that the centre of coincident bodies is exactly their position.
  const x0: f64 = read<T>(parts, X), y0: f64 = read<T>(parts, Y), z0: f64 = read<T>(parts, Z);
  let mass: f64 = 0, x: f64 = 0, y: f64 = 0, z: f64 = 0, moment: f64 = 0;
  for (let part = parts; part < partsEnd; part += stride) {
    const m: f64 = read<T>(part, MASS);
    mass += m;
    x += m * (read<T>(part, X) - x0);
    y += m * (read<T>(part, Y) - y0);
    z += m * (read<T>(part, Z) - z0);
  }
  const share: f64 = mass > 0 ? 1 / mass : 0;
  x = x0 + x * share;
  y = y0 + y * share;
  z = z0 + z * share;
  for (let part = parts; part < partsEnd; part += stride) {
    const dx = read<T>(part, X) - x, dy = read<T>(part, Y) - y, dz = read<T>(part, Z) - z;
    const spread: f64 = areNodes ? read<T>(part, SPREAD) : 0;
    moment += read<T>(part, MASS) * (dx * dx + dy * dy + dz * dz) + spread * spread;
  }
  write<T>(node, X, <T> x);
  write<T>(node, Y, <T> y);
  write<T>(node, Z, <T> z);
  write<T>(node, MASS, <T> mass);
  write<T>(node, SPREAD, <T> sqrt(moment));
}

function farthestSquared(center: f64, low: f64, high: f64): f64 {
  const reach = abs(center - 0.5 * (low + high)) + 0.5 * (high - low);
  return reach * reach;
}

function buildNode<T>(node: usize, first: i32, end: i32): void {
  measure<T>(first, end);
  const x0 = lowX, y0 = lowY, z0 = lowZ, x1 = highX, y1 = highY, z1 = highZ;
  const width = x1 - x0, height = y1 - y0, depth = z1 - z0;
  const isLeaf = end - first <= LEAF_SIZE || width + height + depth == 0;
  const child: usize = isLeaf ? 0 : nextNode;
  store<i32>(node, first, FIRST);
  store<i32>(node, end, END);
  store<usize>(node, child, CHILD);

  if (isLeaf) {
    store<i32>(node, partition<T>(first, end, MASS, 0, 0), FIRST_SOURCE);
    combine<T>(node, pointAt<T>(first), pointAt<T>(end), false);
  } else {
    let split: i32;
    if (width >= height && width >= depth) split = partition<T>(first, end, X, x0, x1);
    else if (height >= depth) split = partition<T>(first, end, Y, y0, y1);
    else split = partition<T>(first, end, Z, z0, z1);
    nextNode += 2 * NODE_BYTES;
    buildNode<T>(child, first, split);
    buildNode<T>(child + NODE_BYTES, split, end);
    combine<T>(node, child, child + 2 * NODE_BYTES, true);
  }

  const radius2 = farthestSquared(read<T>(node, X), x0, x1) + farthestSquared(read<T>(node, Y), y0, y1) +
    farthestSquared(read<T>(node, Z), z0, z1);
  // A node without mass has nothing inside worth opening it for.
  write<T>(node, RADIUS2, <T> (read<T>(node, MASS) > 0 ? radius2 : 0));
}

/** Sorts the first `count` records, which must be finite, into a tree whose root is at `root`. */
export function buildTree<T>(root: usize, count: i32): void {
  nextNode = root + NODE_BYTES;
  buildNode<T>(root, 0, count);
}
