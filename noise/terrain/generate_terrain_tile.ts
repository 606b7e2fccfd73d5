import { readInteger } from "../../_internal/check.ts";
import type { Field } from "./_erode/grid.ts";
import { getFarthestTile, stepOf } from "./_input/scale.ts";
import { getCellFlow, readWorld, type World } from "./_input/world.ts";
import { FAINTEST_RIVER } from "./_surface/rivers.ts";
import { getWidth } from "./_world/beds.ts";
import { createField, crop, DRY, gather, grow, type Land, type Placed, type Window } from "./_world/blocks.ts";
import { CURVE, CURVE_REACH, END, FLOW, gatherCurves, HEIGHT, Z } from "./_world/channels.ts";
import { findLand } from "./_world/land.ts";
import type { TerrainWorldOptions } from "./_input/options.ts";
import type { TerrainTile } from "./terrain.ts";

/** Options for {@linkcode generateTerrainTile}: a world, and a place in it. */
export interface TerrainTileOptions extends TerrainWorldOptions {
  /** The tile starts this many of its own sides along +x. A whole number within ±1e9. */
  readonly column: number;
  /** The tile starts this many of its own sides along +z. A whole number within ±1e9. */
  readonly row: number;
  /**
   * The level of detail. Each level up has twice the side with as many samples. The default world has levels 0 to 6.
   * @default {0}
   */
  readonly level?: number;
}

const ACTION = "generate terrain tile";

/**
 * Returns one square of an endless eroded world, with mountains, plains, rivers, lakes and coasts.
 *
 * A tile depends only on its options. Tiles made in any order, worker or engine have the same bits, and neighbours
 * share their edges exactly. Rivers run on from tile to tile, and a lake has one level in all of them. The first tile
 * in a new place takes longer than those around it, since it lays out the land for many kilometres.
 *
 * @example Two tiles that share an edge
 * ```ts
 * import { generateTerrainTile, getTerrainHeight } from "@playstd/kit/noise";
 * import { assertEquals } from "@std/assert";
 *
 * const west = generateTerrainTile({ seed: 7, column: -1, row: 0 });
 * const east = generateTerrainTile({ seed: 7, column: 0, row: 0 });
 * assertEquals(east.center, { x: 512, y: 0, z: 512 });
 * assertEquals(getTerrainHeight(west, 0, 300), getTerrainHeight(east, 0, 300));
 * ```
 */
export function generateTerrainTile(options: TerrainTileOptions): TerrainTile {
  const world = readWorld(ACTION, options), { resolution, cellSize: finest, shape, seaLevel } = world;
  const level = options.level === undefined ? 0 : readInteger(ACTION, "level", options.level, 0, world.top) + 0;
  const farthest = getFarthestTile(world, level), size = world.size * stepOf(level), cellSize = finest * stepOf(level);
  // Adding 0 turns −0 into 0.
  const column = readInteger(ACTION, "column", options.column, -farthest, farthest) + 0;
  const row = readInteger(ACTION, "row", options.row, -farthest, farthest) + 0;

  const sides = { width: resolution, height: resolution };
  const window = { left: column * (resolution - 1), top: row * (resolution - 1), ...sides };
  const blocks = findLand(world, level, grow(window, CURVE_REACH));
  const wider = gather(blocks, "heights", grow(window, 1)), heights = crop(wider, grow(window, 1), window);
  const base = gather(blocks, "base", window), deposit = gather(blocks, "sediment", window), wear = createField(window);
  const water = gather(blocks, "water", window), flow = gather(blocks, "flow", window);
  for (let i = 0; i < heights.length; i++) {
    const change = Math.fround(heights[i] - base[i]);
    deposit[i] = Math.max(deposit[i], change);
    wear[i] = deposit[i] - change;
    water[i] = water[i] === DRY ? 0 : water[i] - heights[i];
  }
  const lowest = Math.max(seaLevel, shape.lowest);
  const surroundings = {
    border: takeBorder(wider, resolution),
    coarser: level < world.top ? takeCoarser(world, level, window) : new Float32Array(0),
    rivers: takeRivers(world, blocks, window, cellSize),
    lowest,
    highest: Math.max(lowest, shape.highest),
    cellFlow: getCellFlow(world, level),
  };
  const center = { x: (column + 0.5) * size, y: 0, z: (row + 0.5) * size }, place = { column, row, level, center };
  return { version: 1, ...sides, cellSize, heights, base, wear, deposit, flow, water, ...place, surroundings };
}

/** `wider` has one more sample on every side than the tile. */
function takeBorder(wider: Field, samples: number): Field {
  const border = new Float32Array(4 * samples), stride = samples + 2;
  for (let n = 0; n < samples; n++) {
    border[n] = wider[n + 1];
    border[samples + n] = wider[(samples + 1) * stride + n + 1];
    border[2 * samples + n] = wider[(n + 1) * stride];
    border[3 * samples + n] = wider[(n + 2) * stride - 1];
  }
  return border;
}

function takeCoarser(world: World, level: number, { left, top, width }: Window): Field {
  const under = grow({ left: left / 2, top: top / 2, width: (width + 1) / 2, height: (width + 1) / 2 }, 1);
  return gather(findLand(world, level + 1, under), "heights", under);
}

function takeRivers(world: World, blocks: readonly Placed<Land>[], window: Window, cellSize: number) {
  const curves = gatherCurves(blocks, grow(window, CURVE_REACH)), pieces: number[] = [];
  for (let c = 0; c < curves.length; c += CURVE) {
    const flow = curves[c + FLOW];
    if (flow < FAINTEST_RIVER) continue;
    for (const at of [c, c + END]) pieces.push(curves[at] * cellSize, curves[at + HEIGHT], curves[at + Z] * cellSize);
    pieces.push(flow, getWidth(world, flow));
  }
  return Float64Array.from(pieces);
}
