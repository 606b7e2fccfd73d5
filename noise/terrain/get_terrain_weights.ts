import { checkBetween, checkFinite, checkObject } from "../../_internal/check.ts";
import { sinTurns } from "../../_internal/portable_math.ts";
import { getRange, getSlopes, smoothstep } from "./_erode/grid.ts";
import { stepOf } from "./_input/scale.ts";
import { readWholeTerrain, type Surface } from "./_surface/read_terrain.ts";
import { isSeamless, slopeAlongX, slopeAlongZ } from "./_surface/samples.ts";
import { RIVER_FLOW } from "./_world/beds.ts";
import type { Terrain, TerrainTile } from "./terrain.ts";

/** How much of each texture to show, one value a sample. At every sample the six sum to 1. */
export interface TerrainWeights {
  /** The sea, lakes and rivers. */
  readonly water: Float32Array<ArrayBuffer>;
  /** High ground, except cliffs. It reaches further down in gullies. */
  readonly snow: Float32Array<ArrayBuffer>;
  /** Steep slopes. */
  readonly rock: Float32Array<ArrayBuffer>;
  /** The beds of small streams, and scree. */
  readonly gravel: Float32Array<ArrayBuffer>;
  /** Level sediment: flood plains, fans and former lakes. */
  readonly silt: Float32Array<ArrayBuffer>;
  /** All the rest. */
  readonly grass: Float32Array<ArrayBuffer>;
}

/** Options for {@linkcode getTerrainWeights}. */
export interface TerrainWeightsOptions {
  /**
   * The height, in metres, at which snow covers half of the open ground.
   * @default {65% of the way from the sea, or else the lowest ground, to the summit. For a tile, those of its world}
   */
  readonly snowLine?: number;
  /**
   * The slope, in radians, at which half of the ground is bare rock.
   * @default {0.65}
   */
  readonly rockAngle?: number;
  /**
   * The `flow`, from 0 to 1, from which a stream is a river of water. Gravel shows from about a tenth of it.
   * @default {0.005, doubled for each level of a tile}
   */
  readonly riverFlow?: number;
}

const ACTION = "get terrain weights";

// These heights are shares of the relief, so the layers look the same at any scale and resolution.
const SNOW_LINE = 0.65, SNOW_FADE = 0.06, GULLY_SNOW = 0.1;
const SHALLOWS = 0.002;
const THIN_DEPOSIT = 0.002, THICK_DEPOSIT = 0.02;

// Slopes are compared by their sines, which stay finite on a cliff.
const ROCK_FADE = 0.1;
/** 46° and 58°. */
const SNOW_HOLDS = 0.72, SNOW_SLIDES = 0.85;
/** 10° and 22°. */
const SILT_HOLDS = 0.17, SILT_SLIDES = 0.37;

/**
 * Derives weights for blending textures from a terrain's water, height, slope, flow and sediment. The layers take
 * their share in the order of {@linkcode TerrainWeights}, each from what the ones before have left.
 *
 * @example A snowy summit
 * ```ts
 * import { generateTerrain, getTerrainWeights } from "@playstd/kit/noise";
 * import { assertGreater } from "@std/assert";
 *
 * const rough = { width: 3, height: 3, data: [0, 0, 0, 0, 900, 0, 0, 0, 0] };
 * const { snow } = getTerrainWeights(generateTerrain(rough, { resolution: 65, size: 9000 }), { snowLine: 600 });
 * assertGreater(snow[32 * 65 + 32], 0.9);
 * ```
 */
export function getTerrainWeights(terrain: Terrain, options: TerrainWeightsOptions = {}): TerrainWeights {
  const read = readWholeTerrain(ACTION, terrain, ["heights", "deposit", "flow", "water"]), { surroundings } = read;
  checkObject(ACTION, { options });
  const { heights, deposit, flow } = terrain, count = heights.length;
  // Measured from the bed of a deep sea, a whole island would lie above the snow line.
  const { lowest, highest } = surroundings ?? getRange(heights.map((height, i) => height + terrain.water[i]));
  const relief = highest - lowest || 1;
  // A river is at least a sample wide, so a coarse tile that showed them all would be mostly water.
  const usualFlow = surroundings ? Math.min(1, RIVER_FLOW * stepOf((terrain as TerrainTile).level)) : RIVER_FLOW;
  const { snowLine = lowest + SNOW_LINE * relief, rockAngle = 0.65, riverFlow = usualFlow } = options;
  checkFinite(ACTION, { snowLine });
  checkBetween(ACTION, { rockAngle }, 0, Math.PI / 2);
  checkBetween(ACTION, { riverFlow }, 0, 1);

  const slopes = isSeamless(read) ? getSeamlessSlopes(read) : getSlopes(terrain, heights);
  const ownRain = surroundings ? 1.5 * surroundings.cellFlow : 1.5 / count;
  const rockSine = sinTurns(rockAngle / (2 * Math.PI));
  const [water, snow, rock, gravel, silt, grass] = Array.from({ length: 6 }, () => new Float32Array(count));
  for (let i = 0; i < count; i++) {
    const sine = 1 / Math.sqrt(1 + 1 / (slopes[i] * slopes[i]));
    // A sample's own rain makes no stream, however coarse the grid.
    const inflow = flow[i] - ownRain;
    const stream = smoothstep(inflow, 0, riverFlow / 5), river = smoothstep(inflow, riverFlow / 2, riverFlow);
    const loose = smoothstep(deposit[i] / relief, THIN_DEPOSIT, THICK_DEPOSIT);
    const level = 1 - smoothstep(sine, SILT_HOLDS, SILT_SLIDES);
    const gully = stream * (1 - level);
    const cold = smoothstep((heights[i] - snowLine) / relief + GULLY_SNOW * gully, -SNOW_FADE, SNOW_FADE);

    let left = 1;
    left -= water[i] = Math.max(river, smoothstep(terrain.water[i] / relief, 0, SHALLOWS));
    left -= snow[i] = left * cold * (1 - smoothstep(sine, SNOW_HOLDS, SNOW_SLIDES));
    left -= rock[i] = left * smoothstep(sine - rockSine, -ROCK_FADE, ROCK_FADE);
    left -= gravel[i] = left * Math.max(stream, loose) * (1 - level * loose);
    left -= silt[i] = left * loose * level;
    grass[i] = left;
  }
  return { water, snow, rock, gravel, silt, grass };
}

/** As `getSlopes`, but looking past the edges, so that they match the ground beyond. */
function getSeamlessSlopes(surface: Surface): Float32Array {
  const slopes = new Float32Array(surface.heights.length);
  for (let z = 0, i = 0; z < surface.height; z++) {
    for (let x = 0; x < surface.width; x++, i++) {
      const alongX = slopeAlongX(ACTION, surface, x, z), alongZ = slopeAlongZ(ACTION, surface, x, z);
      slopes[i] = Math.sqrt(alongX * alongX + alongZ * alongZ);
    }
  }
  return slopes;
}
