// Thermal erosion: material slides to its neighbours wherever the ground is too steep for it. What one sample loses
// another gains, so the volume does not change.

import type { Ground } from "../../../../noise/terrain/_erode/grid.ts";

/** A sample has eight neighbours, so moving more than a ninth of each excess could overshoot. */
const STABLE_RATE = 1 / 9;

/** Lets `material` slide off slopes over `steepest` (rise over run), at a `rate` from 0 to 1. */
export function slide(ground: Ground, steepest: number, rate: number, material: "rock" | "sediment"): void {
  const { width, height, cellSize, heights, sediment } = ground;
  const changes = new Float32Array(heights.length), looseOnly = material === "sediment";

  function exchange(dx: number, dy: number): void {
    const distance = Math.sqrt(dx * dx + dy * dy), step = dy * width + dx;
    const limit = steepest * cellSize * distance, share = rate * STABLE_RATE / distance;
    for (let y = 0; y < height - dy; y++) {
      for (let i = y * width + Math.max(0, -dx), end = (y + 1) * width - Math.max(0, dx); i < end; i++) {
        const drop = heights[i] - heights[i + step], excess = Math.abs(drop) - limit;
        if (excess <= 0) continue;
        const upper = drop > 0 ? i : i + step, lower = drop > 0 ? i + step : i;
        const moved = looseOnly ? Math.min(excess * share, sediment[upper] / 8) : excess * share;
        changes[upper] -= moved;
        changes[lower] += moved;
      }
    }
  }

  exchange(1, 0);
  exchange(0, 1);
  exchange(1, 1);
  exchange(-1, 1);
  for (let i = 0; i < heights.length; i++) {
    heights[i] += changes[i];
    sediment[i] = Math.max(0, sediment[i] + changes[i]);
  }
}
