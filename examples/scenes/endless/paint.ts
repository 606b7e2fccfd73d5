// The colours of a tile. All noise is read in the world's metres, so woods and fields run on from tile to tile.

import { generateNoise, getTerrainWeights, type NoiseOptions, type TerrainTile } from "../../../noise/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { clamp, smoothstep } from "../../draw/math.ts";
import type { Pixels } from "../../draw/pixels.ts";

/** Texels to a cell. Weights that are blended first and then cut off keep sharp edges. */
const TEXELS = 2;
const SNOW = hex(0xf4f6fa), ROCK = hex(0x9a9083), DARK_ROCK = hex(0x65625f), SAND = hex(0xd8c99a);
const GRASS = hex(0x6c9142), DRY_MEADOW = hex(0xa5a65c), FOREST = hex(0x2f542f), RIVER = hex(0x58a6c0);
/** In metres. */
const BEACH = 2, TREE_LINE = 950, SNOW_LINE = 1000, WOOD_SIZE = 900, PATCH_SIZE = 120;

/** Fractal noise over a tile, at `density` samples to a cell, with no waves too short for those. */
function spreadNoise(tile: TerrainTile, density: number, options: Partial<NoiseOptions>): ArrayLike<number> {
  const cells = tile.width - 1, half = cells / 2 * tile.cellSize, spacing = tile.cellSize / density;
  const origin = { x: tile.center.x - half, y: tile.center.z - half }, width = density * cells + 1;
  return generateNoise({ ...options, width, height: width, origin, spacing, maxFrequency: 0.6 / spacing }).data;
}

/** Returns a tile's texture, and for each sample how well trees grow there: they stand where it is above 0. */
export function paintGround(tile: TerrainTile): { texture: Pixels; growth: Float32Array } {
  const { width, heights } = tile, side = TEXELS * (width - 1) + 1, data = new Uint8ClampedArray(4 * side * side);
  const { water, snow, rock, silt } = getTerrainWeights(tile, { snowLine: SNOW_LINE, rockAngle: 0.8 });
  const woods = spreadNoise(tile, 1, { frequency: 1 / WOOD_SIZE, octaves: 5, persistence: 0.6 });
  const patches = spreadNoise(tile, TEXELS, { frequency: 1 / PATCH_SIZE, octaves: 5, persistence: 0.8, seed: 1 });
  const growth = heights.map((y, i) => {
    const barren = smoothstep(0.7 * TREE_LINE, TREE_LINE, y) + smoothstep(3 * BEACH, BEACH, y) + 3 * water[i];
    return woods[i] + 0.06 - 0.2 * silt[i] - 0.5 * rock[i] - barren;
  });
  for (let row = 0, texel = 0; row < side; row++) {
    for (let column = 0; column < side; column++, texel++) {
      // A texel lies on a sample, or halfway along an edge or a diagonal of the mesh.
      const a = (row >> 1) * width + (column >> 1), b = (row + 1 >> 1) * width + (column + 1 >> 1);
      const at = (field: ArrayLike<number>) => (field[a] + field[b]) / 2, patch = patches[texel];
      const ragged = (weight: number) => smoothstep(0.35, 0.65, weight + 0.45 * patch);
      let color = mixColors(DRY_MEADOW, GRASS, clamp(0.7 + 1.2 * at(woods) + 0.9 * patch));
      color = mixColors(color, FOREST, smoothstep(-0.03, 0.03, at(growth) + 0.1 * patch) * (0.85 + 0.4 * patch));
      color = mixColors(color, SAND, smoothstep(BEACH, BEACH / 2, at(heights)));
      color = mixColors(color, mixColors(ROCK, DARK_ROCK, clamp(0.4 + 1.1 * patch)), ragged(at(rock)));
      color = mixColors(mixColors(color, SNOW, ragged(1.3 * at(snow))), RIVER, smoothstep(0.4, 0.8, at(water)));
      data[4 * texel] = 255 * color.r;
      data[4 * texel + 1] = 255 * color.g;
      data[4 * texel + 2] = 255 * color.b;
    }
  }
  return { texture: { width: side, height: side, data }, growth };
}
