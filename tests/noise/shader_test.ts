// What can be told of a shader without a GPU. `tests/browser/noise_shaders.browser.ts` runs them.

import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertNotEquals,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import * as fc from "fast-check";
import { buildNoiseGlsl, buildNoiseUniform, buildNoiseWgsl } from "../../noise/mod.ts";
import { anyGrid } from "./any_options.ts";

const anyShader = fc.record({
  grid: anyGrid,
  dimensions: fc.constantFrom(2 as const, 3 as const),
  gradient: fc.boolean(),
  uniform: fc.boolean(),
  maxFrequency: fc.constantFrom(0.01, 1e6),
}).map(({ grid, ...rest }) => ({ ...grid, ...rest, name: "hills" }));

const namesIn = (source: string, pattern: RegExp) => [...source.matchAll(pattern)].map(([, name]) => name);

Deno.test("both languages declare the same names, all under the function's own, and use no other", async () => {
  await fc.assert(
    fc.property(anyShader, (options) => {
      const glsl = buildNoiseGlsl(options), wgsl = buildNoiseWgsl(options);
      const declared = namesIn(glsl, /^(?:const |uniform )?highp \w+ (\w+)/gm);
      assertEquals(namesIn(wgsl, /^(?:fn|.*var<\w+>) (\w+)/gm), declared);
      assertEquals(new Set(namesIn(glsl, /\b(hills\w*)/g)), new Set(declared));
      assertEquals(declared.includes("hillsGradient"), options.gradient);
      assertStringIncludes(wgsl, `fn hills(p: vec${options.dimensions}f) -> f32 {`);
      assertEquals(wgsl.match(/\b(float|u?int|[iu]?vec\d|highp)\b/), null);
      assertEquals((glsl + wgsl).match(/NaN|Infinity|undefined|[$#]|__/), null);
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("with a uniform, the source is the same for any origin and seed, and the uniform fits it", async () => {
  await fc.assert(
    fc.property(anyShader, (shader) => {
      const options = { ...shader, uniform: true, maxFrequency: undefined, group: 2, binding: 5 };
      const moved = { ...options, seed: 1, origin: { ...options.origin, x: 1e12 + 0.5 } };
      const words = buildNoiseUniform(moved);
      assertEquals(buildNoiseGlsl(moved), buildNoiseGlsl(options));
      assertNotEquals(words, buildNoiseUniform(options));
      const declaration = `@group(2) @binding(5) var<uniform> hillsOrigin: array<vec4u, ${words.length / 4}>;`;
      assert(buildNoiseWgsl(options).startsWith(declaration));
    }),
    { seed: 2, numRuns: 40 },
  );
});

Deno.test("the uniform holds the origin's cell, modulo 2^32, and its fraction", () => {
  const origin = { x: 4 * (2 ** 40 + 7.25), y: -2 };
  const [i, j, , , u, v] = buildNoiseUniform({ type: "perlin", dimensions: 2, frequency: 0.25, origin });
  assertEquals([i, j], [7, 2 ** 32 - 1]);
  assertAlmostEquals(u / 2 ** 32, 0.25);
  assertAlmostEquals(v / 2 ** 32, 0.5);
});

Deno.test("a name that is no identifier, or has a reserved prefix, is refused", () => {
  for (const name of ["", "2d", "a b", "a__b", "trailing_", "_leading", "gl_noise", "gl", "$1"]) {
    assertThrows(() => buildNoiseGlsl({ name }), RangeError, "Cannot build a noise shader: name must be an identifier");
  }
  assertThrows(() => buildNoiseWgsl({ binding: -1 }), RangeError, "binding must be a whole number");
});
