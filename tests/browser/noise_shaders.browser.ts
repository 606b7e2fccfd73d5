// Runs the noise's GLSL in Chromium and its WGSL in both Chromium and Deno, and holds them to the CPU.

import { assertLess, assertLessOrEqual } from "@std/assert";
import {
  buildNoiseGlsl,
  buildNoiseUniform,
  buildNoiseWgsl,
  type NoiseShaderOptions,
  sampleNoisePoints,
} from "../../noise/mod.ts";
import { closeWebGpu, type Job, runWebGpu } from "../noise/gpu/run.ts";
import { hasSteps, KINDS, scatter } from "../noise/support.ts";
import { bundleForBrowser, withModulePage } from "./chromium.ts";

interface Backend {
  build(options: NoiseShaderOptions): string;
  /** Defines `probe(p)` as a vector of the given parts. */
  probe(parts: string): string;
  run(job: Job): Promise<number[][]>;
}

const GLSL = {
  build: buildNoiseGlsl,
  probe: (parts: string) => `highp vec4 probe(highp vec3 p) { return vec4(${parts}); }`,
};
const WGSL = {
  build: buildNoiseWgsl,
  probe: (parts: string) => `fn probe(p: vec3f) -> vec4f { return vec4f(${parts}); }`,
};

const COUNT = 1000;
const TOLERANCE = 1e-3;

/** Between them, these have every fractal, with and without a warp, a tile and a far origin. */
const SETTINGS: NoiseShaderOptions[] = [
  { seed: 3, frequency: 0.02, octaves: 8, persistence: 0.7, fractal: "billow", origin: { x: 1e12, y: -3e9 } },
  { seed: -1, frequency: 1.7, octaves: 3, warp: { amplitude: 0.8, octaves: 2 }, gradient: true },
  {
    frequency: 0.004,
    octaves: 4,
    fractal: "ridged",
    warp: { amplitude: 60 },
    tile: { width: 700, depth: 300 },
    gradient: true,
  },
];

/** Floats, out to a thousand cells. The first few are whole, or lie on the diagonal where simplices meet. */
function pointsFor({ frequency = 0.02 }: NoiseShaderOptions): number[] {
  const special = [0, 0, 0, 7.25, 7.25, 7.25, -50, 100, -150];
  return [...special, ...scatter(COUNT - 3, 3, -1000 / frequency, 1000 / frequency).flat()].map(Math.fround);
}

function onCpu(points: number[], options: NoiseShaderOptions): Float32Array {
  return sampleNoisePoints(Float32Array.from(points.filter((_, i) => options.dimensions !== 2 || i % 3 < 2)), options);
}

/** Compares part `part` of the results and, with `gradient`, the next ones. Returns the largest error in a value. */
function compare(found: number[], part: number, points: number[], options: NoiseShaderOptions): number {
  const expected = onCpu(points, options), stride = expected.length / COUNT;
  let worst = 0, overSteps = 0, overCreases = 0;
  for (let i = 0; i < COUNT; i++) {
    const [value, ...gradient] = expected.subarray(stride * i, stride * (i + 1));
    const error = Math.abs(found[4 * i + part] - value);
    if (hasSteps(options) && error > TOLERANCE) overSteps++;
    else worst = Math.max(worst, error);
    const miss = Math.hypot(...gradient.map((slope, axis) => found[4 * i + part + 1 + axis] - slope));
    if (!(miss <= TOLERANCE * ((options.frequency ?? 0.02) + Math.hypot(...gradient)))) overCreases++;
  }
  // Rounding can carry a point over a step in the value, or over a crease, which is a step in the gradient.
  assertLessOrEqual(overSteps, 1, JSON.stringify(options));
  assertLessOrEqual(overCreases, 2, JSON.stringify(options));
  assertLess(worst, TOLERANCE, JSON.stringify(options));
  return worst;
}

async function check({ build, probe, run }: Backend, options: NoiseShaderOptions): Promise<number> {
  const points = pointsFor(options), isFlat = options.dimensions === 2, p = isFlat ? "p.xy" : "p";
  const parts = options.gradient ? `noiseAtGradient(${p})${isFlat ? ", 0.0" : ""}` : `noiseAt(${p})`;
  const [found] = await run({ source: build(options) + probe(parts), points, runs: [{}] });
  return compare(found, 0, points, options);
}

async function checkSharedAndMoved({ build, probe, run }: Backend): Promise<void> {
  const land = { name: "land", octaves: 6, warp: { amplitude: 20 }, uniform: true, group: 1, gradient: true };
  const cracks = {
    name: "dry_cracks",
    type: "cellular",
    cellular: "edge",
    uniform: true,
    group: 1,
    binding: 1,
  } as const;
  const moves = [{}, { origin: { x: 6e6, y: -1e13, z: 0.37 }, seed: 99 }], points = pointsFor({});
  const results = await run({
    source: build(land) + build(cracks) + build({ type: "value" }) + probe("land(p), dry_cracks(p), noiseAt(p), 0.0"),
    points,
    runs: moves.map((move) => ({
      landOrigin: [...buildNoiseUniform({ ...land, ...move })],
      dry_cracksOrigin: [...buildNoiseUniform({ ...cracks, ...move })],
    })),
  });
  moves.forEach((move, i) => {
    compare(results[i], 0, points, { ...land, ...move, gradient: false });
    compare(results[i], 1, points, { ...cracks, ...move });
    compare(results[i], 2, points, { type: "value" });
  });
}

async function testBackend(test: Deno.TestContext, backend: Backend): Promise<void> {
  for (const kind of KINDS) {
    await test.step(`${kind.cellular ?? kind.type} noise`, async () => {
      let worst = 0;
      for (const dimensions of [2, 3] as const) {
        for (const setting of SETTINGS) {
          worst = Math.max(worst, await check(backend, { ...kind, ...setting, dimensions }));
        }
      }
      console.log(`largest error ${worst.toExponential(1)}`);
    });
  }
  await test.step("a slice, a tile of one cell, a low frequency, and octaves left out", async () => {
    await check(backend, { dimensions: 2, origin: { x: 0, y: 0, z: 5.5 }, warp: { amplitude: 9 }, gradient: true });
    await check(backend, { type: "cellular", cellular: "edge", tile: true, width: 9, height: 9, depth: 9 });
    await check(backend, { frequency: 1e-6, octaves: 12 });
    await check(backend, { octaves: 6, fractal: "ridged", maxFrequency: 0.1, warp: { amplitude: 9, frequency: 1 } });
    await check(backend, { type: "cellular", maxFrequency: 0.001, gradient: true });
  });
  await test.step("three noises in one shader, two of them moved by uniforms", () => checkSharedAndMoved(backend));
}

async function testInChromium(test: Deno.TestContext, language: typeof GLSL, runner: string): Promise<void> {
  const code = await bundleForBrowser(new URL("../noise/gpu/run.ts", import.meta.url));
  await withModulePage(code, (page) => {
    const run = (job: Job) =>
      page.evaluate<number[][]>(`import("/module.js").then((module) => module.${runner}(${JSON.stringify(job)}))`);
    return testBackend(test, { ...language, run });
  });
}

Deno.test("the noise's GLSL matches the CPU in WebGL2", (test) => testInChromium(test, GLSL, "runWebGl"));

Deno.test("the noise's WGSL matches the CPU in Chromium's WebGPU", (test) => testInChromium(test, WGSL, "runWebGpu"));

Deno.test("the noise's WGSL matches the CPU in Deno's WebGPU", async (test) => {
  try {
    await testBackend(test, { ...WGSL, run: runWebGpu });
  } finally {
    closeWebGpu();
  }
});
