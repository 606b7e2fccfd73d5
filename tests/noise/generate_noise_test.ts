import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertGreater,
  assertLess,
  assertNotEquals,
  assertStrictEquals,
  assertThrows,
} from "@std/assert";
import * as fc from "fast-check";
import { generateNoise, generateNoiseInto, type NoiseOptions, sampleNoise } from "../../noise/mod.ts";
import { anyGrid, FREQUENCIES } from "./any_options.ts";
import { fieldAt } from "./oracle.ts";
import { correlation, forEachSample, hasSteps, SAMPLERS, statistics, TYPES, valueAt } from "./support.ts";

Deno.test("generateNoise() follows the definition with any options, out to 1e9", async () => {
  await fc.assert(
    fc.property(anyGrid, (options) => {
      // Rounding in the warp can carry a sample of white noise over the edge of its cell.
      fc.pre(!(hasSteps(options) && options.warp));
      const grid = generateNoise(options), { x: left, y: top, z: front } = options.origin;
      forEachSample(grid, (value, x, y, z) => {
        const position = front === undefined ? [left + x, top + y] : [left + x, top + y, front + z];
        assertAlmostEquals(value, fieldAt(position, options), 1e-4, `at ${position}`);
      }, Math.ceil(grid.data.length / 13));
    }),
    { seed: 1, numRuns: 400 },
  );
});

Deno.test("sampleNoise() gives the bits of the grid with any options, out to 1e9", async () => {
  await fc.assert(
    fc.property(anyGrid, (options) => {
      const grid = generateNoise(options),
        { origin, width: _width, height: _height, depth: _depth, ...field } = options;
      forEachSample(grid, (value, x, y, z) => {
        assertEquals(sampleNoise(origin.z === undefined ? { x, y } : { x, y, z }, options), value);
        const absolute = { x: origin.x + x, y: origin.y + y, z: origin.z === undefined ? undefined : origin.z + z };
        assertEquals(sampleNoise(absolute, field), value);
      }, Math.ceil(grid.data.length / 53));
    }),
    { seed: 2, numRuns: 400 },
  );
});

Deno.test("chunks hold the very bits of the larger grid that they are cut from", async () => {
  const cut = fc.tuple(fc.nat(515), fc.nat(9));
  await fc.assert(
    fc.property(anyGrid, cut, (options, [left, top]) => {
      const { width, height, origin } = options;
      const whole = generateNoise({
        ...options,
        width: width + left + 1,
        height: height + top,
        origin: { ...origin, x: origin.x - left, y: origin.y - top },
      });
      const chunk = generateNoise(options), expected = new Float32Array(chunk.data.length);
      let i = 0;
      forEachSample(chunk, (_, x, y, z) => void (expected[i++] = valueAt(whole, x + left, y + top, z)));
      assertEquals(chunk.data, expected);
    }),
    { seed: 3, numRuns: 200 },
  );
});

for (const { name, type, dimensions, at } of SAMPLERS.filter(({ dimensions }) => dimensions < 4)) {
  const size = dimensions === 2 ? { width: 70, height: 45 } : { width: 23, height: 19, depth: 7 };

  Deno.test(`one octave of a grid is ${name} to 1e-5 out to 1e9 samples, and to 1e-4 at 1e11`, () => {
    for (const frequency of FREQUENCIES) {
      for (const start of [0, -17.25, 1e9, -1e9, 1e11, -1e11]) {
        const place = `frequency ${frequency} from ${start}`;
        const grid = generateNoise({ ...size, type, seed: 3, frequency, origin: { x: start, y: start } });
        forEachSample(grid, (value, x, y, z) => {
          const point = [start + x, start + y, z].slice(0, dimensions).map((p) => p * frequency);
          assertAlmostEquals(value, at(point, 3), Math.abs(start) > 1e9 ? 1e-4 : 1e-5, place);
        }, 11);
      }
    }
  });

  Deno.test(`${type} grids in ${dimensions}D keep to their range and use it, tiled or not`, () => {
    const large = dimensions === 2 ? { width: 512, height: 512 } : { width: 64, height: 64, depth: 64 };
    for (const [frequency, tile] of [[0.19, false], [0.73, false], [0.73, true]] as const) {
      const { min, max } = statistics(generateNoise({ ...large, type, frequency, tile }).data);
      assert(max <= 1 && min >= (type === "cellular" ? 0 : -1));
      if (frequency > 0.5) assert(max > 0.9 && min < (type === "cellular" ? 0.05 : -0.9), `${min} to ${max}`);
    }
  });
}

