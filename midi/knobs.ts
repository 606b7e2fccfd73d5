// Polling of knobs, the pitch wheel and aftertouch. Without a channel, each position is the latest on any.

import { readInteger } from "../_internal/check.ts";
import { checkName, namedKnob, sourcesOf, sumSteps } from "./_input/controls.ts";
import { readInput, readSource } from "./_input/read_input.ts";
import { CHANNEL_PRESSURE, findAll, KNOB, PITCH_BEND, type Source, valueOf } from "./_input/readings.ts";
import { MAX_DATA } from "./_wire.ts";
import type { MidiExtra, MidiInput } from "./input_types.ts";

function readKnob({ profile }: MidiInput<MidiExtra>, controller: number | string, channel?: number): Source {
  const action = "get knob";
  if (typeof controller !== "string" || !profile?.knobs) {
    return readSource(action, KNOB + readInteger(action, "controller", controller, 0, MAX_DATA), channel);
  }
  checkName(action, "controller", controller, Object.keys(profile.knobs));
  return sourcesOf(profile, namedKnob(profile, controller))[0];
}

/**
 * Returns a knob's position, from 0 to 1; 0 until it first moves. Without a channel, it is the latest on any.
 * An endless encoder reads as a knob of 127 steps that stops at both ends. A knob of the profile can be given by name.
 *
 * @example The latest value wins
 * ```ts
 * import { createMidiInput, getKnob, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = stepMidiInput(createMidiInput(), {
 *   messages: [
 *     { type: "controlChange", channel: 1, controller: 7, value: 127 },
 *     { type: "controlChange", channel: 2, controller: 7, value: 0 },
 *   ],
 *   dt: 1 / 60,
 * });
 * assertEquals([getKnob(state, 7), getKnob(state, 7, 1)], [0, 1]);
 * ```
 */
export function getKnob(state: MidiInput<MidiExtra>, controller: number | string, channel?: number): number {
  state = readInput("get knob", state);
  return valueOf(state.readings, readKnob(state, controller, channel));
}

/**
 * Returns the steps that a knob turned in this frame, clockwise positive, on the given channel or summed over all.
 * An endless encoder has no ends here. Any other knob's first value counts as no movement.
 *
 * @example Three clicks back
 * ```ts
 * import { createMidiInput, getKnobDelta, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const input = createMidiInput({ knobs: [{ controller: 16, mode: "relativeTo64" }] });
 * const { state } = stepMidiInput(input, {
 *   messages: [{ type: "controlChange", channel: 1, controller: 16, value: 61 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(getKnobDelta(state, 16), -3);
 * ```
 */
export function getKnobDelta(state: MidiInput<MidiExtra>, controller: number | string, channel?: number): number {
  state = readInput("get knob", state);
  return sumSteps(state, [readKnob(state, controller, channel)]);
}

/**
 * Returns the numbers of the controllers that have sent a value, on the given channel or on any, lowest first.
 *
 * @example Finding a device's knobs
 * ```ts
 * import { createMidiInput, getKnobsSeen, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = stepMidiInput(createMidiInput(), {
 *   messages: [
 *     { type: "controlChange", channel: 1, controller: 74, value: 10 },
 *     { type: "controlChange", channel: 2, controller: 7, value: 99 },
 *   ],
 *   dt: 1 / 60,
 * });
 * assertEquals([getKnobsSeen(state), getKnobsSeen(state, 1)], [[7, 74], [74]]);
 * ```
 */
export function getKnobsSeen(state: MidiInput<MidiExtra>, channel?: number): number[] {
  const { readings } = readInput("get knobs seen", state);
  readSource("get knobs seen", KNOB, channel);
  return Array.from({ length: MAX_DATA + 1 }, (_, controller) => controller)
    .filter((controller) => findAll(readings, { slot: KNOB + controller, channel }).length > 0);
}

/**
 * Returns the pitch wheel's position, from −1 to 1, and exactly 0 at rest.
 *
 * @example All the way up
 * ```ts
 * import { createMidiInput, getPitchBend, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = stepMidiInput(createMidiInput(), {
 *   messages: [{ type: "pitchBend", channel: 1, value: 16383 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(getPitchBend(state), 1);
 * ```
 */
export function getPitchBend(state: MidiInput<MidiExtra>, channel?: number): number {
  const { readings } = readInput("get pitch bend", state);
  return valueOf(readings, readSource("get pitch bend", PITCH_BEND, channel));
}

/**
 * Returns a channel's aftertouch, from 0 to 1.
 *
 * @example Leaning on a keyboard
 * ```ts
 * import { createMidiInput, getChannelPressure, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = stepMidiInput(createMidiInput(), {
 *   messages: [{ type: "channelPressure", channel: 1, pressure: 127 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(getChannelPressure(state), 1);
 * ```
 */
export function getChannelPressure(state: MidiInput<MidiExtra>, channel?: number): number {
  const { readings } = readInput("get channel pressure", state);
  return valueOf(readings, readSource("get channel pressure", CHANNEL_PRESSURE, channel));
}
