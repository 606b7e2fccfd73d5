// A priority queue of samples, lowest first. Heights are dealt into narrow bands, so most operations take constant
// time, and each band is a skew heap, so the order is exact even when a plain crowds into one band.

import { type Field, getRange } from "../../../../noise/terrain/_erode/grid.ts";

/** A queue that holds each sample once, and is never given one lower than the last that it gave out. */
export interface HeightQueue {
  push(sample: number): void;
  /** Moves the lowest sample and all its equals into `out` from `end` on, and returns the new end. */
  popLowest(out: Int32Array, end: number): number;
}

const NONE = -1;
const SAMPLES_PER_BAND = 2;

export function createHeightQueue(heights: Field): HeightQueue {
  const bands = new Int32Array(Math.ceil(heights.length / SAMPLES_PER_BAND)).fill(NONE);
  /** The left and right child of each sample. */
  const children = new Int32Array(2 * heights.length).fill(NONE);
  const { lowest, highest } = getRange(heights);
  const bandsPerMetre = highest > lowest ? (bands.length - 1) / (highest - lowest) : 0;
  let current = 0;
  return {
    push(sample) {
      const band = (heights[sample] - lowest) * bandsPerMetre | 0;
      bands[band] = merge(heights, children, bands[band], sample);
    },
    popLowest(out, end) {
      while (bands[current] === NONE) current++;
      let root = bands[current];
      for (const height = heights[root]; root !== NONE && heights[root] === height;) {
        out[end++] = root;
        root = merge(heights, children, children[2 * root], children[2 * root + 1]);
      }
      bands[current] = root;
      return end;
    },
  };
}

/** Joins two heaps along their right paths, swapping children on the way, and returns the root. */
function merge(heights: Field, children: Int32Array, a: number, b: number): number {
  if (a === NONE) return b;
  if (b === NONE) return a;
  const root = heights[b] < heights[a] ? b : a;
  for (let parent = root, other = root === a ? b : a; other !== NONE;) {
    const right = children[2 * parent + 1];
    const next = right === NONE || heights[other] < heights[right] ? other : right;
    children[2 * parent + 1] = children[2 * parent];
    children[2 * parent] = next;
    parent = next;
    if (next === other) other = right;
  }
  return root;
}
