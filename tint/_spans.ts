import type { Span } from "../_internal/types.ts";
import { checkIsObject, readWhole, subject } from "./_fields.ts";

/** Checks a caller's span against `total` items. No span means all of them. */
export function readSpan(action: string, span: Span | undefined, total: number): Span {
  if (span === undefined) return { start: 0, count: total };
  const about = subject(action, "span");
  checkIsObject(about, span);
  const start = readWhole(about, "start", span.start, total);
  return { start, count: readWhole(about, "count", span.count, total - start) };
}

/** Sorts spans, joins those that touch or overlap, and drops empty ones. */
export function joinSpans(spans: readonly Span[]): Span[] {
  const joined: { start: number; count: number }[] = [];
  for (const { start, count } of spans.filter((span) => span.count > 0).sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.start + last.count) last.count = Math.max(last.count, start + count - last.start);
    else joined.push({ start, count });
  }
  return joined;
}
