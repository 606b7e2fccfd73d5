// Telling the kind of an undeclared knob from the values that it sends.

import type { KnobMode } from "../input_types.ts";

type Mode = KnobMode["mode"];

/** How many values of each control are remembered. */
export const TRAIL_LENGTH = 8;
/** No hand turns an encoder by more steps than this in one message. */
const FASTEST_TURN = 15;
/** A turn at an even pace is no faster than this. */
const EVEN_TURN = 4;

/** The fewest steps that any kind of encoder could mean by a value. All count from 0, 64 or 128. */
function stepsIn(raw: number): number {
  return Math.min(raw % 64, 64 - raw % 64);
}

/**
 * The mode of the encoder that sent these values, if one did. An encoder repeats itself, where a fader sends only what
 * has changed. One direction fits several modes, and then the commonest is taken.
 */
export function guessEncoder(raws: readonly number[]): Mode | undefined {
  if (raws.some((raw) => stepsIn(raw) === 0 || stepsIn(raw) > FASTEST_TURN)) return undefined;
  const repeatedClicks = raws.filter((raw, i) => raw === raws[i - 1] && stepsIn(raw) === 1).length;
  const last = raws.at(-1)!, isEven = last === raws.at(-2) && last === raws.at(-3) && stepsIn(last) <= EVEN_TURN;
  if (repeatedClicks < 2 && !isEven) return undefined;

  const has = (quarter: number): boolean => raws.some((raw) => raw >> 5 === quarter);
  if (has(3)) return "twosComplement";
  if (has(1) || !has(0)) return "relativeTo64";
  if (!has(2)) return "twosComplement";
  return raws[0] < 64 ? "signBit" : "signBitReversed";
}

/** The mode that an encoder turns out to have, if this value would be an impossible turn in the one that was guessed. */
export function correctEncoder(mode: Mode, raw: number): Mode | undefined {
  if (mode === "twosComplement" && raw > 64 && raw <= 64 + FASTEST_TURN) return "signBit";
  if (mode === "relativeTo64" && raw > 0 && raw <= FASTEST_TURN) return "signBitReversed";
}

/** Whether values of 14 bits run one way for longer than noise does. A device may use only a small part of the range. */
export function isSteadyTurn(raws: readonly number[]): boolean {
  if (raws.length < TRAIL_LENGTH) return false;
  const span = raws.at(-1)! - raws[0];
  return Math.abs(span) >= raws[0] / 64 && raws.every((raw, i) => i === 0 || (raw - raws[i - 1]) * span > 0);
}
