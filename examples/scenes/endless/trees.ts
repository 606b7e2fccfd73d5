// The trees of a tile, as one mesh of spires. They stand on a grid of the world, so each level has the same ones.

import { getTerrainHeight, type TerrainTile, whiteNoise2 } from "../../../noise/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import type { Model } from "../../draw/render.ts";

/** In metres. */
const SPACING = 16, HEIGHT = 21, RADIUS = 6.5;
const DARK = hex(0x24482e), LIGHT = hex(0x55803a);
/** From the trunk to each corner of the foot. */
const CORNERS = [[1, 0], [0, -1], [-1, 0], [0, 1]];

export function plantTrees(tile: TerrainTile, growth: Float32Array): Pick<Model, "mesh" | "colors"> {
  const { width, cellSize, center } = tile, side = (width - 1) * cellSize;
  const positions: number[] = [], normals: number[] = [], colors: number[] = [], indices: number[] = [];
  for (let top = 0; top < side; top += SPACING) {
    for (let left = 0; left < side; left += SPACING) {
      const random = (seed: number) => whiteNoise2(center.x - side / 2 + left, center.z - side / 2 + top, seed) / 2;
      const across = left + SPACING * (0.5 + random(0)), down = top + SPACING * (0.5 + random(1));
      // A few stand outside the edge of a wood.
      if (growth[Math.round(down / cellSize) * width + Math.round(across / cellSize)] < 0.15 * random(2)) continue;
      const x = across - side / 2, z = down - side / 2, y = getTerrainHeight(tile, center.x + x, center.z + z);
      const scale = 1 + 0.6 * random(3), { r, g, b } = mixColors(DARK, LIGHT, 0.5 + random(4));
      const tip = positions.push(x, y + scale * HEIGHT, z) / 3 - 1;
      normals.push(0, 1, 0);
      colors.push(r, g, b);
      CORNERS.forEach(([outX, outZ], n) => {
        positions.push(x + scale * RADIUS * outX, y, z + scale * RADIUS * outZ);
        normals.push(0.92 * outX, 0.4, 0.92 * outZ);
        colors.push(r, g, b);
        indices.push(tip, tip + 1 + n, tip + 1 + (n + 1) % CORNERS.length);
      });
    }
  }
  const mesh = { positions: new Float32Array(positions), normals: new Float32Array(normals) };
  return { mesh: { ...mesh, indices: new Uint32Array(indices) }, colors: new Float32Array(colors) };
}