Deno.test("generateNoise() returns its sizes, and rows one after another", () => {
  const flat = generateNoise({ width: 5, height: 3 }), solid = generateNoise({ width: 5, height: 3, depth: 2 });
  assertEquals({ ...flat, data: flat.data.length }, { width: 5, height: 3, depth: 1, data: 15 });
  assertEquals({ ...solid, data: solid.data.length }, { width: 5, height: 3, depth: 2, data: 30 });
  assertEquals(solid.data[15 + 2 * 5 + 4], sampleNoise({ x: 4, y: 2, z: 1 }));
  assertEquals(flat.data.buffer.byteLength, 60);
});

Deno.test("a depth of 1 or an origin's z gives a slice of the 3D noise", () => {
  const size = { width: 8, height: 8 }, solid = generateNoise({ ...size, depth: 3 }).data;
  assertEquals(generateNoise({ ...size, depth: 1 }).data, solid.slice(0, 64));
  assertEquals(generateNoise({ ...size, origin: { x: 0, y: 0, z: 2 } }).data, solid.slice(128));
  assertEquals(sampleNoise({ x: 3, y: 0 }, { depth: 1 }), solid[3]);
  assertNotEquals(generateNoise(size).data, solid.slice(0, 64));
});

Deno.test("a call leaves no trace on the next", () => {
  const options = { width: 9, height: 7, octaves: 2 }, first = generateNoise(options), kept = first.data.slice();
  generateNoise({ width: 600, height: 9, depth: 2, type: "cellular", tile: true, warp: { amplitude: 9 } });
  assertEquals(first.data, kept);
  assertEquals(generateNoise(options).data, kept);
});

Deno.test("a change to any one option takes effect in the very next call", () => {
  const point = { x: 131.5, y: -77.25 }, warp = { amplitude: 9, frequency: 0.03, octaves: 2 };
  const tile = { width: 300, height: 200, depth: 100 };
  const solid = { type: "cellular", octaves: 3, warp, tile, depth: 1 } as const;
  const changes: Partial<NoiseOptions>[] = [
    { seed: 1 },
    { type: "perlin" },
    { cellular: "edge" },
    { fractal: "ridged" },
    { frequency: 0.05 },
    { octaves: 2 },
    { lacunarity: 3 },
    { persistence: 0.9 },
    { maxFrequency: 0.07 },
    { depth: undefined },
    { origin: { x: 5, y: 5 } },
    { warp: undefined },
    ...[{ amplitude: 4 }, { frequency: 0.01 }, { octaves: 1 }].map((change) => ({ warp: { ...warp, ...change } })),
    ...["width", "height", "depth"].map((side) => ({ tile: { ...tile, [side]: 170 } })),
  ];
  const sampleAfter = (before: Partial<NoiseOptions>, options: Partial<NoiseOptions>): number => {
    // Other noises push out whatever earlier calls have kept.
    for (let seed = 90; seed < 130; seed++) sampleNoise(point, { seed });
    sampleNoise(point, before);
    return sampleNoise(point, options);
  };
  for (const change of changes) {
    const changed = { ...solid, ...change }, name = JSON.stringify(change);
    assertNotEquals(sampleAfter({}, changed), sampleAfter({}, solid), name);
    assertEquals(sampleAfter(solid, changed), sampleAfter({}, changed), name);
    assertEquals(sampleAfter(changed, solid), sampleAfter({}, solid), name);
    const inTurn = [solid, changed, solid, changed].map((options) => sampleNoise(point, options));
    assertEquals(inTurn.slice(2), [sampleAfter({}, solid), sampleAfter({}, changed)], name);
  }
});

Deno.test("a warped grid holds the bits of sampleNoise() whether its octaves read gradients or hash them", () => {
  // The coarse octaves get tables and the fine ones do not. Cell numbers pass 2^31 at the second origin.
  for (const far of [0, -(2 ** 31) / 0.004, 9e14]) {
    for (const [width, height, amplitude] of [[48, 40, 0.01], [48, 40, 300], [1, 700, 20], [520, 4, 20]]) {
      const warp = { amplitude, frequency: 0.15 }, origin = { x: far, y: 0 };
      const options = { width, height, frequency: 0.004, octaves: 9, persistence: 1, warp, origin };
      forEachSample(generateNoise(options), (value, x, y) => assertEquals(value, sampleNoise({ x, y }, options)));
    }
  }
});

