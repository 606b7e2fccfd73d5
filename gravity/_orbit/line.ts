// Turns a smooth curve into a line of points that is dense where the curve bends.

import { readNumber } from "../../_internal/check.ts";
import { cos } from "../../_internal/portable_trig.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { dot, length } from "../../_internal/vec3.ts";
import type { StateVectors } from "./types.ts";

/** A cusp turns by half a turn however closely it is seen, so the halving has to stop somewhere. */
const MAX_HALVINGS = 20;

/** Returns the cosine of `maxTurn`. */
export function readMaxTurn(action: string, { maxTurn = 0.05 }: { readonly maxTurn?: number }): number {
  return cos(readNumber(action, "maxTurn", maxTurn, 1e-4, 1));
}

/**
 * Hands `add` the points of `curve` after `from` and up to `to`, in order. It halves each span until the velocities at
 * its ends are within the angle whose cosine is `straight`, so the whole must turn by less than half a turn.
 */
export function traceCurve(
  curve: (at: number) => StateVectors,
  from: number,
  to: number,
  straight: number,
  add: (at: number, point: Vec3) => void,
): void {
  const trace = (start: number, first: StateVectors, end: number, last: StateVectors, halvings: number): void => {
    const middle = (start + end) / 2;
    const bends = dot(first.velocity, last.velocity) < straight * length(first.velocity) * length(last.velocity);
    if (!bends || halvings === MAX_HALVINGS || middle === start || middle === end) return add(end, last.position);
    const between = curve(middle);
    trace(start, first, middle, between, halvings + 1);
    trace(middle, between, end, last, halvings + 1);
  };
  trace(from, curve(from), to, curve(to), 0);
}
