import { randomAt } from "../../_internal/hash.ts";
import {
  cellular2,
  cellular3,
  type NoiseCellular,
  type NoiseGrid,
  type NoiseOptions,
  type NoiseType,
  perlin2,
  perlin3,
  simplex2,
  simplex3,
  simplex4,
  valueNoise2,
  valueNoise3,
  whiteNoise2,
  whiteNoise3,
} from "../../noise/mod.ts";

export const TYPES: readonly NoiseType[] = ["simplex", "perlin", "cellular", "value", "white"];

export const CELLULAR_OUTPUTS: readonly NoiseCellular[] = ["nearest", "second", "edge", "id"];

/** Every type, and every output of cellular noise. */
export const KINDS: readonly Pick<NoiseOptions, "type" | "cellular">[] = [
  ...TYPES.filter((type) => type !== "cellular").map((type) => ({ type })),
  ...CELLULAR_OUTPUTS.map((cellular) => ({ type: "cellular" as const, cellular })),
];

/** Whether the noise jumps from cell to cell. */
export function hasSteps({ type, cellular }: Partial<NoiseOptions>): boolean {
  return type === "white" || (type === "cellular" && cellular === "id");
}

export interface Sampler {
  readonly name: string;
  readonly type: NoiseType;
  readonly dimensions: number;
  at(point: readonly number[], seed?: number): number;
}

function sampler(type: NoiseType, dimensions: number, sample: (...args: number[]) => number): Sampler {
  const at: Sampler["at"] = ([x, y, z, w], seed) =>
    dimensions === 2 ? sample(x, y, seed!) : dimensions === 3 ? sample(x, y, z, seed!) : sample(x, y, z, w, seed!);
  return { name: `${sample.name}()`, type, dimensions, at };
}

export const SAMPLERS: readonly Sampler[] = [
  sampler("simplex", 2, simplex2),
  sampler("simplex", 3, simplex3),
  sampler("simplex", 4, simplex4),
  sampler("perlin", 2, perlin2),
  sampler("perlin", 3, perlin3),
  sampler("cellular", 2, cellular2),
  sampler("cellular", 3, cellular3),
  sampler("value", 2, valueNoise2),
  sampler("value", 3, valueNoise3),
  sampler("white", 2, whiteNoise2),
  sampler("white", 3, whiteNoise3),
];

/** Points spread evenly through a cube, the same ones every time. */
export function scatter(count: number, dimensions: number, from = -1000, to = 1000): number[][] {
  const points: number[][] = [];
  for (let i = 0; i < count; i++) {
    points.push([]);
    for (let axis = 0; axis < dimensions; axis++) points[i].push(from + (to - from) * randomAt(axis + 1, i));
  }
  return points;
}

export function statistics(values: ArrayLike<number>): { min: number; max: number; mean: number; deviation: number } {
  let min = Infinity, max = -Infinity, sum = 0, squares = 0;
  for (let i = 0; i < values.length; i++) {
    min = Math.min(min, values[i]);
    max = Math.max(max, values[i]);
    sum += values[i];
    squares += values[i] ** 2;
  }
  const mean = sum / values.length;
  return { min, max, mean, deviation: Math.sqrt(squares / values.length - mean ** 2) };
}

/** The size of Pearson's correlation. */
export function correlation(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const first = statistics(a), second = statistics(b);
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] - first.mean) * (b[i] - second.mean);
  return Math.abs(sum / a.length / first.deviation / second.deviation);
}

export function valueAt({ width, height, data }: NoiseGrid, x: number, y: number, z = 0): number {
  return data[(z * height + y) * width + x];
}

/** Visits the samples of a grid, or every `stride`th of them. */
export function forEachSample(
  { width, height, data }: NoiseGrid,
  visit: (value: number, x: number, y: number, z: number) => void,
  stride = 1,
): void {
  for (let i = 0; i < data.length; i += stride) {
    visit(data[i], i % width, Math.floor(i / width) % height, Math.floor(i / width / height));
  }
}
