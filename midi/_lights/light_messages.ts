// The messages that put one pad or button in a given look, whatever it showed before.

import type { Rgb } from "../../_internal/types.ts";
import { MAX_DATA } from "../_wire.ts";
import type { PadLight } from "../light_types.ts";
import type { MidiMessage } from "../messages.ts";
import type { ControllerLights, PadColorName } from "../profile_types.ts";
import { COLORS, findNearestName, levelOf } from "./colors.ts";

export type Look = Required<Pick<PadLight, "color" | "brightness" | "effect">>;

/**
 * How to reach one light.
 * @internal
 */
export interface Lamp {
  readonly channel: number;
  /** Its note, or its controller. */
  readonly number: number;
  readonly byController?: boolean;
  /** The values that a light of one colour takes. Without them it takes the palette. */
  readonly values?: { readonly on: number; readonly off: number; readonly flash: number };
}

export const DARK: Look = { color: "off", brightness: 1, effect: "steady" };

/** A light under this level is off: half of one of a Midi Fighter's sixteen levels. */
const FAINTEST = 1 / 30;
/** How bright each shade of a palette is, against the one before. */
const SHADE_RATIO = 1 / 3;

function setLamp({ channel, number, byController }: Lamp, value: number, channelOffset = 0): MidiMessage {
  // A button may lie on another channel than the pads, against which the offsets were checked.
  channel = (channel + channelOffset - 1 & 0x0f) + 1;
  return byController
    ? { type: "controlChange", channel, controller: number, value }
    : { type: "noteOn", channel, note: number, velocity: value };
}

export function messagesForLook(lights: ControllerLights, lamp: Lamp, look: Look): MidiMessage[] {
  const { palette, steadyOffset, animation, effectOffsets, rgbSysex } = lights;
  const { color, brightness, effect } = look;
  const rgb = typeof color === "string" ? COLORS[color] : color;
  const level = levelOf(rgb) * brightness;
  if (lamp.values) return [setLamp(lamp, lamp.values[level < FAINTEST ? "off" : effect === "steady" ? "on" : "flash"])];

  const off = setLamp(lamp, palette.off![0], steadyOffset);
  if (level < FAINTEST) return animation ? [off, setLamp(lamp, animation.none, animation.channelOffset)] : [off];

  const shades = palette[findNearestName(Object.keys(palette) as PadColorName[], rgb)]!;
  const shade = findShade(shades, level);
  if (animation) {
    // A pad has one animation, so an effect leaves only the palette's shades to dim it with.
    const [velocity, motion] = effect === "steady" ? [shades[0], dim(animation, level)] : [shade, animation[effect]];
    return [setLamp(lamp, velocity, steadyOffset), setLamp(lamp, motion, animation.channelOffset)];
  }
  if (effectOffsets && effect !== "steady") {
    // An effect that alternates with the steady colour needs that to be dark.
    const alternates = effect === "flash" || effectOffsets.pulseOverSteady;
    return [...alternates ? [off] : [], setLamp(lamp, shade, effectOffsets[effect])];
  }
  const isInPalette = typeof color === "string" && color in palette && brightness === 1;
  return [rgbSysex && !isInPalette ? exactColor(lights, lamp, rgb, brightness) : setLamp(lamp, shade, steadyOffset)];
}

/** The messages that give a light back to the device. */
export function messagesForRelease({ animation, steadyOffset }: ControllerLights, lamp: Lamp): MidiMessage[] {
  if (lamp.values) return [setLamp(lamp, lamp.values.off)];
  const clear = setLamp(lamp, 0, steadyOffset);
  return animation ? [clear, setLamp(lamp, animation.none, animation.channelOffset)] : [clear];
}

/** What a state remembers of a message that is in force. */
export function signatureOf(message: MidiMessage): string {
  return Object.values(message).join();
}

/** Of the messages of a look, those that a light still needs after the ones whose signatures are `shown`. */
export function listNeeded(
  lights: ControllerLights,
  lamp: Lamp,
  wanted: readonly MidiMessage[],
  shown: readonly string[],
): readonly MidiMessage[] {
  // Akai's effects are set by note-ons, so a steady note-on ends one before a SysEx takes over.
  if (lights.rgbFormat === "akai" && wanted[0].type === "sysex" && shown.at(-1)?.startsWith("noteOn")) {
    return [...messagesForLook(lights, lamp, DARK), ...wanted];
  }
  // A look of fewer messages is sent whole, because that is what ends a flash.
  return wanted.length < shown.length ? wanted : wanted.filter((message, i) => signatureOf(message) !== shown[i]);
}

function findShade(shades: readonly number[], level: number): number {
  const stepsDown = Math.round(Math.log(level) / Math.log(SHADE_RATIO));
  return shades[Math.min(stepsDown, shades.length - 1)];
}

function dim({ none, dimmest, brightest }: NonNullable<ControllerLights["animation"]>, level: number): number {
  const velocity = Math.round(dimmest + level * (brightest - dimmest));
  return velocity === brightest ? none : velocity;
}

function exactColor(lights: ControllerLights, { number }: Lamp, { r, g, b }: Rgb, brightness: number): MidiMessage {
  const scale = (top: number): number[] => [r, g, b].map((part) => Math.round(part * brightness * top));
  const data = lights.rgbFormat === "akai"
    ? [number, number, ...scale(255).flatMap((part) => [part >> 7, part & MAX_DATA])]
    : [number, ...scale(MAX_DATA)];
  return { type: "sysex", data: [...lights.rgbSysex!, ...data] };
}
