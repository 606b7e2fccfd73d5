import { checkNotNegative, checkObject, fieldOf, itemOf, readNumber } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { applyOverdueHalves } from "./_input/apply_controllers.ts";
import { applyMessage, releaseEverything } from "./_input/apply_message.ts";
import { waitForTick } from "./_input/clock.ts";
import type { Draft } from "./_input/draft.ts";
import { listKnownKnobs } from "./_input/knob_modes.ts";
import { endSecondLook } from "./_input/learning.ts";
import { readInput } from "./_input/read_input.ts";
import { checkMessages } from "./_wire.ts";
import type { MidiExtra, MidiFrameInput, MidiInput, MidiInputEvent } from "./input_types.ts";
import type { TimedMidiMessage } from "./messages.ts";

const ACTION = "step MIDI input";

/** Seconds of silence after which a device that sends Active Sensing is gone, by MIDI 1.0. */
const SENSING_TIMEOUT = 0.3;
/** Seconds by which a message's own time may be out, and the most that is allowed for one that has none. */
const TIMED_JITTER = 0.003, UNTIMED_JITTER = 0.05;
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
export function stepMidiInput<Extra extends MidiExtra = never>(
  state: MidiInput<Extra>,
  input: MidiFrameInput,
): Stepped<MidiInput<Extra>, MidiInputEvent<Extra>>;
/** Without `extras`. `ReturnType` and `Parameters` see this form. */
export function stepMidiInput(state: MidiInput, input: MidiFrameInput): Stepped<MidiInput, MidiInputEvent>;
export function stepMidiInput(
  state: MidiInput<MidiExtra>,
  input: MidiFrameInput,
): Stepped<MidiInput<MidiExtra>, MidiInputEvent<MidiExtra>> {
  state = readInput(ACTION, state);
  checkObject(ACTION, { input });
  checkNotNegative(ACTION, { dt: input.dt });
  checkMessages(ACTION, input.messages);
  const { messages } = input, dt = Math.min(input.dt, LONGEST_FRAME);

  const draft: Draft = {
    state: { ...state, frame: state.frame + 1, time: state.time + dt, readings: { ...state.readings } },
    events: [],
    messages,
    index: 0,
    now: 0,
    jitter: 0,
    knobs: listKnownKnobs(state),
  };
  if (messages.length > 0 && state.sinceMessage !== null) draft.state.sinceMessage = 0;
  for (; draft.index < messages.length; draft.index++) {
    const { time } = messages[draft.index] as Partial<TimedMidiMessage>;
    draft.state.lastMessageTime = draft.now = time === undefined
      ? state.time + dt * (draft.index + 0.5) / messages.length
      : readNumber(ACTION, fieldOf(itemOf("messages", draft.index), "time"), time);
    draft.jitter = time === undefined ? Math.min(dt, UNTIMED_JITTER) : TIMED_JITTER;
    applyMessage(draft, messages[draft.index]);
  }
  applyOverdueHalves(draft);
  endSecondLook(draft);

  const silence = Math.min(dt, MOST_SILENCE_A_FRAME);
  if (draft.state.ticks === state.ticks) waitForTick(draft, silence);
  if (messages.length === 0) waitForMessage(draft, silence);
  return { state: draft.state, events: draft.events };
}

function waitForMessage(draft: Draft, silence: number): void {
  const { state } = draft;
  if (state.sinceMessage === null) return;
  state.sinceMessage += silence;
  draft.now = state.lastMessageTime + state.sinceMessage;
  if (state.sinceMessage > SENSING_TIMEOUT) releaseEverything(draft);
}
