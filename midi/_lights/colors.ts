// The named colours, and the nearest of them to any other.

import type { Rgb } from "../../_internal/types.ts";
import { readChoice, readRgb } from "../../_internal/check.ts";
import type { PadColorName } from "../profile_types.ts";

export const COLORS: Readonly<Record<PadColorName, Rgb>> = {
  off: { r: 0, g: 0, b: 0 },
  white: { r: 1, g: 1, b: 1 },
  red: { r: 1, g: 0, b: 0 },
  orange: { r: 1, g: 0.5, b: 0 },
  yellow: { r: 1, g: 1, b: 0 },
  lime: { r: 0.5, g: 1, b: 0 },
  green: { r: 0, g: 1, b: 0 },
  cyan: { r: 0, g: 1, b: 1 },
  blue: { r: 0, g: 0, b: 1 },
  purple: { r: 0.5, g: 0, b: 1 },
  pink: { r: 1, g: 0, b: 0.6 },
};

export function checkColorName(action: string, name: string, color: string): asserts color is PadColorName {
  if (!Object.hasOwn(COLORS, color)) readChoice(action, name, color, Object.keys(COLORS));
}

/** Checks a caller's colour, and returns its name or a plain copy. */
export function readColor(action: string, name: string, color: PadColorName | Rgb): PadColorName | Rgb {
  if (typeof color !== "string") return readRgb(action, name, color);
  checkColorName(action, name, color);
  return color;
}

/** The level of a colour's strongest channel. */
export function levelOf({ r, g, b }: Rgb): number {
  return Math.max(r, g, b);
}

/** Which of `names` is nearest to a colour that is not black, both taken at full brightness. */
export function findNearestName(names: readonly PadColorName[], color: Rgb): PadColorName {
  const level = levelOf(color);
  const distanceTo = ({ r, g, b }: Rgb): number =>
    (color.r / level - r) ** 2 + (color.g / level - g) ** 2 + (color.b / level - b) ** 2;
  return names.filter((name) => name !== "off")
    .reduce((best, name) => distanceTo(COLORS[name]) < distanceTo(COLORS[best]) ? name : best);
}
