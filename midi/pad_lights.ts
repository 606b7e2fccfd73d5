// Lighting a controller by sending only what differs from the frame that it shows.

import {
  checkBoolean,
  checkObject,
  readInteger,
  readNumber,
  readObject,
  readVersion,
  wrongType,
} from "../_internal/check.ts";
import {
  DARK,
  type Lamp,
  listNeeded,
  messagesForLook,
  messagesForRelease,
  signatureOf,
} from "./_lights/light_messages.ts";
import { readFrame } from "./_lights/read_frame.ts";
import { listNotes } from "./_profile/grid.ts";
import { readBudget } from "./_profile/read_lights.ts";
import { readProfile } from "./_profile/read_profile.ts";
import { CHANNELS, copyMessage } from "./_wire.ts";
import type { ButtonLight, PadLight } from "./light_types.ts";
import type { MidiMessage } from "./messages.ts";
import type { ControllerButton, ControllerDescription, ControllerLights, PadGrid } from "./profile_types.ts";

/** Options for {@linkcode createPadLights}. */
export interface PadLightsOptions {
  /** The most messages in one frame, from 2 to 1,024. The default is the profile's. */
  readonly budget?: number;
  /**
   * Whether SysEx can be sent: pass a connection's `sysex`. Without it, every colour comes from the palette, and a
   * device that is set up by SysEx is not.
   * @default {true}
   */
  readonly sysex?: boolean;
}

/** The frame that a device shows, as far as it has been sent. It survives JSON. */
export interface PadLights {
  /** The format of this state. */
  readonly version: 2;
  /** The pads' channel. */
  readonly channel: number;
  /** The pads. */
  readonly pads: PadGrid;
  /** How they are lit, with the budget in force. */
  readonly lights: ControllerLights;
  /** @internal The buttons that have lights, by name. */
  readonly buttons: Readonly<Record<string, Lamp>>;
  /** @internal How many of the messages that set the device up have been sent. */
  readonly started: number;
  /** For each pad and then each button, a signature of each message in force, and none while its light is unknown. */
  readonly shown: readonly (readonly string[])[];
  /** The light that is served first in the next frame. */
  readonly next: number;
}

/** What {@linkcode diffPadLights} returns. */
export interface PadLightsDiff {
  /** What the device shows once the messages are sent. */
  readonly state: PadLights;
  /** The messages to send, in order. */
  readonly messages: MidiMessage[];
  /** How many lights still differ, for lack of budget. They go first in the next frame. */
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
export function createPadLights(profile: ControllerDescription, options: PadLightsOptions = {}): PadLights {
  const action = "create pad lights";
  const { channel, pads, buttons = {}, lights } = readProfile(action, profile);
  if (!lights) throw wrongType(action, "profile.lights", "an object", lights);
  checkObject(action, { options });
  const { budget = lights.budget, sysex = true } = options;
  checkBoolean(action, { sysex });
  const lit = Object.entries(buttons).filter(([, button]) => button.light);
  return {
    version: 2,
    channel,
    pads,
    lights: { ...sysex ? lights : withoutSysex(lights), budget: readBudget(action, "budget", budget) },
    buttons: Object.fromEntries(lit.map(([name, button]) => [name, lampOf(channel, button)])),
    started: 0,
    shown: [],
    next: 0,
  };
}

/**
 * Compares the frame that a device shows with the one wanted, and returns only the messages needed, within the budget.
 * Call it every frame: pads that did not fit take their turn first, with their newest look, so none starves or lags.
 * A button is left alone until a frame first lists it.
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
export function diffPadLights(state: PadLights, frame: readonly (PadLight | ButtonLight)[]): PadLightsDiff {
  state = readPadLights("diff pad lights", state);
  const { pads, lights, buttons } = state;
  const looks = readFrame("diff pad lights", frame, pads, Object.keys(buttons));
  const padLamps = listPadLamps(state), lamps = [...padLamps, ...Object.values(buttons)];
  const shown = lamps.map((_, index) => state.shown[index] ?? []);
  const messages = [...sysexOf(lights.startSysex), ...lights.startMessages ?? []]
    .slice(state.started, state.started + lights.budget).map(copyMessage);
  const started = state.started + messages.length;

  let next = 0, pending = 0;
  for (let turn = 0; turn < lamps.length; turn++) {
    const index = (state.next + turn) % lamps.length;
    if (index >= padLamps.length && !looks[index] && shown[index].length === 0) continue;
    const wanted = messagesForLook(lights, lamps[index], looks[index] ?? DARK);
    const needed = listNeeded(lights, lamps[index], wanted, shown[index]);
    if (needed.length === 0) continue;
    if (pending === 0 && messages.length + needed.length <= lights.budget) {
      messages.push(...needed);
      shown[index] = wanted.map(signatureOf);
    } else if (pending++ === 0) next = index;
  }
  return { state: { ...state, started, shown, next }, messages, pending };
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
  state = readPadLights("release pad lights", state);
  const { lights, buttons, shown } = state, padLamps = listPadLamps(state);
  const used = Object.values(buttons).filter((_, i) => shown[padLamps.length + i]?.length > 0);
  return [...[...padLamps, ...used].flatMap((lamp) => messagesForRelease(lights, lamp)), ...sysexOf(lights.stopSysex)];
}

/** Checks a caller's state, and brings an older one up to date. */
function readPadLights(action: string, state: PadLights): PadLights {
  const version = readVersion(action, "state", state, 2);
  if (!Array.isArray(state.shown)) throw wrongType(action, "state", "from createPadLights()", state);
  // Version 1 had no buttons, and sent its one SysEx in the first frame.
  if (version === 1) state = { ...state, version: 2, buttons: {}, started: state.shown.length === 0 ? 0 : 1 };
  readInteger(action, "state.channel", state.channel, 1, CHANNELS);
  readObject(action, "state.pads", state.pads);
  readObject(action, "state.buttons", state.buttons);
  readObject(action, "state.lights.palette", readObject(action, "state.lights", state.lights).palette);
  readBudget(action, "state.lights.budget", state.lights.budget);
  readNumber(action, "state.started", state.started, 0);
  readNumber(action, "state.next", state.next, 0);
  return state;
}

function withoutSysex(lights: ControllerLights): ControllerLights {
  const { rgbSysex: _rgb, startSysex: _start, stopSysex: _stop, startMessages = [], ...rest } = lights;
  return { ...rest, startMessages: startMessages.filter(({ type }) => type !== "sysex") };
}

function lampOf(channel: number, { channelOffset, notes, controllers, light = {} }: ControllerButton): Lamp {
  const note = light.controller === undefined ? light.note ?? notes?.[0] : undefined;
  const { on, off = 0 } = light;
  return {
    channel: channel + (light.channelOffset ?? channelOffset),
    number: note ?? light.controller ?? controllers![0],
    byController: note === undefined,
    ...on !== undefined && { values: { on, off, flash: light.flash ?? on } },
  };
}

function listPadLamps({ channel, pads }: PadLights): Lamp[] {
  return listNotes(pads).map((number) => ({ channel, number }));
}

function sysexOf(data: readonly number[] | undefined): MidiMessage[] {
  return data ? [{ type: "sysex", data: [...data] }] : [];
}
