// A priority queue, as a binary heap in an ordinary array. A sorted array is already such a heap.

/** Whether `a` leaves the heap before `b`. */
export type IsBefore<T> = (a: T, b: T) => boolean;

export function pushHeap<T>(heap: T[], item: T, isBefore: IsBefore<T>): void {
  let hole = heap.length;
  for (; hole > 0 && isBefore(item, heap[(hole - 1) >> 1]); hole = (hole - 1) >> 1) heap[hole] = heap[(hole - 1) >> 1];
  heap[hole] = item;
}

/** Removes and returns the first item of a heap that is not empty. */
export function popHeap<T>(heap: T[], isBefore: IsBefore<T>): T {
  const first = heap[0], last = heap.pop()!;
  let hole = 0;
  for (let child = 1; child < heap.length; hole = child, child = 2 * hole + 1) {
    if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
    if (!isBefore(heap[child], last)) break;
    heap[hole] = heap[child];
  }
  if (heap.length > 0) heap[hole] = last;
  return first;
}
