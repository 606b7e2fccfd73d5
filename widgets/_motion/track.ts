// The line along which a slider, a dial, a lever or a scroll panel moves: its ends, its steps and its detents.

import { checkBetween, invalidNumber, wrongValue } from "../../_internal/check.ts";
import { clamp, plain } from "../_numbers.ts";

const LARGEST_VALUE = 1e15;
const SMALLEST_SPAN = 1e-15;
const MOST_DECIMALS = 12;
/** A value moves to another step only this far along the way there, so that a tremor at halfway does not rattle it. */
const STEP_HYSTERESIS = 0.6;
/** A detent lets go at this many times the distance at which it caught, for the same reason. */
const DETENT_HYSTERESIS = 1.5;

interface Range {
  readonly min: number;
  readonly max: number;
  /** 0 for none. */
  readonly step: number;
  /** Whether the steps go on past `min` and `max`. */
  readonly endless?: boolean;
  /** Values that catch what comes within `capture` of them, on a track with no steps. */
  readonly detents?: readonly number[];
  readonly capture?: number;
}

export interface Track extends Range {
  /** How much the value changes when a finger moves one metre. */
  readonly perMetre: number;
  /** The time constant of coasting, in seconds; 0 for none. */
  readonly coast: number;
  /** How far a pull goes past an end. At 0 the finger slips; at Infinity it has to come all the way back. */
  readonly stretch: number;
}

/** Checks a caller's range. */
export function readRange(action: string, { min = 0, max = 1, step = 0 }: Partial<Range>): Range {
  checkBetween(action, { min, max }, -LARGEST_VALUE, LARGEST_VALUE);
  if (!(max - min >= SMALLEST_SPAN)) throw wrongValue(action, "max", `more than min (${min})`, max);
  // One step may span the range, even where the subtraction rounds down, as 0.3 − 0.1 does.
  const span = max - min, rounding = 2 * Number.EPSILON * Math.max(Math.abs(min), Math.abs(max));
  const isWhole = typeof step === "number" && step > span && step <= span + rounding;
  if (step !== 0 && !isWhole) checkBetween(action, { step }, span / LARGEST_VALUE, span);
  return { min: plain(min), max: plain(max), step: plain(step) };
}

/** Checks a value for a widget on a track. */
export function readValue(action: string, name: string, value: unknown): number {
  if (typeof value === "number" && Math.abs(value) <= LARGEST_VALUE) return value;
  throw invalidNumber(action, name, `from ${-LARGEST_VALUE} to ${LARGEST_VALUE}`, value);
}

export function withinEnds({ min, max, endless }: Range, position: number): number {
  return endless ? plain(position) : clamp(position, min, max);
}

/** The nearest allowed value. `max` is always one, even where the steps fall short of it. */
export function nearestStep(range: Range, position: number): number {
  const { min, max, step, endless } = range;
  const inside = withinEnds(range, position);
  if (step === 0) return nearestDetent(range, inside);
  const nearest = withinEnds(range, tidy(range, min + Math.round((inside - min) / step) * step));
  return !endless && max - inside < Math.abs(nearest - inside) ? max : nearest;
}

/** The allowed value for `position`, which leans toward the `current` one. */
export function nextStep(range: Range, position: number, current: number): number {
  const nearest = nearestStep(range, position), { detents, capture = Infinity } = range;
  if (capture === Infinity || range.step > 0) {
    return Math.abs(position - current) < STEP_HYSTERESIS * Math.abs(nearest - current) ? current : nearest;
  }
  const isFree = nearest === position && position > range.min && position < range.max;
  const hold = Math.min(DETENT_HYSTERESIS * capture, isFree ? Infinity : STEP_HYSTERESIS * Math.abs(nearest - current));
  return detents?.includes(current) && Math.abs(position - current) < hold ? current : nearest;
}

/** An end stays within reach, however near to it a detent lies, unless only detents are allowed. */
function nearestDetent({ min, max, detents = [], capture = 0 }: Range, position: number): number {
  if (capture < Infinity && (position === min || position === max)) return position;
  let nearest = position, least = capture;
  for (const detent of detents) {
    if (Math.abs(detent - position) < least) [nearest, least] = [detent, Math.abs(detent - position)];
  }
  return nearest;
}

/** Rounds to the decimals that `min` and `step` were written with, so that three steps of 0.1 make 0.3. */
function tidy({ min, step }: Range, value: number): number {
  for (let decimals = 0, unit = 1; decimals <= MOST_DECIMALS; decimals++, unit *= 10) {
    const round = (number: number) => Math.round(number * unit) / unit;
    if (round(min) === min && round(step) === step) return round(value);
  }
  return value;
}
