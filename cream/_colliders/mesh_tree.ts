// The tree of boxes over a mesh's triangles: building it, and searching it.
//
// The triangles are sorted along a Morton curve and split where their codes first differ (Lauterbach and others, "Fast
// BVH Construction on GPUs", 2009). A node is two numbers. A leaf has its first triangle and how many; any other node has
// its second child and 0, and its first child follows it.

import type { CollisionMesh } from "../cream_collider.ts";
import { offerTriangle, PLANE_SIZE, type Search } from "./triangles.ts";

const LEAF_TRIANGLES = 4;
const AXIS_BITS = 10, AXIS_CELLS = 1 << AXIS_BITS;

interface Builder {
  readonly positions: Float32Array;
  readonly corners: Uint32Array;
  /** The triangles in the tree's order, with their Morton codes, and spare lists for sorting the two. */
  readonly order: Uint32Array;
  readonly codes: Uint32Array;
  readonly spareOrder: Uint32Array;
  readonly spareCodes: Uint32Array;
  /** Each triangle's centre. */
  readonly centers: Float32Array;
  readonly indices: Uint32Array;
  readonly boxes: Float32Array;
  readonly nodes: Uint32Array;
  nodeCount: number;
}

/** Builds the tree over triangles, given as three indices into `positions` each. */
export function buildTree(positions: Float32Array<ArrayBuffer>, corners: Uint32Array): CollisionMesh {
  const count = corners.length / 3, list = () => new Uint32Array(count);
  const order = list(), centers = new Float32Array(3 * count), indices = new Uint32Array(3 * count);
  for (let i = 0, at = 0; i < count; i++, at += 3) {
    const a = 3 * corners[at], b = 3 * corners[at + 1], c = 3 * corners[at + 2];
    order[i] = i;
    for (let axis = 0; axis < 3; axis++) {
      centers[at + axis] = (positions[a + axis] + positions[b + axis] + positions[c + axis]) / 3;
    }
  }
  const boxes = new Float32Array(12 * count), nodes = new Uint32Array(4 * count);
  const sorting = { order, codes: list(), spareOrder: list(), spareCodes: list(), centers };
  const builder = { positions, corners, ...sorting, indices, boxes, nodes, nodeCount: 0 };
  if (count > 0) addNode(builder, 0, count);
  const { nodeCount } = builder;
  return { version: 1, positions, indices, boxes: boxes.slice(0, 6 * nodeCount), nodes: nodes.slice(0, 2 * nodeCount) };
}

/** Puts two zeros between each two of ten bits. */
function spread(bits: number): number {
  bits = (bits | bits << 16) & 0x030000ff;
  bits = (bits | bits << 8) & 0x0300f00f;
  bits = (bits | bits << 4) & 0x030c30c3;
  return (bits | bits << 2) & 0x09249249;
}

/** Gives some triangles codes within the cube around their own centres, and sorts them by those. */
function sortByCode({ order, codes, spareOrder, spareCodes, centers }: Builder, from: number, to: number): void {
  let x0 = Infinity, y0 = Infinity, z0 = Infinity, x1 = -Infinity, y1 = -Infinity, z1 = -Infinity;
  for (let i = from; i < to; i++) {
    const x = centers[3 * order[i]], y = centers[3 * order[i] + 1], z = centers[3 * order[i] + 2];
    if (x < x0) x0 = x;
    if (x > x1) x1 = x;
    if (y < y0) y0 = y;
    if (y > y1) y1 = y;
    if (z < z0) z0 = z;
    if (z > z1) z1 = z;
  }
  const scale = (AXIS_CELLS - 1) / Math.max(x1 - x0, y1 - y0, z1 - z0);
  if (scale === Infinity) return;
  for (let i = from; i < to; i++) {
    const at = 3 * order[i];
    codes[i] = spread((centers[at] - x0) * scale | 0) << 2 | spread((centers[at + 1] - y0) * scale | 0) << 1 |
      spread((centers[at + 2] - z0) * scale | 0);
  }

  // A radix sort, in an even number of passes so that it ends where it began. A short list takes short digits.
  const bits = to - from > 256 ? 8 : 4, mask = (1 << bits) - 1, starts = new Uint32Array(mask + 1);
  for (let shift = 0; shift < 32; shift += bits) {
    starts.fill(0);
    for (let i = from; i < to; i++) starts[codes[i] >> shift & mask]++;
    for (let digit = 0, start = from; digit <= mask; digit++) {
      const count = starts[digit];
      starts[digit] = start;
      start += count;
    }
    for (let i = from; i < to; i++) {
      const place = starts[codes[i] >> shift & mask]++;
      spareCodes[place] = codes[i];
      spareOrder[place] = order[i];
    }
    [codes, spareCodes, order, spareOrder] = [spareCodes, codes, spareOrder, order];
  }
}

/** The first triangle of a node's second child. */
function findSplit(builder: Builder, from: number, to: number): number {
  const { codes } = builder;
  // This is the first sort, or fine detail has fallen into one cell, as when a small model stands on a vast floor.
  if (codes[from] === codes[to - 1]) sortByCode(builder, from, to);
  if (codes[from] === codes[to - 1]) return (from + to) >> 1;
  const bit = 1 << 31 - Math.clz32(codes[from] ^ codes[to - 1]);
  for (to--; to - from > 1;) {
    const middle = (from + to) >> 1;
    if (codes[middle] & bit) to = middle;
    else from = middle;
  }
  return to;
}

