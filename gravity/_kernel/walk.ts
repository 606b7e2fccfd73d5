// The walk of the tree. Neighbouring bodies share one walk and one list of sources (Barnes 1990). The error allowed to
// a node is a share of the group's acceleration, which a coarse walk estimates first.

import { isSoftened, judge } from "./opening";
import {
  copyPoint,
  lengthSquared,
  MASS,
  pointAt,
  pointBytes,
  read,
  softeningSquared,
  sumAt,
  write,
  X,
  Y,
  Z,
} from "./points";
import { addDistantPull, pull } from "./pull";
import {
  buildTree,
  childOf,
  diagonal,
  endOf,
  firstOf,
  firstSourceOf,
  highX,
  highY,
  highZ,
  LEAF_SIZE,
  lowX,
  lowY,
  lowZ,
  measure,
  NODE_BYTES,
  RADIUS2,
  SPREAD,
  treeBytes,
} from "./tree";

const MAX_PASSES = 3;

/** Entries to spare in each array, for the writes past its end that save branches. */
const SPARE = 8;

/** Keeps a division by zero from happening, and is too small to matter otherwise. */
const TINY: f64 = 1e-200;

let root: usize = 0;
/** Addresses of the nodes that are still to be looked at. */
let queue: usize = 0;
/** Whether to open each node of one level of the queue. */
let verdicts: usize = 0;
/** Addresses of the leaves that had to be opened. */
let leaves: usize = 0;
/** The sources that act on the present group from outside, as records. */
let list: usize = 0;

/** How many sources the last `sumGroup` listed, over all its passes. */
export let listedCount: i32 = 0;

export function walkBytes(count: i32): usize {
  return treeBytes(count) + <usize> (count + SPARE) * (32 + 8 + 8 + 4);
}

/** Puts the children of a node on the queue if `wanted`, without a branch, and returns the queue's new end. */
function enqueueChildren(tail: usize, child: usize, wanted: i32): usize {
  store<usize>(tail, child);
  store<usize>(tail, child + NODE_BYTES, 4);
  return tail + 8 * wanted;
}

/** 1 if `group` is within `node`, and otherwise 0. */
// @inline
function holds(node: usize, group: usize): i32 {
  return i32(firstOf(node) <= firstOf(group)) & i32(endOf(node) >= endOf(group));
}

/** Roughly, the acceleration that everything outside `group` gives the middle of its box, which was just measured. */
function estimateAcceleration<T>(group: usize): f64 {
  const x = 0.5 * (lowX + highX), y = 0.5 * (lowY + highY), z = 0.5 * (lowZ + highZ);
  const groupRadius2 = 0.25 * diagonal() * diagonal();
  let ax: f64 = 0, ay: f64 = 0, az: f64 = 0;
  store<usize>(queue, root);
  for (let head = queue, tail = queue + 4; head < tail; head += 4) {
    const node = load<usize>(head), child = childOf(node);
    if (node == group) continue;
    const dx = read<T>(node, X) - x, dy = read<T>(node, Y) - y, dz = read<T>(node, Z) - z;
    // Blurring by the group's size keeps one near neighbour from speaking for the whole group.
    const square = dx * dx + dy * dy + dz * dz + groupRadius2 + softeningSquared;
    const open = i32(child != 0) & (holds(node, group) | i32(read<T>(node, RADIUS2) > square));
    tail = enqueueChildren(tail, child, open);
    const weight = f64(1 - open) * read<T>(node, MASS) / (square * sqrt(square) + TINY);
    ax += dx * weight;
    ay += dy * weight;
    az += dz * weight;
  }
  return sqrt(ax * ax + ay * ay + az * az);
}

/** Adds a record to the list if `wanted` and it has mass, without a branch, and returns the list's new end. */
function append<T>(listEnd: usize, record: usize, wanted: i32): usize {
  copyPoint<T>(listEnd, record);
  return listEnd + pointBytes<T>() * (wanted & i32(read<T>(record, MASS) > 0));
}

/**
 * The mass of a point that pulls on the box just measured as `node` does. Within the softening length, even a round node
 * pulls less than its mass would from its centre, by 5/2 × its second moment × ε² / (r² + ε²)², and those errors add up.
 */
