import { assertAlmostEquals, assertLess } from "@std/assert";
import { PRIME_X, PRIME_Y, PRIME_Z } from "../../../noise/_constants.ts";
import { planOctaves } from "../../../noise/clouds/_flat/octaves.ts";
import { SOLID_BILLOW_PEAK, SOLID_PERLIN_PEAK } from "../../../noise/clouds/_kernel.generated.ts";
import type { Fractal } from "../../../noise/clouds/_recipes.ts";
import { planSolidOctaves, type SolidOctave } from "../../../noise/clouds/_sphere/octaves.ts";
import { reserveScratch } from "../../../noise/clouds/_sphere/scratch.ts";
import { scatter, statistics } from "../support.ts";
import { octaveAt } from "./oracle.ts";

const KINDS = ["billow", "perlin"] as const;
const COUNT = 16384;
const POINTS = scatter(COUNT, 3, -1, 1).map((point) => point.map((part) => Math.fround(part / Math.hypot(...point))));

const fractalOf = (kind: Fractal["kind"], stretch = 1): Fractal => ({
  kind,
  frequency: 90,
  octaves: 1,
  amplitude: 1,
  gain: 1,
  stretch,
  heading: 0.1,
});

function runKernel(octaves: SolidOctave[]): Float32Array {
  const { at, floats, upload } = reserveScratch({ width: 2, height: 1 }, COUNT), first = at.points / 4;
  POINTS.forEach((point, i) => [...point, 0].forEach((part, row) => floats[first + row * COUNT + i] = part));
  upload(octaves)(at.points + 12 * COUNT, at.zeros, 4 * COUNT);
  return floats.slice(first + 3 * COUNT, first + 4 * COUNT);
}

/** The same octave in doubles, a corner at a time. */
function plainOctave({ isBillow, key, lattice, zone }: SolidOctave, [x, y, z]: number[]): number {
  const point = lattice.map(([perX, perY, perZ, center]) => perX * x + perY * y + perZ * z + center);
  let nearest = (1 - 4096 / 15000) ** 2, blend = 0;
  for (let corner = 0; corner < 8; corner++) {
    const cell = point.map((p, axis) => Math.floor(p) + (corner >> axis & 1)),
      offset = point.map((p, axis) => p - cell[axis]);
    const word = key + Math.imul(cell[0], PRIME_X) + Math.imul(cell[1], PRIME_Y) + Math.imul(cell[2], PRIME_Z) | 0;
    const bits = Math.imul(word ^ word >>> 15, 0x7feb352d), random = [bits << 16 >> 16, bits >> 16, bits << 24 >> 16];
    nearest = Math.min(nearest, offset.reduce((sum, d, axis) => sum + (d - random[axis] / 8 / 15000) ** 2, 0));
    const share = offset.reduce((product, d) => product * (1 - d * d * (3 - 2 * Math.abs(d))), 1);
    blend += share * offset.reduce((sum, d, axis) => sum + d * random[axis] / 32768, 0);
  }
  const share = Math.min(1, Math.max(0, zone.base + zone.slope * (zone.x * x + zone.y * y) ** 2));
  return share * (1.5 - share ** 2 / 2) *
    (isBillow ? SOLID_BILLOW_PEAK - 4 * nearest : SOLID_PERLIN_PEAK / 1.5 * blend);
}

Deno.test("a 3D octave matches the plain version, round or in streaks", () => {
  for (const fractal of [fractalOf("billow"), fractalOf("perlin"), fractalOf("perlin", 12)]) {
    for (const octave of planSolidOctaves([fractal], 5, { radius: 1, age: 1e12 }, Infinity)) {
      const sums = runKernel([octave]);
      for (let i = 0; i < COUNT; i += 17) assertAlmostEquals(sums[i], plainOctave(octave, POINTS[i]), 2e-3);
      assertLess(statistics(sums).max, octave.isBillow ? SOLID_BILLOW_PEAK + 1e-6 : SOLID_PERLIN_PEAK);
    }
  }
});

Deno.test("a 3D octave has the mean and the spread of a flat one, so that the recipes suit both", () => {
  for (const kind of KINDS) {
    const [flat] = planOctaves([fractalOf(kind)], 3, { size: { width: 1, height: 1 }, age: 0 }, Infinity);
    const expected = statistics(scatter(COUNT, 2, 0, 1).map(([u, v]) => octaveAt(flat, u, v)));
    const found = statistics(runKernel(planSolidOctaves([fractalOf(kind)], 3, { radius: 1, age: 0 }, Infinity)));
    assertAlmostEquals(found.mean, expected.mean, 0.03);
    assertAlmostEquals(found.deviation / expected.deviation, 1, 0.1);
  }
});

Deno.test("streaks are as strong in the belt, in the caps and where the two meet", () => {
  const octaves = planSolidOctaves([fractalOf("perlin", 3)], 3, { radius: 1, age: 0 }, Infinity),
    sums = runKernel(octaves);
  const { x, y } = octaves[0].zone, { deviation } = statistics(sums);
  for (const [from, to] of [[0, 0.5], [0.65, 0.75], [0.85, 1]]) {
    const isInZone = (i: number) =>
      Math.abs(Math.abs(x * POINTS[i][0] + y * POINTS[i][1]) - (from + to) / 2) < (to - from) / 2;
    assertAlmostEquals(statistics(sums.filter((_, i) => isInZone(i))).deviation / deviation, 1, 0.07);
  }
});
