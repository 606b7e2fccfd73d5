// Checks a caller's profile, and makes the plain copy that a state keeps.

import {
  itemOf,
  readArray,
  readChoice,
  readInteger,
  readObject,
  readString,
  wrongType,
  wrongValue,
} from "../../_internal/check.ts";
import { readKnobMode } from "../_input/knob_modes.ts";
import { CHANNELS, MAX_DATA } from "../_wire.ts";
import type {
  ControllerButton,
  ControllerButtonLight,
  ControllerDescription,
  ControllerKnob,
  ControllerProfile,
} from "../profile_types.ts";
import { type Context, readEach, readGroup, readList, readOffset } from "./fields.ts";
import { readGrid } from "./grid.ts";
import { readLights } from "./read_lights.ts";

export function readProfile(action: string, profile: ControllerDescription): ControllerProfile {
  const pads = readGrid(action, profile);
  const channel = readInteger(action, "profile.channel", profile.channel, 1, CHANNELS);
  const context = { action, channel };
  const { name, ports, buttons, knobs, touchNotes, bankButtons, echoOffset, tilt, lights } = profile;
  return {
    name: readString(action, "profile.name", name),
    ports: readPorts(action, "profile.ports", ports),
    channel,
    pads,
    ...buttons !== undefined && { buttons: readEach(context, "profile.buttons", buttons, readButton) },
    ...knobs !== undefined && { knobs: readKnobs(context, knobs, buttons) },
    ...touchNotes !== undefined && { touchNotes: readList(action, "profile.touchNotes", touchNotes) },
    ...bankButtons !== undefined && { bankButtons: readBankButtons(action, bankButtons, pads.banks, buttons) },
    ...echoOffset !== undefined && { echoOffset: readOffset(context, "profile.echoOffset", echoOffset) },
    ...tilt !== undefined && { tilt: readGroup(context, "profile.tilt", tilt, ["left", "forward", "right", "back"]) },
    ...lights !== undefined && { lights: readLights(context, lights) },
  };
}

/** A copy of a list of ports' names, or of parts of them. */
export function readPorts(action: string, name: string, ports: readonly string[]): string[] {
  return Array.from(readArray(action, name, ports), (port, i) => readString(action, itemOf(name, i), port));
}

function readButton(context: Context, name: string, button: ControllerButton): ControllerButton {
  const { channelOffset } = readGroup(context, name, button, []);
  const { notes, controllers, light } = button;
  if (notes === undefined && controllers === undefined) {
    throw wrongType(context.action, `${name}.notes or .controllers`, "an array", undefined);
  }
  return {
    channelOffset,
    ...notes !== undefined && { notes: readList(context.action, `${name}.notes`, notes) },
    ...controllers !== undefined && { controllers: readList(context.action, `${name}.controllers`, controllers) },
    ...light !== undefined && { light: readButtonLight(context, `${name}.light`, light) },
  };
}

function readButtonLight(context: Context, name: string, light: ControllerButtonLight): ControllerButtonLight {
  const { action } = context, { channelOffset } = readObject(action, name, light);
  if (light.note !== undefined && light.controller !== undefined) {
    throw wrongValue(action, `${name}.controller`, "left out beside a note", light.controller);
  }
  const numbers = (["note", "controller", "on", "off", "flash"] as const).filter((field) => light[field] !== undefined)
    .map((field) => [field, readInteger(action, `${name}.${field}`, light[field], 0, MAX_DATA)]);
  return {
    ...Object.fromEntries(numbers),
    ...channelOffset !== undefined && { channelOffset: readOffset(context, `${name}.channelOffset`, channelOffset) },
  };
}

function readKnobs(
  context: Context,
  knobs: Readonly<Record<string, ControllerKnob>>,
  buttons: ControllerProfile["buttons"] = {},
): Record<string, ControllerKnob> {
  const copy = readEach(context, "profile.knobs", knobs, readKnob);
  const shared = Object.keys(copy).find((name) => Object.hasOwn(buttons, name));
  if (shared === undefined) return copy;
  throw wrongValue(context.action, "each key of profile.knobs", "a name that no button has", shared);
}

function readKnob(context: Context, name: string, knob: ControllerKnob): ControllerKnob {
  const { channelOffset, controller } = readGroup(context, name, knob, ["controller"]);
  if (knob.mode === undefined) return { channelOffset, controller };
  return { channelOffset, ...readKnobMode(context.action, name, { controller, mode: knob.mode }) };
}

function readBankButtons(
  action: string,
  names: readonly string[],
  banks: number,
  buttons: ControllerProfile["buttons"],
): string[] {
  readArray(action, "profile.bankButtons", names, banks);
  const known = Object.keys(readObject(action, "profile.buttons", buttons!));
  return Array.from(names, (name, i) => readChoice(action, itemOf("profile.bankButtons", i), name, known));
}
