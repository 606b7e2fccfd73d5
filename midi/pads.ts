// Polling of what a profile describes: pads, banks and tilt.

import type { Vec3 } from "../_internal/types.ts";
import { readInput } from "./_input/read_input.ts";
import { hasEdge, requireProfile, sourcesOf, strongestOf } from "./_input/controls.ts";
import { readPad } from "./_profile/grid.ts";
import type { Source } from "./_input/readings.ts";
import { tiltOf } from "./_input/tilt.ts";
import type { MidiExtra, MidiInput } from "./input_types.ts";
import type { Pad } from "./profile_types.ts";

function padSources(state: MidiInput<MidiExtra>, pad: Pad): Source[] {
  const profile = requireProfile("get pad", state.profile);
  return sourcesOf(profile, { type: "pad", ...readPad("get pad", "pad", pad, profile.pads) });
}

/**
 * Returns a pad's velocity, from 0 to 1, while it is held, and otherwise 0. The input needs a profile.
 *
 * @example In any bank, or in one
 * ```ts
 * import { createMidiInput, getPad, MIDI_FIGHTER_3D, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const input = createMidiInput({ profile: MIDI_FIGHTER_3D });
 * const { state } = stepMidiInput(input, {
 *   messages: [{ type: "noteOn", channel: 3, note: 52, velocity: 127 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(getPad(state, { row: 0, column: 0 }), 1);
 * assertEquals(getPad(state, { row: 0, column: 0, bank: 0 }), 0);
 * ```
 */
export function getPad(state: MidiInput<MidiExtra>, pad: Pad): number {
  state = readInput("get pad", state);
  return strongestOf(state, padSources(state, pad));
}

/**
 * Returns whether a pad was struck in this frame, even if it is already up again.
 *
 * @example The top left pad
 * ```ts
 * import { createMidiInput, getPadDown, MIDI_FIGHTER_3D, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const input = createMidiInput({ profile: MIDI_FIGHTER_3D });
 * const { state } = stepMidiInput(input, {
 *   messages: [{ type: "noteOn", channel: 3, note: 48, velocity: 127 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(getPadDown(state, { row: 3, column: 0 }), true);
 * ```
 */
export function getPadDown(state: MidiInput<MidiExtra>, pad: Pad): boolean {
  state = readInput("get pad", state);
  return hasEdge(state, padSources(state, pad), "downAt");
}

/**
 * Returns whether a held pad came up in this frame.
 *
 * @example A tap
 * ```ts
 * import { createMidiInput, getPadUp, LAUNCHPAD_X, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const input = createMidiInput({ profile: LAUNCHPAD_X });
 * const { state } = stepMidiInput(input, {
 *   messages: [
 *     { type: "noteOn", channel: 1, note: 11, velocity: 80 },
 *     { type: "noteOff", channel: 1, note: 11, velocity: 0 },
 *   ],
 *   dt: 1 / 60,
 * });
 * assertEquals(getPadUp(state, { row: 0, column: 0 }), true);
 * ```
 */
export function getPadUp(state: MidiInput<MidiExtra>, pad: Pad): boolean {
  state = readInput("get pad", state);
  return hasEdge(state, padSources(state, pad), "upAt");
}

/**
 * Returns the bank, from 0, whose button or pad was pressed last.
 *
 * @example The third bank button
 * ```ts
 * import { createMidiInput, getPadBank, MIDI_FIGHTER_3D, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const input = createMidiInput({ profile: MIDI_FIGHTER_3D });
 * const { state } = stepMidiInput(input, {
 *   messages: [{ type: "noteOn", channel: 4, note: 2, velocity: 127 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(getPadBank(state), 2);
 * ```
 */
export function getPadBank(state: MidiInput<MidiExtra>): number {
  return readInput("get pad bank", state).bank;
}

/**
 * Returns the way a ball would roll on the device: x to the right and z toward the player, each from −1 to 1, and y 0.
 * It is zero when the device is level, or has no tilt sensor.
 *
 * @example Leaning away from the player
 * ```ts
 * import { createMidiInput, getTilt, MIDI_FIGHTER_3D, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const input = createMidiInput({ profile: MIDI_FIGHTER_3D });
 * const { state } = stepMidiInput(input, {
 *   messages: [{ type: "controlChange", channel: 4, controller: 1, value: 127 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(getTilt(state), { x: 0, y: 0, z: -1 });
 * ```
 */
export function getTilt(state: MidiInput<MidiExtra>): Vec3 {
  const { profile, readings } = readInput("get tilt", state);
  return tiltOf(profile, readings);
}
