import FastNoiseLite from "fastnoise-lite";
import { createNoise2D, createNoise3D, createNoise4D } from "simplex-noise";
import {
  generateNoise,
  generateNoiseInto,
  type NoiseOptions,
  sampleNoisePointsInto,
  simplex2,
  simplex3,
  simplex4,
} from "../../../noise/mod.ts";
import { randomAt } from "../../../_internal/hash.ts";
import type { Comparison, Contest } from "../comparison.ts";

const SIDE = 512;
const SEED = 7;

// One of each: an engine compiles a closure best while it is the only one of its kind.
const noise2 = createNoise2D(), noise3 = createNoise3D(), noise4 = createNoise4D();

/** Fills one row. Every side writes out its own, since a loop shared between samplers would slow them all. */
type Row = (data: Float32Array, y: number) => void;

function fillRows(data: Float32Array, row: Row): Float32Array {
  for (let y = 0; y < SIDE; y++) row(data, y);
  return data;
}

function racePoints(ours: Row, theirs: Row): Contest {
  const data = new Float32Array(SIDE * SIDE);
  return { ours: () => fillRows(data, ours), theirs: () => fillRows(data, theirs) };
}

/** Both sides fill an array that they keep. */
function raceGrids(options: NoiseOptions, theirs: Row): Contest {
  const data = new Float32Array(SIDE * SIDE);
  return { ours: () => generateNoiseInto(data, options), theirs: () => fillRows(data, theirs) };
}

/**
 * Both sides return a new array. That costs from a tenth to half a millisecond, as the allocator reuses pages or asks
 * for fresh ones, which is little to the peers and most of the time of our Perlin grid.
 */
function raceNewGrids(options: NoiseOptions, theirs: Row): Contest {
  return { ours: () => generateNoise(options), theirs: () => fillRows(new Float32Array(SIDE * SIDE), theirs) };
}

function fastNoiseRow(type: "Perlin" | "Cellular", frequency: number): Row {
  const noise = new FastNoiseLite(SEED);
  noise.SetNoiseType(FastNoiseLite.NoiseType[type]);
  noise.SetFrequency(frequency);
  return (data, y) => {
    for (let x = 0; x < SIDE; x++) data[y * SIDE + x] = noise.GetNoise(x, y);
  };
}

/** The targets are for 2D simplex, 3D simplex, and Perlin and cellular noise. */
function gridComparisons(
  f: number,
  contest: typeof raceGrids,
  targets: readonly [number, number, number],
): Comparison[] {
  const grid = { width: SIDE, height: SIDE, seed: SEED, frequency: f };
  const setting = `frequency ${f}, ${contest === raceGrids ? "same" : "new"} array`;
  return [{
    name: `simplex grid 512², ${setting}`,
    peer: "simplex-noise",
    atLeast: targets[0],
    prepare: () =>
      contest(grid, (data, y) => {
        for (let x = 0; x < SIDE; x++) data[y * SIDE + x] = noise2(x * f, y * f);
      }),
  }, {
    name: `simplex grid 64³, ${setting}`,
    peer: "simplex-noise",
    atLeast: targets[1],
    prepare: () =>
      contest({ ...grid, width: 64, height: 64, depth: 64 }, (data, row) => {
        for (let i = row * SIDE; i < (row + 1) * SIDE; i++) {
          data[i] = noise3((i & 63) * f, ((i >> 6) & 63) * f, (i >> 12) * f);
        }
      }),
  }, {
    name: `Perlin grid 512², ${setting}`,
    peer: "fastnoise-lite",
    atLeast: targets[2],
    prepare: () => contest({ ...grid, type: "perlin" }, fastNoiseRow("Perlin", f)),
  }, {
    name: `cellular grid 512², ${setting}`,
    peer: "fastnoise-lite",
    atLeast: targets[2],
    prepare: () => contest({ ...grid, type: "cellular" }, fastNoiseRow("Cellular", f)),
  }];
}

