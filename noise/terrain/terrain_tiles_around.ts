import { borrowVec3, readNumber } from "../../_internal/check.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { getFarthestTile, readScale, stepOf } from "./_input/scale.ts";
import { NEIGHBORS } from "./_surface/coarser.ts";
import type { TerrainWorldOptions } from "./_input/options.ts";

/** Options for {@linkcode terrainTilesAround}: a world, and how much of it to see. */
export interface TerrainViewOptions extends TerrainWorldOptions {
  /**
   * How many metres the camera sees, up to the side of 16 of the world's coarsest tiles.
   * @default {16 times the side of a tile at level 0}
   */
  readonly distance?: number;
  /**
   * From 0 to 8. A tile gives way to four finer ones once the camera is nearer to it than this many of its sides.
   * @default {0.5}
   */
  readonly detail?: number;
}

/** A tile that a camera needs. Spread it into the options of `generateTerrainTile` and of `buildTerrainMesh`. */
export interface TerrainTilePlace {
  /** The tile starts this many of its own sides along +x. */
  readonly column: number;
  /** The tile starts this many of its own sides along +z. */
  readonly row: number;
  /** 0 is the finest. Each level up has twice the side. */
  readonly level: number;
  /** The level, column and row as text, for use as the key of a `Map`. */
  readonly key: string;
  /**
   * Which of the tiles around it are coarser, a bit each: −x, +x, −z and +z, and then the corners. When it changes, the
   * tile needs a new mesh.
   */
  readonly coarser: number;
}

type Square = Pick<TerrainTilePlace, "level" | "column" | "row">;

const ACTION = "find terrain tiles";
const FARTHEST_VIEW = 16, MOST_DETAIL = 8;

/**
 * Returns the tiles that cover the ground around `position`, the nearest first: fine ones close by, and coarser ones
 * farther out. They do not overlap, and those that touch differ by one level at most. The height does not count.
 *
 * @example The ground under a camera
 * ```ts
 * import { buildTerrainMesh, generateTerrainTile, terrainTilesAround } from "@playstd/kit/noise";
 * import { assertEquals } from "@std/assert";
 *
 * const world = { seed: 7 };
 * const [nearest] = terrainTilesAround({ x: 1500, y: 300, z: -20 }, world);
 * assertEquals([nearest.level, nearest.column, nearest.row], [0, 1, -1]);
 * const mesh = buildTerrainMesh(generateTerrainTile({ ...world, ...nearest }), nearest);
 * ```
 */
export function terrainTilesAround(position: Vec3, options: TerrainViewOptions = {}): TerrainTilePlace[] {
  const scale = readScale(ACTION, options), { size, top } = scale, widest = size * stepOf(top);
  const { distance = FARTHEST_VIEW * size, detail = 0.5 } = options;
  readNumber(ACTION, "distance", distance, 0, FARTHEST_VIEW * widest);
  readNumber(ACTION, "detail", detail, 0, MOST_DETAIL);
  const { x, z } = borrowVec3(ACTION, "position", position, getFarthestTile(scale, 0) * size);

  const keyOf = (level: number, column: number, row: number) => `${level}/${column}/${row}`;
  const parentOf = (index: number) => Math.floor(index / 2);
  function distanceTo({ level, column, row }: Square): number {
    const side = size * stepOf(level);
    const gap = (at: number, index: number) => Math.max(0, index * side - at, at - (index + 1) * side);
    return Math.sqrt(gap(x, column) * gap(x, column) + gap(z, row) * gap(z, row));
  }
  /** Walks down from the coarsest tiles in view, into those for which `visit` returns true. */
  function walk(visit: (place: Square) => boolean): void {
    function enter(level: number, column: number, row: number): void {
      if (distanceTo({ level, column, row }) > distance || !visit({ level, column, row })) return;
      for (let n = 0; n < 4; n++) enter(level - 1, 2 * column + (n & 1), 2 * row + (n >> 1));
    }
    for (let row = Math.floor((z - distance) / widest); row * widest <= z + distance; row++) {
      for (let column = Math.floor((x - distance) / widest); column * widest <= x + distance; column++) {
        enter(top, column + 0, row + 0);
      }
    }
  }

  // A tile is split only among tiles of its own level, so its neighbours' parents are split first.
  const divided = new Set<string>();
  function split(level: number, column: number, row: number): void {
    if (level > top || divided.has(keyOf(level, column, row))) return;
    divided.add(keyOf(level, column, row));
    for (const [stepX, stepZ] of NEIGHBORS) split(level + 1, parentOf(column + stepX), parentOf(row + stepZ));
  }
  walk((place) => {
    const isNear = place.level > 0 && distanceTo(place) <= detail * size * stepOf(place.level);
    if (isNear) split(place.level, place.column, place.row);
    return isNear;
  });

  const tiles: TerrainTilePlace[] = [];
  walk(({ level, column, row }) => {
    const key = keyOf(level, column, row);
    if (divided.has(key)) return true;
    let coarser = 0;
    NEIGHBORS.forEach(([stepX, stepZ], n) => {
      if (level < top && !divided.has(keyOf(level + 1, parentOf(column + stepX), parentOf(row + stepZ)))) {
        coarser |= 1 << n;
      }
    });
    tiles.push({ column, row, level, key, coarser });
    return false;
  });
  return tiles.sort((a, b) => distanceTo(a) - distanceTo(b));
}
