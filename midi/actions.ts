// Polling by the names of a game's own actions, and binding them by touch.

import { wrongType } from "../_internal/check.ts";
import { checkName, hasEdge, namedKnob, requireProfile, sourcesOf, strongestOf, sumSteps } from "./_input/controls.ts";
import { readInput } from "./_input/read_input.ts";
import type { Source } from "./_input/readings.ts";
import type { MidiControl, MidiExtra, MidiInput } from "./input_types.ts";

/** An action's own controls, or else the profile's button or knob of that name. */
function findControls(
  { actions, profile }: MidiInput<MidiExtra>,
  name: string,
): readonly MidiControl<MidiExtra>[] | undefined {
  if (Object.hasOwn(actions, name)) return actions[name];
  if (Object.hasOwn(profile?.buttons ?? {}, name)) return [{ type: "button", name }];
  if (Object.hasOwn(profile?.knobs ?? {}, name)) return [namedKnob(profile!, name)];
}

function actionSources(state: MidiInput<MidiExtra>, name: string): Source[] {
  const controls = typeof name === "string" ? findControls(state, name) : undefined;
  if (!controls) {
    checkName(
      "get action",
      "name",
      name,
      Object.keys({ ...state.actions, ...state.profile?.buttons, ...state.profile?.knobs }),
    );
  }
  if (controls!.some(({ type }) => type === "pad" || type === "button")) {
    requireProfile("get action", state.profile);
  }
  return controls!.flatMap((control) => sourcesOf(state.profile, control));
}

/**
 * Returns the value of an action's strongest control: from 0 to 1, or from −1 for the pitch wheel. Each button and
 * knob of the profile is an action too. An unknown name is refused.
 *
 * @example A pedal as a throttle
 * ```ts
 * import { createMidiInput, getAction, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const input = createMidiInput({ actions: { throttle: [{ type: "knob", controller: 11 }] } });
 * const { state } = stepMidiInput(input, {
 *   messages: [{ type: "controlChange", channel: 1, controller: 11, value: 127 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(getAction(state, "throttle"), 1);
 * ```
 */
export function getAction(state: MidiInput<MidiExtra>, name: string): number {
  state = readInput("get action", state);
  return strongestOf(state, actionSources(state, name));
}

/**
 * Returns whether any control of an action went down in this frame. A knob or wheel goes down at half of its travel.
 *
 * @example A side button
 * ```ts
 * import { createMidiInput, getActionDown, MIDI_FIGHTER_3D, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const input = createMidiInput({ profile: MIDI_FIGHTER_3D });
 * const { state } = stepMidiInput(input, {
 *   messages: [{ type: "noteOn", channel: 4, note: 22, velocity: 127 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(getActionDown(state, "leftTop"), true);
 * ```
 */
export function getActionDown(state: MidiInput<MidiExtra>, name: string): boolean {
  state = readInput("get action", state);
  return hasEdge(state, actionSources(state, name), "downAt");
}

/**
 * Returns whether any control of an action came up in this frame.
 *
 * @example A quick tap of the sustain pedal
 * ```ts
 * import { createMidiInput, getActionUp, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const input = createMidiInput({ actions: { jump: [{ type: "knob", controller: 64 }] } });
 * const { state } = stepMidiInput(input, {
 *   messages: [
 *     { type: "controlChange", channel: 1, controller: 64, value: 127 },
 *     { type: "controlChange", channel: 1, controller: 64, value: 0 },
 *   ],
 *   dt: 1 / 60,
 * });
 * assertEquals(getActionUp(state, "jump"), true);
 * ```
 */
export function getActionUp(state: MidiInput<MidiExtra>, name: string): boolean {
  state = readInput("get action", state);
  return hasEdge(state, actionSources(state, name), "upAt");
}

/**
 * Returns the steps that an action's knobs turned in this frame, clockwise positive. An endless encoder has no ends.
 *
 * @example Two clicks back
 * ```ts
 * import { createMidiInput, getActionDelta, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const input = createMidiInput({ actions: { zoom: [{ type: "knob", controller: 16, mode: "relativeTo64" }] } });
 * const { state } = stepMidiInput(input, {
 *   messages: [{ type: "controlChange", channel: 1, controller: 16, value: 62 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(getActionDelta(state, "zoom"), -2);
 * ```
 */
export function getActionDelta(state: MidiInput<MidiExtra>, name: string): number {
  state = readInput("get action", state);
  return sumSteps(state, actionSources(state, name));
}

/**
 * Returns a state that binds an action, new or old, to the next control touched, in place of those it had. `null` stops
 * the wait. A knob or wheel must move a tenth of its travel, and letting go of a button, pedal or wheel does not count.
 * An endless encoder, a knob of 14 bits and an NRPN knob are recognised from a turn, and the binding says which it is.
 * The touch is reported as one `"learn"` event and not as a press, so it sets nothing off.
 *
 * @example "Press a key for jump"
 * ```ts
 * import { createMidiInput, learnAction, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const input = learnAction(createMidiInput(), "jump");
 * const { state } = stepMidiInput(input, {
 *   messages: [{ type: "noteOn", channel: 10, note: 38, velocity: 90 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(state.actions, { jump: [{ type: "key", note: 38, channel: 10 }] });
 * ```
 */
export function learnAction<Extra extends MidiExtra = never>(
  state: MidiInput<Extra>,
  name: string | null,
): MidiInput<Extra> {
  state = readInput("learn action", state);
  if (name === null) return { ...state, learning: null };
  if (typeof name !== "string") throw wrongType("learn action", "name", "a string or null", name);
  const actions = findControls(state, name) ? state.actions : { ...state.actions, [name]: [] };
  return { ...state, actions, learning: { action: name, before: state.readings }, trails: {}, lastLearnt: null };
}
