// From the controls that callers name to the readings behind them.

import {
  isObject,
  readChoice,
  readInteger,
  readObject,
  readVersion,
  wrongType,
  wrongValue,
} from "../../_internal/check.ts";
import { notesOf, readPad } from "../_profile/grid.ts";
import { CHANNEL_PRESSURE, findAll, KEY, KNOB, PITCH_BEND, type Source, valueOf } from "./readings.ts";
import { checkChannel, MAX_DATA } from "../_wire.ts";
import type { MidiControl, MidiInput } from "../input_types.ts";
import type { ControllerProfile } from "../profile_types.ts";

export function checkInputState(action: string, state: MidiInput): void {
  readVersion(action, "state", state);
  if (!isObject(state.readings)) throw wrongType(action, "state", "from createMidiInput()", state);
}

/** Checks the arguments of a getter of one slot. */
export function readSource(action: string, state: MidiInput, slot: number, channel?: number): Source {
  checkInputState(action, state);
  checkChannel(action, "channel", channel);
  return { slot, channel };
}

export function requireProfile(action: string, profile: ControllerProfile | null): ControllerProfile {
  if (profile) return profile;
  throw new TypeError(`Cannot ${action}: pads and buttons need the profile option of createMidiInput()`);
}

/** Checks a caller's control, and returns a copy. */
export function readControl(
  action: string,
  name: string,
  control: MidiControl,
  profile: ControllerProfile | null,
): MidiControl {
  readObject(action, name, control);
  const { type } = control;
  readChoice(action, `${name}.type`, type, ["key", "knob", "pitchBend", "channelPressure", "pad", "button"]);
  if (type === "pad") return { type, ...readPad(action, name, control, requireProfile(action, profile).pads) };
  if (type === "button") {
    checkName(action, `${name}.name`, control.name, Object.keys(requireProfile(action, profile).buttons ?? {}));
    return { type, name: control.name };
  }
  checkChannel(action, `${name}.channel`, control.channel);
  const channel = control.channel !== undefined && { channel: control.channel };
  if (type === "key") return { type, note: readInteger(action, `${name}.note`, control.note, 0, MAX_DATA), ...channel };
  if (type !== "knob") return { type, ...channel };
  return { type, controller: readInteger(action, `${name}.controller`, control.controller, 0, MAX_DATA), ...channel };
}

/** Checks a name against a list that the caller made, and that may therefore be empty. */
export function checkName(action: string, name: string, value: string, names: readonly string[]): void {
  if (typeof value !== "string") throw wrongType(action, name, "a string", value);
  if (names.length === 0) throw wrongValue(action, name, "a known name, but none is defined", value);
  readChoice(action, name, value, names);
}

/** The slots behind a control that has been checked against this profile. */
export function sourcesOf(profile: ControllerProfile | null, control: MidiControl): Source[] {
  switch (control.type) {
    case "key":
      return [{ slot: KEY + control.note, channel: control.channel }];
    case "knob":
      return [{ slot: KNOB + control.controller, channel: control.channel }];
    case "pitchBend":
      return [{ slot: PITCH_BEND, channel: control.channel }];
    case "channelPressure":
      return [{ slot: CHANNEL_PRESSURE, channel: control.channel }];
    case "pad":
      return notesOf(profile!.pads, control).map((note) => ({ slot: KEY + note, channel: profile!.channel }));
    case "button": {
      const { channelOffset, notes = [], controllers = [] } = profile!.buttons![control.name];
      const slots = [...notes.map((note) => KEY + note), ...controllers.map((controller) => KNOB + controller)];
      return slots.map((slot) => ({ slot, channel: profile!.channel + channelOffset }));
    }
  }
}

/** The value that is farthest from 0. */
export function strongestOf({ readings }: MidiInput, sources: readonly Source[]): number {
  return sources.map((source) => valueOf(readings, source)).reduce((a, b) => Math.abs(b) > Math.abs(a) ? b : a, 0);
}

/** Whether any source has this edge in the last frame. */
export function hasEdge(state: MidiInput, sources: readonly Source[], edge: "downAt" | "upAt"): boolean {
  return sources.some((source) => findAll(state.readings, source).some((reading) => reading[edge] === state.frame));
}
