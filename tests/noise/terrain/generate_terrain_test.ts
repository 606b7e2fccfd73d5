// The contract of generateTerrain(). What the land looks like is in landforms_test.ts.

import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { randomAt } from "../../../_internal/hash.ts";
import { generateTerrain, type Heightmap, type TerrainOptions } from "../../../noise/terrain/mod.ts";
import { correlation, drawMap, hill, inner, largest, mean, mountains, neighbors, sum } from "./maps.ts";

const tenths = (min: number, max: number) => fc.integer({ min: 10 * min, max: 10 * max }).map((n) => n / 10);
const side = fc.integer({ min: 2, max: 40 });

/** White noise, in steps or not: the hardest input, with pits, spikes, cliffs and flats. */
const anyMap = fc.tuple(side, side, fc.nat(), fc.constantFrom(2, 5, 1e6)).map(([width, height, key, steps]) => {
  const data = Array.from({ length: width * height }, (_, i) => Math.floor(randomAt(key, i) * steps) / steps * 100);
  return { width, height, data: data.with(0, -20) };
});

const anyOptions = fc.record({
  resolution: side,
  size: fc.constantFrom(1, 300, 5000, 1e6),
  seed: fc.maxSafeInteger(),
  seaLevel: fc.option(tenths(-30, 110), { nil: undefined }),
  strength: tenths(0, 2),
  roughness: tenths(0, 2),
  rainfall: tenths(0, 2),
  deposition: tenths(0, 1),
  talusAngle: fc.constantFrom(0, 0.3, 0.8, Math.PI / 2),
  valleys: fc.constantFrom(1, 3, 16),
}).map(({ valleys, ...options }) => ({ ...options, valleySpacing: options.size / valleys }));

function forAnyTerrain(check: (rough: Heightmap, options: TerrainOptions) => void): Promise<void> {
  return Promise.resolve(fc.assert(fc.property(anyMap, anyOptions, check), { seed: 1, numRuns: 60 }));
}

Deno.test("generateTerrain() gives heights = base − wear + deposit, and masks within their ranges", () =>
  forAnyTerrain((rough, options) => {
    const { width, height, heights, base, wear, deposit, flow, water } = generateTerrain(rough, options);
    assertEquals([heights.length, Math.max(width, height)], [width * height, options.resolution]);
    assertEquals(heights, base.map((height, i) => height - wear[i] + deposit[i]));
    assert([wear, deposit, water].every((mask) => mask.every((value) => value >= 0 && value < Infinity)));
    assert(flow.every((share) => share > 0 && share <= 1));
  }));

Deno.test("generateTerrain() keeps the large shapes, whatever the map and the options", () =>
  forAnyTerrain((rough, options) => {
    const smooth = generateTerrain(rough, { ...options, strength: 0 });
    assertGreater(correlation(generateTerrain(rough, options).heights, smooth.heights), 0.95);
  }));

Deno.test("generateTerrain() conserves mass under thermal erosion", () =>
  forAnyTerrain((rough, options) => {
    const { heights, base } = generateTerrain(rough, { ...options, rainfall: 0 });
    assertAlmostEquals(mean(heights), mean(base), 1e-4);
  }));

Deno.test("generateTerrain() drains every cell to the edge or the sea", () =>
  forAnyTerrain((rough, options) => {
    const terrain = generateTerrain(rough, options), { seaLevel = -Infinity } = options;
    const inland = inner(terrain).filter((i) => terrain.heights[i] >= seaLevel);
    assertAlmostEquals(sum(terrain.flow) - sum(inland.map((i) => terrain.flow[i])), 1, 1e-4);
  }));

Deno.test("generateTerrain() fills each lake exactly to its outlet", () =>
  forAnyTerrain((rough, options) => {
    const terrain = generateTerrain(rough, options), { heights } = terrain, { seaLevel = -Infinity } = options;
    // The oracle is Planchon and Darboux's: flood everything, then let the water run off until it stops.
    const surface = heights.map((height) => Math.max(height, seaLevel));
    const inland = inner(terrain).filter((i) => heights[i] >= seaLevel);
    for (const i of inland) surface[i] = Infinity;
    for (let moved = true; moved; inland.reverse()) {
      moved = false;
      for (const i of inland) {
        const level = Math.max(heights[i], Math.min(...neighbors(terrain, i).map((n) => surface[n])));
        if (level < surface[i]) [surface[i], moved] = [level, true];
      }
    }
    assertEquals(terrain.water, surface.map((level, i) => level - heights[i]));
  }));

