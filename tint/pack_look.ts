import { checkInteger, wrongValue } from "../_internal/check.ts";
import { countGroups, subject } from "./_fields.ts";
import { readLayout, slotsOf, toByte } from "./_layout.ts";
import { MOST_VERTICES } from "./_limits.ts";
import { readLook } from "./_looks.ts";
import type { Look } from "./look.ts";

/** The channel in the red, green, blue and alpha byte. Each is named once. */
export type LookLayout = readonly [red: keyof Look, green: keyof Look, blue: keyof Look, alpha: keyof Look];

/** Chooses the order of the bytes. Give the same layout to packing, unpacking and the shader. */
export interface LookLayoutOptions {
  /**
   * The channel in each byte.
   * @default {["heat", "damage", "tint", "shininess"]}
   */
  readonly layout?: LookLayout;
}

/**
 * Returns one look's four bytes, rounded to the nearest. A channel that is left out is 0.
 *
 * @example
 * ```ts
 * import { packLook } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals([...packLook({ heat: 1.5, damage: 0.2, tint: 77 })], [255, 51, 77, 0]);
 * assertEquals([...packLook({ tint: 77 }, { layout: ["tint", "heat", "damage", "shininess"] })], [77, 0, 0, 0]);
 * ```
 */
export function packLook(look: Partial<Look>, options: LookLayoutOptions = {}): Uint8Array<ArrayBuffer> {
  const action = "pack look";
  const whole = readLook(subject(action, "look"), look);
  const layout = readLayout(action, options);
  return Uint8Array.from(layout, (channel) => channel === "tint" ? whole.tint : toByte(255 * whole[channel]));
}

/**
 * Returns the look that four bytes hold.
 *
 * @example
 * ```ts
 * import { unpackLook } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(unpackLook([255, 51, 77, 0]), { heat: 1, damage: 0.2, tint: 77, shininess: 0 });
 * ```
 */
export function unpackLook(bytes: ArrayLike<number>, options: LookLayoutOptions = {}): Look {
  const action = "unpack look";
  countGroups(action, "bytes", bytes, 1, 4 * MOST_VERTICES);
  if (bytes.length !== 4) throw wrongValue(action, "bytes.length", "4", bytes.length);
  for (let i = 0; i < 4; i++) checkInteger(action, { [`bytes[${i}]`]: bytes[i] }, 0, 255);
  const slots = slotsOf(readLayout(action, options));
  return {
    heat: bytes[slots.heat] / 255,
    damage: bytes[slots.damage] / 255,
    tint: bytes[slots.tint],
    shininess: bytes[slots.shininess] / 255,
  };
}
