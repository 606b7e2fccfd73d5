// Levels of detail, and grids of every shape.

import { assertAlmostEquals, assertEquals, assertLess } from "@std/assert";
import * as fc from "fast-check";
import { generateNoise, sampleNoise, sampleNoisePoints } from "../../noise/mod.ts";
import { anyGrid } from "./any_options.ts";
import { forEachSample, KINDS, scatter, statistics, valueAt } from "./support.ts";

Deno.test("a grid with any spacing holds the bits of sampleNoise() at its positions", async () => {
  await fc.assert(
    fc.property(anyGrid, fc.constantFrom(1e-6, 0.3, 2, 7.5, 64, 1e6), (options, spacing) => {
      const grid = generateNoise({ ...options, spacing }), isSolid = options.depth !== undefined;
      forEachSample(grid, (value, x, y, z) => {
        const point = { x: x * spacing, y: y * spacing, z: isSolid ? z * spacing : undefined };
        assertEquals(value, sampleNoise(point, { ...options, spacing }));
      }, Math.ceil(grid.data.length / 29));
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("a coarse grid is every eighth sample of the fine one", () => {
  for (const depth of [undefined, 3]) {
    const land = { frequency: 0.01, octaves: 7, origin: { x: -64, y: 1e9 } };
    const fine = generateNoise({ ...land, width: 129, height: 129, depth: depth && 17 });
    const coarse = generateNoise({ ...land, width: 17, height: 17, depth, spacing: 8 });
    forEachSample(coarse, (value, x, y, z) => assertEquals(value, valueAt(fine, 8 * x, 8 * y, 8 * z)));
  }
});

Deno.test("tile: true repeats at the grid's own size, whatever its spacing", () => {
  const options = { width: 12, height: 10, spacing: 2.5, frequency: 0.1, octaves: 2, tile: true };
  assertEquals(generateNoise({ ...options, origin: { x: 30, y: -25 } }), generateNoise(options));
});

Deno.test("a thin grid holds the bits of sampleNoise(), along whichever axis it is long", () => {
  const shapes = [[1, 1, 700], [1, 700, 1], [1, 600, 140], [2, 3, 600], [3, 600, 2], [9, 1, 300]];
  for (const [width, height, depth] of shapes) {
    for (const extra of [{}, { type: "perlin" }, { octaves: 6 }, { warp: { amplitude: 8 } }, { tile: true }] as const) {
      const options = { width, height, depth, origin: { x: 1e7, y: -3.5, z: 40 }, ...extra };
      const grid = generateNoise(options), stride = 2 * Math.ceil(grid.data.length / 200) + 1;
      forEachSample(grid, (value, x, y, z) => assertEquals(value, sampleNoise({ x, y, z }, options)), stride);
    }
  }
});

Deno.test("maxFrequency leaves out the finer octaves, and does not rescale the rest", () => {
  const land = { width: 20, height: 20, frequency: 0.01 };
  const three = generateNoise({ ...land, octaves: 3 }),
    cut = generateNoise({ ...land, octaves: 6, maxFrequency: 0.04 });
  const share = (1 + 1 / 2 + 1 / 4) / (2 - 1 / 32);
  cut.data.forEach((value, i) => assertAlmostEquals(value, share * three.data[i], 1e-6));
  assertEquals(generateNoise({ ...land, octaves: 3, maxFrequency: 0.04 }), three);
});

Deno.test("maxFrequency leaves out a warp's octaves too", () => {
  const land = { width: 20, height: 20, frequency: 0.3, maxFrequency: 0.4 };
  assertEquals(generateNoise({ ...land, warp: { amplitude: 5, frequency: 0.5 } }), generateNoise(land));
});

Deno.test("an octave that is left out gives way to its mean, so the land keeps its level", () => {
  for (const dimensions of [2, 3] as const) {
    const points = Float64Array.from(scatter(40_000, dimensions, -1e4, 1e4).flat());
    for (const kind of KINDS) {
      for (const fractal of ["fbm", "ridged", "billow"] as const) {
        const options = { ...kind, fractal, dimensions, frequency: 1 };
        const { mean, deviation } = statistics(sampleNoisePoints(points, options));
        const [standIn] = sampleNoisePoints(points.subarray(0, dimensions), { ...options, maxFrequency: 0.5 });
        // Four standard errors, and the rounding of the table.
        assertLess(Math.abs(standIn - mean), deviation / 50 + 0.001, JSON.stringify(options));
      }
    }
  }
});
