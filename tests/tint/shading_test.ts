// The shaders themselves run in tests/browser/tint_shaders.browser.ts.

import { assert, assertEquals, assertGreater, assertLess, assertStringIncludes, assertThrows } from "@std/assert";
import { buildLookGlsl, buildLookWgsl, lookToSurface, shadeLook, tintFromByte } from "../../tint/mod.ts";
import { assertAllClose, BYTES } from "./support.ts";

const baseColor = { r: 0.8, g: 0.5, b: 0.25 };
const UP = { x: 0, y: 1, z: 0 }, DOWN = { x: 0, y: -1, z: 0 };

Deno.test("lookToSurface() leaves a material alone for a look of zeros", () => {
  assertEquals(lookToSurface({}, { baseColor }), { color: baseColor, glow: { r: 0, g: 0, b: 0 }, shininess: 0 });
});

Deno.test("lookToSurface() multiplies the base colour by the tint", () => {
  for (const options of [{}, { strength: 0.8 }, { palette: [baseColor] }]) {
    for (const tint of BYTES) {
      const { r, g, b } = tintFromByte(tint, options);
      assertEquals(lookToSurface({ tint }, { baseColor, ...options }).color, { r: 0.8 * r, g: 0.5 * g, b: 0.25 * b });
    }
  }
});

Deno.test("damage darkens and dulls steadily, to the same soot for any colour", () => {
  const surfaces = BYTES.map((byte) => lookToSurface({ damage: byte / 255, shininess: 1 }, { baseColor }));
  surfaces.slice(1).forEach(({ color, shininess }, i) => {
    assertLess(color.r, surfaces[i].color.r);
    assertLess(shininess, surfaces[i].shininess);
  });
  assertEquals(surfaces[255], lookToSurface({ damage: 1, tint: 99 }));
  assertLess(surfaces[255].color.r, 0.03);
});

Deno.test("heat glows ever brighter, and from red toward yellow", () => {
  const glows = BYTES.slice(1).map((byte) => lookToSurface({ heat: byte / 255 }).glow);
  glows.slice(1).forEach(({ r, g, b }, i) => {
    assert(r > g && g > b);
    assertGreater(r, glows[i].r);
    assertGreater(g / r, glows[i].g / glows[i].r);
  });
});

Deno.test("a hot object keeps its texture, and even black glows", () => {
  const glow = (b: number) => lookToSurface({ heat: 1, damage: 1 }, { baseColor: { r: 0, g: 0, b } }).glow.r;
  assertAllClose([0, 0.5, 1].map(glow), [0.1, 0.55, 1], 1e-12);
});

Deno.test("shadeLook() follows the cosine law above the ambient quarter", () => {
  const lit = shadeLook({}, { baseColor, toLight: { x: Math.sqrt(3), y: 1, z: 0 } });
  assertAllClose(Object.values(lit), [0.8, 0.5, 0.25].map((part) => part * (0.25 + 0.75 * 0.5)), 1e-12);
});

Deno.test("shadeLook() glows in the dark, and has no highlight there", () => {
  const { color, glow } = lookToSurface({ heat: 0.5 });
  const dark = shadeLook({ heat: 0.5, shininess: 1 }, { toLight: DOWN, toEye: UP });
  assertEquals(dark, { r: color.r / 4 + glow.r, g: color.g / 4 + glow.g, b: color.b / 4 + glow.b });
});

Deno.test("shininess makes the highlight brighter and tighter", () => {
  const highlight = (shininess: number, x: number) => shadeLook({ shininess }, { toEye: { x, y: 1, z: 0 } }).r - 1;
  assertEquals([0, 0.25, 1].map((shininess) => highlight(shininess, 0)), [0, 0.25, 1]);
  assertLess(highlight(1, 1), highlight(0.25, 1));
});

Deno.test("shadeLook() refuses a direction of no length, and a colour in bytes", () => {
  assertThrows(() => shadeLook({}, { normal: { x: 0, y: 0, z: 0 } }), RangeError, "the length of normal");
  assertThrows(() => shadeLook({}, { baseColor: { r: 255, g: 0, b: 0 } }), RangeError, "baseColor.r");
});

Deno.test("the shaders read a custom attribute in the layout's order, and pass the tint flat", () => {
  const layout = ["tint", "shininess", "heat", "damage"] as const;
  const { vertex, fragment } = buildLookGlsl({ layout });
  for (const text of ["in vec4 look;", "flat out uint vLookTint;"]) assertStringIncludes(vertex, text);
  assertStringIncludes(fragment, "flat in uint vLookTint;");
  for (const code of [vertex, buildLookWgsl({ layout })]) {
    assertStringIncludes(code, "(look[2], look[3], look[1])");
    assertStringIncludes(code, "(look[0] * 255.0 + 0.5)");
  }
});

Deno.test("the shaders spell every option as a float", () => {
  const options = { palette: [{ r: 1, g: 0, b: 1e-7 }], strength: 1 };
  for (const code of [buildLookGlsl(options).fragment, buildLookWgsl(options)]) {
    assertStringIncludes(code, "(1.0, 0.0, 0.0000001)");
    assertStringIncludes(code, "lookHue(tint), 1.0)");
  }
});

Deno.test("the shaders hold each colour of a palette once, in order", () => {
  const palette = [0.1, 0.2, 0.3, 0.4, 0.5].map((r) => ({ r, g: 0, b: 0 }));
  for (const code of [buildLookGlsl({ palette }).fragment, buildLookWgsl({ palette })]) {
    assertEquals([...code.matchAll(/\(([\d.]+), 0\.0, 0\.0\)/g)].map((match) => Number(match[1])), [
      0.1,
      0.2,
      0.3,
      0.4,
      0.5,
    ]);
  }
});
