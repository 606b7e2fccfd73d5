// The one reader of terrains, tiles and a caller's own heights. It looks at no more than their sizes, so a query costs
// the same on a map of any size. Callers may edit the fields, so whoever reads a value checks that it is finite.

import { borrowVec3, invalidNumber, isObject, readInteger, readNumber, readObject } from "../../../_internal/check.ts";
import { readPositive, readVersion, wrongValue } from "../../../_internal/check.ts";
import { countGroups, readTypedArray } from "../../../_internal/typed_arrays.ts";
import { MOST_SAMPLES } from "../_input/job.ts";
import type { Heightfield, Terrain, TerrainRegion, TerrainTile } from "../terrain.ts";

type FieldName = "heights" | "deposit" | "flow" | "water";

/** Any of the three, once read. */
export type Surface = Heightfield & Partial<Pick<TerrainTile, "surroundings">>;

/** The numbers in one of a tile's pieces of river. */
export const PIECE = 8;
const HEIGHTS = ["heights"] as const;
/** Within this, a mesh's positions fit 32-bit floats. */
const WIDEST_OWN_CELL = 1e12, NARROWEST_OWN_CELL = 1e-12, FARTHEST_CENTER = 1e15;

function readGrid(action: string, terrain: Heightfield): number {
  const width = readInteger(action, "terrain.width", terrain.width, 2, MOST_SAMPLES);
  const height = readInteger(action, "terrain.height", terrain.height, 2, MOST_SAMPLES);
  readPositive(action, "terrain.cellSize", terrain.cellSize);
  if (terrain.center !== undefined) borrowVec3(action, "terrain.center", terrain.center, FARTHEST_CENTER);
  return width * height;
}

function wrongLength(action: string, { width, height }: Heightfield, name: string, length: number): Error {
  return wrongValue(action, `terrain.${name}.length`, `${width} × ${height} = ${width * height}`, length);
}

/** A terrain or a tile in a format that this release reads, with the fields that the caller needs. */
function readTerrain(action: string, terrain: Terrain, fields: readonly FieldName[]): Terrain & Surface {
  readVersion(action, "terrain", terrain);
  const count = readGrid(action, terrain);
  for (const name of fields) {
    const { length } = readTypedArray(action, () => `terrain.${name}`, terrain[name], "Float32Array");
    if (length !== count) throw wrongLength(action, terrain, name, length);
  }
  if ("surroundings" in terrain) checkTile(action, terrain as TerrainTile);
  return terrain;
}

function checkTile(action: string, { width, height, column, row, level, surroundings }: TerrainTile): void {
  if (height !== width) throw wrongValue(action, "terrain.height", `${width} in a tile, which is square`, height);
  readNumber(action, "terrain.column", column);
  readNumber(action, "terrain.row", row);
  readInteger(action, "terrain.level", level, 0, 30);
  const { border, coarser, rivers, lowest, highest, cellFlow } = readObject(
    action,
    "terrain.surroundings",
    surroundings,
  );
  readTypedArray(action, "terrain.surroundings.border", border, "Float32Array", 4 * width);
  const side = (width + 5) / 2, length = coarser?.length === 0 ? 0 : side * side;
  readTypedArray(action, "terrain.surroundings.coarser", coarser, "Float32Array", length);
  countGroups(action, "terrain.surroundings.rivers", rivers, PIECE, Infinity);
  readNumber(action, "terrain.surroundings.lowest", lowest);
  readNumber(action, "terrain.surroundings.highest", highest, lowest);
  readPositive(action, "terrain.surroundings.cellFlow", cellFlow);
}

/** A terrain, a tile, or a caller's own heights, which have no version. */
export function readSurface(action: string, terrain: Heightfield): Surface {
  if (!isObject(terrain) || "version" in terrain || "surroundings" in terrain) {
    return readTerrain(action, terrain as Terrain, HEIGHTS);
  }
  const count = readGrid(action, terrain);
  readNumber(action, "terrain.cellSize", terrain.cellSize, NARROWEST_OWN_CELL, WIDEST_OWN_CELL);
  const length = countGroups(action, "terrain.heights", terrain.heights, 1, Infinity);
  if (length !== count) throw wrongLength(action, terrain, "heights", length);
  return terrain;
}

/** A rectangle within a surface, of at least `least` samples each way. */
export function readRegion(
  action: string,
  { width, height }: Heightfield,
  region: TerrainRegion,
  least: number,
): TerrainRegion {
  readObject(action, "region", region);
  const left = readInteger(action, "region.left", region.left, 0, width - least);
  const top = readInteger(action, "region.top", region.top, 0, height - least);
  readInteger(action, "region.width", region.width, least, width - left);
  readInteger(action, "region.height", region.height, least, height - top);
  return region;
}

/** One value of a field, which a 32-bit float must hold. */
export function readSample(action: string, name: FieldName, field: ArrayLike<number>, index: number): number {
  const value = field[index];
  if (typeof value === "number" && Number.isFinite(Math.fround(value))) return value;
  throw invalidNumber(action, `terrain.${name}[${index}]`, Number.isFinite(value) ? "within ±3e38" : "finite", value);
}

/** As {@linkcode readTerrain}, for a caller that goes through every value. */
export function readWholeTerrain(action: string, terrain: Terrain, fields: readonly FieldName[]): Terrain & Surface {
  const read = readTerrain(action, terrain, fields);
  for (const name of fields) {
    const field = terrain[name];
    for (let i = 0; i < field.length; i++) if (!Number.isFinite(field[i])) readSample(action, name, field, i);
  }
  return read;
}
