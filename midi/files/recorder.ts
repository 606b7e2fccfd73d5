// Recording what a device sends into a file.

import {
  checkBetween,
  checkInteger,
  fieldOf,
  itemOf,
  readArray,
  readNumber,
  readObject,
  readVersion,
  wrongType,
} from "../../_internal/check.ts";
import { checkMessages, copyMessage } from "../_wire.ts";
import type { MidiFrameInput } from "../input_types.ts";
import type { MidiMessage, TimedMidiMessage } from "../messages.ts";
import { countNote, type HeldNotes, listReleases } from "./_held_notes.ts";
import { letGoOfHeld, settingsAfter } from "./_settings.ts";
import type { MidiFile, MidiFileEvent } from "./file_types.ts";

/** Options for {@linkcode createMidiRecorder}. */
export interface MidiRecorderOptions {
  /**
   * The time, on the messages' own clock, at which the recording starts. Left out, the first message that has a time
   * is taken to lie within its frame.
   */
  readonly start?: number;
}

/** Options for {@linkcode recordingToMidiFile}. */
export interface RecordingToMidiFileOptions {
  /**
   * Beats a minute, from 5 to 1,000. It decides where an editor draws the bars, and not how fast the file plays.
   * @default {120}
   */
  readonly tempo?: number;
  /**
   * Ticks to a quarter note, up to 32,767. Each time is rounded to a tick.
   * @default {960}
   */
  readonly ticksPerBeat?: number;
}

/** A recording. It survives JSON. */
export interface MidiRecorder {
  /** The format of this state. */
  readonly version: 1;
  /** Seconds recorded. */
  readonly duration: number;
  /** When it started, on the messages' own clock, once that is known. */
  readonly start: number | null;
  /** @internal The older messages, with their seconds from the start, in lists that steps share. */
  readonly pages: readonly (readonly TimedMidiMessage[])[];
  /** @internal The latest messages. */
  readonly page: readonly TimedMidiMessage[];
}

/** A step copies one page at most, however long the recording is. */
const PAGE_LENGTH = 256;
/** A longer frame counts as an hour, as it does for input. */
const LONGEST_FRAME = 3600;
/** Far beyond any clock. */
const LATEST_TIME = 1e12;

/**
 * Returns an empty recording. Pass it to {@linkcode recordMidi} each frame.
 *
 * @example Recording in step with a backing track that started at second 100
 * ```ts
 * import { createMidiRecorder, getMidiNotes, recordingToMidiFile, recordMidi } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const recorder = recordMidi(createMidiRecorder({ start: 100 }), {
 *   messages: [{ type: "noteOn", channel: 1, note: 60, velocity: 127, time: 100.25 }],
 *   dt: 1,
 * });
 * assertEquals(getMidiNotes(recordingToMidiFile(recorder))[0].time, 0.25);
 * ```
 */
export function createMidiRecorder(options: MidiRecorderOptions = {}): MidiRecorder {
  const action = "create MIDI recorder", { start } = readObject(action, "options", options);
  if (start !== undefined) checkBetween(action, { start }, -LATEST_TIME, LATEST_TIME);
  return { version: 1, duration: 0, start: start ?? null, pages: [], page: [] };
}

/**
 * Returns a recording that is one frame longer. It takes what {@linkcode stepMidiInput} takes, and keeps the channel
 * messages and SysEx; a clock, Active Sensing and their kin are left out.
 *
 * @example Two frames
 * ```ts
 * import { createMidiRecorder, recordMidi } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * let recorder = createMidiRecorder();
 * recorder = recordMidi(recorder, { messages: [{ type: "programChange", channel: 1, program: 4 }], dt: 0.25 });
 * recorder = recordMidi(recorder, { messages: [], dt: 0.25 });
 * assertEquals(recorder.duration, 0.5);
 * ```
 */
