import {
  assertAlmostEquals,
  assertEquals,
  assertGreater,
  assertLess,
  assertStrictEquals,
  assertThrows,
} from "@std/assert";
import * as fc from "fast-check";
import {
  type NoisePointsOptions,
  sampleNoise,
  sampleNoisePoints,
  sampleNoisePointsInto,
  simplexGradient3,
} from "../../noise/mod.ts";
import { anyGrid } from "./any_options.ts";
import { fieldAt } from "./oracle.ts";
import { hasSteps, KINDS, scatter } from "./support.ts";

function assertAgrees(points: number[][], options: NoisePointsOptions, tolerance: number): void {
  const values = sampleNoisePoints(Float64Array.from(points.flat()), options);
  assertEquals(values.length, points.length);
  points.forEach(([x, y, z], i) => assertAlmostEquals(values[i], sampleNoise({ x, y, z }, options), tolerance));
}

Deno.test("sampleNoisePoints() agrees with sampleNoise() with any options, out to 1e9", async () => {
  await fc.assert(
    fc.property(anyGrid, fc.constantFrom(2 as const, 3 as const), fc.nat(14), (options, dimensions, count) => {
      assertAgrees(scatter(count, dimensions), { ...options, dimensions }, 1e-5);
    }),
    { seed: 1, numRuns: 400 },
  );
});

Deno.test("sampleNoisePoints() agrees with sampleNoise() at any distance, and under a huge warp", () => {
  for (const dimensions of [2, 3] as const) {
    for (const far of [1e9, 4e9, 1e12, 1e14]) {
      assertAgrees(scatter(300, dimensions, -far, far), { dimensions, frequency: 0.19 }, 1e-5);
      assertAgrees(scatter(100, dimensions), { dimensions, octaves: 6, origin: { x: far, y: -far } }, 1e-5);
    }
    for (const kind of KINDS) {
      assertAgrees(scatter(100, dimensions), { ...kind, dimensions, octaves: 8, warp: { amplitude: 1e6 } }, 1e-5);
    }
  }
});

Deno.test("a point's value does not depend on its place in the list, its float type or the gradient option", () => {
  const points = Float32Array.from(scatter(1301, 3).flat());
  for (const kind of KINDS) {
    const options = { ...kind, octaves: 2, warp: { amplitude: 9 } }, values = sampleNoisePoints(points, options);
    assertEquals(sampleNoisePoints(Float64Array.from(points.subarray(3 * 7)), options), values.slice(7));
    const withGradients = sampleNoisePoints(points, { ...options, gradient: true });
    values.forEach((value, i) => assertAlmostEquals(withGradients[4 * i], value, 1e-6));
  }
});

Deno.test("gradients are the derivatives of the definition, with any fractal, warp and tiling", async () => {
  let smooth = 0, creased = 0;
  await fc.assert(
    fc.property(anyGrid, fc.constantFrom(2 as const, 3 as const), (grid, dimensions) => {
      const options = { ...grid, depth: undefined, origin: undefined }, [point] = scatter(1, dimensions, 0, grid.width);
      const [, ...gradient] = sampleNoisePoints(Float64Array.from(point), { ...options, dimensions, gradient: true });
      if (hasSteps(options)) return assertEquals(Math.hypot(...gradient), 0);
      const h = 1e-7 / options.frequency, here = fieldAt(point, options);
      gradient.forEach((slope, axis) => {
        const ahead = (fieldAt(point.with(axis, point[axis] + h), options) - here) / h;
        const behind = (here - fieldAt(point.with(axis, point[axis] - h), options)) / h;
        const tolerance = 2e-3 * (options.frequency + Math.hypot(...gradient));
        if (Math.abs(ahead - behind) > tolerance) return void creased++;
        smooth++;
        assertAlmostEquals(slope, (ahead + behind) / 2, tolerance);
      });
    }),
    { seed: 2, numRuns: 500 },
  );
  assertGreater(smooth, 700);
  assertLess(creased, 20);
});

Deno.test("one octave's gradient is that of the point sampler, times the frequency", () => {
  const points = scatter(200, 3),
    found = sampleNoisePoints(Float64Array.from(points.flat()), { frequency: 0.5, gradient: true });
  points.forEach(([x, y, z], i) => {
    const { value, dx, dy, dz } = simplexGradient3(x / 2, y / 2, z / 2);
    [value, dx / 2, dy / 2, dz / 2].forEach((part, n) => assertAlmostEquals(found[4 * i + n], part, 1e-5));
  });
});

Deno.test("2D points in a slice of 3D noise have the first two of its derivatives", () => {
  const options = { octaves: 3, warp: { amplitude: 10 }, gradient: true };
  const flat = sampleNoisePoints(Float64Array.of(3, 4), { ...options, dimensions: 2, origin: { x: 0, y: 0, z: 9 } });
  assertEquals(flat, sampleNoisePoints(Float64Array.of(3, 4, 9), options).slice(0, 3));
});

Deno.test("sampleNoisePointsInto() may write over its own points", () => {
  const buffer = new Float32Array(4 * 2000);
  buffer.set(scatter(2000, 3).flat());
  const points = buffer.subarray(0, 3 * 2000), expected = sampleNoisePoints(points, { gradient: true });
  assertStrictEquals(sampleNoisePointsInto(buffer, points, { gradient: true }), buffer);
  assertEquals(buffer, expected);
});

Deno.test("bad points are refused by their index, before anything is written", () => {
  const points = new Float64Array(3 * 1000), out = new Float32Array(1000).fill(9);
  const mistakes: [() => unknown, typeof Error, string][] = [
    [
      () => sampleNoisePointsInto(out, points.with(2998, NaN)),
      RangeError,
      "points[2998], the y of point 999, must be finite",
    ],
    [() => sampleNoisePoints(points.with(4, 1e16), { dimensions: 2 }), RangeError, "the x of point 2, must be within"],
    [() => sampleNoisePoints(points.subarray(1)), RangeError, "points.length must be a multiple of 3"],
    [() => sampleNoisePoints([1, 2, 3] as never), TypeError, "points must be a Float32Array or a Float64Array"],
    [() => sampleNoisePoints(points, { dimensions: 4 as never }), RangeError, "dimensions must be one of 2, 3"],
    [() => sampleNoisePoints(points, { gradient: 1 as never }), TypeError, "gradient must be true or false"],
    [() => sampleNoisePointsInto(out, points, { gradient: true }), RangeError, "4 for each of 1000 points, 4000"],
  ];
  for (const [call, kind, text] of mistakes) assertThrows(call, kind, text);
  assertEquals(new Set(out), new Set([9]));
});
