// Checks a caller's profile, and makes the plain copy that a state keeps.

import {
  checkArray,
  checkObject,
  readArray,
  readChoice,
  readInteger,
  readObject,
  wrongType,
  wrongValue,
} from "../../_internal/check.ts";
import { checkColorName } from "../_lights/colors.ts";
import { readGrid } from "./grid.ts";
import { CHANNELS, checkBytes, MAX_DATA } from "../_wire.ts";
import type { ControllerButton, ControllerLights, ControllerProfile } from "../profile_types.ts";

/** The most numbers in any list of a profile. */
const LONGEST_LIST = 128;

/** What is being attempted, and the channel from which offsets count. */
interface Context {
  readonly action: string;
  readonly channel: number;
}

export function readProfile(action: string, profile: ControllerProfile): ControllerProfile {
  const pads = readGrid(action, profile);
  const channel = readInteger(action, "profile.channel", profile.channel, 1, CHANNELS);
  const context = { action, channel };
  const { name, ports, buttons, bankButtons, echoOffset, tilt, lights } = profile;
  checkArray(action, { "profile.ports": ports });
  return {
    name: readText(action, "profile.name", name),
    ports: Array.from(ports, (port, i) => readText(action, `profile.ports[${i}]`, port)),
    channel,
    pads,
    ...buttons !== undefined && { buttons: readButtons(context, buttons) },
    ...bankButtons !== undefined && { bankButtons: readBankButtons(action, bankButtons, profile) },
    ...echoOffset !== undefined && { echoOffset: readOffset(context, "profile.echoOffset", echoOffset) },
    ...tilt !== undefined && { tilt: readGroup(context, "profile.tilt", tilt, ["left", "forward", "right", "back"]) },
    ...lights !== undefined && { lights: readLights(context, lights) },
  };
}

function readText(action: string, name: string, text: string): string {
  if (typeof text !== "string") throw wrongType(action, name, "a string", text);
  return text;
}

function readOffset({ action, channel }: Context, name: string, offset: number): number {
  return readInteger(action, `${name}, with profile.channel ${channel},`, offset, 1 - channel, CHANNELS - channel);
}

function readList(action: string, name: string, list: readonly number[]): number[] {
  checkBytes(action, name, list, MAX_DATA, LONGEST_LIST);
  if (list.length === 0) throw wrongValue(action, `${name}.length`, "at least 1", 0);
  return Array.from(list);
}

/** Reads a `channelOffset` and some fields of seven bits. */
function readGroup<Field extends string>(
  context: Context,
  name: string,
  group: Readonly<Record<NoInfer<Field> | "channelOffset", number>>,
  fields: readonly Field[],
): Record<Field | "channelOffset", number> {
  readObject(context.action, name, group);
  const channelOffset = readOffset(context, `${name}.channelOffset`, group.channelOffset);
  const values = fields.map((
    field,
  ) => [field, readInteger(context.action, `${name}.${field}`, group[field], 0, MAX_DATA)]);
  return { channelOffset, ...Object.fromEntries(values) };
}

function readButtons(context: Context, buttons: Record<string, ControllerButton>): Record<string, ControllerButton> {
  checkObject(context.action, { "profile.buttons": buttons });
  return Object.fromEntries(
    Object.entries(buttons).map(([key, button]) => [key, readButton(context, `profile.buttons.${key}`, button)]),
  );
}

function readButton(context: Context, name: string, button: ControllerButton): ControllerButton {
  const { channelOffset } = readGroup(context, name, button, []);
  const { notes, controllers } = button;
  if (notes === undefined && controllers === undefined) {
    throw wrongType(context.action, `${name}.notes or .controllers`, "an array", undefined);
  }
  return {
    channelOffset,
    ...notes !== undefined && { notes: readList(context.action, `${name}.notes`, notes) },
    ...controllers !== undefined && { controllers: readList(context.action, `${name}.controllers`, controllers) },
  };
}

function readBankButtons(action: string, names: readonly string[], { pads, buttons }: ControllerProfile): string[] {
  checkArray(action, { "profile.bankButtons": names });
  checkObject(action, { "profile.buttons": buttons });
  readInteger(action, "profile.bankButtons.length", names.length, 0, pads.banks);
  return Array.from(names, (name, i) => {
    readChoice(action, `profile.bankButtons[${i}]`, name, Object.keys(buttons!));
    return name;
  });
}

function readLights(context: Context, lights: ControllerLights): ControllerLights {
  const { action } = context;
  checkObject(action, { "profile.lights": lights });
  const { animation, effectOffsets, rgbSysex, startSysex, stopSysex } = lights;
  if (animation !== undefined && (effectOffsets ?? rgbSysex) !== undefined) {
    throw wrongValue(action, "profile.lights.animation", "left out beside effectOffsets or rgbSysex", animation);
  }
  const velocities = ["none", "dimmest", "brightest", "flash", "pulse"] as const;
  return {
    palette: readPalette(action, lights.palette),
    budget: readBudget(action, "profile.lights.budget", lights.budget),
    ...animation !== undefined && { animation: readGroup(context, "profile.lights.animation", animation, velocities) },
    ...effectOffsets !== undefined && { effectOffsets: readEffectOffsets(context, effectOffsets) },
    ...rgbSysex !== undefined && { rgbSysex: readList(action, "profile.lights.rgbSysex", rgbSysex) },
    ...startSysex !== undefined && { startSysex: readList(action, "profile.lights.startSysex", startSysex) },
    ...stopSysex !== undefined && { stopSysex: readList(action, "profile.lights.stopSysex", stopSysex) },
  };
}

/** A pad may need two messages, so a smaller budget would never light it. */
export function readBudget(action: string, name: string, budget: number): number {
  return readInteger(action, name, budget, 2, 1024);
}

function readPalette(action: string, palette: ControllerLights["palette"]): ControllerLights["palette"] {
  const name = "profile.lights.palette";
  readObject(action, name, palette);
  const colors = Object.entries(palette).filter(([, shades]) => shades !== undefined).map(([color, shades]) => {
    checkColorName(action, `each key of ${name}`, color);
    return [color, readList(action, `${name}.${color}`, shades)];
  });
  readArray(action, `${name}.off`, palette.off);
  if (colors.length < 2) throw wrongValue(action, `the number of colours in ${name}`, "at least 2", colors.length);
  return Object.fromEntries(colors);
}

function readEffectOffsets(context: Context, offsets: { flash: number; pulse: number }): typeof offsets {
  const name = "profile.lights.effectOffsets";
  readObject(context.action, name, offsets);
  return {
    flash: readOffset(context, `${name}.flash`, offsets.flash),
    pulse: readOffset(context, `${name}.pulse`, offsets.pulse),
  };
}
