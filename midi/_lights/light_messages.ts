// The messages that put one pad in a given look, whatever it showed before.

import type { Rgb } from "../../_internal/types.ts";
import { COLORS, findNearestName, levelOf } from "./colors.ts";
import { MAX_DATA } from "../_wire.ts";
import type { PadLight } from "../light_types.ts";
import type { MidiMessage } from "../messages.ts";
import type { ControllerLights, PadColorName } from "../profile_types.ts";

export type Look = Required<Pick<PadLight, "color" | "brightness" | "effect">>;

/** A pad's note on its channel. */
interface Address {
  readonly channel: number;
  readonly note: number;
}

export const DARK: Look = { color: "off", brightness: 1, effect: "steady" };

/** A light under this level is off: half of one of a Midi Fighter's sixteen levels. */
const FAINTEST = 1 / 30;
/** How bright each shade of a palette is, against the one before. */
const SHADE_RATIO = 1 / 3;

export function noteOn({ channel, note }: Address, velocity: number, channelOffset = 0): MidiMessage {
  return { type: "noteOn", channel: channel + channelOffset, note, velocity };
}

export function messagesForLook(lights: ControllerLights, pad: Address, look: Look): MidiMessage[] {
  const { palette, animation, effectOffsets, rgbSysex } = lights;
  const { color, brightness, effect } = look;
  const rgb = typeof color === "string" ? COLORS[color] : color;
  const level = levelOf(rgb) * brightness;
  const off = noteOn(pad, palette.off![0]);
  if (level < FAINTEST) return animation ? [off, noteOn(pad, animation.none, animation.channelOffset)] : [off];

  const shades = palette[findNearestName(Object.keys(palette) as PadColorName[], rgb)]!;
  const shade = findShade(shades, level);
  if (animation) {
    // A pad has one animation, so an effect leaves only the palette's shades to dim it with.
    const [velocity, motion] = effect === "steady" ? [shades[0], dim(animation, level)] : [shade, animation[effect]];
    return [noteOn(pad, velocity), noteOn(pad, motion, animation.channelOffset)];
  }
  if (effectOffsets && effect !== "steady") {
    // A flash alternates with the steady colour, which must therefore be dark.
    return [...effect === "flash" ? [off] : [], noteOn(pad, shade, effectOffsets[effect])];
  }
  const isInPalette = typeof color === "string" && color in palette && brightness === 1;
  return [rgbSysex && !isInPalette ? exactColor(rgbSysex, pad, rgb, brightness) : noteOn(pad, shade)];
}

function findShade(shades: readonly number[], level: number): number {
  const stepsDown = Math.round(Math.log(level) / Math.log(SHADE_RATIO));
  return shades[Math.min(stepsDown, shades.length - 1)];
}

function dim({ none, dimmest, brightest }: NonNullable<ControllerLights["animation"]>, level: number): number {
  const velocity = Math.round(dimmest + level * (brightest - dimmest));
  return velocity === brightest ? none : velocity;
}

function exactColor(header: readonly number[], { note }: Address, { r, g, b }: Rgb, brightness: number): MidiMessage {
  return {
    type: "sysex",
    data: [...header, note, ...[r, g, b].map((part) => Math.round(part * brightness * MAX_DATA))],
  };
}
