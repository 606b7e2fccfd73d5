// Rough maps and statistics that the tests and the benchmark share.

import type { Heightmap, Terrain } from "../../../noise/terrain/mod.ts";

/** A map from a function of x and z, which both run from 0 to 1. */
export function drawMap(width: number, height: number, heightAt: (x: number, z: number) => number): Heightmap {
  const at = (_: unknown, i: number) => heightAt(i % width / (width - 1), Math.floor(i / width) / (height - 1));
  return { width, height, data: Array.from({ length: width * height }, at) };
}

/** A smooth hill of height 1. It uses exact arithmetic only, so it is the same on every engine. */
export function hill(x: number, z: number, radius: number): number {
  const closeness = Math.max(0, 1 - (x * x + z * z) / (radius * radius));
  return closeness * closeness;
}

/** Three overlapping mountains on a tilted plain, about 1000 m high. */
export function mountains(width = 33, height = 33): Heightmap {
  return drawMap(width, height, (x, z) => {
    const peaks = 800 * hill(x - 0.35, z - 0.4, 0.45) + 600 * hill(x - 0.75, z - 0.7, 0.35);
    return peaks + 500 * hill(x - 0.9, z - 0.1, 0.4) + 200 * (1 - z);
  });
}

export function sum(values: ArrayLike<number>): number {
  return Array.from(values).reduce((a, b) => a + b, 0);
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

export function largest(values: ArrayLike<number>): number {
  return Array.from(values).reduce((a, b) => Math.max(a, b));
}

export function correlation(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const meanA = mean(a), meanB = mean(b);
  let ab = 0, aa = 0, bb = 0;
  for (let i = 0; i < a.length; i++) {
    ab += (a[i] - meanA) * (b[i] - meanB);
    aa += (a[i] - meanA) ** 2;
    bb += (b[i] - meanB) ** 2;
  }
  return ab / Math.sqrt(aa * bb);
}

/** The indices of the samples, off the edge, whose x and z (0 to 1) pass a test. */
export function inner({ width, height }: Terrain, test: (x: number, z: number) => boolean = () => true): number[] {
  return Array.from({ length: width * height }, (_, i) => i).filter((i) => {
    const x = i % width / (width - 1), z = Math.floor(i / width) / (height - 1);
    return x > 0 && x < 1 && z > 0 && z < 1 && test(x, z);
  });
}

export function neighbors({ width }: Terrain, i: number): number[] {
  return [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width].map((step) => i + step);
}

/** A terrain with the given fields, and zeros in the others. */
export function makeTerrain(map: Heightmap, cellSize: number, fields: Partial<Terrain> = {}): Terrain {
  const { width, height } = map, heights = Float32Array.from(map.data), zeros = new Float32Array(heights.length);
  const masks = { wear: zeros, deposit: zeros, flow: zeros, water: zeros };
  return { version: 1, width, height, cellSize, heights, base: heights, ...masks, ...fields };
}
