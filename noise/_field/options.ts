// Checks the options of the noise, and reads them into a field: everything that decides the noise at a position.

import {
  isObject,
  readChoice,
  readInteger,
  readNumber,
  readObject,
  readPositive,
  wrongType,
  wrongValue,
} from "../../_internal/check.ts";
import { MAX_OCTAVES } from "../_kernel.generated.ts";
import { MAX_COORDINATE } from "../_lattice/coordinates.ts";
import { seedToKey } from "../_lattice/hash.ts";
import type {
  NoiseCellular,
  NoiseFractal,
  NoiseOptions,
  NoisePoint,
  NoiseTile,
  NoiseType,
  NoiseWarp,
} from "../types.ts";

const TYPES: readonly NoiseType[] = ["simplex", "perlin", "cellular", "value", "white"];
const FRACTALS: readonly NoiseFractal[] = ["fbm", "ridged", "billow"];
const CELLULAR_OUTPUTS: readonly NoiseCellular[] = ["nearest", "second", "edge", "id"];
const DIMENSIONS = [2, 3] as const;

const MAX_SAMPLES = 0x10000000;
const MAX_FREQUENCY = 1e6;
const MAX_WARP = 1e6;
const MIN_SPACING = 1e-6, MAX_SPACING = 1e6;

/** One number for each of x, y and z. */
export type Triple = readonly [x: number, y: number, z: number];

/** A weighted mean of octaves. */
export interface Fractal {
  readonly type: NoiseType;
  readonly cellular: NoiseCellular;
  readonly fractal: NoiseFractal;
  readonly frequency: number;
  readonly octaves: number;
  readonly lacunarity: number;
  readonly persistence: number;
  /** Finer octaves are left out. */
  readonly maxFrequency: number;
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

/** `sampleNoise` reads its point at every call, so the name is put together only for an error. */
function readCoordinate(action: string, name: string, axis: string, value: number): number {
  if (typeof value === "number" && Math.abs(value) <= MAX_COORDINATE) return value;
  return readNumber(action, `${name}.${axis}`, value, -MAX_COORDINATE, MAX_COORDINATE);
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
  const { width, height, depth = 1 } = readObject(action, "options", options);
  readInteger(action, "width", width, 1, MAX_SAMPLES);
  readInteger(action, "height", height, 1, MAX_SAMPLES);
  readInteger(action, "depth", depth, 1, MAX_SAMPLES);
  const samples = width * height * depth;
  if (samples > MAX_SAMPLES) throw wrongValue(action, "width × height × depth", `at most ${MAX_SAMPLES}`, samples);
  return [width, height, depth];
}

export function readSpacing(action: string, { spacing = 1 }: Partial<NoiseOptions>): number {
  return readNumber(action, "spacing", spacing, MIN_SPACING, MAX_SPACING);
}

/** How many coordinates a point has. The noise can still be 3D when they are two. */
export function readDimensions(action: string, options: { readonly dimensions?: 2 | 3 }): 2 | 3 {
  const { dimensions = 3 } = readObject(action, "options", options);
  return readChoice(action, "dimensions", dimensions, DIMENSIONS);
}

function readTile(action: string, options: Partial<NoiseOptions>, spacing: number): Triple {
  const { tile = false } = options;
  if (tile === false) return ZEROS;
  if (tile === true) {
    const [width, height] = readSize(action, options as NoiseOptions);
    return [width * spacing, height * spacing, (options.depth ?? 0) * spacing];
  }
  if (!isObject(tile)) throw wrongType(action, "tile", "true, false or an object { width, height, depth }", tile);
  const readSide = (side: keyof NoiseTile): number => {
    const size = (tile as NoiseTile)[side];
    return size === undefined ? 0 : readInteger(action, `tile.${side}`, size, 1, MAX_SAMPLES);
  };
  const sizes: Triple = [readSide("width"), readSide("height"), readSide("depth")];
  if (sizes[0] + sizes[1] + sizes[2] > 0) return sizes;
  throw wrongType(action, "tile", "an object with a width, a height or a depth", tile);
}

function readFractal(action: string, options: Partial<NoiseOptions>): Fractal {
  const { type = "simplex", cellular = "nearest", fractal = "fbm", maxFrequency } = options;
  const { frequency = 0.02, octaves = 1, lacunarity = 2, persistence = 0.5 } = options;
  return {
    type: readChoice(action, "type", type, TYPES),
    cellular: readChoice(action, "cellular", cellular, CELLULAR_OUTPUTS),
    fractal: readChoice(action, "fractal", fractal, FRACTALS),
    frequency: readPositive(action, "frequency", frequency, MAX_FREQUENCY),
    octaves: readInteger(action, "octaves", octaves, 1, MAX_OCTAVES),
    lacunarity: readNumber(action, "lacunarity", lacunarity, 1, 16),
    persistence: readNumber(action, "persistence", persistence, 0, 2),
    maxFrequency: maxFrequency === undefined ? Infinity : readPositive(action, "maxFrequency", maxFrequency),
  };
}

function readWarp(action: string, warp: NoiseWarp, noise: Fractal): Field["warp"] {
  if (!isObject(warp)) throw wrongType(action, "warp", "an object { amplitude }", warp);
  const { amplitude, frequency = noise.frequency, octaves = 1 } = warp;
  readNumber(action, "warp.amplitude", amplitude, 0, MAX_WARP);
  readPositive(action, "warp.frequency", frequency, MAX_FREQUENCY);
  readInteger(action, "warp.octaves", octaves, 1, MAX_OCTAVES);
  if (amplitude === 0) return undefined;
  return {
    amplitude,
    noise: {
      type: "simplex",
      cellular: "nearest",
      fractal: "fbm",
      frequency,
      octaves,
      lacunarity: 2,
      persistence: 0.5,
      maxFrequency: noise.maxFrequency,
    },
  };
}

/** `hasZ` says whether something outside the options has already made the noise 3D. */
export function readField(action: string, options: Partial<NoiseOptions>, hasZ: boolean): Field {
  const { seed = 0, origin, warp, depth } = readObject(action, "options", options);
  if (depth !== undefined) readInteger(action, "depth", depth, 1, MAX_SAMPLES);
  const noise = readFractal(action, options);
  return {
    key: seedToKey(action, seed),
    origin: origin === undefined ? ZEROS : readPoint(action, "origin", origin),
    dimensions: hasZ || depth !== undefined || origin?.z !== undefined ? 3 : 2,
    tile: readTile(action, options, readSpacing(action, options)),
    noise,
    warp: warp === undefined ? undefined : readWarp(action, warp, noise),
  };
}
