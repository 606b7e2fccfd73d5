// The messages for values that do not fit one byte: parameters, knobs of 14 bits, and bends in semitones.

import { checkBoolean, checkChoice, checkFinite, checkInteger, checkPositive, readObject } from "../_internal/check.ts";
import {
  BEND_AT_REST,
  CHANNELS,
  DATA_ENTRY,
  MAX_14_BITS,
  MAX_DATA,
  NRPN_HIGH,
  NRPN_LOW,
  PAIR_GAP,
  RPN_HIGH,
  RPN_LOW,
} from "./_wire.ts";
import type { MidiMessage } from "./messages.ts";

/** A value for a parameter of a synthesizer. */
export interface ParameterChange {
  /** 1 to 16. */
  readonly channel: number;
  /** Its number, 0 to 16,383: 128 times its high byte, plus its low byte. */
  readonly parameter: number;
  /** 0 to 16,383, or 0 to 127 with 7 `bits`. */
  readonly value: number;
  /**
   * Whether it is a registered parameter (RPN), such as 0 for the bend range, and not an NRPN.
   * @default {false}
   */
  readonly registered?: boolean;
  /**
   * With 7, only the high byte of data entry is sent.
   * @default {14}
   */
  readonly bits?: 7 | 14;
}

/** A value for a controller of 14 bits. */
export interface PairedKnobChange {
  /** 1 to 16. */
  readonly channel: number;
  /** 0 to 31. The low seven bits go to `controller + 32`. */
  readonly controller: number;
  /** 0 to 16,383. */
  readonly value: number;
}

function toMessages(channel: number, changes: readonly (readonly [number, number])[]): MidiMessage[] {
  return changes.map(([controller, value]) => ({ type: "controlChange", channel, controller, value }));
}

function split(high: number, low: number, value: number): [number, number][] {
  return [[high, value >> 7], [low, value & MAX_DATA]];
}

/**
 * Returns the control changes that set an NRPN or an RPN. They end by selecting the null parameter, so that a data
 * entry slider touched later changes nothing.
 *
 * @example A bend range of an octave
 * ```ts
 * import { encodeMidi, parameterToMessages } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const messages = parameterToMessages({ channel: 1, registered: true, parameter: 0, value: 12, bits: 7 });
 * assertEquals([...encodeMidi(messages, { runningStatus: true })], [0xb0, 101, 0, 100, 0, 6, 12, 101, 127, 100, 127]);
 * ```
 */
export function parameterToMessages(change: ParameterChange): MidiMessage[] {
  const action = "make parameter messages";
  const { channel, parameter, value, registered = false, bits = 14 } = readObject(action, "change", change);
  checkInteger(action, { channel }, 1, CHANNELS);
  checkInteger(action, { parameter }, 0, MAX_14_BITS);
  checkBoolean(action, { registered });
  checkChoice(action, { bits }, [7, 14]);
  checkInteger(action, { value }, 0, 2 ** bits - 1);
  return toMessages(channel, [
    ...registered ? split(RPN_HIGH, RPN_LOW, parameter) : split(NRPN_HIGH, NRPN_LOW, parameter),
    ...bits === 14 ? split(DATA_ENTRY, DATA_ENTRY + PAIR_GAP, value) : [[DATA_ENTRY, value] as const],
    ...split(RPN_HIGH, RPN_LOW, MAX_14_BITS),
  ]);
}

/**
 * Returns the two control changes that set a controller of 14 bits, the high half first.
 *
 * @example The modulation wheel, a little past half way
 * ```ts
 * import { encodeMidi, pairedKnobToMessages } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const messages = pairedKnobToMessages({ channel: 1, controller: 1, value: 8300 });
 * assertEquals([...encodeMidi(messages)], [0xb0, 1, 64, 0xb0, 33, 108]);
 * ```
 */
export function pairedKnobToMessages(change: PairedKnobChange): MidiMessage[] {
  const action = "make paired knob messages";
  const { channel, controller, value } = readObject(action, "change", change);
  checkInteger(action, { channel }, 1, CHANNELS);
  checkInteger(action, { controller }, 0, PAIR_GAP - 1);
  checkInteger(action, { value }, 0, MAX_14_BITS);
  return toMessages(channel, split(controller, controller + PAIR_GAP, value));
}

/**
 * Returns the `value` of the pitch bend that bends by so many semitones, on a synthesizer whose wheel reaches `range`.
 * A bend beyond the range stops at its end.
 *
 * @example A semitone down, with General MIDI's range of 2
 * ```ts
 * import { semitonesToPitchBend } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals([semitonesToPitchBend(-1), semitonesToPitchBend(48, 48)], [4096, 16383]);
 * ```
 */
export function semitonesToPitchBend(semitones: number, range: number = 2): number {
  checkFinite("make pitch bend", { semitones });
  checkPositive("make pitch bend", { range });
  const bend = Math.min(Math.max(semitones / range, -1), 1);
  return BEND_AT_REST + Math.round(bend * (bend > 0 ? BEND_AT_REST - 1 : BEND_AT_REST));
}
