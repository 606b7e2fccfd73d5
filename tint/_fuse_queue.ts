// Burning fuses as a binary heap, with the next to go off first. A sorted list is already such a heap.

import type { BlastFuse } from "./step_blasts.ts";

/** Earlier first, and at the same time the lower prop first. */
export function compareFuses(a: BlastFuse, b: BlastFuse): number {
  return a.time - b.time || a.prop - b.prop;
}

export function pushFuse(heap: BlastFuse[], fuse: BlastFuse): void {
  let hole = heap.length;
  while (hole > 0 && compareFuses(fuse, heap[(hole - 1) >> 1]) < 0) {
    heap[hole] = heap[(hole - 1) >> 1];
    hole = (hole - 1) >> 1;
  }
  heap[hole] = fuse;
}

/** Removes and returns the first fuse of a heap that is not empty. */
export function popFuse(heap: BlastFuse[]): BlastFuse {
  const first = heap[0], last = heap.pop()!;
  if (heap.length === 0) return first;
  let hole = 0;
  for (let child = 1; child < heap.length; child = 2 * hole + 1) {
    if (child + 1 < heap.length && compareFuses(heap[child + 1], heap[child]) < 0) child++;
    if (compareFuses(last, heap[child]) <= 0) break;
    heap[hole] = heap[child];
    hole = child;
  }
  heap[hole] = last;
  return first;
}
