// A priority queue of samples, lowest first. Heights are dealt into narrow bands, so most operations take constant
// time, and each band is a skew heap, so the order is exact even when a plain crowds into one band. The order in which
// it gives out equal heights decides where streams cross flats, so no other heap can stand in for it.

import { NONE } from "./grid";

/** The sample's left and right children lie at twice its offset. */
const RIGHT = 4;

/** Joins two heaps along their right paths, swapping children on the way, and returns the root. */
// @inline
export function merge(heights: usize, children: usize, a: i32, b: i32): i32 {
  // `NONE` has every bit set, so this is the other heap.
  if ((a | b) < 0) return a & b;
  const root = select(b, a, load<f32>(heights + b) < load<f32>(heights + a));
  for (let parent = root, other = a ^ b ^ root; other !== NONE;) {
    const at = children + 2 * parent, right = load<i32>(at, RIGHT);
    const next = right === NONE || load<f32>(heights + other) < load<f32>(heights + right) ? other : right;
    store<i32>(at, load<i32>(at), RIGHT);
    store<i32>(at, next);
    parent = next;
    other ^= right ^ next;
  }
  return root;
}

/** Adds a sample to the heap whose root is stored at `band`. */
// @inline
export function push(heights: usize, children: usize, band: usize, sample: i32): void {
  store<i64>(children + 2 * sample, NONE);
  store<i32>(band, merge(heights, children, load<i32>(band), sample));
}

/** Moves the lowest sample of a band and all its equals to the addresses from `out` on, and returns their end. */
// @inline
export function popLowest(heights: usize, children: usize, band: usize, out: usize): usize {
  let root = load<i32>(band);
  const lowest = load<f32>(heights + root);
  do {
    store<i32>(out, root);
    out += 4;
    root = merge(heights, children, load<i32>(children + 2 * root), load<i32>(children + 2 * root, RIGHT));
  } while (root !== NONE && load<f32>(heights + root) === lowest);
  store<i32>(band, root);
  return out;
}
