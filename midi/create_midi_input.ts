import { checkBetween, checkObject, checkPositive, readArray } from "../_internal/check.ts";
import { readControl } from "./_input/controls.ts";
import { readKnobModes } from "./_input/knob_modes.ts";
import { readProfile } from "./_profile/read_profile.ts";
import type { MidiActions, MidiInput, MidiInputOptions } from "./input_types.ts";
import type { ControllerProfile } from "./profile_types.ts";

const ACTION = "create MIDI input";

/**
 * Returns the state of a device on which nothing has been touched. Pass it to {@linkcode stepMidiInput} each frame.
 *
 * @example A modulation wheel of 14 bits
 * ```ts
 * import { createMidiInput, getKnob, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const input = createMidiInput({ knobs: [{ controller: 1, mode: "paired" }] });
 * const { state } = stepMidiInput(input, {
 *   messages: [
 *     { type: "controlChange", channel: 1, controller: 1, value: 64 },
 *     { type: "controlChange", channel: 1, controller: 33, value: 16 },
 *   ],
 *   dt: 1 / 60,
 * });
 * assertEquals(getKnob(state, 1), 8208 / 16383);
 * ```
 */
export function createMidiInput(options: MidiInputOptions = {}): MidiInput {
  checkObject(ACTION, { options });
  const { knobs = [], actions = {}, flipTilt = 0.75, flipDuration = 0.5 } = options;
  checkBetween(ACTION, { flipTilt }, 0.3, 1);
  checkPositive(ACTION, { flipDuration });
  const profile = options.profile === undefined ? null : readProfile(ACTION, options.profile);
  return {
    version: 1,
    profile,
    knobs: readKnobModes(ACTION, knobs),
    actions: readActions(actions, profile),
    learning: null,
    frame: 0,
    time: 0,
    readings: {},
    bank: 0,
    flip: { tilt: flipTilt, duration: flipDuration, start: "level" },
    ticks: [],
    sinceTick: 0,
    sinceMessage: null,
  };
}

function readActions(actions: MidiActions, profile: ControllerProfile | null): MidiActions {
  checkObject(ACTION, { actions });
  return Object.fromEntries(
    Object.entries(actions).map(([name, controls]) => {
      readArray(ACTION, `actions.${name}`, controls);
      return [
        name,
        Array.from(controls, (control, i) => readControl(ACTION, `actions.${name}[${i}]`, control, profile)),
      ];
    }),
  );
}
