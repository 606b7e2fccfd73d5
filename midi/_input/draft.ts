// The frame that is being stepped: the next state while it is made, and the place reached among the messages.

import type { MidiExtra, MidiInput, MidiInputEvent } from "../input_types.ts";
import type { MidiMessage } from "../messages.ts";
import type { KnownKnob } from "./knob_modes.ts";
import type { Table } from "./readings.ts";

export interface Draft {
  readonly state: { -readonly [Field in keyof MidiInput<MidiExtra>]: MidiInput<MidiExtra>[Field] } & Table;
  readonly events: MidiInputEvent<MidiExtra>[];
  readonly messages: readonly MidiMessage[];
  /** Which message is being applied. */
  index: number;
  /** Its time. */
  now: number;
  /** Seconds by which that may be out. */
  jitter: number;
  /** Every controller that has a mode. */
  knobs: readonly KnownKnob[];
}

export type ControlChange = Extract<MidiMessage, { type: "controlChange" }>;

/** Messages that belong together are sent back to back, though other channels and a clock may come between. */
const LOOKAHEAD = 32;

/** The kinds of event that are reported only when asked for. */
export const EXTRAS: readonly MidiExtra[] = ["transport", "beat", "program", "parameter", "rebind"];

/** Reports an event, if it is of a kind that the caller gets. */
export function emit({ state, events, now }: Draft, event: MidiInputEvent<MidiExtra>): void {
  const type = event.type as MidiExtra;
  if (EXTRAS.includes(type) && !state.extras.includes(type)) return;
  events.push(state.eventTimes ? { ...event, time: now } : event);
}

/** The next message of this frame that is on a channel and passes a test, if it comes soon. */
export function peek(draft: Draft, channel: number, test: (message: MidiMessage) => boolean): MidiMessage | undefined {
  const { messages, index } = draft;
  for (let i = index + 1; i < Math.min(messages.length, index + 1 + LOOKAHEAD); i++) {
    const message = messages[i];
    if ("channel" in message && message.channel === channel && test(message)) return message;
  }
}

/** The next change of any of these controllers, if it comes soon in this frame. */
export function peekChange(draft: Draft, channel: number, controllers: readonly number[]): ControlChange | undefined {
  const test = (message: MidiMessage): boolean =>
    message.type === "controlChange" && controllers.includes(message.controller);
  return peek(draft, channel, test) as ControlChange | undefined;
}