function pointComparisons(f: number): Comparison[] {
  const target = { peer: "simplex-noise", atLeast: 0.8 };
  return [{
    name: `simplex2 points, frequency ${f}`,
    ...target,
    prepare: () =>
      racePoints((data, y) => {
        for (let x = 0; x < SIDE; x++) data[y * SIDE + x] = simplex2(x * f, y * f, SEED);
      }, (data, y) => {
        for (let x = 0; x < SIDE; x++) data[y * SIDE + x] = noise2(x * f, y * f);
      }),
  }, {
    name: `simplex3 points, frequency ${f}`,
    ...target,
    prepare: () =>
      racePoints((data, y) => {
        for (let x = 0; x < SIDE; x++) data[y * SIDE + x] = simplex3(x * f, y * f, 0.3 * x * f, SEED);
      }, (data, y) => {
        for (let x = 0; x < SIDE; x++) data[y * SIDE + x] = noise3(x * f, y * f, 0.3 * x * f);
      }),
  }, {
    name: `simplex4 points, frequency ${f}`,
    ...target,
    prepare: () =>
      racePoints((data, y) => {
        for (let x = 0; x < SIDE; x++) data[y * SIDE + x] = simplex4(x * f, y * f, 0.3 * x * f, 0.7 * y * f, SEED);
      }, (data, y) => {
        for (let x = 0; x < SIDE; x++) data[y * SIDE + x] = noise4(x * f, y * f, 0.3 * x * f, 0.7 * y * f);
      }),
  }];
}

/** The largest grid has 16 times the samples of one that is already too large for any cache. */
const growth: Comparison = {
  name: "growth from 4096² to the limit of 16384², 16 times the samples",
  peer: "ours at 4096²",
  atMost: 20,
  prepare() {
    const large = new Float32Array(16384 * 16384), small = large.subarray(0, 4096 * 4096);
    return {
      ours: () => generateNoiseInto(large, { width: 16384, height: 16384 }),
      theirs: () => generateNoiseInto(small, { width: 4096, height: 4096 }),
    };
  },
};

const POINTS = 100_000, OCTAVES = 6;

function scatterPoints(): Float32Array {
  return Float32Array.from({ length: 3 * POINTS }, (_, i) => 2000 * randomAt(SEED, i) - 1000);
}

const scattered: Comparison[] = [{
  name: "six octaves of 3D simplex at 100,000 scattered points",
  peer: "a simplex-noise loop",
  atLeast: 5,
  prepare() {
    const points = scatterPoints(), values = new Float32Array(POINTS);
    return {
      ours: () => sampleNoisePointsInto(values, points, { seed: SEED, octaves: OCTAVES }),
      theirs() {
        for (let i = 0; i < POINTS; i++) {
          const x = points[3 * i], y = points[3 * i + 1], z = points[3 * i + 2];
          let sum = 0;
          for (let n = 0, f = 0.02, weight = 32 / 63; n < OCTAVES; n++, f *= 2, weight /= 2) {
            sum += weight * noise3(x * f, y * f, z * f);
          }
          values[i] = sum;
        }
        return values;
      },
    };
  },
}, {
  name: "the same points with gradients",
  peer: "ours without",
  atMost: 2.5,
  prepare() {
    const points = scatterPoints(), values = new Float32Array(POINTS), gradients = new Float32Array(4 * POINTS);
    return {
      ours: () => sampleNoisePointsInto(gradients, points, { octaves: OCTAVES, gradient: true }),
      theirs: () => sampleNoisePointsInto(values, points, { octaves: OCTAVES }),
    };
  },
}];

function raceOurselves(ours: NoiseOptions, theirs: NoiseOptions): Contest {
  const data = new Float32Array(ours.width * ours.height * (ours.depth ?? 1));
  return { ours: () => generateNoiseInto(data, ours), theirs: () => generateNoiseInto(data, theirs) };
}

/** The lower the frequency, the more work the grid without a warp shares between samples. */
function warpComparison(frequency: number): Comparison {
  const grid = { width: SIDE, height: SIDE, seed: SEED, frequency, octaves: OCTAVES };
  return {
    name: `warped grid 512² of six octaves, frequency ${frequency}`,
    peer: "ours with no warp",
    atMost: 2.6,
    prepare: () => raceOurselves({ ...grid, warp: { amplitude: 30 } }, grid),
  };
}

function thinComparison(width: number, height: number, depth?: number): Comparison {
  return {
    name: `thin grid ${width} × ${height}${depth ? ` × ${depth}` : ""}`,
    peer: "ours at 128 × 128 × 64",
    atMost: 8,
    prepare: () => raceOurselves({ width, height, depth }, { width: 128, height: 128, depth: 64 }),
  };
}

export const comparisons: Comparison[] = [
  ...gridComparisons(0.02, raceGrids, [4, 3.5, 20]),
  ...gridComparisons(0.02, raceNewGrids, [4, 3.5, 20]),
  ...gridComparisons(0.5, raceGrids, [1, 1, 1]),
  ...pointComparisons(0.02),
  ...pointComparisons(0.5),
  ...scattered,
  warpComparison(0.005),
  warpComparison(0.02),
  thinComparison(1, 2 ** 20),
  thinComparison(1, 1, 2 ** 20),
  thinComparison(1, 1024, 1024),
  growth,
];
