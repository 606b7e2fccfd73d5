import type { NoiseOptions } from "../../noise/mod.ts";
import type { Call, Calls } from "../_support/tables.ts";
import { cloudCalls } from "./clouds/calls.ts";
import { terrainCalls } from "./terrain/calls.ts";

const flat: Call[] = [{ args: () => [1.3, -2.7, 5] }];
const solid: Call[] = [{ args: () => [1.3, -2.7, 0.4, 5] }];

function everyOption(tile: NoiseOptions["tile"]): NoiseOptions {
  return {
    width: 5,
    height: 3,
    depth: 2,
    type: "simplex",
    cellular: "edge",
    spacing: 2,
    maxFrequency: 0.3,
    seed: 5,
    frequency: 0.1,
    origin: { x: 1, y: -2, z: 3 },
    octaves: 2,
    fractal: "ridged",
    lacunarity: 2.1,
    persistence: 0.6,
    warp: { amplitude: 2, frequency: 0.05, octaves: 2 },
    tile,
  };
}

const shader: Call[] = [{
  args:
    () => [{ ...everyOption(true), name: "land", dimensions: 2, gradient: true, uniform: true, group: 1, binding: 2 }],
}];

export const calls: Calls = {
  buildNoiseGlsl: shader,
  buildNoiseUniform: shader,
  buildNoiseWgsl: shader,
  cellular2: flat,
  cellular3: solid,
  perlin2: flat,
  perlin3: solid,
  perlinGradient2: flat,
  perlinGradient3: solid,
  simplex2: flat,
  simplex3: solid,
  simplex4: [{ args: () => [1.3, -2.7, 0.4, 8.1, 5] }],
  simplexGradient2: flat,
  simplexGradient3: solid,
  valueNoise2: flat,
  valueNoise3: solid,
  whiteNoise2: flat,
  whiteNoise3: solid,
  seamlessNoise2: [{ args: () => [1.3, -2.7, { width: 3, height: 2.5, seed: 5 }] }],
  sampleNoise: [{ args: () => [{ x: 1.5, y: 2, z: 0 }, everyOption(true)] }],
  sampleNoiseCell: [{ args: () => [{ x: 1.5, y: 2, z: 0 }, everyOption(true)] }],
  sampleNoisePoints: [
    { args: () => [Float64Array.of(1, 2, 3, -4, 5.5, 6), { ...everyOption(true), dimensions: 3, gradient: true }] },
    { args: () => [Float32Array.of(1, 2, 3, -4), { ...everyOption(false), type: "cellular", dimensions: 2 }] },
  ],
  sampleNoisePointsInto: [{ args: () => [new Float32Array(2), Float32Array.of(1, 2, 3, -4, 5, 6), everyOption(true)] }],
  generateNoise: [{ args: () => [everyOption(false)] }, {
    args: () => [everyOption({ width: 9, height: 8, depth: 7 })],
  }],
  generateNoiseInto: [{ args: () => [new Float32Array(30), everyOption(true)] }],
  ...cloudCalls,
  ...terrainCalls,
};
