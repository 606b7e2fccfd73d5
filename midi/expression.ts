// Polling of how notes are shaped: bend in semitones, MPE, parameters and programs.

import { checkBoolean, checkInteger, readObject } from "../_internal/check.ts";
import { readInput, readSource } from "./_input/read_input.ts";
import { CURRENT_PROGRAM, findAll, findLatest, KEY, parameterSlot, PITCH_BEND } from "./_input/readings.ts";
import { bendOf, expressionOf, masterOf } from "./_input/zones.ts";
import { MAX_14_BITS, MAX_DATA } from "./_wire.ts";
import type { MidiExtra, MidiInput } from "./input_types.ts";

/** A note that is sounding, and how it is being played. */
export interface MpeNote {
  /** 0 to 127. */
  readonly note: number;
  /** 1 to 16. With the note, it tells one finger from another. */
  readonly channel: number;
  /** Of its press, from 0 to 1. */
  readonly velocity: number;
  /** Semitones above `note`: its own bend, and that of its zone's master channel. */
  readonly bend: number;
  /** From 0 to 1: its channel's aftertouch or its own, whichever is greater. */
  readonly pressure: number;
  /** Controller 74 of its channel, from 0 to 1, and in the middle until one is sent. */
  readonly slide: number;
}

/** Options for {@linkcode getParameter}. */
export interface GetParameterOptions {
  /** 1 to 16. Left out, the value is the latest on any. */
  readonly channel?: number;
  /**
   * Whether it is a registered parameter (RPN), and not an NRPN.
   * @default {false}
   */
  readonly registered?: boolean;
}

/**
 * Returns the pitch wheel's bend in semitones, on the given channel or the latest on any. The range is the one that the
 * device has announced, and until then the `bendRange` option.
 *
 * @example A device announces an octave, and bends all the way down
 * ```ts
 * import { createMidiInput, getBendSemitones, parameterToMessages, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = stepMidiInput(createMidiInput(), {
 *   messages: [
 *     ...parameterToMessages({ channel: 1, registered: true, parameter: 0, value: 12, bits: 7 }),
 *     { type: "pitchBend", channel: 1, value: 0 },
 *   ],
 *   dt: 1 / 60,
 * });
 * assertEquals(getBendSemitones(state), -12);
 * ```
 */
export function getBendSemitones(state: MidiInput<MidiExtra>, channel?: number): number {
  const { readings, zones } = readInput("get bend", state);
  const wheel = findLatest(readings, readSource("get bend", PITCH_BEND, channel));
  return wheel ? bendOf(readings, zones, wheel.channel) : 0;
}

/**
 * Returns the notes that are held, lowest first, each with its own bend, pressure and slide. On a keyboard without MPE
 * the notes of a channel share them.
 *
 * @example One of two fingers glides up by a quarter of 48 semitones
 * ```ts
 * import { createMidiInput, getMpeNotes, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = stepMidiInput(createMidiInput({ mpe: true }), {
 *   messages: [
 *     { type: "noteOn", channel: 2, note: 60, velocity: 100 },
 *     { type: "noteOn", channel: 3, note: 64, velocity: 100 },
 *     { type: "pitchBend", channel: 3, value: 10240 },
 *   ],
 *   dt: 1 / 60,
 * });
 * assertEquals(getMpeNotes(state).map(({ note, bend }) => Math.round(note + bend)), [60, 76]);
 * ```
 */
export function getMpeNotes(state: MidiInput<MidiExtra>): MpeNote[] {
  const { readings, zones, sustained } = readInput("get MPE notes", state), notes: MpeNote[] = [];
  for (let note = 0; note <= MAX_DATA; note++) {
    for (const { channel, value: velocity } of findAll(readings, { slot: KEY + note })) {
      if (velocity === 0) continue;
      // Once a finger has left a member channel, what comes on it is meant for the next note.
      const master = masterOf(zones, channel);
      const left = master && sustained.find((key) => key.channel === channel && key.note === note);
      const { bend, pressure, slide } = left || expressionOf(readings, zones, channel, note);
      notes.push({
        note,
        channel,
        velocity,
        bend: master ? bend + bendOf(readings, zones, master) : bend,
        pressure,
        slide,
      });
    }
  }
  return notes;
}

/**
 * Returns the last value of a non-registered parameter (NRPN) or a registered one (RPN), as the device's own number
 * from 0 to 16,383, or `undefined` if none has come. A value of seven bits is 128 times what was sent.
 *
 * @example A synthesizer's filter knob
 * ```ts
 * import { createMidiInput, getParameter, parameterToMessages, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const messages = parameterToMessages({ channel: 1, parameter: 300, value: 9000 });
 * const { state } = stepMidiInput(createMidiInput(), { messages, dt: 1 / 60 });
 * assertEquals([getParameter(state, 300), getParameter(state, 300, { registered: true })], [9000, undefined]);
 * ```
 */
export function getParameter(
  state: MidiInput<MidiExtra>,
  parameter: number,
  options: GetParameterOptions = {},
): number | undefined {
  const action = "get parameter", { readings } = readInput(action, state);
  checkInteger(action, { parameter }, 0, MAX_14_BITS);
  const { channel, registered = false } = readObject(action, "options", options);
  checkBoolean(action, { registered });
  return findLatest(readings, readSource(action, parameterSlot(parameter, registered), channel))?.raw;
}

/**
 * Returns the program that was selected last, from 0, on the given channel or on any; `undefined` until one is.
 *
 * @example A foot switch picks a weapon
 * ```ts
 * import { createMidiInput, getProgram, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = stepMidiInput(createMidiInput(), {
 *   messages: [{ type: "programChange", channel: 1, program: 3 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(getProgram(state), 3);
 * ```
 */
export function getProgram(state: MidiInput<MidiExtra>, channel?: number): number | undefined {
  const { readings } = readInput("get program", state);
  return findLatest(readings, readSource("get program", CURRENT_PROGRAM, channel))?.raw;
}
