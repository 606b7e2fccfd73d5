import { checkInteger, checkObject } from "../_internal/check.ts";
import type { Rgb } from "../_internal/types.ts";
import { decodeTint, readTinting } from "./_looks/palette.ts";
import type { TintOptions } from "./_looks/types.ts";

export type { TintOptions } from "./_looks/types.ts";

/**
 * Returns the colour by which a tint byte, from 0 to 255, multiplies an object's own.
 *
 * With t = byte / 255 it is 0.7 + 0.3 × (t, 2t mod 1, 4t mod 1). Byte 0 is always white, which means untinted.
 *
 * @example The formula, and a palette in its place
 * ```ts
 * import { tintFromByte } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(tintFromByte(0), { r: 1, g: 1, b: 1 });
 * assertEquals(tintFromByte(255), { r: 1, g: 0.7, b: 0.7 });
 *
 * const palette = [{ r: 1, g: 0, b: 0 }, { r: 0, g: 0.5, b: 1 }];
 * assertEquals(tintFromByte(2, { palette }), palette[1]);
 * ```
 */
export function tintFromByte(byte: number, options: TintOptions = {}): Rgb {
  const action = "decode tint";
  checkInteger(action, { byte }, 0, 255);
  checkObject(action, { options });
  return decodeTint(byte, readTinting(action, options));
}
