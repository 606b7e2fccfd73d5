import { checkFunction } from "../../_internal/check.ts";
import type { MapGround } from "./_erode/detail.ts";
import { cutOut, type Field } from "./_erode/grid.ts";
import { erode } from "./_erode/levels.ts";
import { holdFloor } from "./_erode/limits.ts";
import { findDrainage } from "./_erode/passes.ts";
import { ACTION, type Job, readJob } from "./_input/job.ts";
import type { Heightmap, TerrainOptions } from "./_input/options.ts";
import type { Terrain } from "./terrain.ts";

export type { Heightmap, TerrainOptions };

/** The share of the time that goes to erosion. The rest finds the final rivers and lakes. */
const EROSION_SHARE = 0.9;

/**
 * Turns a rough heightmap into a detailed landscape with branching valleys, scree, plains and lakes.
 *
 * The large shapes stay: the heights correlate above 0.95 with the upsampled map, whatever the options. Time and
 * memory grow in line with the number of samples. The result has the same bits on every engine.
 *
 * @example A mountain from nine numbers
 * ```ts
 * import { generateTerrain } from "@playstd/kit/noise";
 * import { assertAlmostEquals, assertGreater } from "@std/assert";
 *
 * const rough = { width: 3, height: 3, data: [0, 50, 0, 80, 400, 60, 0, 90, 0] };
 * const { heights, base, wear, deposit } = generateTerrain(rough, { resolution: 65, size: 2000, seed: 7 });
 *
 * const summit = 32 * 65 + 32;
 * assertGreater(heights[summit], 300);
 * assertAlmostEquals(heights[summit], base[summit] - wear[summit] + deposit[summit], 1e-3);
 * ```
 */
export function generateTerrain(rough: Heightmap, options: TerrainOptions = {}): Terrain {
  const job = readJob(rough, options);
  const { onProgress = () => {} } = options;
  checkFunction(ACTION, { onProgress });
  onProgress(0);
  const terrain = survey(erode(job, (fraction) => onProgress(EROSION_SHARE * fraction)), job);
  onProgress(1);
  return terrain;
}

/** Derives the masks, reusing the ground's arrays. */
function survey(ground: MapGround, { seaLevel, floor }: Job): Terrain {
  holdFloor(ground, floor);
  const { width, height, cellSize, heights, base, sediment: deposit } = ground, count = heights.length;
  const wear = new Float32Array(count);
  for (let i = 0; i < count; i++) {
    const change = Math.fround(heights[i] - base[i]);
    deposit[i] = Math.max(deposit[i], change);
    wear[i] = deposit[i] - change;
    // Rounding must not take the ground back under the floor.
    const sum = base[i] - wear[i] + deposit[i];
    if (sum >= floor) heights[i] = sum;
  }
  const { areas: flow, surface: water } = findDrainage(ground, seaLevel);
  for (let i = 0; i < count; i++) {
    flow[i] = Math.min(1, flow[i] / count);
    water[i] -= heights[i];
  }
  if (!ground.wrap) return { version: 1, width, height, cellSize, heights, base, wear, deposit, flow, water };
  const size = { width: width + 1, height: height + 1 }, close = (field: Field) => cutOut(ground, field, 0, 0, size);
  return {
    version: 1,
    ...size,
    cellSize,
    heights: close(heights),
    base: close(base),
    wear: close(wear),
    deposit: close(deposit),
    flow: close(flow),
    water: close(water),
    wrap: true,
  };
}
