import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertLessOrEqual } from "@std/assert";
import * as fc from "fast-check";
import { randomAt } from "../../../_internal/hash.ts";
import { addOctaves, type Octave, planOctaves } from "../../../noise/clouds/_flat/octaves.ts";
import { levelExceededBy } from "../../../noise/clouds/_quantile.ts";
import type { Fractal } from "../../../noise/clouds/_recipes.ts";
import { reserveScratch } from "../../../noise/clouds/_flat/scratch.ts";
import { generateClouds } from "../../../noise/clouds/mod.ts";
import { octaveAt, plainClouds } from "./oracle.ts";
import { channel, differences, largest, LIT_TYPES } from "./pixels.ts";

const KINDS = ["billow", "perlin"] as const;
const POINTS = 4096;

function plan(kind: Fractal["kind"], frequency: number, key: number, shape = 1): Octave[] {
  const patch = { size: { width: shape, height: 1 / shape }, age: 17 };
  return planOctaves([{ kind, frequency, octaves: 1, amplitude: 1, gain: 1 }], key, patch, Infinity);
}

/** Runs the kernel on points whose u and v are given by index. */
function sample(octaves: Octave[], uAt: (i: number) => number, vAt: (i: number) => number) {
  const scratch = reserveScratch({ width: POINTS, height: 1 }, 1, 1);
  const rows = scratch.floats(scratch.at.texels, 4 * POINTS).fill(0);
  for (let i = 0; i < POINTS; i++) [rows[i], rows[POINTS + i]] = [uAt(i), vAt(i)];
  addOctaves(scratch, octaves, scratch.at.texels, 4 * POINTS);
  const [us, vs, sums] = [0, 1, 2].map((row) => Float64Array.from(rows.subarray(row * POINTS, (row + 1) * POINTS)));
  return { us, vs, sums };
}

for (const type of LIT_TYPES) {
  Deno.test(`generateClouds() matches the plain version of ${type} to one level in 255`, () => {
    const sun = type === "storm" ? { x: 1, y: -2, z: -1 } : undefined;
    const options = { type, width: 157, height: 90, seed: 11, scale: 3, time: 40, wind: { x: 0.017, y: 0.004 }, sun };
    const ours = generateClouds(options), plain = plainClouds(options), alphas = channel(ours, 3).values;
    assertLessOrEqual(largest(differences(channel(ours, 3), channel(plain, 3))), 1);
    for (const index of [0, 1, 2]) {
      const errors = differences(channel(ours, index), channel(plain, index));
      assertLessOrEqual(largest(errors.filter((_, i) => alphas[i] > 0)), 1);
    }
  });
}

Deno.test("an octave matches the plain version, and stays under its peak, on any lattice that is planned", async () => {
  let planned = 0;
  const lattices = [
    fc.integer({ min: 1, max: 2000 }),
    fc.integer(),
    fc.constantFrom(1, 1.3, 0.3, 128, 1 / 128),
  ] as const;
  await fc.assert(
    fc.property(fc.constantFrom(...KINDS), ...lattices, (kind, frequency, key, shape) => {
      for (const octave of plan(kind, frequency, key, shape)) {
        planned++;
        const { us, vs, sums } = sample([octave], (i) => 1.4 * randomAt(1, i) - 0.7, (i) => 1.4 * randomAt(2, i) - 0.7);
        // Floats hold a position to about 2e-7 of the lattice's extent, and the noise's slope is at most 8 a cell.
        const tolerance = 1e-3 + 2e-6 * octave.lattice.reduce((sum, cells) => sum + Math.abs(cells), 0);
        assertLess(largest(sums.map((sum, i) => Math.abs(sum - octaveAt(octave, us[i], vs[i])))), tolerance);
        assertLess(largest(sums), kind === "billow" ? 1.21 : 2.01);
      }
    }),
    { seed: 1, numRuns: 120 },
  );
  assertGreater(planned, 60);
});

Deno.test("an octave repeats with the texture, however its lattice is turned", async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...KINDS), fc.integer({ min: 1, max: 60 }), fc.integer(), (kind, frequency, key) => {
      const [octave] = plan(kind, frequency / 2, key, 1.7), u = randomAt(key, 0), v = randomAt(key, 1);
      assertAlmostEquals(octaveAt(octave, u + 1, v), octaveAt(octave, u, v), 1e-9);
      assertAlmostEquals(octaveAt(octave, u, v - 1), octaveAt(octave, u, v), 1e-9);
    }),
    { seed: 2 },
  );
});

Deno.test("an octave has no jump between cells", () => {
  for (const kind of KINDS) {
    const octaves = plan(kind, 300, 5), u = (i: number) => i / POINTS - 0.5, v = (i: number) => randomAt(3, i) - 0.5;
    let before = sample(octaves, u, v).sums;
    // Steps of a two-hundredth of a cell, over which the steepest slope gives 0.04.
    for (let step = 1; step <= 60; step++) {
      const { sums } = sample(octaves, (i) => u(i) + step / 60_000, v);
      assertLess(largest(sums.map((sum, i) => Math.abs(sum - before[i]))), 0.04);
      before = sums;
    }
  }
});

Deno.test("an octave with more lattice points than floats can count is left out", () => {
  assertEquals(plan("perlin", 3000, 0), []);
});

Deno.test("levelExceededBy() agrees with sorting", () => {
  const values = Float32Array.from({ length: 5000 }, (_, i) => 3 * randomAt(4, i) ** 2 - 1), sorted = values.toSorted();
  for (const share of [0.01, 0.3, 0.5, 0.9]) {
    assertAlmostEquals(levelExceededBy(values, share), sorted[Math.round(5000 * (1 - share))], 0.005);
  }
  assertEquals(levelExceededBy(values, 1), sorted[0]);
  assert(Math.abs(levelExceededBy(values, 0) - sorted[4999]) < 0.002);
  assertEquals(levelExceededBy(Float32Array.of(2, 2), 0.5), 2);
});