export function recordMidi(state: MidiRecorder, input: MidiFrameInput): MidiRecorder {
  const action = "record MIDI";
  let { start, pages, page, duration: before } = readRecorder(action, state);
  const dt = Math.min(readNumber(action, "dt", readObject(action, "input", input).dt, 0), LONGEST_FRAME);
  const { messages } = input, duration = before + dt;
  checkMessages(action, messages);
  const times = messages.map((message, i) => {
    const { time } = message as Partial<TimedMidiMessage>;
    return time === undefined
      ? time
      : readNumber(action, fieldOf(itemOf("messages", i), "time"), time, -LATEST_TIME, LATEST_TIME);
  });
  start ??= findStart(times.filter((time) => time !== undefined), before, duration);

  const added: TimedMidiMessage[] = [];
  let last = (page.at(-1) ?? pages.at(-1)?.at(-1))?.time ?? 0;
  messages.forEach((message, i) => {
    if (!("channel" in message) && message.type !== "sysex") return;
    const time = times[i] === undefined ? before + dt * (i + 0.5) / messages.length : times[i] - start!;
    // Times never go back, so that a release stays after its press.
    last = Math.max(last, time);
    added.push({ ...copyMessage(message), time: last });
  });
  if (added.length > 0) page = page.concat(added);
  if (page.length >= PAGE_LENGTH) [pages, page] = [[...pages, page], []];
  return { version: 1, duration, start, pages, page };
}

/** The smallest shift that puts these times within the frame, or else as near to it as they can be. */
function findStart(times: readonly number[], from: number, to: number): number | null {
  if (times.length === 0) return null;
  return Math.min(Math.max(times.at(-1)! - to, Math.min(times[0] - from, 0)), times[0]);
}

/**
 * Returns a recording as a file of type 0. Notes and pedals that are still down are released at its end. The recording
 * can go on afterwards.
 *
 * @example A note that is still held
 * ```ts
 * import { createMidiRecorder, getMidiNotes, recordingToMidiFile, recordMidi } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const messages = [{ type: "noteOn", channel: 1, note: 60, velocity: 127, time: 0.5 }] as const;
 * const file = recordingToMidiFile(recordMidi(createMidiRecorder(), { messages, dt: 2 }), { tempo: 100 });
 * assertEquals(getMidiNotes(file), [{ note: 60, channel: 1, velocity: 1, time: 0.5, duration: 1.5 }]);
 * ```
 */
export function recordingToMidiFile(state: MidiRecorder, options: RecordingToMidiFileOptions = {}): MidiFile {
  const action = "make MIDI file", { pages, page, duration } = readRecorder(action, state);
  const { tempo = 120, ticksPerBeat = 960 } = readObject(action, "options", options);
  checkBetween(action, { tempo }, 5, 1000);
  checkInteger(action, { ticksPerBeat }, 1, 0x7fff);
  const microsecondsPerBeat = Math.round(60e6 / tempo);
  const toEvent = (message: MidiMessage, time: number): MidiFileEvent => ({
    tick: tickAt(time),
    ...copyMessage(message),
  });
  const tickAt = (time: number): number => Math.round(time * 1e6 / microsecondsPerBeat * ticksPerBeat);

  const messages = [...pages, page].flat(), held: HeldNotes = {}, end = Math.max(duration, messages.at(-1)?.time ?? 0);
  for (const message of messages) countNote(held, message);
  const releases = [...listReleases(held), ...letGoOfHeld(settingsAfter(messages, messages.length))];
  return {
    format: 0,
    division: { ticksPerBeat },
    tracks: [[
      { tick: 0, type: "tempo", microsecondsPerBeat },
      ...messages.map((message) => toEvent(message, message.time)),
      ...releases.map((message) => toEvent(message, end)),
      { tick: tickAt(end), type: "endOfTrack" },
    ]],
  };
}

function readRecorder(action: string, state: MidiRecorder): MidiRecorder {
  readVersion(action, "state", state);
  if (!Array.isArray(state.pages)) throw wrongType(action, "state", "from createMidiRecorder()", state);
  if (state.pages.length > 0) readArray(action, "state.pages[0]", state.pages[0]);
  if (readArray(action, "state.page", state.page).length > 0) readObject(action, "state.page[0]", state.page[0]);
  readNumber(action, "state.duration", state.duration, 0);
  if (state.start !== null) readNumber(action, "state.start", state.start);
  return state;
}
