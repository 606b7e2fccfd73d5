// Checks and copies the part of a profile that says how the device is lit.

import {
  itemOf,
  readArray,
  readBoolean,
  readChoice,
  readInteger,
  readObject,
  wrongValue,
} from "../../_internal/check.ts";
import { checkColorName } from "../_lights/colors.ts";
import { checkMessage, copyMessage } from "../_wire.ts";
import type { MidiMessage } from "../messages.ts";
import type { ControllerLights } from "../profile_types.ts";
import { type Context, LONGEST_LIST, readGroup, readList, readOffset } from "./fields.ts";

type EffectOffsets = NonNullable<ControllerLights["effectOffsets"]>;

export function readLights(context: Context, lights: ControllerLights): ControllerLights {
  const { action } = context, name = "profile.lights";
  readObject(action, name, lights);
  const { steadyOffset, animation, effectOffsets, rgbSysex, rgbFormat, startSysex, startMessages, stopSysex } = lights;
  if (animation !== undefined && (effectOffsets ?? rgbSysex) !== undefined) {
    throw wrongValue(action, `${name}.animation`, "left out beside effectOffsets or rgbSysex", animation);
  }
  const velocities = ["none", "dimmest", "brightest", "flash", "pulse"] as const;
  const formats = ["novation", "akai"] as const;
  return {
    palette: readPalette(action, lights.palette),
    budget: readBudget(action, `${name}.budget`, lights.budget),
    ...steadyOffset !== undefined && { steadyOffset: readOffset(context, `${name}.steadyOffset`, steadyOffset) },
    ...animation !== undefined && { animation: readGroup(context, `${name}.animation`, animation, velocities) },
    ...effectOffsets !== undefined && { effectOffsets: readEffectOffsets(context, effectOffsets) },
    ...rgbSysex !== undefined && { rgbSysex: readList(action, `${name}.rgbSysex`, rgbSysex) },
    ...rgbFormat !== undefined && { rgbFormat: readChoice(action, `${name}.rgbFormat`, rgbFormat, formats) },
    ...startSysex !== undefined && { startSysex: readList(action, `${name}.startSysex`, startSysex) },
    ...startMessages !== undefined && { startMessages: readMessages(action, `${name}.startMessages`, startMessages) },
    ...stopSysex !== undefined && { stopSysex: readList(action, `${name}.stopSysex`, stopSysex) },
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

function readEffectOffsets(context: Context, offsets: EffectOffsets): EffectOffsets {
  const name = "profile.lights.effectOffsets";
  const { flash, pulse, pulseOverSteady } = readObject(context.action, name, offsets);
  return {
    flash: readOffset(context, `${name}.flash`, flash),
    pulse: readOffset(context, `${name}.pulse`, pulse),
    ...pulseOverSteady !== undefined &&
      { pulseOverSteady: readBoolean(context.action, `${name}.pulseOverSteady`, pulseOverSteady) },
  };
}

function readMessages(action: string, name: string, messages: readonly MidiMessage[]): MidiMessage[] {
  return Array.from(readArray(action, name, messages, LONGEST_LIST), (message, i) => {
    checkMessage(action, itemOf(name, i), message);
    return copyMessage(message);
  });
}
