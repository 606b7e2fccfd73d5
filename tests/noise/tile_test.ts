import { assertAlmostEquals, assertEquals, assertGreater, assertLess, assertNotEquals } from "@std/assert";
import { generateNoise, type NoiseOptions, type NoisePoint, sampleNoise } from "../../noise/mod.ts";
import { scatter, statistics, TYPES } from "./support.ts";

const SIZES = [{ width: 97, height: 61 }, { width: 5, height: 130 }, { width: 31, height: 18, depth: 13 }];
const STYLES: Partial<NoiseOptions>[] = [
  { frequency: 0.001 },
  { frequency: 0.083 },
  { frequency: 0.05, octaves: 3, lacunarity: 2.3, fractal: "ridged" },
  { frequency: 0.05, octaves: 2, fractal: "billow", warp: { amplitude: 15, octaves: 2 } },
];

for (const type of TYPES) {
  const cases = SIZES.flatMap((size) => STYLES.map((style) => ({ ...size, ...style, type, tile: true })));

  Deno.test(`tiled ${type} noise repeats to the bit, at any size and distance`, () => {
    for (const options of cases) {
      const { width, height, depth } = options as NoiseOptions;
      const origin = { x: -width, y: 1e9 * height, z: depth && 3 * depth };
      assertEquals(generateNoise({ ...options, origin }).data, generateNoise(options).data);
    }
  });

  // Repeating alone proves little, since any noise would repeat if its positions were wrapped.
  if (type === "white") continue;
  Deno.test(`tiled ${type} noise has no step across any edge`, () => {
    for (const options of cases) {
      const axes = "depth" in options ? ["x", "y", "z"] : ["x", "y"];
      for (const [x, y, z] of scatter(20, axes.length)) {
        for (const axis of axes) {
          const [before, after] = [-1e-6, 1e-6].map((edge) =>
            sampleNoise({ x, y, z, [axis]: edge } as NoisePoint, options)
          );
          assertAlmostEquals(before, after, 5e-4, `${axis} of ${JSON.stringify(options)}`);
        }
      }
    }
  });
}

Deno.test("tiling rounds the frequency to whole periods", () => {
  const grid = (frequency: number, tile: boolean) =>
    generateNoise({ width: 100, height: 100, type: "perlin", frequency, tile }).data;
  assertEquals(grid(0.043, true), grid(0.036, true));
  assertNotEquals(grid(0.046, true), grid(0.043, true));
  // Short of the last cell, whose far side is the first cell's near one, it is the plain noise at 4 periods.
  assertEquals(grid(0.043, true).slice(1000, 1075), grid(0.04, false).slice(1000, 1075));
});

Deno.test("tiled simplex noise has the contrast and feature size of the plain kind, along every axis", () => {
  for (const size of [{ width: 700, height: 700 }, { width: 90, height: 90, depth: 90 }]) {
    const [plain, tiled] = [false, true].map((tile) => generateNoise({ ...size, frequency: 0.19, tile }).data);
    assertAlmostEquals(statistics(tiled).deviation / statistics(plain).deviation, 1, 0.03);
    for (const stride of "depth" in size ? [1, 90, 8100] : [1, 700]) {
      const [a, b] = [tiled, plain].map((data) =>
        statistics(data.subarray(stride).map((v, i) => v - data[i])).deviation
      );
      assertAlmostEquals(a / b, 1, 0.04);
    }
  }
});

Deno.test("an axis that a tile leaves out does not repeat", () => {
  for (const type of TYPES) {
    const cylinder = { width: 40, height: 40, type, frequency: 0.1, tile: { width: 40 } };
    const home = generateNoise(cylinder).data;
    assertEquals(generateNoise({ ...cylinder, origin: { x: 40, y: 0 } }).data, home);
    assertNotEquals(generateNoise({ ...cylinder, origin: { x: 0, y: 40 } }).data, home);
  }
});

Deno.test("a flat tile evolves smoothly with its origin's z", () => {
  const frame = (z: number) =>
    generateNoise({ width: 64, height: 64, frequency: 0.05, tile: true, origin: { x: 0, y: 0, z } }).data;
  const first = frame(0), change = (z: number) => statistics(frame(z).map((value, i) => value - first[i])).deviation;
  assertLess(change(0.1), 0.02);
  assertGreater(change(64), 0.3);
});
