// The broad shape of an endless world, before any erosion: the built-in continents, a caller's noise, or a map.

import { hashInteger, randomAt } from "../../../_internal/hash.ts";
import { generateNoise } from "../../generate_noise.ts";
import type { NoiseOptions } from "../../types.ts";
import { type Field, getRange, modulo, smoothstep } from "../_erode/grid.ts";
import { interpolate } from "../_erode/resample.ts";
import type { Samples } from "../_input/maps.ts";
import { CONTINENT_SIZE } from "../_input/scale.ts";
import { createField, type Window } from "./blocks.ts";

export interface Shape {
  /** The heights in a window of a grid with that many metres between its samples. */
  sample(window: Window, cellSize: number): Field;
  /** A grid with cells of this many metres shows all of the shape. */
  readonly finest: number;
  /** About how far the heights range. */
  readonly lowest: number;
  readonly highest: number;
  /** What a single map has as its relief over its size, which sets the slopes that streams grade to. */
  readonly steepness: number;
}

// The built-in land, in metres at its usual size. `inland` is 0 on the coast, and about 1 in the far interior.
const LAND_BIAS = 0.25, SEA_DEPTH = 900, INTERIOR_HEIGHT = 440, HILL_HEIGHT = 150;
const RANGE_HEIGHT = 1120, PEAK_HEIGHT = 540, SUMMITS = 1550;
/** The value of its noise at which a range ends. */
const RANGE_WIDTH = 0.75;
/** The land is lifted to this far inland at the origin, and less so out to this distance, so games start on it. */
const START_INLAND = 0.2, START_RADIUS = 14000;
const USUAL_STEEPNESS = 0.19;

/** Coasts and lowlands, rolling hills in places, and ranges of ridged mountains. */
export function describeContinents(key: number, extent: number, heightScale: number): Shape {
  const scale = extent / CONTINENT_SIZE, metres = scale * heightScale;
  function sample(window: Window, cellSize: number): Field {
    const { left, top, width, height } = window, cell = cellSize / scale;
    const layer = (stream: number, wavelength: number, options: Partial<NoiseOptions>) => {
      const seed = hashInteger(key, -stream), frequency = cell / wavelength;
      // Noise is 0 at its own origin, which would put the same landform there in every world.
      const origin = { x: left + randomAt(seed, 0) / frequency, y: top + randomAt(seed, 1) / frequency };
      return generateNoise({ ...options, width, height, origin, seed, frequency }).data;
    };
    const continents = layer(1, 104000, { octaves: 6 }), uplands = layer(2, 21000, { octaves: 2 });
    const chains = layer(3, 42000, { warp: { amplitude: 2600 / cell, frequency: cell / 13000, octaves: 2 } });
    const peaks = layer(4, 6000, { octaves: 3 }), hills = layer(5, 4600, { octaves: 3 });
    const heights = createField(window);
    for (let i = 0; i < heights.length; i++) {
      const x = (left + i % width) * cell, z = (top + Math.floor(i / width)) * cell;
      const nearStart = 1 - smoothstep(Math.sqrt(x * x + z * z), 0, START_RADIUS);
      let inland = continents[i] + LAND_BIAS;
      inland += nearStart * Math.max(0, START_INLAND - inland);
      // A range follows a line along which its noise is 0, and stands higher over the uplands.
      const crest = Math.max(0, 1 - Math.abs(chains[i] + 0.3 * hills[i]) / RANGE_WIDTH);
      const upland = smoothstep(uplands[i], -0.55, 0.45);
      const range = crest * (0.25 + 0.75 * crest) * (0.08 + 0.92 * upland) * smoothstep(inland, -0.1, 0.22);
      const rolling = (0.15 + 0.85 * upland * upland) * smoothstep(inland, -0.3, 0.15);
      const lowland = inland * (inland < 0 ? SEA_DEPTH : INTERIOR_HEIGHT) + HILL_HEIGHT * rolling * (hills[i] + 0.4);
      heights[i] = metres * (lowland + range * (RANGE_HEIGHT + PEAK_HEIGHT * peaks[i]));
    }
    return heights;
  }
  const ends = [-SEA_DEPTH / 2 * metres, SUMMITS * metres], steepness = USUAL_STEEPNESS * Math.abs(heightScale);
  return { sample, finest: Infinity, lowest: Math.min(...ends), highest: Math.max(...ends), steepness };
}

/** A sum of octaves seldom passes this share of its range. */
const NOISE_REACH = 0.8;
/** The cells that it takes to show one wave of noise. */
const CELLS_PER_WAVE = 8;

export function describeNoise(noise: Partial<NoiseOptions> & { frequency: number }, heightScale: number): Shape {
  const { frequency, octaves = 1, lacunarity = 2, origin = { x: 0, y: 0 }, tile } = noise;
  function sample({ left, top, width, height }: Window, spacing: number): Field {
    const corner = { x: origin.x + left * spacing, y: origin.y + top * spacing, z: origin.z };
    const period = tile === true ? { width: noise.width, height: noise.height } : tile;
    const place = { width, height, depth: noise.depth && 1, origin: corner, spacing, tile: period };
    const { data } = generateNoise({ ...noise, ...place });
    for (let i = 0; i < data.length; i++) data[i] *= heightScale;
    return data;
  }
  let finest = 1 / frequency / CELLS_PER_WAVE;
  for (let octave = 1; octave < octaves; octave++) finest /= lacunarity;
  const ends = [noise.type === "cellular" ? 0 : -NOISE_REACH * heightScale, NOISE_REACH * heightScale];
  const lowest = Math.min(...ends), highest = Math.max(...ends);
  return { sample, finest, lowest, highest, steepness: (highest - lowest) * frequency };
}

/** A map that is `size` metres along its longer side, by the cubic that `generateTerrain` enlarges maps with. */
export function describeMap(map: Samples, size: number): Shape {
  const { width, height, wrap, values } = map, ends = wrap ? 0 : 1, spacing = size / (Math.max(width, height) - ends);
  const four = new Float32Array(4), alongRow = new Float32Array(4);
  const within = (index: number, length: number) =>
    wrap ? modulo(index, length) : Math.max(0, Math.min(length - 1, index));
  function sample(window: Window, cellSize: number): Field {
    const heights = createField(window);
    for (let i = 0; i < heights.length; i++) {
      const u = (window.left + i % window.width) * cellSize / spacing + (width - ends) / 2;
      const v = (window.top + Math.floor(i / window.width)) * cellSize / spacing + (height - ends) / 2;
      const column = Math.floor(u), row = Math.floor(v);
      for (let y = 0; y < 4; y++) {
        const start = within(row + y - 1, height) * width;
        for (let x = 0; x < 4; x++) alongRow[x] = values[start + within(column + x - 1, width)];
        four[y] = interpolate(alongRow, u - column);
      }
      heights[i] = interpolate(four, v - row);
    }
    return heights;
  }
  const { lowest, highest } = getRange(values);
  // A map of a whole country is no gentler, valley by valley, than one of a single range.
  let steepest = 0;
  for (let i = 1; i < values.length; i++) {
    if (i % width > 0) steepest = Math.max(steepest, Math.abs(values[i] - values[i - 1]));
    if (i >= width) steepest = Math.max(steepest, Math.abs(values[i] - values[i - width]));
  }
  const steepness = Math.max((highest - lowest) / size, Math.min(USUAL_STEEPNESS, steepest / spacing / 4));
  return { sample, finest: spacing / 2, lowest, highest, steepness };
}
