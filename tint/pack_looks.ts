import { checkInteger, checkObject, readVersion, wrongType, wrongValue } from "../_internal/check.ts";
import { BYTE_ARRAYS, countGroups, readTypedArray } from "../_internal/typed_arrays.ts";
import type { Span } from "../_internal/types.ts";
import { checkEntries } from "./_entries.ts";
import { MOST_VERTICES } from "./_limits.ts";
import { checkLooks, DAMAGE, HEAT, SHININESS, STRIDE, TINT } from "./_looks/floats.ts";
import { readLayout, type Slots, slotsOf } from "./_looks/layout.ts";
import type { LookLayout, LookLayoutOptions } from "./_looks/types.ts";
import { joinSpans } from "./_spans.ts";

export type { LookLayout, LookLayoutOptions } from "./_looks/types.ts";

/** Looks as the GPU takes them. */
export interface PackedLooks {
  /** The format of this object. */
  readonly version: 1;
  /** Four for each vertex or instance: an attribute of normalised unsigned bytes, or `unorm8x4`. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The channel in each of the four. */
  readonly layout: LookLayout;
  /** The colours as last packed, if any were given: a float attribute that `changed` covers too. */
  readonly colors?: Float32Array<ArrayBuffer>;
  /** The vertices or instances to upload after the last packing, in order. */
  changed: Span[];
}

/** Options for {@linkcode packLooks}. */
export interface PackLooksOptions extends LookLayoutOptions {
  /** A batch's colours, for brushes that paint them: red, green and blue for each look. */
  readonly colors?: Float32Array;
}

/** Options for {@linkcode packLooksInto}. */
export interface PackLooksIntoOptions {
  /** The batch's colours, if {@linkcode packLooks} was given them. */
  readonly colors?: Float32Array;
  /**
   * Changes with at most this many unchanged looks between them share a span, since each upload has a fixed cost.
   * @default {64}
   */
  readonly gap?: number;
}

const ACTION = "pack looks";

/** The reader of `PackedLooks`: checks them, and returns them in today's format. */
function readPackedLooks(out: PackedLooks): PackedLooks {
  readVersion(ACTION, "out", out);
  const { length } = readTypedArray(ACTION, "out.bytes", out.bytes, "Uint8Array");
  if (out.colors !== undefined) readTypedArray(ACTION, "out.colors", out.colors, "Float32Array", 3 * length / STRIDE);
  return out;
}

/** Rounds to the nearest byte, and never wraps. */
function toByte(value: number): number {
  return value > 0 ? (value < 255 ? (value + 0.5) | 0 : 255) : 0;
}

/** A span that is still growing. */
type Run = { start: number; count: number };

/** Adds `index`, which is the highest so far, to the last run if at most `gap` lie between, or else as a new one. */
function extendRuns(runs: Run[], index: number, gap: number): void {
  const last = runs.at(-1);
  if (last && index - (last.start + last.count) <= gap) last.count = index + 1 - last.start;
  else runs.push({ start: index, count: 1 });
}

/** Packs every look, and returns the runs in which the bytes differ from what was there. */
function repack(bytes: Uint8Array, looks: Float32Array, slots: Slots, gap: number): Span[] {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const heatShift = 8 * slots.heat, damageShift = 8 * slots.damage;
  const tintShift = 8 * slots.tint, shininessShift = 8 * slots.shininess;
  const changed: Run[] = [];
  for (let i = 0, at = 0; at < looks.length; i++, at += STRIDE) {
    const word = toByte(255 * looks[at + HEAT]) << heatShift | toByte(255 * looks[at + DAMAGE]) << damageShift |
      toByte(looks[at + TINT]) << tintShift | toByte(255 * looks[at + SHININESS]) << shininessShift;
    if (word === words.getInt32(at, true)) continue;
    words.setInt32(at, word, true);
    extendRuns(changed, i, gap);
  }
  return changed;
}

function readColors(colors: Float32Array | undefined, looks: Float32Array): Float32Array {
  const checked = readTypedArray(ACTION, "colors", colors, "Float32Array", 3 * looks.length / STRIDE);
  checkEntries(ACTION, "colors", checked);
  return checked;
}