function addNode(builder: Builder, from: number, to: number): number {
  const { boxes, nodes } = builder, node = builder.nodeCount++, at = 6 * node;
  if (to - from <= LEAF_TRIANGLES) {
    fillLeaf(builder, node, from, to);
    return node;
  }
  const split = findSplit(builder, from, to);
  const first = 6 * addNode(builder, from, split);
  nodes[2 * node] = addNode(builder, split, to);
  const second = 6 * nodes[2 * node];
  for (let axis = 0; axis < 3; axis++) {
    boxes[at + axis] = Math.min(boxes[first + axis], boxes[second + axis]);
    boxes[at + axis + 3] = Math.max(boxes[first + axis + 3], boxes[second + axis + 3]);
  }
  return node;
}

function fillLeaf(builder: Builder, node: number, from: number, to: number): void {
  const { positions, corners, order, indices, boxes, nodes } = builder;
  nodes[2 * node] = from;
  nodes[2 * node + 1] = to - from;
  for (let i = from; i < to; i++) {
    for (let corner = 0; corner < 3; corner++) indices[3 * i + corner] = corners[3 * order[i] + corner];
  }
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity, greatest = -Infinity;
    for (let at = 3 * from; at < 3 * to; at++) {
      const value = positions[3 * indices[at] + axis];
      least = Math.min(least, value);
      greatest = Math.max(greatest, value);
    }
    boxes[6 * node + axis] = least;
    boxes[6 * node + axis + 3] = greatest;
  }
}

function squaredDistanceToBox(x: number, y: number, z: number, boxes: Float32Array, at: number): number {
  // Half of a number plus its size is the number or 0, whichever is more, with no branch to guess wrong.
  const ax = boxes[at] - x, bx = x - boxes[at + 3], ay = boxes[at + 1] - y, by = y - boxes[at + 4];
  const az = boxes[at + 2] - z, bz = z - boxes[at + 5], { abs } = Math;
  const dx = ax + abs(ax) + (bx + abs(bx)), dy = ay + abs(ay) + (by + abs(by)), dz = az + abs(az) + (bz + abs(bz));
  return (dx * dx + dy * dy + dz * dz) / 4;
}

function isBehindPlanes({ planes }: Search, boxes: Float32Array, at: number): boolean {
  for (let p = 0; p < planes.length; p += PLANE_SIZE) {
    const x = planes[p], y = planes[p + 1], z = planes[p + 2];
    const top = x * boxes[x > 0 ? at + 3 : at] + y * boxes[y > 0 ? at + 4 : at + 1] +
      z * boxes[z > 0 ? at + 5 : at + 2];
    if (top <= planes[p + 3]) return true;
  }
  return false;
}

/** The nodes still to visit, and their squared distances. */
const pending: number[] = [], pendingDistances: number[] = [];

/**
 * Finds the nearest point of a mesh, if it is within `near`. Farther off, a box that is small beside its distance stands
 * in for its triangles, so `best` may be too small.
 */
export function searchMesh(search: Search, { positions, indices, boxes, nodes }: CollisionMesh, near: number): void {
  if (nodes.length === 0) return;
  const { x, y, z } = search, hasPlanes = search.planes.length > 0;
  let node = 0, distance = squaredDistanceToBox(x, y, z, boxes, 0), top = 0;
  for (;;) {
    const at = 6 * node, link = nodes[2 * node], count = nodes[2 * node + 1];
    const isOpen = distance < search.best && !(hasPlanes && isBehindPlanes(search, boxes, at));
    if (isOpen && distance > near * near && squaredDiagonal(boxes, at) < 4 * distance) {
      search.best = distance;
      search.isFound = false;
    } else if (isOpen && count === 0) {
      // The nearer child goes next, and the other waits.
      const first = squaredDistanceToBox(x, y, z, boxes, at + 6),
        second = squaredDistanceToBox(x, y, z, boxes, 6 * link);
      const isFirstNearer = first < second, farther = isFirstNearer ? second : first;
      if (farther < search.best) {
        pending[top] = isFirstNearer ? link : node + 1;
        pendingDistances[top++] = farther;
      }
      node = isFirstNearer ? node + 1 : link;
      distance = isFirstNearer ? first : second;
      continue;
    } else if (isOpen) {
      for (let i = 3 * link; i < 3 * (link + count); i += 3) {
        offerTriangle(search, positions, 3 * indices[i], 3 * indices[i + 1], 3 * indices[i + 2]);
      }
    }
    if (top === 0) return;
    node = pending[--top];
    distance = pendingDistances[top];
  }
}

function squaredDiagonal(boxes: Float32Array, at: number): number {
  const x = boxes[at + 3] - boxes[at], y = boxes[at + 4] - boxes[at + 1], z = boxes[at + 5] - boxes[at + 2];
  return x * x + y * y + z * z;
}
