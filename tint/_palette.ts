import { checkBetween, wrongValue } from "../_internal/check.ts";
import type { Rgb } from "../_internal/types.ts";
import { checkIsObject, checkList, itemOf, readNumber } from "./_fields.ts";
import type { TintOptions } from "./tint_from_byte.ts";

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
  checkList(action, "palette", palette, 255);
  if (palette.length === 0) throw wrongValue(action, "palette.length", "at least 1", 0);
  for (let i = 0; i < palette.length; i++) {
    const about = itemOf(action, "palette", i), color = palette[i];
    checkIsObject(about, color);
    readNumber(about, "r", color.r, 0, 1);
    readNumber(about, "g", color.g, 0, 1);
    readNumber(about, "b", color.b, 0, 1);
  }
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
