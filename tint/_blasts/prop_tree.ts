// Finds the props near a blast. It is a bounding-box tree that is split only where blasts search it, and only after
// the first few, so a step with one blast costs one scan and a step with thousands costs a logarithm each.

import type { Vec3 } from "../../_internal/types.ts";
import type { Props } from "./hits.ts";

interface Ball {
  readonly center: Vec3;
  readonly radius: number;
}

interface Node {
  /** The corners of a box around the props' balls. */
  readonly minX: number;
  readonly minY: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxY: number;
  readonly maxZ: number;
  /** A leaf's run of the tree's `members`. That of a branch is empty. */
  readonly start: number;
  end: number;
  /** A branch's two parts, until they empty. */
  low: Node | null;
  high: Node | null;
}

export interface PropTree {
  /** x, y, z and radius of each prop. */
  readonly balls: Float64Array;
  /** The props' indices, leaf by leaf. */
  readonly members: Int32Array;
  /** The share of its health that each prop has lost, as it changes. At 1 a prop leaves the tree. */
  readonly damage: readonly number[];
  /** The result of the last search. */
  readonly found: Int32Array;
  foundCount: number;
  root: Node | null;
  searches: number;
}

const LEAF_SIZE = 48;
const SAMPLE_SIZE = 32;
/** Up to this many results are sorted by insertion, which allocates nothing. */
const FEW_FOUND = 32;
/** Splitting down to a leaf costs about as much as this many scans of every prop. */
const SEARCHES_BEFORE_SPLIT = 8;
/** Balls are widened by this share of their numbers' size, so that rounding never hides a prop at the edge of a blast. */
const SLACK = 1e-12;

function createLeaf({ balls, members }: PropTree, start: number, end: number): Node {
  let minX = Infinity, minY = Infinity, minZ = Infinity, maxX = -Infinity, maxY = -Infinity, maxZ = -Infinity;
  for (let i = start; i < end; i++) {
    const at = 4 * members[i], x = balls[at], y = balls[at + 1], z = balls[at + 2], radius = balls[at + 3];
    if (x - radius < minX) minX = x - radius;
    if (y - radius < minY) minY = y - radius;
    if (z - radius < minZ) minZ = z - radius;
    if (x + radius > maxX) maxX = x + radius;
    if (y + radius > maxY) maxY = y + radius;
    if (z + radius > maxZ) maxZ = z + radius;
  }
  return { minX, minY, minZ, maxX, maxY, maxZ, start, end, low: null, high: null };
}

export function createPropTree(props: Props, damage: readonly number[]): PropTree {
  const balls = new Float64Array(4 * props.length), members = new Int32Array(props.length);
  let count = 0;
  for (let index = 0; index < props.length; index++) {
    const prop = props[index];
    if (prop === null || damage[index] === 1) continue;
    const { position: { x, y, z }, radius = 0 } = prop;
    balls[4 * index] = x;
    balls[4 * index + 1] = y;
    balls[4 * index + 2] = z;
    balls[4 * index + 3] = radius + SLACK * (radius + Math.abs(x) + Math.abs(y) + Math.abs(z));
    members[count++] = index;
  }
  const found = new Int32Array(count);
  const tree: PropTree = { balls, members, damage, found, foundCount: 0, root: null, searches: 0 };
  tree.root = createLeaf(tree, 0, count);
  return tree;
}

/** The axis along which a sample of the props lies furthest apart, and the sample's mean along it. */
function chooseCut({ balls, members }: PropTree, { start, end }: Node): { axis: number; mean: number } {
  const step = Math.ceil((end - start) / SAMPLE_SIZE), count = Math.ceil((end - start) / step);
  let widestAxis = 0, mean = 0, widest = -1;
  for (let axis = 0; axis < 3; axis++) {
    let min = Infinity, max = -Infinity, sum = 0;
    for (let i = start; i < end; i += step) {
      const value = balls[4 * members[i] + axis];
      if (value < min) min = value;
      if (value > max) max = value;
      sum += value;
    }
    if (max - min <= widest) continue;
    widestAxis = axis;
    mean = sum / count;
    widest = max - min;
  }
  return { axis: widestAxis, mean };
}

function split(tree: PropTree, leaf: Node): void {
  const { balls, members } = tree, { start, end } = leaf, { axis, mean } = chooseCut(tree, leaf);
  let middle = start;
  for (let i = start; i < end; i++) {
    const index = members[i];
    if (balls[4 * index + axis] >= mean) continue;
    members[i] = members[middle];
    members[middle++] = index;
  }
  // Props that seem all to lie at one point are simply halved.
  if (middle === start || middle === end) middle = (start + end) >> 1;
  leaf.low = createLeaf(tree, start, middle);
  leaf.high = createLeaf(tree, middle, end);
  leaf.end = start;
}

function scanLeaf(tree: PropTree, leaf: Node, { center, radius }: Ball): void {
  const { balls, members, damage, found } = tree, reach = radius * (1 + SLACK);
  let kept = leaf.start;
  for (let i = leaf.start; i < leaf.end; i++) {
    const index = members[i], at = 4 * index;
    if (damage[index] === 1) continue;
    members[kept++] = index;
    const x = balls[at] - center.x, y = balls[at + 1] - center.y, z = balls[at + 2] - center.z;
    const within = reach + balls[at + 3];
    if (x * x + y * y + z * z <= within * within) found[tree.foundCount++] = index;
  }
  leaf.end = kept;
}

function isOutOfReach(node: Node, { center: { x, y, z }, radius }: Ball): boolean {
  const reach = radius * (1 + SLACK);
  return node.minX > x + reach || node.maxX < x - reach || node.minY > y + reach || node.maxY < y - reach ||
    node.minZ > z + reach || node.maxZ < z - reach;
}

/** Adds the props in reach to the tree's `found`, and returns what is left of `node` without the destroyed ones. */
function searchNode(tree: PropTree, node: Node | null, ball: Ball): Node | null {
  if (node === null || isOutOfReach(node, ball)) return node;
  if (node.end - node.start > LEAF_SIZE && tree.searches > SEARCHES_BEFORE_SPLIT) split(tree, node);
  if (node.end > node.start) {
    scanLeaf(tree, node, ball);
    return node.end > node.start ? node : null;
  }
  node.low = searchNode(tree, node.low, ball);
  node.high = searchNode(tree, node.high, ball);
  return node.low && node.high ? node : node.low ?? node.high;
}

function sortFound({ found, foundCount }: PropTree): void {
  if (foundCount > FEW_FOUND) return void found.subarray(0, foundCount).sort();
  for (let i = 1; i < foundCount; i++) {
    const index = found[i];
    let hole = i;
    for (; hole > 0 && found[hole - 1] > index; hole--) found[hole] = found[hole - 1];
    found[hole] = index;
  }
}

/**
 * Puts the standing props that touch `ball`, give or take rounding, at the start of `tree.found` in the order of the
 * list, and returns how many they are.
 */
export function searchPropTree(tree: PropTree, ball: Ball): number {
  tree.searches++;
  tree.foundCount = 0;
  tree.root = searchNode(tree, tree.root, ball);
  sortFound(tree);
  return tree.foundCount;
}
