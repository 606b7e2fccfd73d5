// Bakes a terrain's light into a texture, so that a coarse mesh shows every gully.

import type { Terrain } from "../../../noise/mod.ts";
import type { Pixels } from "../../draw/pixels.ts";

/** Sunlight travels along +x, and falls by this much for each metre. */
const SUN_SLOPE = 0.62;
const SUN = [1.45, 1.3, 1.05], SKY = [0.3, 0.37, 0.52];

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
