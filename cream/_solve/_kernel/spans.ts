// Most of a strand is even: its particles are equally heavy, and its segments equally long. The constraints
// within such a span share their coefficients and are symmetric, so they are solved in less than half the work.
// If the span is held, they are skipped.

import { PARTICLE_BYTES, particleAt } from "./particle";

/** Rest lengths that differ by less than this share differ only by rounding. */
const ROUNDING: f64 = 1e-10;
/** No span has fewer particles. */
const SHORTEST_SPAN: usize = 6;

/** The addresses at which some even particles begin and end. */
@unmanaged
export class Span {
  first: usize;
  end: usize;
}

export const SPAN_BYTES: usize = offsetof<Span>();

// @inline
function addSpan(at: usize, first: usize, end: usize): usize {
  changetype<Span>(at).first = first;
  changetype<Span>(at).end = end;
  return at + SPAN_BYTES;
}

/** Lists the spans among some particles, and then an empty one at their end. `spans` has room for one a particle. */
export function findSpans(first: usize, end: usize, spans: usize): void {
  for (let at = first; at < end; first = at) {
    const weight = particleAt(at).weight, rest = particleAt(at).rest, slack = ROUNDING * rest;
    for (at += PARTICLE_BYTES; rest > 0 && at < end && particleAt(at).weight == weight;) {
      const isLast = abs(particleAt(at).rest - rest) > slack;
      at += PARTICLE_BYTES;
      if (isLast) break;
    }
    if (at - first >= SHORTEST_SPAN * PARTICLE_BYTES) spans = addSpan(spans, first, at);
  }
  addSpan(spans, end, end);
}

/** Where a pass that is at `at` first reaches `end`. */
// @inline
export function skipTo(at: usize, end: usize, stride: usize): usize {
  return at + (end - at + stride - 1) / stride * stride;
}