Deno.test("octaves do not correlate, even at the same frequency", () => {
  for (const type of TYPES) {
    const options = { width: 200, height: 200, type, frequency: 1.37, lacunarity: 1, persistence: 1 };
    const sums = [1, 2, 3].map((octaves) => generateNoise({ ...options, octaves }).data.map((mean) => mean * octaves));
    const [second, third] = [1, 2].map((n) => sums[n].map((sum, i) => sum - sums[n - 1][i]));
    for (const [a, b] of [[sums[0], second], [second, third], [sums[0], third]]) assertLess(correlation(a, b), 0.025);
  }
});

Deno.test("a fractal differs from seed to seed at the origin, and is not zero there", () => {
  for (const type of TYPES) {
    for (const point of [{ x: 0, y: 0 }, { x: 0, y: 0, z: 0 }]) {
      const values = Array.from({ length: 200 }, (_, seed) => sampleNoise(point, { type, seed, octaves: 4 }));
      assert(!values.includes(0));
      assertGreater(statistics(values).deviation, 0.05);
    }
  }
});

Deno.test("ridged and billow fold an octave about the middle of its range", () => {
  for (const type of TYPES) {
    const [plain, ridged, billow] = (["fbm", "ridged", "billow"] as const).map((fractal) =>
      generateNoise({ width: 30, height: 30, type, frequency: 0.13, fractal }).data
    );
    plain.forEach((n, i) => {
      assertAlmostEquals(billow[i], type === "cellular" ? Math.abs(2 * n - 1) : 2 * Math.abs(n) - 1, 1e-6);
      assertAlmostEquals(ridged[i], type === "cellular" ? 1 - Math.abs(2 * n - 1) : 1 - 2 * Math.abs(n), 1e-6);
    });
  }
});

Deno.test("a warp moves samples by up to its amplitude, and by nothing at 0", () => {
  const options = { width: 100, height: 100, type: "cellular", frequency: 0.03 } as const;
  const plain = generateNoise(options).data;
  assertEquals(generateNoise({ ...options, warp: { amplitude: 0 } }).data, plain);
  const warped = generateNoise({ ...options, warp: { amplitude: 2, frequency: 0.1 } }).data;
  // A distance changes by no more than its point moves.
  const { max } = statistics(warped.map((value, i) => Math.abs(value - plain[i]) / 0.03));
  assert(max > 1.5 && max <= 2 * Math.SQRT2, `moved by ${max}`);
});

Deno.test("the most extreme options give values in range", () => {
  const extremes: Partial<NoiseOptions>[] = [
    { frequency: Number.MIN_VALUE, octaves: 2 },
    { frequency: 0.2, origin: { x: 1e15, y: -1e15 } },
    { frequency: 0.2, origin: { x: 1e15, y: 1e15, z: 1e15 } },
    { frequency: 1e6, octaves: 24, lacunarity: 16, persistence: 2, origin: { x: -1e15, y: 1e15, z: 1e15 } },
    { frequency: 1e6, octaves: 24, lacunarity: 16, tile: true, warp: { amplitude: 1e6, octaves: 24 } },
    { frequency: 1e-300, tile: { width: 2 ** 28 }, warp: { amplitude: 1e6 } },
  ];
  for (const type of TYPES) {
    for (const extreme of extremes) {
      const { min, max } = statistics(generateNoise({ width: 21, height: 9, type, ...extreme }).data);
      assert(min >= -1 && max <= 1, `${type} ${JSON.stringify(extreme)}`);
    }
  }
});

Deno.test("generateNoise() fills 8192², to its last corner", () => {
  const options = { width: 8192, height: 8192, type: "perlin" } as const, grid = generateNoise(options);
  for (const [x, y] of [[8191, 1], [1, 8191], [4097, 4097], [8191, 8191]]) {
    assertEquals(valueAt(grid, x, y), sampleNoise({ x, y }, options));
  }
});

