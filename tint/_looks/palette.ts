// From a tint byte to its colour, by the formula or by a palette.

import { checkBetween, itemOf, readArray, readRgb, wrongValue } from "../../_internal/check.ts";
import type { Rgb } from "../../_internal/types.ts";
import type { TintOptions } from "./types.ts";

const FORMULA_STRENGTH = 0.3;

/** Tint options, checked and with their defaults. */
export interface Tinting {
  readonly strength: number;
  readonly palette: readonly Rgb[] | undefined;
}

export function readTinting(action: string, options: TintOptions): Tinting {
  const { palette, strength = palette === undefined ? FORMULA_STRENGTH : 1 } = options;
  checkBetween(action, { strength }, 0, 1);
  if (palette === undefined) return { strength, palette };
  readArray(action, "palette", palette, 255);
  if (palette.length === 0) throw wrongValue(action, "palette.length", "at least 1", 0);
  for (let i = 0; i < palette.length; i++) readRgb(action, itemOf("palette", i), palette[i]);
  return { strength, palette };
}

/** The formula's colour at full strength. Whole numbers keep "mod 1" exact where it wraps. */
function hueOf(byte: number): Rgb {
  return { r: byte / 255, g: 2 * byte % 255 / 255, b: 4 * byte % 255 / 255 };
}

export function decodeTint(byte: number, { strength, palette }: Tinting): Rgb {
  if (byte === 0) return { r: 1, g: 1, b: 1 };
  const { r, g, b } = palette ? palette[(byte - 1) % palette.length] : hueOf(byte);
  const white = 1 - strength;
  return { r: white + strength * r, g: white + strength * g, b: white + strength * b };
}
