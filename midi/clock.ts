// Sending a MIDI clock, with its transport.

import { readBoolean, readNumber, readObject, readVersion, wrongType } from "../_internal/check.ts";
import { readSpan, timeIn } from "./_frame_time.ts";
import { MAX_14_BITS, TICKS_A_BEAT, TICKS_A_SIXTEENTH } from "./_wire.ts";
import type { MidiMessage, TimedMidiMessage } from "./messages.ts";

/** Options for {@linkcode createMidiClock}. */
export interface MidiClockOptions {
  /**
   * Beats a minute, from 5 to 1,000.
   * @default {120}
   */
  readonly tempo?: number;
  /**
   * Whether its first step starts the song. It ticks either way, so that others can find the tempo.
   * @default {true}
   */
  readonly playing?: boolean;
}

/** What {@linkcode stepMidiClock} takes each frame. `tempo` and `playing` stay as they were last given. */
export interface MidiClockInput extends MidiClockOptions {
  /** Seconds since the last frame. More than 4 count as 4. */
  readonly dt: number;
  /** The time at the end of this frame, on the clock that the messages' times are to use. Left out, `dt` adds up. */
  readonly now?: number;
  /** A beat to go to, which is rounded down to a sixteenth note. */
  readonly seek?: number;
}

/** A clock that is being sent. It survives JSON. */
export interface MidiClock {
  /** The format of this state. */
  readonly version: 1;
  /** Beats a minute. */
  readonly tempo: number;
  /** Whether the song is to play. */
  readonly playing: boolean;
  /** Quarter notes since the start of the song, with their fraction. */
  readonly beat: number;
  /** @internal Whether the last transport message that it sent was Start or Continue. */
  readonly started: boolean;
  /** @internal The number in the song of the next tick. */
  readonly nextTick: number;
  /** @internal What is left, from 0 to 1, of the wait for that tick. */
  readonly wait: number;
  /** The time at the end of the last frame. */
  readonly now: number;
}

/** What {@linkcode stepMidiClock} returns. */
export interface SteppedMidiClock {
  /** The state for the next frame. */
  readonly state: MidiClock;
  /** The messages that fell within this frame, each with its exact time. */
  readonly messages: TimedMidiMessage[];
}

const SLOWEST = 5, FASTEST = 1000;
/** After a longer stall, catching up would flood the port. */
const LONGEST_FRAME = 4;

/**
 * Returns a clock at the start of its song. Pass it to {@linkcode stepMidiClock} each frame.
 *
 * @example A clock that ticks, and waits for its cue
 * ```ts
 * import { createMidiClock, stepMidiClock } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { messages } = stepMidiClock(createMidiClock({ tempo: 100, playing: false }), { dt: 1 / 60 });
 * assertEquals(messages, [{ type: "clock", time: 0 }]);
 * ```
 */
export function createMidiClock(options: MidiClockOptions = {}): MidiClock {
  const settings = readSettings("create MIDI clock", readObject("create MIDI clock", "options", options), 120, true);
  return { version: 1, ...settings, beat: 0, started: false, nextTick: 0, wait: 0, now: 0 };
}

/**
 * Advances a clock, and returns the ticks of this frame, after any Start, Continue, Stop or song position. Their times
 * have just passed, so send them with a `delay` that is longer than a frame.
 *
 * @example Forty milliseconds at 150 beats a minute
 * ```ts
 * import { createMidiClock, stepMidiClock } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { messages } = stepMidiClock(createMidiClock({ tempo: 150 }), { dt: 0.04, now: 7.04 });
 * assertEquals(messages.map(({ type, time }) => `${type} ${time.toFixed(3)}`), [
 *   "start 7.000",
 *   "clock 7.000",
 *   "clock 7.017",
 *   "clock 7.033",
 * ]);
 * ```
 */
export function stepMidiClock(state: MidiClock, input: MidiClockInput): SteppedMidiClock {
  const action = "step MIDI clock";
  state = readClock(action, state);
  const span = readSpan(action, input, state.now, LONGEST_FRAME);
  const { tempo, playing } = readSettings(action, input, state.tempo, state.playing);
  const position = input.seek === undefined
    ? undefined
    : Math.floor(4 * readNumber(action, "seek", input.seek, 0, MAX_14_BITS / 4));
  let nextTick = position === undefined ? state.nextTick : position * TICKS_A_SIXTEENTH;

  // A song position is sent only while stopped.
  const stops = state.started && (!playing || position !== undefined), starts = playing && (stops || !state.started);
  const transport: MidiMessage[] = [];
  if (stops) transport.push({ type: "stop" });
  if (position !== undefined) transport.push({ type: "songPosition", position });
  if (starts) transport.push({ type: nextTick === 0 ? "start" : "continue" });
  const messages = transport.map((message): TimedMidiMessage => ({ ...message, time: span.start }));

  const ticksASecond = tempo / 60 * TICKS_A_BEAT, ticks = span.dt * ticksASecond;
  let { wait } = state;
  for (; wait < ticks; wait++) {
    messages.push({ type: "clock", time: timeIn(span, wait / ticksASecond) });
    if (playing) nextTick++;
  }
  wait -= ticks;
  const floor = position === undefined ? state.beat : position / 4;
  const beat = playing ? Math.max((nextTick - wait) / TICKS_A_BEAT, floor) : floor;
  return { state: { version: 1, tempo, playing, beat, started: playing, nextTick, wait, now: span.end }, messages };
}

function readSettings(
  action: string,
  options: MidiClockOptions,
  lastTempo: number,
  wasPlaying: boolean,
): Required<MidiClockOptions> {
  const { tempo = lastTempo, playing = wasPlaying } = options;
  return {
    tempo: readNumber(action, "tempo", tempo, SLOWEST, FASTEST),
    playing: readBoolean(action, "playing", playing),
  };
}

function readClock(action: string, state: MidiClock): MidiClock {
  readVersion(action, "state", state);
  if (!("nextTick" in state)) throw wrongType(action, "state", "from createMidiClock()", state);
  readNumber(action, "state.nextTick", state.nextTick, 0);
  readNumber(action, "state.beat", state.beat, 0);
  readNumber(action, "state.wait", state.wait, 0, 1);
  readNumber(action, "state.now", state.now);
  return state;
}
