import { assertAlmostEquals, assertEquals, assertGreater, assertLessOrEqual } from "@std/assert";
import { hashInteger, randomAt } from "../../../_internal/hash.ts";
import { type CloudOptions, generateClouds } from "../../../noise/clouds/mod.ts";
import { seamlessNoise2 } from "../../../noise/seamless_noise.ts";
import {
  at,
  channel,
  correlation,
  coverOf,
  differences,
  largest,
  type Plane,
  roll,
  shrink,
  tabulate,
} from "./pixels.ts";

function alphasOf(options: CloudOptions): Plane {
  return channel(generateClouds({ type: "classic", ...options }), 3);
}

/** The script's definition, which tiles only where each side is a multiple of 2^(octaves − 1). */
function scriptAlphas(options: CloudOptions): Plane {
  const { width = 128, height = 128, seed = 0, scale = 5, octaves = 6, persistence = 0.6 } = options;
  const { contrastLow = 0, contrastHigh = 1 } = options;
  const white = tabulate(width, height, (x, y) => randomAt(hashInteger(0, seed), y * width + x));
  const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));
  return tabulate(width, height, (x, y) => {
    let sum = 0, total = 0;
    for (let level = 0; level < octaves; level++) {
      const step = 2 ** level, s = x % step / step, t = y % step / step, left = x - x % step, top = y - y % step;
      const row = (y: number) => (1 - s) * at(white, left, y) + s * at(white, left + step, y);
      const weight = persistence ** (octaves - 1 - level);
      sum += weight * ((1 - t) * row(top) + t * row(top + step));
      total += weight;
    }
    const shape = seamlessNoise2(scale * x / width, scale * y / height, { width: scale, seed });
    return 255 * clamp(clamp(sum / total * shape, contrastLow, contrastLow + contrastHigh) - contrastLow, 0, 1);
  });
}

const CASES: Record<string, CloudOptions> = {
  "its defaults": {},
  "a size that is not square": { width: 96, height: 32, seed: 4, scale: 7.5 },
  "persistence 0": { persistence: 0 },
  "persistence above 1": { persistence: 2, octaves: 3 },
  "one octave": { octaves: 1 },
  "narrow contrast": { contrastLow: 0.05, contrastHigh: 0.1 },
  "contrast from below zero": { contrastLow: -0.3 },
};

for (const [name, options] of Object.entries(CASES)) {
  Deno.test(`classic follows the script's formula with ${name}`, () => {
    const alphas = alphasOf(options);
    assertLessOrEqual(largest(differences(alphas, scriptAlphas(options))), 0.5 + 1e-6);
    assertGreater(largest(alphas.values), 20);
  });
}

Deno.test("classic is 128 × 128 and white by default", () => {
  const { width, height, data } = generateClouds({ type: "classic" });
  assertEquals([width, height], [128, 128]);
  assertEquals(new Set(data.filter((_, i) => i % 4 < 3)), new Set([255]));
});

Deno.test("classic has one colour everywhere: color plus brightnessOffset, clamped", () => {
  const out = generateClouds({ type: "classic", width: 9, color: { r: 0.9, g: 0.4, b: 0 }, brightnessOffset: 0.2 });
  assertEquals([0, 1, 2].map((index) => [...new Set(channel(out, index).values)]), [[255], [153], [51]]);
});

Deno.test("classic scrolls by 0.06 of its width and 0.03 of its height a second, and keeps its shape", () => {
  const size = { width: 100, height: 100 };
  assertLessOrEqual(largest(differences(alphasOf({ ...size, time: 3 }), roll(alphasOf(size), 18, -9))), 1);
});

Deno.test("classic has the same layout at twice the resolution", () => {
  assertGreater(correlation(alphasOf({}), shrink(alphasOf({ width: 256 }), 2)), 0.9);
});

Deno.test("classic takes levels that are wider than the texture", () => {
  assertAlmostEquals(coverOf(generateClouds({ type: "classic", width: 50, octaves: 16, cover: 0.3 })), 0.3, 0.01);
});

Deno.test("classic has the cover asked for at any contrast", () => {
  for (const contrastLow of [-0.4, 0.3]) {
    assertAlmostEquals(coverOf(generateClouds({ type: "classic", contrastLow, cover: 0.4 })), 0.4, 0.01);
  }
});
