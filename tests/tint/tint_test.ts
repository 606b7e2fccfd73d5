import { assert, assertEquals, assertLess, assertThrows } from "@std/assert";
import { pickTint, tintFromByte } from "../../tint/mod.ts";
import { assertAllClose, BYTES } from "./support.ts";

const PALETTE = [{ r: 1, g: 0, b: 0.25 }, { r: 0, g: 0.5, b: 1 }, { r: 0.1, g: 0.2, b: 0.3 }];

Deno.test("tintFromByte() is 0.7 + 0.3 × (t, 2t mod 1, 4t mod 1)", () => {
  for (const byte of BYTES.slice(1)) {
    const t = byte / 255;
    assertAllClose(Object.values(tintFromByte(byte)), [t, 2 * t % 1, 4 * t % 1].map((part) => 0.7 + 0.3 * part), 1e-15);
  }
});

Deno.test("tintFromByte() leaves byte 0 untinted at any strength and with any palette", () => {
  for (const options of [{}, { strength: 1 }, { palette: PALETTE }]) {
    assertEquals(tintFromByte(0, options), { r: 1, g: 1, b: 1 });
  }
});

Deno.test("tintFromByte() gives 256 different colours", () => {
  assertEquals(new Set(BYTES.map((byte) => JSON.stringify(tintFromByte(byte)))).size, 256);
});

Deno.test("tintFromByte() runs from white to the full hue with strength", () => {
  assertEquals(tintFromByte(51, { strength: 0 }), { r: 1, g: 1, b: 1 });
  assertEquals(tintFromByte(51, { strength: 1 }), { r: 0.2, g: 0.4, b: 0.8 });
  assertEquals(tintFromByte(1, { palette: PALETTE, strength: 0.5 }), { r: 1, g: 0.5, b: 0.625 });
});

Deno.test("tintFromByte() repeats a palette from byte 1", () => {
  for (const byte of BYTES.slice(1)) assertEquals(tintFromByte(byte, { palette: PALETTE }), PALETTE[(byte - 1) % 3]);
});

Deno.test("tintFromByte() names what is wrong", () => {
  for (const byte of [-1, 256, 1.5, NaN]) assertThrows(() => tintFromByte(byte), RangeError, "byte must be a whole");
  assertThrows(() => tintFromByte(1, { strength: 2 }), RangeError, "strength must be from 0 to 1");
  assertThrows(() => tintFromByte(1, { palette: [] }), RangeError, "palette.length must be at least 1");
  assertThrows(() => tintFromByte(1, { palette: Array(256).fill(PALETTE[0]) }), RangeError, "at most 255");
  assertThrows(() => tintFromByte(1, { palette: [PALETTE[0], { r: 0, g: 255, b: 0 }] }), RangeError, "palette[1].g");
});

Deno.test("pickTint() never draws 0, and draws the other bytes evenly", () => {
  for (const toId of [(i: number) => i, (i: number) => -i * 2 ** 32, (i: number) => `crate-${i}`]) {
    const counts = BYTES.map(() => 0);
    for (let i = 0; i < 255 * 100; i++) counts[pickTint(toId(i))]++;
    assertEquals([counts[0], counts.length], [0, 256]);
    // Chi-squared with 254 degrees of freedom passes 330 once in a thousand.
    assertLess(counts.slice(1).reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0), 330);
  }
});

Deno.test("pickTint() deals afresh for each seed, and not as a shifted copy", () => {
  for (const shift of [-1, 0, 1]) {
    assertLess(BYTES.filter((id) => pickTint(id, { seed: 1 }) === pickTint(id + shift, { seed: 2 })).length, 7);
  }
});

Deno.test("pickTint() covers a palette's length", () => {
  assertEquals(new Set(BYTES.map((id) => pickTint(id, { count: 3 }))), new Set([1, 2, 3]));
  assert(BYTES.every((id) => pickTint(id, { count: 1 }) === 1));
});

Deno.test("pickTint() refuses ids that it could not tell apart", () => {
  assertThrows(() => pickTint(0.5), RangeError, "id must be a string or a whole number");
  assertThrows(() => pickTint({} as number), TypeError, "id must be");
  assertThrows(() => pickTint(1, { count: 0 }), RangeError, "count");
});

Deno.test("pickTint() gives the same bytes in every release", () => {
  assertEquals([0, 1, -1, 2 ** 40, "", "crate-17"].map((id) => pickTint(id, { seed: 3 })), [171, 74, 139, 41, 46, 159]);
});
