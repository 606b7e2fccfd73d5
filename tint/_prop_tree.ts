// Finds the props near a blast. It is a bounding-box tree that is split only where blasts search it, and only after
// the first few, so a step with one blast costs one scan and a step with thousands costs a logarithm each.

import type { Vec3 } from "../_internal/types.ts";
import type { Props } from "./_blast.ts";

interface Node {
  /** The corners of a box around the props' balls. */
  readonly min: Vec3;
  readonly max: Vec3;
  /** A leaf's props. A branch has none. */
  members: number[];
  /** A branch's two parts, less those that have emptied. */
  children: Node[];
}

export interface PropTree {
  /** x, y, z and radius of each prop. */
  readonly balls: Float64Array;
  /** The share of its health that each prop has lost, as it changes. At 1 a prop leaves the tree. */
  readonly damage: readonly number[];
  readonly root: Node;
  searches: number;
}

const LEAF_SIZE = 32;
const SAMPLE_SIZE = 32;
/** Splitting down to a leaf costs about as much as this many scans of every prop. */
const SEARCHES_BEFORE_SPLIT = 8;
/** Balls are widened by this share of their numbers' size, so that rounding never hides a prop at the edge of a blast. */
const SLACK = 1e-12;

function createLeaf(balls: Float64Array, members: number[]): Node {
  let minX = Infinity, minY = Infinity, minZ = Infinity, maxX = -Infinity, maxY = -Infinity, maxZ = -Infinity;
  for (let i = 0; i < members.length; i++) {
    const at = 4 * members[i], x = balls[at], y = balls[at + 1], z = balls[at + 2], radius = balls[at + 3];
    if (x - radius < minX) minX = x - radius;
    if (y - radius < minY) minY = y - radius;
    if (z - radius < minZ) minZ = z - radius;
    if (x + radius > maxX) maxX = x + radius;
    if (y + radius > maxY) maxY = y + radius;
    if (z + radius > maxZ) maxZ = z + radius;
  }
  return { min: { x: minX, y: minY, z: minZ }, max: { x: maxX, y: maxY, z: maxZ }, members, children: [] };
}

export function createPropTree(props: Props, damage: readonly number[]): PropTree {
  const balls = new Float64Array(4 * props.length), members: number[] = [];
  for (let index = 0; index < props.length; index++) {
    const prop = props[index];
    if (prop === null || damage[index] === 1) continue;
    const { position: { x, y, z }, radius = 0 } = prop;
    balls[4 * index] = x;
    balls[4 * index + 1] = y;
    balls[4 * index + 2] = z;
    balls[4 * index + 3] = radius + SLACK * (radius + Math.abs(x) + Math.abs(y) + Math.abs(z));
    members.push(index);
  }
  return { balls, damage, root: createLeaf(balls, members), searches: 0 };
}

/** The axis along which a sample of the props lies furthest apart, and the sample's mean along it. */
function chooseCut(balls: Float64Array, members: readonly number[]): { axis: number; mean: number } {
  const step = Math.ceil(members.length / SAMPLE_SIZE), count = Math.ceil(members.length / step);
  let best = { axis: 0, mean: 0 }, widest = -1;
  for (let axis = 0; axis < 3; axis++) {
    let min = Infinity, max = -Infinity, sum = 0;
    for (let i = 0; i < members.length; i += step) {
      const value = balls[4 * members[i] + axis];
      if (value < min) min = value;
      if (value > max) max = value;
      sum += value;
    }
    if (max - min <= widest) continue;
    best = { axis, mean: sum / count };
    widest = max - min;
  }
  return best;
}

function split(balls: Float64Array, leaf: Node): void {
  const { members } = leaf, { axis, mean } = chooseCut(balls, members);
  const low: number[] = [], high: number[] = [];
  for (let i = 0; i < members.length; i++) (balls[4 * members[i] + axis] < mean ? low : high).push(members[i]);
  // Props that seem all to lie at one point are simply halved.
  const half = members.length >> 1;
  const parts = low.length > 0 && high.length > 0 ? [low, high] : [members.slice(0, half), members.slice(half)];
  leaf.children = parts.map((part) => createLeaf(balls, part));
  leaf.members = [];
}

function scanLeaf({ balls, damage }: PropTree, members: number[], center: Vec3, reach: number, found: number[]): void {
  let kept = 0;
  for (let i = 0; i < members.length; i++) {
    const index = members[i], at = 4 * index;
    if (damage[index] === 1) continue;
    members[kept++] = index;
    const x = balls[at] - center.x, y = balls[at + 1] - center.y, z = balls[at + 2] - center.z;
    const within = reach + balls[at + 3];
    if (x * x + y * y + z * z <= within * within) found.push(index);
  }
  if (kept < members.length) members.length = kept;
}

function isOutOfReach({ min, max }: Node, { x, y, z }: Vec3, reach: number): boolean {
  return min.x > x + reach || max.x < x - reach || min.y > y + reach || max.y < y - reach ||
    min.z > z + reach || max.z < z - reach;
}

function searchNode(tree: PropTree, node: Node, center: Vec3, reach: number, found: number[]): void {
  if (node.members.length > LEAF_SIZE && tree.searches > SEARCHES_BEFORE_SPLIT) split(tree.balls, node);
  if (node.members.length > 0) return scanLeaf(tree, node.members, center, reach, found);
  for (let i = node.children.length - 1; i >= 0; i--) {
    const child = node.children[i];
    if (isOutOfReach(child, center, reach)) continue;
    searchNode(tree, child, center, reach, found);
    if (child.members.length === 0 && child.children.length === 0) node.children.splice(i, 1);
  }
}

/** The standing props within `reach` of `center`, give or take rounding, in the order of the list. */
export function searchPropTree(tree: PropTree, center: Vec3, reach: number): number[] {
  const found: number[] = [];
  tree.searches++;
  searchNode(tree, tree.root, center, reach * (1 + SLACK), found);
  return found.sort((a, b) => a - b);
}
