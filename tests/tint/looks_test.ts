import { assertAlmostEquals, assertEquals, assertStrictEquals, assertThrows } from "@std/assert";
import {
  coolLooks,
  coolLooksInto,
  createLooks,
  getLook,
  type Look,
  packLooks,
  paintLooks,
  paintLooksInto,
  type RadialFalloff,
  setLooks,
  setLooksInto,
} from "../../tint/mod.ts";
import { assertAllClose, ORIGIN } from "./support.ts";

const LOOK: Look = { heat: 0.25, damage: 0.5, tint: 77, shininess: 0.75 };
/** Five vertices, a metre apart along x. */
const ROW = Float32Array.from({ length: 15 }, (_, i) => i % 3 ? 0 : i / 3);

function channel(looks: Float32Array, name: keyof Look): number[] {
  return Array.from({ length: looks.length / 4 }, (_, i) => getLook(looks, i)[name]);
}

Deno.test("createLooks() fills every look, and refuses a size past its limit", () => {
  assertEquals(getLook(createLooks(3, LOOK), 2), LOOK);
  assertEquals(createLooks(0).length, 0);
  assertThrows(() => createLooks(2 ** 24 + 1), RangeError, "count must be a whole number from 0 to 16777216");
});

Deno.test("getLook() refuses an index outside the looks", () => {
  assertThrows(() => getLook(createLooks(2), 2), RangeError, "index must be a whole number from 0 to 1");
  assertThrows(() => getLook(createLooks(0), 0), RangeError, "looks.length must be positive");
});

Deno.test("setLooks() sets one channel over a mesh or a range, and leaves the other three alone", () => {
  for (const name of Object.keys(LOOK) as (keyof Look)[]) {
    const looks = createLooks(4, LOOK), changed = { ...LOOK, [name]: 1 };
    assertEquals(setLooks(looks, { [name]: 1 }), createLooks(4, changed));
    const some = setLooks(looks, { [name]: 1 }, { span: { start: 1, count: 2 } });
    assertEquals([0, 1, 2, 3].map((i) => getLook(some, i)), [LOOK, changed, changed, LOOK]);
    assertEquals(looks, createLooks(4, LOOK));
  }
});

Deno.test("setLooks() sets a channel to zero, and clamps levels", () => {
  const looks = setLooks(createLooks(1, LOOK), { heat: 7, damage: -1, tint: 0 });
  assertEquals(getLook(looks, 0), { heat: 1, damage: 0, tint: 0, shininess: 0.75 });
});

Deno.test("setLooksInto() changes nothing when it fails", () => {
  const looks = createLooks(4, LOOK);
  assertThrows(() => setLooksInto(looks, { heat: 1, tint: 0.5 }), RangeError, "look.tint must be a whole number");
  assertThrows(() => setLooksInto(looks, { heat: 1 }, { span: { start: 3, count: 2 } }), RangeError, "span.count");
  assertEquals(looks, createLooks(4, LOOK));
});

Deno.test("bytes are refused where floats belong", () => {
  const { bytes } = packLooks(createLooks(1));
  assertThrows(() => setLooks(bytes as never, {}), TypeError, "looks must be a Float32Array, received Uint8Array(4)");
  assertThrows(() => coolLooks(new Float32Array(5), 1), RangeError, "looks.length must be a multiple of 4");
});

Deno.test("the Into forms return out, and keep within a view of a larger buffer", () => {
  const whole = createLooks(7), view = whole.subarray(4, 24);
  assertStrictEquals(setLooksInto(view, { heat: 0.5 }), view);
  assertStrictEquals(paintLooksInto(view, ROW, { center: ORIGIN, radius: 9, heat: 0.5, falloff: "none" }), view);
  assertStrictEquals(coolLooksInto(view, 1), view);
  assertEquals(channel(whole, "heat"), [0, 0.5, 0.5, 0.5, 0.5, 0.5, 0]);
});

