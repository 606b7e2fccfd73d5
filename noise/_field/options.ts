// Checks the options of a grid, and reads them into a field: everything that decides the noise at a position.

import {
  checkChoice,
  checkInteger,
  checkObject,
  checkRange,
  invalidNumber,
  isObject,
  named,
  wrongType,
  wrongValue,
} from "../../_internal/check.ts";
import { MAX_COORDINATE } from "../_lattice/coordinates.ts";
import { seedToKey } from "../_lattice/hash.ts";
import type { NoiseFractal, NoiseOptions, NoisePoint, NoiseTile, NoiseType, NoiseWarp } from "../types.ts";

// The kernel knows these by their place in the list.
export const NOISE_TYPES: readonly NoiseType[] = ["simplex", "perlin", "cellular", "value", "white"];
export const NOISE_FRACTALS: readonly NoiseFractal[] = ["fbm", "ridged", "billow"];

export const MAX_OCTAVES = 24;
const MAX_SAMPLES = 0x10000000;
const MAX_FREQUENCY = 1e6;
const MAX_WARP = 1e6;

/** One number for each of x, y and z. */
export type Triple = readonly [x: number, y: number, z: number];

/** A weighted mean of octaves. */
export interface Fractal {
  readonly type: NoiseType;
  readonly fractal: NoiseFractal;
  readonly frequency: number;
  readonly octaves: number;
  readonly lacunarity: number;
  readonly persistence: number;
}

export interface Field {
  readonly key: number;
  readonly dimensions: 2 | 3;
  readonly origin: Triple;
  /** Samples after which each axis repeats, or 0 where it does not. */
  readonly tile: Triple;
  readonly noise: Fractal;
  readonly warp?: { readonly amplitude: number; readonly noise: Fractal };
}

const ZEROS: Triple = [0, 0, 0];

// `sampleNoise` reads its options at every call, so these pass a good value without allocating.

function checkCount(action: string, name: string, count: number, max: number): void {
  if (!(Number.isInteger(count) && count >= 1 && count <= max)) checkInteger(action, named(name, count), 1, max);
}

function checkFrequency(action: string, name: string, frequency: number): void {
  if (typeof frequency === "number" && frequency > 0 && frequency <= MAX_FREQUENCY) return;
  throw invalidNumber(action, name, `above 0 and at most ${MAX_FREQUENCY}`, frequency);
}

function readCoordinate(action: string, name: string, axis: string, value: number): number {
  if (typeof value === "number" && Math.abs(value) <= MAX_COORDINATE) return value;
  throw invalidNumber(action, `${name}.${axis}`, `from ${-MAX_COORDINATE} to ${MAX_COORDINATE}`, value);
}

export function readPoint(action: string, name: string, point: NoisePoint): Triple {
  if (!isObject(point)) throw wrongType(action, name, "an object { x, y } or { x, y, z }", point);
  const { x, y, z = 0 } = point;
  return [
    readCoordinate(action, name, "x", x),
    readCoordinate(action, name, "y", y),
    readCoordinate(action, name, "z", z),
  ];
}

/** The width, height and depth of a grid. */
export function readSize(action: string, options: NoiseOptions): Triple {
  checkObject(action, { options });
  const { width, height, depth = 1 } = options;
  checkInteger(action, { width, height, depth }, 1, MAX_SAMPLES);
  const samples = width * height * depth;
  if (samples > MAX_SAMPLES) throw wrongValue(action, "width × height × depth", `at most ${MAX_SAMPLES}`, samples);
  return [width, height, depth];
}

function readTile(action: string, options: Partial<NoiseOptions>): Triple {
  const { tile = false } = options;
  if (tile === false) return ZEROS;
  if (tile === true) {
    const [width, height] = readSize(action, options as NoiseOptions);
    return [width, height, options.depth ?? 0];
  }
  if (!isObject(tile)) throw wrongType(action, "tile", "true, false or an object { width, height, depth }", tile);
  const readSide = (side: keyof NoiseTile): number => {
    const size = (tile as NoiseTile)[side];
    if (size !== undefined) checkCount(action, `tile.${side}`, size, MAX_SAMPLES);
    return size ?? 0;
  };
  const sizes: Triple = [readSide("width"), readSide("height"), readSide("depth")];
  if (sizes[0] + sizes[1] + sizes[2] > 0) return sizes;
  throw wrongType(action, "tile", "an object with a width, a height or a depth", tile);
}

function readFractal(action: string, options: Partial<NoiseOptions>): Fractal {
  const { type = "simplex", fractal = "fbm", frequency = 0.02, octaves = 1, lacunarity = 2, persistence = 0.5 } =
    options;
  if (!NOISE_TYPES.includes(type)) checkChoice(action, { type }, NOISE_TYPES);
  if (!NOISE_FRACTALS.includes(fractal)) checkChoice(action, { fractal }, NOISE_FRACTALS);
  checkFrequency(action, "frequency", frequency);
  checkCount(action, "octaves", octaves, MAX_OCTAVES);
  checkRange(action, "lacunarity", lacunarity, 1, 16);
  checkRange(action, "persistence", persistence, 0, 2);
  return { type, fractal, frequency, octaves, lacunarity, persistence };
}

function readWarp(action: string, warp: NoiseWarp, noise: Fractal): Field["warp"] {
  if (!isObject(warp)) throw wrongType(action, "warp", "an object { amplitude }", warp);
  const { amplitude, frequency = noise.frequency, octaves = 1 } = warp;
  checkRange(action, "warp.amplitude", amplitude, 0, MAX_WARP);
  checkFrequency(action, "warp.frequency", frequency);
  checkCount(action, "warp.octaves", octaves, MAX_OCTAVES);
  if (amplitude === 0) return undefined;
  return { amplitude, noise: { type: "simplex", fractal: "fbm", frequency, octaves, lacunarity: 2, persistence: 0.5 } };
}

/** `hasZ` says whether something outside the options has already made the noise 3D. */
export function readField(action: string, options: Partial<NoiseOptions>, hasZ: boolean): Field {
  if (!isObject(options)) throw wrongType(action, "options", "an object", options);
  const { seed = 0, origin, warp, depth } = options;
  if (depth !== undefined) checkCount(action, "depth", depth, MAX_SAMPLES);
  const noise = readFractal(action, options);
  return {
    key: seedToKey(action, seed),
    origin: origin === undefined ? ZEROS : readPoint(action, "origin", origin),
    dimensions: hasZ || depth !== undefined || origin?.z !== undefined ? 3 : 2,
    tile: readTile(action, options),
    noise,
    warp: warp === undefined ? undefined : readWarp(action, warp, noise),
  };
}