Deno.test("generateNoiseInto() overwrites its view, and nothing around it", () => {
  const options = { width: 7, height: 3, octaves: 3 }, buffer = new Float32Array(new SharedArrayBuffer(100)).fill(9);
  const out = buffer.subarray(2, 23);
  assertStrictEquals(generateNoiseInto(out, options), out);
  assertEquals([...buffer], [9, 9, ...generateNoise(options).data, 9, 9]);
});

Deno.test("generateNoiseInto() refuses the wrong array, and a failed call leaves it as it was", () => {
  const out = new Float32Array(4).fill(9), size = { width: 2, height: 2 };
  assertThrows(() => generateNoiseInto(new Float64Array(4) as never, size), TypeError, "out must be a Float32Array");
  assertThrows(
    () => generateNoiseInto(out, { ...size, depth: 2 }),
    RangeError,
    "out.length must be width × height × depth, 8",
  );
  assertThrows(() => generateNoiseInto(out, { ...size, octaves: 0 }), RangeError, "octaves");
  assertEquals([...out], [9, 9, 9, 9]);
});

Deno.test("bad options are refused by name", () => {
  const mistakes: [object, typeof Error, string][] = [
    [{ width: 0 }, RangeError, "width must be a whole number from 1"],
    [{ height: undefined }, TypeError, "height must be a number"],
    [{ depth: 1.5 }, RangeError, "depth must be a whole number"],
    [{ width: 16385, height: 16384 }, RangeError, "width × height × depth must be at most 268435456"],
    [{ type: "worley" }, RangeError, 'type must be one of "simplex", "perlin", "cellular", "value", "white"'],
    [{ fractal: "rigid" }, RangeError, 'fractal must be one of "fbm", "ridged", "billow"'],
    [{ cellular: "f2" }, RangeError, 'cellular must be one of "nearest", "second", "edge", "id"'],
    [{ spacing: 0 }, RangeError, "spacing must be from"],
    [{ maxFrequency: -1 }, RangeError, "maxFrequency must be finite and positive"],
    [{ seed: 0.5 }, RangeError, "seed must be a whole number"],
    [{ frequency: 0 }, RangeError, "frequency must be above 0"],
    [{ octaves: 2.5 }, RangeError, "octaves must be a whole number from 1 to 24"],
    [{ lacunarity: 0.5 }, RangeError, "lacunarity must be from 1 to 16"],
    [{ persistence: NaN }, RangeError, "persistence must be from 0 to 2"],
    [{ origin: [1, 2] }, TypeError, "origin must be an object"],
    [{ origin: { x: 1 } }, TypeError, "origin.y must be a number"],
    [{ origin: { x: 0, y: 0, z: 1e16 } }, RangeError, "origin.z must be from"],
    [{ warp: 5 }, TypeError, "warp must be an object { amplitude }"],
    [{ warp: { amplitude: -1 } }, RangeError, "warp.amplitude must be from 0"],
    [{ warp: { amplitude: 1, frequency: -1 } }, RangeError, "warp.frequency must be above 0"],
    [{ warp: { amplitude: 1, octaves: 25 } }, RangeError, "warp.octaves must be a whole number"],
    [{ tile: 1 }, TypeError, "tile must be true, false or an object"],
    [{ tile: { height: 0.5 } }, RangeError, "tile.height must be a whole number"],
    [{ tile: { x: 64, y: 64 } }, TypeError, "tile must be an object with a width, a height or a depth"],
  ];
  for (const [mistake, kind, text] of mistakes) {
    assertThrows(() => generateNoise({ width: 4, height: 4, ...mistake }), kind, `Cannot generate noise: ${text}`);
  }
  assertThrows(() => sampleNoise({ x: NaN, y: 0 }), RangeError, "Cannot sample noise: point.x must be from");
  assertThrows(() => sampleNoise({ x: 0, y: 0 }, 7 as never), TypeError, "options must be an object");
  assertThrows(() => sampleNoise({ x: 0, y: 0 }, { depth: 0 }), RangeError, "depth must be a whole number");
  assertThrows(() => sampleNoise({ x: 0, y: 0 }, { depth: null as never }), TypeError, "depth must be a number");
  assertThrows(() => sampleNoise({ x: 0, y: 0 }, { tile: true }), TypeError, "width must be a number");
});
