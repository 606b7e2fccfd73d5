// Colours a terrain from its texture weights, and bakes its light, so that a coarse mesh shows every gully.

import { getTerrainWeights, type Terrain, type TerrainWeights } from "../../../noise/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import type { Pixels } from "../../draw/pixels.ts";

const LAYERS = Object.entries(
  {
    water: hex(0x58a9b4),
    snow: hex(0xf4f6fa),
    rock: hex(0x8b837a),
    gravel: hex(0x7d8058),
    silt: hex(0x84a04e),
    grass: hex(0x50743a),
  } satisfies Record<keyof TerrainWeights, unknown>,
);
const DEEP_WATER = hex(0x235688), CLAY = hex(0xc9bfae);
/** The depth, in metres, at which water is halfway to its deep colour. */
const HALF_DEEP = 25;

/** Sunlight travels along +x, and falls by this much for each metre. */
const SUN_SLOPE = 0.62;
const SUN = [1.45, 1.3, 1.05], SKY = [0.3, 0.37, 0.52];

/** The terrain with its lakes and sea as level ground. */
export function withWaterSurface(terrain: Terrain): Terrain {
  return { ...terrain, heights: terrain.heights.map((height, i) => height + terrain.water[i]) };
}

/** Red, green and blue of each sample. */
export function paintColors(terrain: Terrain): Float32Array {
  const weights = getTerrainWeights(terrain), colors = new Float32Array(3 * terrain.heights.length);
  for (const [layer, { r, g, b }] of LAYERS) {
    const shares = weights[layer as keyof TerrainWeights];
    for (let i = 0; i < shares.length; i++) {
      const deep = layer === "water" ? terrain.water[i] / (terrain.water[i] + HALF_DEEP) : 0;
      colors[3 * i] += shares[i] * (r + deep * (DEEP_WATER.r - r));
      colors[3 * i + 1] += shares[i] * (g + deep * (DEEP_WATER.g - g));
      colors[3 * i + 2] += shares[i] * (b + deep * (DEEP_WATER.b - b));
    }
  }
  return colors;
}

/** Red, green and blue of each sample, for bare shapes. */
export function paintClay({ water }: Terrain): Float32Array {
  const colors = new Float32Array(3 * water.length);
  water.forEach((depth, i) => {
    const { r, g, b } = mixColors(CLAY, DEEP_WATER, Math.min(1, depth / HALF_DEEP));
    colors.set([r, g, b], 3 * i);
  });
  return colors;
}

/** Lights the colours by the sun, with cast shadows, and by the sky. */
export function bakeLight({ width, height, cellSize, heights }: Terrain, colors: Float32Array): Pixels {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let y = 0; y < height; y++) {
    const up = Math.max(0, y - 1), down = Math.min(height - 1, y + 1);
    for (let x = 0, i = y * width, shadowTop = -Infinity; x < width; x++, i++) {
      const left = Math.max(0, x - 1), right = Math.min(width - 1, x + 1);
      const slopeX = (heights[y * width + right] - heights[y * width + left]) / ((right - left) * cellSize);
      const slopeZ = (heights[down * width + x] - heights[up * width + x]) / ((down - up) * cellSize);
      const level = 1 / Math.sqrt(1 + slopeX * slopeX + slopeZ * slopeZ);
      shadowTop = Math.max(heights[i], shadowTop - SUN_SLOPE * cellSize);
      const reached = 1 / (1 + (shadowTop - heights[i]) / cellSize);
      const sunlight = reached * Math.max(0, slopeX + SUN_SLOPE) * level / Math.sqrt(1 + SUN_SLOPE * SUN_SLOPE);
      for (let c = 0; c < 3; c++) {
        // The root turns an amount of light into sRGB, closely enough.
        data[4 * i + c] = 255 * colors[3 * i + c] * Math.sqrt(SUN[c] * sunlight + SKY[c] * level * level);
      }
    }
  }
  return { width, height, data };
}
