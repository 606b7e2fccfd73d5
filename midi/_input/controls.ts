// From the controls that callers name to the readings behind them.

import { readBoolean, readChoice, readInteger, readObject, wrongType, wrongValue } from "../../_internal/check.ts";
import { notesOf, readPad } from "../_profile/grid.ts";
import { readKnobMode } from "./knob_modes.ts";
import {
  CHANNEL_PRESSURE,
  findAll,
  KEY,
  KNOB,
  parameterSlot,
  PITCH_BEND,
  PROGRAM,
  type Source,
  valueOf,
} from "./readings.ts";
import { checkChannel, DATA_ENTRY, MAX_14_BITS, MAX_DATA } from "../_wire.ts";
import type { MidiControl, MidiExtra, MidiInput } from "../input_types.ts";
import type { ControllerProfile } from "../profile_types.ts";

const CONTROL_TYPES = ["key", "knob", "pitchBend", "channelPressure", "pad", "button", "program"];

export function requireProfile(action: string, profile: ControllerProfile | null): ControllerProfile {
  if (profile) return profile;
  throw new TypeError(`Cannot ${action}: pads and buttons need the profile option of createMidiInput()`);
}

/** Checks a caller's control, and returns a copy. */
export function readControl(
  action: string,
  name: string,
  control: MidiControl<MidiExtra>,
  profile: ControllerProfile | null,
): MidiControl<MidiExtra> {
  readObject(action, name, control);
  const { type } = control;
  readChoice(action, `${name}.type`, type, CONTROL_TYPES);
  if (type === "pad") return { type, ...readPad(action, name, control, requireProfile(action, profile).pads) };
  if (type === "button") {
    checkName(action, `${name}.name`, control.name, Object.keys(requireProfile(action, profile).buttons ?? {}));
    return { type, name: control.name };
  }
  checkChannel(action, `${name}.channel`, control.channel);
  const channel = control.channel !== undefined && { channel: control.channel };
  const read = (field: string, value: number, max = MAX_DATA): number =>
    readInteger(action, `${name}.${field}`, value, 0, max);
  switch (type) {
    case "key":
      return { type, note: read("note", control.note), ...channel };
    case "program":
      return { type, program: read("program", control.program), ...channel };
    case "knob": {
      const { controller, mode, parameter, registered = false } = control;
      if (parameter === undefined) {
        if (mode === undefined) return { type, controller: read("controller", controller), ...channel };
        return { type, ...readKnobMode(action, name, { ...control, mode }) };
      }
      if (controller !== DATA_ENTRY) throw wrongValue(action, `${name}.controller`, "6 with a parameter", controller);
      if (mode !== undefined) throw wrongValue(action, `${name}.mode`, "left out with a parameter", mode);
      const kind = readBoolean(action, `${name}.registered`, registered) && { registered };
      return { type, controller, parameter: read("parameter", parameter, MAX_14_BITS), ...kind, ...channel };
    }
    default:
      return { type, ...channel };
  }
}

/** Checks a name against a list that the caller made, and that may therefore be empty. */
export function checkName(action: string, name: string, value: string, names: readonly string[]): void {
  if (typeof value !== "string") throw wrongType(action, name, "a string", value);
  if (names.length === 0) throw wrongValue(action, name, "a known name, but none is defined", value);
  readChoice(action, name, value, names);
}

/** The control for a knob that the profile is known to have. */
export function namedKnob({ knobs, channel }: ControllerProfile, name: string): MidiControl {
  const { controller, channelOffset } = knobs![name];
  return { type: "knob", controller, channel: channel + channelOffset };
}

/** The slots behind a control that has been checked against this profile. */
export function sourcesOf(profile: ControllerProfile | null, control: MidiControl<MidiExtra>): Source[] {
  switch (control.type) {
    case "key":
      return [{ slot: KEY + control.note, channel: control.channel }];
    case "knob": {
      const { controller, channel, parameter, registered = false } = control;
      return [{ slot: parameter === undefined ? KNOB + controller : parameterSlot(parameter, registered), channel }];
    }
    case "pitchBend":
      return [{ slot: PITCH_BEND, channel: control.channel }];
    case "channelPressure":
      return [{ slot: CHANNEL_PRESSURE, channel: control.channel }];
    case "program":
      return [{ slot: PROGRAM + control.program, channel: control.channel }];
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
export function strongestOf({ readings }: MidiInput<MidiExtra>, sources: readonly Source[]): number {
  return sources.map((source) => valueOf(readings, source)).reduce((a, b) => Math.abs(b) > Math.abs(a) ? b : a, 0);
}

/** Whether any source has this edge in the last frame. */
export function hasEdge(state: MidiInput<MidiExtra>, sources: readonly Source[], edge: "downAt" | "upAt"): boolean {
  return sources.some((source) => findAll(state.readings, source).some((reading) => reading[edge] === state.frame));
}

/** The steps that these sources moved in the last frame, summed. */
export function sumSteps({ readings, frame }: MidiInput<MidiExtra>, sources: readonly Source[]): number {
  return sources.flatMap((source) => findAll(readings, source))
    .reduce((sum, { delta, movedAt }) => movedAt === frame ? sum + delta : sum, 0);
}
