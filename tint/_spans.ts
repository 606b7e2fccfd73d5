// Lists of spans, which say what part of a buffer changed.

import { fieldOf, type Name, readInteger, readObject } from "../_internal/check.ts";
import type { Span } from "../_internal/types.ts";

/** Checks a span against `total` items. */
export function readSpan(action: string, name: Name, span: Span, total: number): Span {
  readObject(action, name, span);
  const start = readInteger(action, fieldOf(name, "start"), span.start, 0, total);
  return { start, count: readInteger(action, fieldOf(name, "count"), span.count, 0, total - start) };
}

/** Sorts spans, joins those that overlap or have at most `gap` between them, and drops empty ones. */
export function joinSpans(spans: readonly Span[], gap = 0): Span[] {
  const joined: { start: number; count: number }[] = [];
  for (const { start, count } of spans.filter((span) => span.count > 0).sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.start + last.count + gap) last.count = Math.max(last.count, start + count - last.start);
    else joined.push({ start, count });
  }
  return joined;
}

/** Whether one of `spans`, which are joined, holds `index`. */
export function isInSpans(spans: readonly Span[], index: number): boolean {
  let low = 0, high = spans.length;
  while (low < high) {
    const middle = (low + high) >> 1, { start, count } = spans[middle];
    if (index < start) high = middle;
    else if (index >= start + count) low = middle + 1;
    else return true;
  }
  return false;
}

/** Takes each of `indices` out of `spans`, which are joined, or adds it if it is not there. */
export function toggleInSpans(spans: readonly Span[], indices: readonly number[]): Span[] {
  // Spans start and end at alternate edges, and two edges in one place cancel.
  const all = [...spans.flatMap(({ start, count }) => [start, start + count]), ...indices.flatMap((i) => [i, i + 1])];
  const edges: number[] = [];
  for (const edge of Uint32Array.from(all).sort()) {
    if (edges.at(-1) === edge) edges.pop();
    else edges.push(edge);
  }
  return Array.from(
    { length: edges.length / 2 },
    (_, i) => ({ start: edges[2 * i], count: edges[2 * i + 1] - edges[2 * i] }),
  );
}