Deno.test("generateTerrain() slumps a cliff toward the talus angle, and deposits all that it wears", () => {
  const cliff = drawMap(129, 9, (x) => x < 0.5 ? 0 : 60);
  const options = { resolution: 129, size: 1280, rainfall: 0, roughness: 0 };
  const steepest = (talusAngle: number) => {
    const { heights, wear, deposit } = generateTerrain(cliff, { ...options, talusAngle });
    assertAlmostEquals(sum(deposit), sum(wear), 1e-2);
    return Math.atan(largest(heights.subarray(0, 128).map((height, i) => heights[i + 1] - height)) / 10);
  };
  assertAlmostEquals(steepest(Math.PI / 2), Math.atan(6));
  // The cliff loses more than half of its excess angle, and stays steeper than the talus.
  for (const angle of [0.6, 0.9, 1.2]) {
    assertGreater(steepest(angle), angle);
    assertLess(steepest(angle), (angle + Math.atan(6)) / 2);
  }
});

Deno.test("generateTerrain() only upsamples at zero strength", () => {
  const rough = mountains(9, 5);
  const terrain = generateTerrain(rough, { resolution: 65, strength: 0 });
  assertEquals(terrain.heights, terrain.base);
  assertEquals(sum(terrain.wear) + sum(terrain.deposit), 0);
  assertEquals(terrain, generateTerrain(rough, { resolution: 65, strength: 0, seed: 5 }));
  const atSamples = Array.from(rough.data, (_, i) => terrain.heights[8 * Math.floor(i / 9) * 65 + 8 * (i % 9)]);
  assertEquals(atSamples, Array.from(rough.data, Math.fround));
});

Deno.test("generateTerrain() upsamples with a cubic, which follows a parabola and does not overshoot a step", () => {
  const parabola = generateTerrain(drawMap(5, 2, (x) => x * x), { resolution: 17, strength: 0 });
  for (let x = 4; x <= 12; x++) assertAlmostEquals(parabola.heights[x], (x / 16) ** 2, 1e-6);
  const step = generateTerrain(drawMap(6, 6, (x, z) => x > 0.5 && z > 0.3 ? 1 : 0), { resolution: 61, strength: 0 });
  assert(step.heights.every((height) => height >= 0 && height <= 1));
});

Deno.test("generateTerrain() averages a map that is finer than the result", () => {
  const stripes = drawMap(101, 51, (x, z) => 10 * x + 5 * z + Math.round(100 * x) % 2);
  const terrain = generateTerrain(stripes, { resolution: 11, strength: 0 });
  for (const i of inner(terrain)) assertAlmostEquals(terrain.heights[i], i % 11 + Math.floor(i / 11) + 0.5, 1e-4);
});

Deno.test("generateTerrain() leaves a flat map flat", () => {
  const terrain = generateTerrain(drawMap(4, 4, () => 7), { resolution: 20 });
  assertEquals(new Set(terrain.heights), new Set([7]));
  assertEquals(sum(terrain.water), 0);
});

Deno.test("generateTerrain() puts the resolution and the size on the longer side, and keeps the shape", () => {
  const shape = (rough: Heightmap, resolution?: number) => {
    const { width, height, cellSize } = generateTerrain(rough, { strength: 0, size: 1024, resolution });
    return [width, height, cellSize];
  };
  assertEquals(shape(mountains(33, 5)), [513, 65, 2]);
  assertEquals(shape(mountains(5, 33)), [65, 513, 2]);
  assertEquals(shape(mountains(9, 17), 33), [17, 33, 32]);
  assertEquals(shape(mountains(99, 2), 5), [5, 2, 256]);
  assertEquals(shape(mountains(2, 99), 4097), [43, 4097, 0.25]);
});

