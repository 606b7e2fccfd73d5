// Reading a MIDI clock: its tempo, and where its song is.

import { checkFinite } from "../_internal/check.ts";
import { readInput } from "./_input/read_input.ts";
import { TICKS_A_BEAT, TICKS_A_SIXTEENTH } from "./_wire.ts";
import type { MidiExtra, MidiInput } from "./input_types.ts";

/** Where the sequencer that sends the clock is in its song. */
export interface MidiTransport {
  /** True from Start or Continue until Stop. */
  readonly playing: boolean;
  /** Quarter notes since the start of the song, with their fraction. */
  readonly beat: number;
  /** Whole sixteenth notes since the start, as a `songPosition` message counts them. */
  readonly position: number;
}

/** Seconds by which arriving with a frame may delay a tick. One that is later than this met a stall. */
const JITTER = 0.04;
/** Ticks closer together than this arrived in a burst, and tell nothing: 2,500 beats a minute. */
const SHORTEST_TICK = 0.001;

/**
 * Returns the tempo of the MIDI clock in beats a minute, measured over the last four beats. It is `undefined` until
 * one beat has arrived, also after a pause, and half a second after the clock stops.
 *
 * @example A clock of 48 ticks a second
 * ```ts
 * import { createMidiInput, getTempo, stepMidiInput } from "@playstd/kit/midi";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * let input = createMidiInput();
 * for (let i = 0; i < 48; i++) input = stepMidiInput(input, { messages: [{ type: "clock" }], dt: 1 / 48 }).state;
 * assertAlmostEquals(getTempo(input)!, 120, 1e-9);
 * ```
 */
export function getTempo(state: MidiInput<MidiExtra>): number | undefined {
  const { ticks } = readInput("get tempo", state);
  const secondsATick = ticks.length < TICKS_A_BEAT ? undefined : measureTick(ticks);
  return secondsATick && 60 / TICKS_A_BEAT / secondsATick;
}

/**
 * Returns where the song of a MIDI clock is. Without `time`, the beat is that of the last tick, to a 24th. With a time
 * on the messages' own clock, such as an event's, it is the beat at that moment, though never past the next tick.
 *
 * @example A hit that is 10 ms late for the second beat, at 120 beats a minute
 * ```ts
 * import { createMidiInput, getTransport, stepMidiInput } from "@playstd/kit/midi";
 * import { assertAlmostEquals, assertEquals } from "@std/assert";
 *
 * const ticks = Array.from({ length: 25 }, (_, i) => ({ type: "clock", time: i / 48 } as const));
 * const { state } = stepMidiInput(createMidiInput(), { messages: [{ type: "start", time: 0 }, ...ticks], dt: 0.51 });
 * assertEquals(getTransport(state), { playing: true, beat: 1, position: 4 });
 * assertAlmostEquals(getTransport(state, 0.51).beat, 1.02, 1e-9);
 * ```
 */
export function getTransport(state: MidiInput<MidiExtra>, time?: number): MidiTransport {
  const { ticks, transport: { playing, nextTick, moving } } = readInput("get transport", state);
  if (time !== undefined) checkFinite("get transport", { time });
  const tick = moving ? nextTick - 1 : nextTick;
  const secondsATick = moving && time !== undefined && ticks.length > 1 ? measureTick(ticks) : undefined;
  const fraction = secondsATick ? Math.min(Math.max((time! - ticks.at(-1)!) / secondsATick, -tick), 1) : 0;
  return { playing, beat: (tick + fraction) / TICKS_A_BEAT, position: Math.floor(tick / TICKS_A_SIXTEENTH) };
}

/** The seconds from one tick to the next, from at least two. */
function measureTick(ticks: readonly number[]): number | undefined {
  // Spans between ticks half the window apart. Their median finds those that no stall has bent, and the mean of
  // these sees through the jitter.
  const gap = ticks.length >> 1;
  const spans = ticks.slice(gap).map((tick, i) => tick - ticks[i]).sort((a, b) => a - b);
  const median = spans[spans.length >> 1];
  const sound = spans.filter((span) => Math.abs(span - median) <= JITTER);
  const secondsATick = sound.reduce((sum, span) => sum + span, 0) / sound.length / gap;
  return secondsATick >= SHORTEST_TICK ? secondsATick : undefined;
}
