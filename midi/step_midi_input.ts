import { checkNotNegative, checkObject, readNumber } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { applyMessage, type Draft, releaseEverything } from "./_input/apply_message.ts";
import { checkInputState } from "./_input/controls.ts";
import { checkMessages } from "./_wire.ts";
import type { MidiFrameInput, MidiInput, MidiInputEvent } from "./input_types.ts";
import type { TimedMidiMessage } from "./messages.ts";

const ACTION = "step MIDI input";

/** Seconds of silence after which a device that sends Active Sensing is gone, by MIDI 1.0. */
const SENSING_TIMEOUT = 0.3;
/** Seconds without a tick after which the clock has stopped: slower than 5 beats a minute. */
const CLOCK_TIMEOUT = 0.5;
/** The most silence that one frame proves. After a stall, messages may still be waiting to be delivered. */
const MOST_SILENCE_A_FRAME = 0.1;
/** A longer frame counts as an hour, so that time keeps its precision. */
const LONGEST_FRAME = 3600;

/**
 * Starts a new frame, and applies the messages that arrived since the last. Call it once a frame, also with none.
 *
 * @example A tap shorter than a frame is not lost
 * ```ts
 * import { createMidiInput, getKey, getKeyDown, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state, events } = stepMidiInput(createMidiInput(), {
 *   messages: [
 *     { type: "noteOn", channel: 10, note: 38, velocity: 100 },
 *     { type: "noteOff", channel: 10, note: 38, velocity: 0 },
 *   ],
 *   dt: 1 / 60,
 * });
 * assertEquals([getKeyDown(state, 38), getKey(state, 38)], [true, 0]);
 * assertEquals(events.map((event) => event.type), ["press", "release"]);
 * ```
 */
export function stepMidiInput(state: MidiInput, input: MidiFrameInput): Stepped<MidiInput, MidiInputEvent> {
  checkInputState(ACTION, state);
  checkObject(ACTION, { input });
  checkNotNegative(ACTION, { dt: input.dt });
  checkMessages(ACTION, input.messages);
  const { messages } = input, dt = Math.min(input.dt, LONGEST_FRAME);

  const draft: Draft = {
    state: { ...state, frame: state.frame + 1, time: state.time + dt, readings: { ...state.readings } },
    events: [],
  };
  if (messages.length > 0 && state.sinceMessage !== null) draft.state.sinceMessage = 0;
  messages.forEach((message, i) => {
    const { time = state.time + dt * (i + 0.5) / messages.length } = message as Partial<TimedMidiMessage>;
    if (!Number.isFinite(time)) readNumber(ACTION, `messages[${i}].time`, time);
    applyMessage(draft, message, time);
  });

  const silence = Math.min(dt, MOST_SILENCE_A_FRAME);
  if (draft.state.ticks === state.ticks) waitForTick(draft, silence);
  if (messages.length === 0) waitForMessage(draft, silence);
  return draft;
}

function waitForTick({ state }: Draft, silence: number): void {
  state.sinceTick += silence;
  if (state.sinceTick > CLOCK_TIMEOUT) state.ticks = [];
}

function waitForMessage(draft: Draft, silence: number): void {
  if (draft.state.sinceMessage === null) return;
  draft.state.sinceMessage += silence;
  if (draft.state.sinceMessage > SENSING_TIMEOUT) releaseEverything(draft);
}
