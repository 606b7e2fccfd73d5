import { checkInputState } from "./_input/controls.ts";
import type { MidiInput } from "./input_types.ts";

const TICKS_A_BEAT = 24;
/** Seconds by which arriving with a frame may delay a tick. One that is later than this met a stall. */
const JITTER = 0.04;
/** Ticks closer together than this arrived in a burst, and tell nothing: 2,500 beats a minute. */
const SHORTEST_TICK = 0.001;

/**
 * Returns the tempo of the MIDI clock in beats a minute, measured over the last four beats. It is `undefined` until
 * one beat has arrived, and half a second after the clock stops.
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
export function getTempo(state: MidiInput): number | undefined {
  checkInputState("get tempo", state);
  const { ticks } = state;
  if (ticks.length < TICKS_A_BEAT) return undefined;

  // Spans between ticks half the window apart. Their median finds those that no stall has bent, and the mean of
  // these sees through the jitter.
  const gap = ticks.length >> 1;
  const spans = ticks.slice(gap).map((tick, i) => tick - ticks[i]).sort((a, b) => a - b);
  const median = spans[spans.length >> 1];
  const sound = spans.filter((span) => Math.abs(span - median) <= JITTER);
  const secondsATick = sound.reduce((sum, span) => sum + span, 0) / sound.length / gap;
  return secondsATick >= SHORTEST_TICK ? 60 / TICKS_A_BEAT / secondsATick : undefined;
}
