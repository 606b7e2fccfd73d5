// One tile, ready to draw.

import { buildTerrainMesh, buildTerrainWaterMesh, generateNoise, generateTerrainTile } from "../../../noise/mod.ts";
import { getTerrainWeights, type Mesh, type Rgb, type TerrainTile } from "../../../noise/mod.ts";
import type { TerrainTilePlace, TerrainWorldOptions } from "../../../noise/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { clamp, smoothstep } from "../../draw/math.ts";

export interface Patch {
  readonly tile: TerrainTile;
  readonly ground: { readonly mesh: Mesh; readonly colors: Float32Array };
  readonly water: { readonly mesh: Mesh; readonly colors: Float32Array };
}

const SNOW = hex(0xf4f6fa), ROCK = hex(0x7d7872), GRAVEL = hex(0x7f8458), SAND = hex(0xd8c99a);
const GRASS = hex(0x6f8f42), FOREST = hex(0x31552f), DRY_MEADOW = hex(0xa8a75e);
const RIVER = hex(0x5fa9c8), SHALLOWS = hex(0x62b5c4), DEEP_WATER = hex(0x245b94);
/** In metres: the depth at which water is halfway to its deep colour, the beach's height, and where trees end. */
const HALF_DEEP = 18, BEACH = 2.5, TREE_LINE = 900;
const WOOD_SIZE = 900;

function paint(count: number, colorAt: (index: number) => Rgb): Float32Array {
  const colors = new Float32Array(3 * count);
  for (let i = 0; i < count; i++) {
    const { r, g, b } = colorAt(i);
    colors.set([r, g, b], 3 * i);
  }
  return colors;
}

/** Blends the texture weights. The noise for the woods is read in the world's metres, so it too runs across tiles. */
function paintGround(tile: TerrainTile): Float32Array {
  const { width, height, cellSize, center, heights } = tile, half = (width - 1) / 2 * cellSize;
  const { water, snow, rock, gravel, silt } = getTerrainWeights(tile),
    origin = { x: center.x - half, y: center.z - half };
  const noise = { frequency: 1 / WOOD_SIZE, octaves: 6, persistence: 0.6, maxFrequency: 0.4 / cellSize };
  const woods = generateNoise({ ...noise, width, height, origin, spacing: cellSize }).data;
  return paint(heights.length, (i) => {
    const growth = woods[i] - 0.15 * silt[i] - 0.6 * smoothstep(0.6 * TREE_LINE, TREE_LINE, heights[i]);
    let color = mixColors(
      mixColors(DRY_MEADOW, GRASS, clamp(0.9 + 1.3 * growth)),
      FOREST,
      smoothstep(-0.04, 0.1, growth),
    );
    color = mixColors(color, GRAVEL, 0.5 * gravel[i]);
    color = mixColors(color, SAND, 1 - smoothstep(BEACH / 2, BEACH, heights[i]));
    color = mixColors(mixColors(color, ROCK, rock[i]), SNOW, snow[i]);
    return mixColors(color, RIVER, water[i]);
  });
}

export function buildPatch(world: TerrainWorldOptions, place: TerrainTilePlace): Patch {
  const tile = generateTerrainTile({ ...world, ...place }),
    { width, height } = tile,
    mesh = buildTerrainWaterMesh(tile);
  const colors = paint(mesh.uvs.length / 2, (vertex) => {
    const depth =
      tile.water[Math.floor(mesh.uvs[2 * vertex + 1] * height) * width + Math.floor(mesh.uvs[2 * vertex] * width)];
    return mixColors(SHALLOWS, DEEP_WATER, depth / (depth + HALF_DEEP));
  });
  return { tile, ground: { mesh: buildTerrainMesh(tile, place), colors: paintGround(tile) }, water: { mesh, colors } };
}
