import { checkFunction } from "../../_internal/check.ts";
import { findDrainage } from "./_drainage.ts";
import type { Ground } from "./_grid.ts";
import { erode } from "./_levels.ts";
import { ACTION, readJob } from "./_terrain_job.ts";
import type { Terrain } from "./terrain.ts";

/** Heights in rows, such as the result of `generateNoise`. The corner samples lie on the corners of the map. */
export interface Heightmap {
  /** Samples in a row, from 2 to 8193. */
  readonly width: number;
  /** Rows, from 2 to 8193. */
  readonly height: number;
  /** `width × height` heights, each within ±1e9 metres once scaled. */
  readonly data: ArrayLike<number>;
}

/** Options for {@linkcode generateTerrain}. */
export interface TerrainOptions {
  /**
   * Samples along the longer side of the result, from 2 to 4097. The other side keeps the rough map's shape.
   * @default {513}
   */
  readonly resolution?: number;
  /**
   * Metres along the longer side, from 1e-6 to 1e10.
   * @default {5 times the rough map's relief, or 1 if it is flat}
   */
  readonly size?: number;
  /**
   * Metres of height for each unit of the rough map.
   * @default {1}
   */
  readonly heightScale?: number;
  /**
   * The height of the sea, in metres. Rivers end there, and all lower ground is under water.
   * @default {no sea}
   */
  readonly seaLevel?: number;
  /**
   * Any whole number. Each gives other valleys in the same mountains.
   * @default {0}
   */
  readonly seed?: number;
  /**
   * Scales all noise and erosion, from 0 to 2. At 0 the map is only upsampled.
   * @default {1}
   */
  readonly strength?: number;
  /**
   * Scales the noise that makes slopes craggy and valleys wind, from 0 to 2.
   * @default {1}
   */
  readonly roughness?: number;
  /**
   * Scales how fast streams cut, from 0 to 2. At 0 there is only thermal erosion.
   * @default {1}
   */
  readonly rainfall?: number;
  /**
   * The share of what streams cut that can settle again as fans, plains and lake beds, from 0 to 1.
   * @default {0.5}
   */
  readonly deposition?: number;
  /**
   * The slope, in radians, above which rock crumbles, so that cliffs slump toward it. π/2 turns that off.
   * @default {Math.PI / 4}
   */
  readonly talusAngle?: number;
  /**
   * About how many metres lie between the main valleys, from `size / 1024` to `size`.
   * @default {size / 16}
   */
  readonly valleySpacing?: number;
  /** Called with the share of the work done, which rises from 0 to exactly 1. Throw from it to cancel. */
  readonly onProgress?: (fraction: number) => void;
}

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
  const terrain = survey(erode(job, (fraction) => onProgress(EROSION_SHARE * fraction)), job.seaLevel);
  onProgress(1);
  return terrain;
}

/** Derives the masks, reusing the ground's arrays. */
function survey(ground: Ground, seaLevel: number): Terrain {
  const { width, height, cellSize, heights, base, sediment: deposit } = ground, count = heights.length;
  const wear = new Float32Array(count);
  for (let i = 0; i < count; i++) {
    const change = Math.fround(heights[i] - base[i]);
    deposit[i] = Math.max(deposit[i], change);
    wear[i] = deposit[i] - change;
    heights[i] = base[i] - wear[i] + deposit[i];
  }
  const { areas: flow, surface: water } = findDrainage(ground, heights, seaLevel);
  for (let i = 0; i < count; i++) {
    flow[i] = Math.min(1, flow[i] / count);
    water[i] -= heights[i];
  }
  return { version: 1, width, height, cellSize, heights, base, wear, deposit, flow, water };
}