Deno.test("generateTerrain() makes the same land in any unit of height", () => {
  const metres = generateTerrain(mountains(), { resolution: 65 });
  const scaled = generateTerrain(mountains(), { resolution: 65, heightScale: 1 / 1024 });
  assertEquals(scaled.heights, metres.heights.map((height) => height / 1024));
  assertEquals(scaled.cellSize, metres.cellSize / 1024);
});

Deno.test("generateTerrain() stays finite at the limits of height and size", () => {
  for (const heightScale of [1e-44, 1e-30, 1e9, -1e9]) {
    for (const size of [undefined, 1e-6, 1e10]) {
      const rough = drawMap(41, 5, (x, z) => hill(x - 0.5, z - 0.5, 1));
      const terrain = generateTerrain(rough, { resolution: 80, heightScale, size });
      const { heights, base, wear, deposit, flow, water } = terrain;
      assert([heights, base, wear, deposit, flow, water].every((field) => field.every(Number.isFinite)));
    }
  }
});

Deno.test("generateTerrain() carves other valleys for another seed, and the same at another resolution", () => {
  const valleys = (resolution: number, seed: number) => {
    const terrain = generateTerrain(mountains(), { resolution, seed }), step = (resolution - 1) / 64;
    const smooth = generateTerrain(mountains(), { resolution, strength: 0 });
    const detail = drawMap(65, 65, (x, z) => {
      const i = 64 * z * step * resolution + 64 * x * step;
      return terrain.heights[i] - smooth.heights[i];
    });
    return detail.data;
  };
  assertGreater(correlation(valleys(129, 0), valleys(257, 0)), 0.97);
  assertLess(correlation(valleys(129, 0), valleys(129, 1)), 0.8);
  assertLess(correlation(valleys(129, 0), valleys(129, 2 ** 32)), 0.8);
});

Deno.test("generateTerrain() reports progress that rises from 0 to 1 in small steps", () => {
  const reports: number[] = [];
  generateTerrain(mountains(), { resolution: 129, onProgress: (fraction) => reports.push(fraction) });
  assertEquals([reports[0], reports.at(-1)], [0, 1]);
  assert(reports.slice(1).every((fraction, i) => fraction > reports[i] && fraction < reports[i] + 0.2));
});

Deno.test("generateTerrain() stops when onProgress throws", () => {
  let calls = 0;
  function onProgress(): void {
    if (++calls === 3) throw new Error("cancelled");
  }
  assertThrows(() => generateTerrain(mountains(), { onProgress }), Error, "cancelled");
  assertEquals(calls, 3);
});

Deno.test("generateTerrain() names what is wrong with its arguments", () => {
  const rough = { width: 2, height: 2, data: [0, 1, 2, 3] };
  const cases: [object, object, ErrorConstructor, string][] = [
    [{ width: 1 }, {}, RangeError, "rough.width must be a whole number from 2 to 8193, received 1"],
    [{ data: undefined }, {}, TypeError, "rough.data must be an array of numbers, received undefined"],
    [{ data: new Uint8ClampedArray(16) }, {}, RangeError, "rough.data.length must be 2 × 2 = 4, received 16"],
    [{ data: [0, 1, NaN, 3] }, {}, RangeError, "rough.data[2] must be finite, received NaN"],
    [{ data: [0, "1", 2, 3] }, {}, TypeError, 'rough.data[1] must be a number, received "1"'],
    [{ data: [0, 1, 2, 1e7] }, { heightScale: 1000 }, RangeError, "rough.data[3] must be within ±1000000"],
    [{}, { resolution: 1e9 }, RangeError, "resolution must be a whole number from 2 to 4097"],
    [{}, { seed: 0.5 }, RangeError, "seed must be a whole number"],
    [{}, { talusAngle: 35 }, RangeError, "talusAngle must be from 0 to 1.57"],
    [{}, { size: 1024, valleySpacing: 0 }, RangeError, "valleySpacing must be from 1 to 1024, received 0"],
    [{}, { onProgress: 1 }, TypeError, "onProgress must be a function"],
  ];
  for (const [change, options, kind, message] of cases) {
    assertThrows(() => generateTerrain({ ...rough, ...change }, options), kind, `Cannot generate terrain: ${message}`);
  }
});