/** Brings `copy` up to date, and returns the runs of vertices that differed. */
function copyColors(copy: Float32Array, colors: Float32Array): Span[] {
  const changed: Run[] = [];
  for (let i = 0; i < colors.length; i++) {
    if (copy[i] === colors[i]) continue;
    copy[i] = colors[i];
    extendRuns(changed, Math.floor(i / 3), 0);
  }
  return changed;
}

/**
 * Rounds looks to four bytes each. A value out of range is clamped, and never wraps.
 *
 * @example
 * ```ts
 * import { createLooks, packLooks } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals([...packLooks(createLooks(2, { heat: 0.5, tint: 7 })).bytes], [128, 0, 7, 0, 128, 0, 7, 0]);
 * ```
 */
export function packLooks(looks: Float32Array, options: PackLooksOptions = {}): PackedLooks {
  const all = checkLooks(ACTION, "looks", looks);
  const layout = readLayout(ACTION, options);
  const bytes = new Uint8Array(looks.length);
  repack(bytes, looks, slotsOf(layout), MOST_VERTICES);
  const colors = options.colors === undefined ? {} : { colors: new Float32Array(readColors(options.colors, looks)) };
  return { version: 1, bytes, layout, ...colors, changed: joinSpans([all]) };
}

/**
 * Packs `looks` again in the layout that `out` has, and sets `out.changed` to where the bytes now differ. Call it once
 * a frame, after any setting, painting and cooling, and upload those spans.
 *
 * @example
 * ```ts
 * import { createLooks, packLooks, packLooksInto, setLooksInto } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const looks = createLooks(1000);
 * const packed = packLooks(looks);
 * setLooksInto(looks, { heat: 1 }, { span: { start: 240, count: 24 } });
 * assertEquals(packLooksInto(packed, looks).changed, [{ start: 240, count: 24 }]);
 * assertEquals(packLooksInto(packed, looks).changed, []);
 * ```
 */
export function packLooksInto(out: PackedLooks, looks: Float32Array, options: PackLooksIntoOptions = {}): PackedLooks {
  const slots = slotsOf(readLayout(ACTION, readPackedLooks(out)));
  checkLooks(ACTION, "looks", looks);
  if (looks.length !== out.bytes.length) {
    throw wrongValue(ACTION, "looks.length", `${out.bytes.length}, as out.bytes is`, looks.length);
  }
  checkObject(ACTION, { options });
  const { gap = 64 } = options;
  checkInteger(ACTION, { gap }, 0, MOST_VERTICES);
  if (options.colors !== undefined && out.colors === undefined) {
    throw wrongType(ACTION, "out", "from a call of packLooks that was given the colors too", out);
  }
  const recolored = out.colors === undefined ? [] : copyColors(out.colors, readColors(options.colors, looks));
  const changed = repack(out.bytes, looks, slots, gap);
  out.changed = recolored.length === 0 ? changed : joinSpans([...changed, ...recolored], gap);
  return out;
}

/**
 * Returns the looks that packed bytes hold, as floats again.
 *
 * @example
 * ```ts
 * import { unpackLooks } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals([...unpackLooks(Uint8Array.of(255, 0, 77, 0, 0, 255, 3, 255))], [1, 0, 77, 0, 0, 1, 3, 1]);
 * ```
 */
export function unpackLooks(
  bytes: Uint8Array | Uint8ClampedArray,
  options: LookLayoutOptions = {},
): Float32Array<ArrayBuffer> {
  const action = "unpack looks";
  readTypedArray(action, "bytes", bytes, BYTE_ARRAYS);
  countGroups(action, "bytes", bytes, STRIDE, MOST_VERTICES);
  const slots = slotsOf(readLayout(action, options));
  const looks = new Float32Array(bytes.length);
  for (let at = 0; at < bytes.length; at += STRIDE) {
    looks[at + HEAT] = bytes[at + slots.heat] / 255;
    looks[at + DAMAGE] = bytes[at + slots.damage] / 255;
    looks[at + TINT] = bytes[at + slots.tint];
    looks[at + SHININESS] = bytes[at + slots.shininess] / 255;
  }
  return looks;
}
