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
import { checkChannel, MAX_14_BITS, MAX_DATA } from "../_wire.ts";
import type { MidiControl, MidiInput } from "../input_types.ts";
import type { ControllerProfile } from "../profile_types.ts";

const CONTROL_TYPES = [
  "key",
  "knob",
  "pitchBend",
  "channelPressure",
  "pad",
  "button",
  "namedKnob",
  "parameter",
  "program",
];

export function requireProfile(action: string, profile: ControllerProfile | null): ControllerProfile {
  if (profile) return profile;
  throw new TypeError(`Cannot ${action}: pads, buttons and named knobs need the profile option of createMidiInput()`);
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
  readChoice(action, `${name}.type`, type, CONTROL_TYPES);
  if (type === "pad") return { type, ...readPad(action, name, control, requireProfile(action, profile).pads) };
  if (type === "button" || type === "namedKnob") {
    const named = requireProfile(action, profile)[type === "button" ? "buttons" : "knobs"];
    checkName(action, `${name}.name`, control.name, Object.keys(named ?? {}));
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
    case "knob":
      if (control.mode === undefined) return { type, controller: read("controller", control.controller), ...channel };
      return { type, ...readKnobMode(action, name, { ...control, mode: control.mode }) };
    case "parameter": {
      const { parameter, registered = false } = control;
      const kind = readBoolean(action, `${name}.registered`, registered) && { registered };
      return { type, parameter: read("parameter", parameter, MAX_14_BITS), ...kind, ...channel };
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
    case "program":
      return [{ slot: PROGRAM + control.program, channel: control.channel }];
    case "parameter":
      return [{ slot: parameterSlot(control.parameter, control.registered ?? false), channel: control.channel }];
    case "namedKnob": {
      const { channelOffset, controller } = profile!.knobs![control.name];
      return [{ slot: KNOB + controller, channel: profile!.channel + channelOffset }];
    }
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

/** The steps that these sources moved in the last frame, summed. */
export function sumSteps({ readings, frame }: MidiInput, sources: readonly Source[]): number {
  return sources.flatMap((source) => findAll(readings, source))
    .reduce((sum, { delta, movedAt }) => movedAt === frame ? sum + delta : sum, 0);
}
