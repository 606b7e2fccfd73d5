import type { NoiseOptions, NoisePointsOptions } from "../../noise/mod.ts";
import type { Replay, Replays } from "../_support/tables.ts";
import { cloudReplays } from "./clouds/replays.ts";
import { terrainReplays } from "./terrain/replays.ts";

/** Joins what `sample` gives along a line that runs from below zero to far from the origin. */
function alongLine(sample: (x: number, y: number, z: number, seed: number) => number[]): number[] {
  return Array.from({ length: 200 }, (_, i) => sample(i * i * i * 13.7 - 50, 0.31 * i - 20, 5 - 0.77 * i, i % 3))
    .flat();
}

/** Every type, flat and solid, with the given options. */
function grids(hash: string, options: Partial<NoiseOptions>): Replay {
  return {
    hash,
    run: (kit) =>
      (["simplex", "perlin", "cellular", "value", "white"] as const).flatMap((type) =>
        [undefined, 3].flatMap((
          depth,
        ) => [...kit.generateNoise({ width: 37, height: 21, depth, type, ...options }).data])
      ),
  };
}

/** Every type and cellular output, in 2D and 3D. */
function everyKind(run: (options: NoisePointsOptions) => ArrayLike<number>): number[] {
  const cellular = (["nearest", "second", "edge", "id"] as const).map((cellular) => ({
    type: "cellular" as const,
    cellular,
  }));
  return [...(["simplex", "perlin", "value", "white"] as const).map((type) => ({ type })), ...cellular]
    .flatMap((kind) => ([2, 3] as const).flatMap((dimensions) => Array.from(run({ ...kind, dimensions }))));
}

export const replays: Replays = {
  "point samplers": {
    hash: "ffd5f104",
    run: (kit) =>
      alongLine((x, y, z, seed) => [
        ...[kit.simplex2, kit.perlin2, kit.cellular2, kit.valueNoise2, kit.whiteNoise2].map((f) => f(x, y, seed)),
        ...[kit.simplex3, kit.perlin3, kit.cellular3, kit.valueNoise3, kit.whiteNoise3].map((f) => f(x, y, z, seed)),
        kit.simplex4(x, y, z, x - y, seed),
        kit.seamlessNoise2(x, y, { width: 7.3, height: 5, seed }),
      ]),
  },
  "noise derivatives": {
    hash: "f1785ca7",
    run: (kit) =>
      alongLine((x, y, z, seed) =>
        [
          kit.simplexGradient2(x, y, seed),
          kit.simplexGradient3(x, y, z, seed),
          kit.perlinGradient2(x, y, seed),
          kit.perlinGradient3(x, y, z, seed),
        ].flatMap(Object.values)
      ),
  },
  "plain noise grids": grids("f3285391", {}),
  "fractal noise grids far from the origin": grids("7f564ffd", {
    seed: 0x123456789ab,
    octaves: 7,
    origin: { x: 1e9, y: -1e9 },
  }),
  "warped noise grids": grids("4a894191", {
    seed: -3,
    frequency: 0.1,
    octaves: 2,
    fractal: "ridged",
    warp: { amplitude: 6, octaves: 2 },
  }),
  "tiled noise grids": grids("3086fa8e", {
    frequency: 0.13,
    octaves: 3,
    lacunarity: 2.2,
    fractal: "billow",
    tile: true,
  }),
  "noise at points, with gradients": {
    hash: "10b4e649",
    run: (kit) => {
      const points = Float64Array.from(alongLine((x, y, z) => [x, y, z]));
      return everyKind((kind) => [
        ...kit.sampleNoisePoints(points, { ...kind, octaves: 3, gradient: true }),
        ...kit.sampleNoisePoints(points, {
          ...kind,
          fractal: "ridged",
          warp: { amplitude: 9 },
          tile: { width: 90 },
          gradient: true,
        }),
      ]);
    },
  },
  "noise grids with spacing and octaves left out": {
    hash: "eb29034b",
    run: (kit) =>
      everyKind(({ dimensions, ...kind }) =>
        (["fbm", "ridged", "billow"] as const).flatMap((fractal) => {
          const size = { width: 9, height: 7, depth: dimensions === 3 ? 2 : undefined };
          return [
            ...kit.generateNoise({ ...kind, ...size, fractal, octaves: 5, spacing: 7.5, maxFrequency: 0.1 }).data,
          ];
        })
      ),
  },
  "noise cells": {
    hash: "ebac36cf",
    run: (kit) =>
      alongLine((x, y, z, seed) => {
        const { id, center, lattice, distance, edge } = kit.sampleNoiseCell({ x, y, z }, {
          seed,
          warp: { amplitude: 9 },
        });
        return [id, distance, edge, ...Object.values(center), ...Object.values(lattice)];
      }),
  },
  ...cloudReplays,
  ...terrainReplays,
};
