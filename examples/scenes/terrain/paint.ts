// Colours a terrain: red, green and blue for each sample.

import { generateNoise, getTerrainWeights, type Heightmap, type Rgb, type Terrain } from "../../../noise/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { clamp, smoothstep } from "../../draw/math.ts";
import { getExtremes } from "./rough_map.ts";

const SNOW = hex(0xf4f6fa), ROCK = hex(0x8b837a), GRAVEL = hex(0x86855f), SAND = hex(0xd8c99a), CLAY = hex(0xc9bfae);
const GRASS = hex(0x65853f), FOREST = hex(0x2d5130), DRY_MEADOW = hex(0xa3a55c), LUSH_MEADOW = hex(0x62903f);
const RIVER = hex(0x58a9b4), SURF = hex(0xe4f4f0), SHALLOWS = hex(0x55c0bb), DEEP_WATER = hex(0x17457a);

/** The depth, in metres, at which water is halfway to its deep colour. */
const HALF_DEEP = 40;
/** How many metres of the map lie across a wood, and across a clump of trees. */
const WOOD_SIZE = 700, CLUMP_SIZE = 45;
/** The height of the beach and the depth of the surf, as shares of the relief. */
const BEACH = 0.005, BREAKERS = 0.002;
/** A rough map with more samples than this a side is drawn without its grid. */
const MOST_GRID_LINES = 65;

function paint({ heights }: Terrain, colorAt: (sample: number) => Rgb): Float32Array {
  const colors = new Float32Array(3 * heights.length);
  for (let i = 0; i < heights.length; i++) {
    const { r, g, b } = colorAt(i);
    colors[3 * i] = r;
    colors[3 * i + 1] = g;
    colors[3 * i + 2] = b;
  }
  return colors;
}

/** Lays `share` of `color` beside the layers that already fill `filled` of a sample. */
function addLayer(below: Rgb, filled: number, color: Rgb, share: number): Rgb {
  return share > 0 ? mixColors(below, color, share / (filled + share)) : below;
}

function waterColor(depth: number): Rgb {
  return mixColors(SHALLOWS, DEEP_WATER, depth / (depth + HALF_DEEP));
}

/** Blends the texture weights, with noise for woods and shoals, and a beach where there is a sea. */
export function paintLand(terrain: Terrain, seaLevel?: number): Float32Array {
  const { width, height, cellSize, heights, flow } = terrain, { lowest, highest } = getExtremes(heights);
  const { water, snow, rock, gravel, silt, grass } = getTerrainWeights(terrain);
  const woods = generateNoise({ width, height, frequency: cellSize / WOOD_SIZE, octaves: 4 }).data;
  const clumps = generateNoise({ width, height, frequency: cellSize / CLUMP_SIZE, seed: 1 }).data;

  return paint(terrain, (i) => {
    // Plants follow the streams that are too small to show.
    const damp = smoothstep(0, 0.0004, flow[i]), growth = woods[i] + 0.3 * clumps[i];
    const trees = mixColors(FOREST, GRASS, 0.18 + 0.18 * clumps[i]);
    const meadow = mixColors(DRY_MEADOW, LUSH_MEADOW, clamp(0.35 + 0.7 * growth + 0.6 * damp));
    let color = mixColors(GRASS, trees, smoothstep(-0.25, 0.1, growth));
    color = addLayer(color, grass[i], mixColors(meadow, trees, smoothstep(0.25, 0.45, growth + 0.2 * damp)), silt[i]);
    color = addLayer(color, grass[i] + silt[i], GRAVEL, gravel[i]);
    color = addLayer(color, grass[i] + silt[i] + gravel[i], ROCK, rock[i]);
    color = addLayer(color, grass[i] + silt[i] + gravel[i] + rock[i], SNOW, snow[i]);

    const depth = terrain.water[i];
    let wet = mixColors(RIVER, waterColor(depth * (1 + 0.7 * woods[i])), smoothstep(0, 4, depth));
    if (seaLevel !== undefined) {
      const altitude = (heights[i] - seaLevel) / (highest - lowest) / (1 + 0.8 * woods[i]);
      color = mixColors(color, SAND, (1 - rock[i]) * (1 - smoothstep(BEACH / 2, BEACH, altitude)));
      if (altitude < 0) wet = mixColors(wet, SURF, 0.7 * smoothstep(-BREAKERS, 0, altitude));
    }
    return mixColors(color, wet, water[i]);
  });
}

/** Bare shapes, under the grid of the rough map's samples. */
export function paintClay(terrain: Terrain, rough: Heightmap): Float32Array {
  const { width, height, water } = terrain, hasGrid = Math.max(rough.width, rough.height) <= MOST_GRID_LINES;
  const ink = (sample: number, samples: number, lines: number): number => {
    const spacing = (samples - 1) / (lines - 1);
    return hasGrid ? clamp(1 - Math.abs(sample - spacing * Math.round(sample / spacing))) : 0;
  };
  return paint(terrain, (i) => {
    const line = Math.max(ink(i % width, width, rough.width), ink(Math.floor(i / width), height, rough.height));
    return mixColors(water[i] > 0 ? waterColor(water[i] + HALF_DEEP) : CLAY, hex(0), 0.3 * line);
  });
}