// @inline
function softenedMass<T>(node: usize): f64 {
  const dx = read<T>(node, X) - 0.5 * (lowX + highX), dy = read<T>(node, Y) - 0.5 * (lowY + highY);
  const dz = read<T>(node, Z) - 0.5 * (lowZ + highZ), square = dx * dx + dy * dy + dz * dz + softeningSquared;
  const spread: f64 = read<T>(node, SPREAD), mass: f64 = read<T>(node, MASS);
  return max(0.5 * mass, mass - 2.5 * spread * spread * softeningSquared / (square * square));
}

/** Adds the sources of a leaf to the list, and returns the list's new end. */
// @inline
function appendLeaf<T>(listEnd: usize, leaf: usize): usize {
  const sources = pointAt<T>(firstSourceOf(leaf));
  // Copying a full leaf every time costs less than a loop whose length cannot be predicted.
  for (let offset: usize = 0; offset < pointBytes<T>() * LEAF_SIZE; offset += pointBytes<T>()) {
    copyPoint<T>(listEnd + offset, sources + offset);
  }
  return listEnd + pointAt<T>(endOf(leaf)) - sources;
}

/** Lists the sources outside `group`, whose box was just measured, and returns the list's end. */
function listSources<T>(group: usize, allowedError: f64): usize {
  let listEnd = list, leavesEnd = leaves;
  store<usize>(queue, root);
  for (let head = queue, tail = queue + 4; head < tail;) {
    // A whole level is judged at once, padded with the root.
    v128.store(tail, v128.splat<u32>(root));
    judge<T>(verdicts, head, tail, allowedError);
    for (let levelEnd = tail, verdict = verdicts; head < levelEnd; head += 4, verdict += sizeof<T>()) {
      const node = load<usize>(head), child = childOf(node);
      if (node == group) continue;
      // The softened rule can pass a node that holds the group, which would count the group twice.
      const open = (load<i32>(verdict) & 1) | (isSoftened ? holds(node, group) : 0);
      const record = listEnd;
      listEnd = append<T>(listEnd, node, 1 - open);
      if (isSoftened) write<T>(record, MASS, <T> softenedMass<T>(node));
      tail = enqueueChildren(tail, child, open & i32(child != 0));
      store<usize>(leavesEnd, node);
      leavesEnd += 4 * (open & i32(child == 0));
    }
  }
  for (let entry = leaves; entry < leavesEnd; entry += 4) listEnd = appendLeaf<T>(listEnd, load<usize>(entry));
  return listEnd;
}

/** The acceleration that is typical of records `first` to `end` as far as relative errors go: the weak ones rule. */
function weakestAcceleration(first: i32, end: i32): f64 {
  let weakness: f64 = 0;
  for (let index = first; index < end; index++) weakness += 1 / lengthSquared(sumAt(index));
  return sqrt(<f64> (end - first) / weakness);
}

/**
 * Writes the accelerations of records `first` to `end`, which belong to `group`. `tolerance` is the error allowed to
 * one node, as a share of the group's acceleration.
 */
export function sumGroup<T>(group: usize, first: i32, end: i32, tolerance: f64): void {
  measure<T>(firstOf(group), endOf(group));
  // A group that is all at one point, which may be of any size, exerts nothing on itself.
  const own = pointAt<T>(firstOf(group)), ownEnd = diagonal() > 0 ? pointAt<T>(endOf(group)) : own;
  let expected = estimateAcceleration<T>(group);
  listedCount = 0;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    pull<T>(first, end, own, ownEnd);
    // Bodies that coincide share a leaf, so nothing outside the group coincides with a body in it.
    const listEnd = listSources<T>(group, tolerance * expected);
    addDistantPull<T>(first, end, list, listEnd);
    listedCount += <i32> ((listEnd - list) / pointBytes<T>());
    // Where the pulls nearly cancel, the estimate is far too high, and only the sum itself shows it.
    const actual = weakestAcceleration(first, end);
    if (!(actual < 0.65 * expected)) break;
    expected = max(actual, expected / 1000);
  }
}

/** Builds the tree of all `count` records in `walkBytes(count)` at `scratch`, and returns its root. */
export function prepareWalks<T>(count: i32, scratch: usize): usize {
  root = scratch;
  list = root + treeBytes(count);
  queue = list + <usize> (count + SPARE) * 32;
  verdicts = queue + <usize> (count + SPARE) * 8;
  leaves = verdicts + <usize> (count + SPARE) * 8;
  buildTree<T>(root, count);
  return root;
}