Deno.test("paintLooks() fades heat and damage by each falloff, to nothing at the radius", () => {
  const shares: Record<RadialFalloff, number[]> = {
    linear: [1, 0.75, 0.5, 0.25, 0],
    smooth: [1, 27 / 32, 0.5, 5 / 32, 0],
    quadratic: [1, 9 / 16, 0.25, 1 / 16, 0],
    none: [1, 1, 1, 1, 0],
  };
  for (const falloff of Object.keys(shares) as RadialFalloff[]) {
    const looks = paintLooks(createLooks(5), ROW, { center: ORIGIN, radius: 4, heat: 1, damage: 0.5, falloff });
    assertEquals(channel(looks, "heat"), shares[falloff]);
    assertEquals(channel(looks, "damage"), shares[falloff].map((share) => share / 2));
  }
});

Deno.test("paintLooks() measures distance along all three axes", () => {
  const brush = { center: { x: 1, y: 1, z: 1 }, radius: 14, heat: 1, falloff: "linear" } as const;
  assertEquals(channel(paintLooks(createLooks(1), [3, 4, 7], brush), "heat"), [0.5]);
});

Deno.test("paintLooks() adds to what is there, stops at 0 and 1, and leaves tint and shininess", () => {
  const paint = (amount: number) =>
    getLook(paintLooks(createLooks(5, LOOK), ROW, { center: ORIGIN, radius: 1, heat: amount, damage: amount }), 0);
  assertEquals(paint(0.25), { ...LOOK, heat: 0.5, damage: 0.75 });
  assertEquals(paint(9), { ...LOOK, heat: 1, damage: 1 });
  assertEquals(paint(-9), { ...LOOK, heat: 0, damage: 0 });
});

Deno.test("paintLooks() keeps to its span, and a radius of 0 paints nothing", () => {
  const brush = { center: ORIGIN, radius: 9, heat: 1, falloff: "none" } as const;
  const looks = paintLooks(createLooks(5), ROW, brush, { span: { start: 2, count: 2 } });
  assertEquals(channel(looks, "heat"), [0, 0, 1, 1, 0]);
  assertEquals(paintLooks(createLooks(5), ROW, { ...brush, radius: 0 }), createLooks(5));
});

Deno.test("paintLooksInto() names what is wrong, and changes nothing", () => {
  const looks = createLooks(5), brush = { center: ORIGIN, radius: 9, heat: 1 };
  assertThrows(() => paintLooksInto(looks, [0, 0, 0], brush), RangeError, "positions.length must be 15");
  assertThrows(() => paintLooksInto(looks, ROW.with(14, NaN), brush), RangeError, "positions[14]");
  assertThrows(() => paintLooksInto(looks, "row" as never, brush), TypeError, "positions must be an array of numbers");
  for (const falloff of ["cubic", "toString"] as never[]) {
    assertThrows(() => paintLooksInto(looks, ROW, { ...brush, falloff }), RangeError, `one of "linear", "smooth"`);
  }
  assertEquals(looks, createLooks(5));
});

Deno.test("a brush far fainter than a byte gathers, even while cooling", () => {
  const looks = createLooks(1), perFrame = 1e-4, kept = 0.5 ** (1 / 600);
  for (let frame = 0; frame < 600; frame++) {
    paintLooksInto(looks, [0, 0, 0], { center: ORIGIN, radius: 1, heat: perFrame });
    coolLooksInto(looks, 1 / 60, { halfLife: 10 });
  }
  assertAlmostEquals(getLook(looks, 0).heat, perFrame * kept * 0.5 / (1 - kept), 1e-6);
});

Deno.test("coolLooks() halves heat each half-life at any frame rate, and leaves the rest", () => {
  for (const rate of [1, 30, 144, 1000]) {
    let looks = createLooks(1, { ...LOOK, heat: 1 });
    for (let frame = 0; frame < 3 * rate; frame++) looks = coolLooks(looks, 1 / rate, { halfLife: 1.5 });
    assertAllClose(looks, createLooks(1, LOOK), 1e-6);
  }
});

Deno.test("coolLooks() ends at exactly 0, keeps to its span, and does nothing in no time", () => {
  const hot = createLooks(3, { heat: 1 });
  assertEquals(channel(coolLooks(hot, 30, { span: { start: 1, count: 1 } }), "heat"), [1, 0, 1]);
  assertEquals(coolLooks(hot, 0), hot);
  assertThrows(() => coolLooks(hot, -1), RangeError, "dt must be finite and not negative");
  assertThrows(() => coolLooks(hot, 1, { halfLife: 0 }), RangeError, "halfLife must be finite and positive");
});
