// Lighting a controller by sending only what differs from the frame that it shows.

import { checkArray, checkObject, readChoice, readNumber, readVersion, wrongType } from "../_internal/check.ts";
import { readColor } from "./_lights/colors.ts";
import { listNotes, notesOf, readPad } from "./_profile/grid.ts";
import { DARK, type Look, messagesForLook, noteOn } from "./_lights/light_messages.ts";
import { readBudget, readProfile } from "./_profile/read_profile.ts";
import type { LightFrame } from "./light_types.ts";
import type { MidiMessage } from "./messages.ts";
import type { ControllerLights, ControllerProfile, PadGrid } from "./profile_types.ts";

/** Options for {@linkcode createPadLights}. */
export interface PadLightsOptions {
  /** The most messages in one frame, from 2 to 1,024. The default is the profile's. */
  readonly budget?: number;
}

/** The frame that a device shows, as far as it has been sent. It survives JSON. */
export interface PadLights {
  /** The format of this state. */
  readonly version: 1;
  /** The pads' channel. */
  readonly channel: number;
  /** The pads. */
  readonly pads: PadGrid;
  /** How they are lit, with the budget in force. */
  readonly lights: ControllerLights;
  /** For each pad, a signature of each message in force, and none while its light is unknown. Empty at the start. */
  readonly shown: readonly (readonly string[])[];
  /** The pad that is served first in the next frame. */
  readonly next: number;
}

/** What {@linkcode diffPadLights} returns. */
export interface PadLightsDiff {
  /** What the device shows once the messages are sent. */
  readonly state: PadLights;
  /** The messages to send, in order. */
  readonly messages: MidiMessage[];
  /** How many pads still differ, for lack of budget. They go first in the next frame. */
  readonly pending: number;
}

/**
 * Returns the state of a device whose lights are unknown, so that the first diffs set it up and send every pad.
 * Call it again after a replug.
 *
 * @example A Launchpad is first put in programmer mode
 * ```ts
 * import { createPadLights, diffPadLights, LAUNCHPAD_X } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { messages } = diffPadLights(createPadLights(LAUNCHPAD_X), []);
 * assertEquals(messages[0], { type: "sysex", data: [0x00, 0x20, 0x29, 0x02, 0x0c, 0x0e, 0x01] });
 * ```
 */
export function createPadLights(profile: ControllerProfile, options: PadLightsOptions = {}): PadLights {
  const action = "create pad lights";
  const { channel, pads, lights } = readProfile(action, profile);
  if (!lights) throw wrongType(action, "profile.lights", "an object", lights);
  checkObject(action, { options });
  const { budget = lights.budget } = options;
  return {
    version: 1,
    channel,
    pads,
    lights: { ...lights, budget: readBudget(action, "budget", budget) },
    shown: [],
    next: 0,
  };
}

/**
 * Compares the frame that a device shows with the one wanted, and returns only the messages needed, within the budget.
 * Call it every frame: pads that did not fit take their turn first, with their newest look, so none starves or lags.
 *
 * @example One pad changes
 * ```ts
 * import { createPadLights, diffPadLights, MIDI_FIGHTER_3D } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const dark = diffPadLights(createPadLights(MIDI_FIGHTER_3D, { budget: 128 }), []).state;
 * const { messages } = diffPadLights(dark, [{ row: 0, column: 0, bank: 0, color: "red" }]);
 * assertEquals(messages, [{ type: "noteOn", channel: 3, note: 36, velocity: 13 }]);
 * ```
 */
export function diffPadLights(state: PadLights, frame: LightFrame): PadLightsDiff {
  checkLightsState("diff pad lights", state);
  const { channel, pads, lights } = state;
  const looks = readFrame("diff pad lights", frame, pads);
  const notes = listNotes(pads);
  const shown = notes.map((_, index) => state.shown[index] ?? []);
  const messages = state.shown.length === 0 ? sysexOf(lights.startSysex) : [];

  let next = 0, pending = 0;
  for (let turn = 0; turn < notes.length; turn++) {
    const index = (state.next + turn) % notes.length, note = notes[index];
    const wanted = messagesForLook(lights, { channel, note }, looks.get(note) ?? DARK);
    const signatures = wanted.map(signatureOf);
    // A look of fewer messages is sent whole, because that is what ends a flash.
    const needed = wanted.filter((_, i) => signatures[i] !== shown[index][i] || wanted.length < shown[index].length);
    if (needed.length === 0) continue;
    if (pending === 0 && messages.length + needed.length <= lights.budget) {
      messages.push(...needed);
      shown[index] = signatures;
    } else if (pending++ === 0) next = index;
  }
  return { state: { ...state, shown, next }, messages, pending };
}

/**
 * Returns the messages that give a device its own lights back, to send before closing it. They ignore the budget.
 *
 * @example A Launchpad leaves programmer mode
 * ```ts
 * import { createPadLights, LAUNCHPAD_X, releasePadLights } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const messages = releasePadLights(createPadLights(LAUNCHPAD_X));
 * assertEquals(messages.at(-1), { type: "sysex", data: [0x00, 0x20, 0x29, 0x02, 0x0c, 0x0e, 0x00] });
 * ```
 */
export function releasePadLights(state: PadLights): MidiMessage[] {
  checkLightsState("release pad lights", state);
  const { channel, pads, lights: { animation, stopSysex } } = state;
  const resets = listNotes(pads).flatMap((note) => [
    noteOn({ channel, note }, 0),
    ...animation ? [noteOn({ channel, note }, animation.none, animation.channelOffset)] : [],
  ]);
  return [...resets, ...sysexOf(stopSysex)];
}

function checkLightsState(action: string, state: PadLights): void {
  readVersion(action, "state", state);
  if (!Array.isArray(state.shown)) throw wrongType(action, "state", "from createPadLights()", state);
}

/** Checks a caller's frame, and returns the look of each note in it. */
function readFrame(action: string, frame: LightFrame, grid: PadGrid): Map<number, Look> {
  checkArray(action, { frame });
  const looks = new Map<number, Look>();
  for (const [i, light] of frame.entries()) {
    const name = `frame[${i}]`;
    const pad = readPad(action, name, light, grid);
    const { brightness = 1, effect = "steady" } = light;
    readNumber(action, `${name}.brightness`, brightness, 0, 1);
    readChoice(action, `${name}.effect`, effect, ["steady", "flash", "pulse"]);
    const look = { color: readColor(action, `${name}.color`, light.color), brightness, effect };
    for (const note of notesOf(grid, pad)) looks.set(note, look);
  }
  return looks;
}

function sysexOf(data: readonly number[] | undefined): MidiMessage[] {
  return data ? [{ type: "sysex", data: [...data] }] : [];
}

function signatureOf(message: MidiMessage): string {
  return Object.values(message).join();
}
