// Finds the props near a blast. It is a bounding-box tree that splits a leaf only once blasts have searched it often,
// so a step with one blast costs one scan and a step with thousands costs a logarithm each, whatever their radii.

import type { Vec3 } from "../_internal/types.ts";
import type { Props } from "./_blast.ts";
import type { BlastProp } from "./blast.ts";

export interface PropTree {
  /** The corners of a box around the props' balls. */
  readonly min: Vec3;
  readonly max: Vec3;
  /** A leaf's props. A branch has none. */
  members: number[];
  /** A branch's halves, less those that have emptied. */
  children: PropTree[];
  searches: number;
}

/** What to look for, and where to put it. */
export interface PropSearch {
  readonly props: Props;
  /** A prop for which this is false leaves the tree for good. */
  isStanding(index: number): boolean;
  readonly center: Vec3;
  readonly reach: number;
  readonly found: number[];
}

const LEAF_SIZE = 16;
/** A split costs about as much as this many scans. */
const SEARCHES_BEFORE_SPLIT = 2;
/** Boxes are this much wider than their numbers are large, so that rounding never hides a prop at the edge. */
const SLACK = 1e-12;

export function createPropTree(props: Props, members: number[]): PropTree {
  const min = { x: Infinity, y: Infinity, z: Infinity }, max = { x: -Infinity, y: -Infinity, z: -Infinity };
  for (const index of members) {
    const { position: { x, y, z }, radius = 0 } = props[index] as BlastProp;
    const reach = radius + SLACK * (radius + Math.abs(x) + Math.abs(y) + Math.abs(z));
    min.x = Math.min(min.x, x - reach);
    min.y = Math.min(min.y, y - reach);
    min.z = Math.min(min.z, z - reach);
    max.x = Math.max(max.x, x + reach);
    max.y = Math.max(max.y, y + reach);
    max.z = Math.max(max.z, z + reach);
  }
  return { min, max, members, children: [], searches: 0 };
}

/** Halves a leaf at the median of the axis along which its props lie furthest apart. */
function split(props: Props, leaf: PropTree): void {
  const { members } = leaf;
  const along = (axis: keyof Vec3): Float64Array => {
    const keys = new Float64Array(members.length);
    for (let i = 0; i < keys.length; i++) keys[i] = props[members[i]]!.position[axis];
    return keys;
  };
  const keys = [along("x"), along("y"), along("z")].reduce((a, b) => spread(b) > spread(a) ? b : a);
  const half = members.length >> 1, median = keys.slice().sort()[half];
  const low: number[] = [], level: number[] = [], high: number[] = [];
  members.forEach((index, i) => (keys[i] < median ? low : keys[i] > median ? high : level).push(index));
  const ordered = low.concat(level, high);
  leaf.children = [createPropTree(props, ordered.slice(0, half)), createPropTree(props, ordered.slice(half))];
  leaf.members = [];
}

function spread(values: Float64Array): number {
  let min = Infinity, max = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < min) min = values[i];
    if (values[i] > max) max = values[i];
  }
  return max - min;
}

function isOutOfReach({ min, max }: PropTree, { center, reach }: PropSearch): boolean {
  const x = Math.max(min.x - center.x, center.x - max.x, 0);
  const y = Math.max(min.y - center.y, center.y - max.y, 0);
  const z = Math.max(min.z - center.z, center.z - max.z, 0);
  return Math.sqrt(x * x + y * y + z * z) > reach * (1 + SLACK);
}

/** Adds to `search.found` the standing props that may be in reach. Returns whether any prop may be left in `tree`. */
export function searchPropTree(tree: PropTree, search: PropSearch): boolean {
  if (isOutOfReach(tree, search)) return true;
  if (tree.members.length > LEAF_SIZE && tree.searches++ >= SEARCHES_BEFORE_SPLIT) split(search.props, tree);
  if (tree.children.length > 0) {
    keepIf(tree.children, (child) => searchPropTree(child, search));
    return tree.children.length > 0;
  }
  keepIf(tree.members, search.isStanding);
  for (const index of tree.members) search.found.push(index);
  return tree.members.length > 0;
}

/** `filter`, in place. */
function keepIf<Item>(list: Item[], test: (item: Item) => boolean): void {
  let kept = 0;
  for (let i = 0; i < list.length; i++) if (test(list[i])) list[kept++] = list[i];
  if (kept < list.length) list.length = kept;
}
