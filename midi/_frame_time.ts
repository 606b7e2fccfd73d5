// Placing the messages that a step makes on the caller's clock.

import { readNumber, readObject } from "../_internal/check.ts";

/** The stretch of the caller's clock that one step covers. */
export interface FrameSpan {
  readonly dt: number;
  readonly start: number;
  readonly end: number;
}

/** Far beyond any clock, and small enough to add up. */
const LATEST_TIME = 1e12;

/**
 * Checks a step's `dt` and `now`. The span ends at `now`, or `dt` after the last one did, and a `dt` over `longest`
 * counts as that. It never starts before the last one ended, so that messages keep their order.
 */
export function readSpan(
  action: string,
  input: { readonly dt: number; readonly now?: number },
  lastEnd: number,
  longest: number,
): FrameSpan {
  const elapsed = Math.min(readNumber(action, "dt", readObject(action, "input", input).dt, 0), LATEST_TIME);
  const { now } = input, dt = Math.min(elapsed, longest);
  const end = now === undefined ? lastEnd + elapsed : readNumber(action, "now", now, -LATEST_TIME, LATEST_TIME);
  return { dt, start: Math.min(Math.max(end - dt, lastEnd), end), end };
}

/** The time on the caller's clock, so many seconds into a step. */
export function timeIn({ dt, start, end }: FrameSpan, seconds: number): number {
  return seconds < dt ? start + (end - start) * Math.max(seconds, 0) / dt : end;
}
