// The walk of the tree. Neighbouring bodies share one walk and one list of sources (Barnes 1990). A node stands in for
// its bodies when the error of doing so, its second moment over distance⁴, is small beside the group's acceleration,
// which a coarse walk estimates first. For the same accuracy, that opens far fewer nodes than a fixed opening angle.

import { copyPoint, lengthSquared, MASS, pointAt, pointBytes, read, softeningSquared, sumAt, X, Y, Z } from "./points";
import { pull } from "./pull";
import {
  buildTree,
  childOf,
  endOf,
  firstOf,
  highX,
  highY,
  highZ,
  lowX,
  lowY,
  lowZ,
  measure,
  NODE_BYTES,
  RADIUS2,
  SPREAD,
  treeBytes,
} from "./tree";

/** However small its error looks, a node's radius must be under this share of its distance. */
const WIDEST_ANGLE: f64 = 0.9;

const MAX_PASSES = 3;

/** Keeps a division by zero from happening, and is too small to matter otherwise. */
const TINY: f64 = 1e-200;

let root: usize = 0;
/** Addresses of the nodes that are still to be looked at. */
let queue: usize = 0;
/** Addresses of the leaves that had to be opened. */
let leaves: usize = 0;
/** The sources of the present group, as records. */
let list: usize = 0;

export function walkBytes(count: i32): usize {
  return treeBytes(count) + <usize> (count + 2) * (32 + 8 + 4);
}

/** Puts the children of a node on the queue if `wanted`, without a branch, and returns the queue's new end. */
function enqueueChildren(tail: usize, child: usize, wanted: i32): usize {
  store<usize>(tail, child);
  store<usize>(tail, child + NODE_BYTES, 4);
  return tail + 8 * wanted;
}

/** Roughly, the acceleration that everything outside `group` gives the middle of its box, which was just measured. */
function estimateAcceleration<T>(group: usize): f64 {
  const x = 0.5 * (lowX + highX), y = 0.5 * (lowY + highY), z = 0.5 * (lowZ + highZ);
  const groupRadius2 = (x - lowX) * (x - lowX) + (y - lowY) * (y - lowY) + (z - lowZ) * (z - lowZ);
  let ax: f64 = 0, ay: f64 = 0, az: f64 = 0;
  store<usize>(queue, root);
  for (let head = queue, tail = queue + 4; head < tail; head += 4) {
    const node = load<usize>(head), child = childOf(node);
    if (node == group) continue;
    const dx = read<T>(node, X) - x, dy = read<T>(node, Y) - y, dz = read<T>(node, Z) - z;
    // Blurring by the group's size keeps one near neighbour from speaking for the whole group.
    const square = dx * dx + dy * dy + dz * dz + groupRadius2 + softeningSquared;
    const holdsGroup = i32(firstOf(node) <= firstOf(group)) & i32(endOf(node) >= endOf(group));
    const open = i32(child != 0) & (holdsGroup | i32(read<T>(node, RADIUS2) > square));
    tail = enqueueChildren(tail, child, open);
    const weight = f64(1 - open) * read<T>(node, MASS) / (square * sqrt(square) + TINY);
    ax += dx * weight;
    ay += dy * weight;
    az += dz * weight;
  }
  return sqrt(ax * ax + ay * ay + az * az);
}

/** Four times the squared distance from `at` to the interval `center` ± `half`. */
function gapSquared4<T>(at: T, center: T, half: T): T {
  const gap = abs<T>(at - center) - half;
  const twice = gap + abs<T>(gap);
  return twice * twice;
}

/** Adds a record to the list if `wanted` and it has mass, without a branch, and returns the list's new end. */
function append<T>(listEnd: usize, record: usize, wanted: i32): usize {
  copyPoint<T>(listEnd, record);
  return listEnd + pointBytes<T>() * (wanted & i32(read<T>(record, MASS) > 0));
}

/** Lists the sources that act on the box that was just measured, and returns the list's end. */
function listSources<T>(allowedError: f64): usize {
  const x = <T> (0.5 * (lowX + highX)), y = <T> (0.5 * (lowY + highY)), z = <T> (0.5 * (lowZ + highZ));
  // The half sizes are measured from the rounded centre, so that the box still holds every body.
  const halfX = <T> max(highX - x, x - lowX),
    halfY = <T> max(highY - y, y - lowY),
    halfZ = <T> max(highZ - z, z - lowZ);
  const spreadLimit = <T> (0.25 * sqrt(allowedError));
  const radiusLimit = <T> (0.25 * WIDEST_ANGLE * WIDEST_ANGLE);

  let listEnd = list, leavesEnd = leaves;
  store<usize>(queue, root);
  for (let head = queue, tail = queue + 4; head < tail; head += 4) {
    const node = load<usize>(head), child = childOf(node);
    const gap = gapSquared4<T>(read<T>(node, X), x, halfX) + gapSquared4<T>(read<T>(node, Y), y, halfY) +
      gapSquared4<T>(read<T>(node, Z), z, halfZ);
    const open = i32(read<T>(node, SPREAD) > spreadLimit * gap) | i32(read<T>(node, RADIUS2) > radiusLimit * gap);
    listEnd = append<T>(listEnd, node, 1 - open);
    tail = enqueueChildren(tail, child, open & i32(child != 0));
    store<usize>(leavesEnd, node);
    leavesEnd += 4 * (open & i32(child == 0));
  }

  for (let entry = leaves; entry < leavesEnd; entry += 4) {
    const leaf = load<usize>(entry), end = pointAt<T>(endOf(leaf));
    for (let point = pointAt<T>(firstOf(leaf)); point < end; point += pointBytes<T>()) {
      listEnd = append<T>(listEnd, point, 1);
    }
  }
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
  let expected = estimateAcceleration<T>(group);
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    pull<T>(first, end, list, listSources<T>(tolerance * expected));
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
  queue = list + <usize> (count + 2) * 32;
  leaves = queue + <usize> (count + 2) * 8;
  buildTree<T>(root, count);
  return root;
}
