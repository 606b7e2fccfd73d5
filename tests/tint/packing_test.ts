import { assertEquals, assertGreater, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { coolLooksInto, createLooks, packLooks, packLooksInto, setLooksInto, unpackLooks } from "../../tint/mod.ts";
import { between, BYTES, bytesOfLook, LAYOUTS, SEEDED, upload } from "./support.ts";

/** Every byte in each of the four places. */
const ALL_BYTES = Uint8Array.from(BYTES.flatMap((byte) => [byte, 255 - byte, 3 * byte, byte + 100]));

Deno.test("packLooks() puts heat in red, damage in green, tint in blue and shininess in alpha", () => {
  assertEquals(bytesOfLook({ heat: 0.2, damage: 0.4, tint: 7, shininess: 0.8 }), [51, 102, 7, 204]);
  assertEquals(bytesOfLook({}), [0, 0, 0, 0]);
});

Deno.test("every layout puts each channel in the byte that it names", () => {
  const look = { heat: 0.2, damage: 0.4, tint: 7, shininess: 0.8 };
  const bytes = { heat: 51, damage: 102, tint: 7, shininess: 204 };
  for (const layout of LAYOUTS) {
    const expected = Uint8Array.from(layout, (channel) => bytes[channel]), looks = createLooks(1, look);
    assertEquals(packLooks(looks, { layout }).bytes, expected);
    assertEquals(packLooksInto(packLooks(createLooks(1), { layout }), looks).bytes, expected);
    assertEquals(unpackLooks(expected, { layout }), looks);
  }
});

Deno.test("unpacking and packing again keeps all 256 bytes", () => {
  assertEquals(packLooks(unpackLooks(ALL_BYTES)).bytes, ALL_BYTES);
  assertEquals(packLooks(unpackLooks(Uint8ClampedArray.from(ALL_BYTES))).bytes, ALL_BYTES);
});

Deno.test("packing rounds to the nearest byte, and never wraps", () => {
  assertEquals(bytesOfLook({ heat: 0.49 / 255, damage: 0.51 / 255, shininess: 254.51 / 255 }), [0, 1, 0, 255]);
  assertEquals(bytesOfLook({ heat: 256 / 255, damage: -1 / 255 }), [255, 0, 0, 0]);
  assertEquals([...packLooks(Float32Array.of(1.01, -0.01, 300, 1e12)).bytes], [255, 0, 255, 255]);
});

Deno.test("packing names what is wrong", () => {
  const twice = ["heat", "damage", "heat", "tint"] as const;
  assertThrows(
    () => packLooks(createLooks(1), { layout: twice }),
    RangeError,
    `layout[2] must be one of "tint", "shininess"`,
  );
  assertThrows(() => packLooks(createLooks(1), { layout: ["heat"] as never }), RangeError, "layout.length must be 4");
  assertThrows(() => createLooks(1, { heat: NaN }), RangeError, "look.heat");
  assertThrows(() => packLooks(Float32Array.of(0, NaN, 0, 0)), RangeError, "looks[1]");
  assertThrows(() => unpackLooks(createLooks(1) as never), TypeError, "bytes must be a Uint8Array");
});

Deno.test("packLooksInto() refuses an unknown version, lost bytes and another size", () => {
  const looks = createLooks(2), packed = packLooks(looks);
  assertThrows(() => packLooksInto({ ...packed, version: 2 as 1 }, looks), RangeError, "out.version must be 1");
  assertThrows(() => packLooksInto(JSON.parse(JSON.stringify(packed)), looks), TypeError, "out.bytes");
  assertThrows(() => packLooksInto(packed, createLooks(3)), RangeError, "looks.length must be 8");
});

Deno.test("packLooks() reports everything as changed, even zeros", () => {
  assertEquals(packLooks(createLooks(5)).changed, [{ start: 0, count: 5 }]);
  assertEquals(packLooks(createLooks(0)).changed, []);
});

Deno.test("packLooksInto() reports nothing for a change too small for a byte", () => {
  const looks = createLooks(5, { heat: 0.2 }), packed = packLooks(looks);
  assertEquals(packLooksInto(packed, coolLooksInto(looks, 1e-3)).changed, []);
});

Deno.test("packLooksInto() joins changes that are at most a gap apart", () => {
  const looks = createLooks(20);
  for (const start of [0, 3, 7, 19]) setLooksInto(looks, { shininess: 1 }, { span: { start, count: 1 } });
  const changed = (gap?: number) =>
    packLooksInto(packLooks(createLooks(20)), looks, { gap }).changed.map(({ start, count }) => [start, count]);
  assertEquals(changed(0), [[0, 1], [3, 1], [7, 1], [19, 1]]);
  assertEquals(changed(2), [[0, 4], [7, 1], [19, 1]]);
  assertEquals(changed(), [[0, 20]]);
});

Deno.test("uploading only the changed spans keeps a GPU's copy right, through a structured clone too", async () => {
  const edit = fc.record({ start: fc.nat(90), count: fc.nat(10), heat: between(0, 1) });
  const frames = fc.array(fc.array(edit, { maxLength: 4 }), { maxLength: 6 });
  await fc.assert(
    fc.property(frames, fc.nat(8), fc.constantFrom(...LAYOUTS), (frames, gap, layout) => {
      const looks = createLooks(100, { tint: 9 });
      let packed = packLooks(looks, { layout });
      const uploaded = packed.bytes.slice();
      for (const edits of frames) {
        for (const { heat, ...span } of edits) setLooksInto(looks, { heat }, { span });
        packed = packLooksInto(structuredClone(packed), looks, { gap });
        const { bytes, changed } = packed;
        upload(uploaded, bytes, changed, 4);
        assertEquals(uploaded, packLooks(looks, { layout }).bytes);
        changed.slice(1).forEach(({ start }, i) => assertGreater(start, changed[i].start + changed[i].count + gap));
      }
    }),
    SEEDED,
  );
});
