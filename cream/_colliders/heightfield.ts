// A grid of heights as triangles. Each cell is split from its corner of least x and z, as `buildTerrainMesh` splits it.

import { itemOf, type Name, readNumber } from "../../_internal/check.ts";
import { LARGEST } from "../_limits.ts";
import { offerTriangle, type Search } from "./triangles.ts";

export interface Heightfield {
  readonly width: number;
  readonly height: number;
  readonly cellSize: number;
  readonly heights: ArrayLike<number>;
  /** For the error about a bad height. Heights are checked as they are read, since a step reads few of them. */
  readonly action: string;
  readonly name: Name;
}

/** The corners of one cell. */
const corners = new Float64Array(12);

function heightAt({ heights, action, name }: Heightfield, index: number): number {
  const value = heights[index];
  if (typeof value === "number" && Math.abs(value) <= LARGEST) return value;
  return readNumber(action, itemOf(name, index), value, -LARGEST, LARGEST);
}

/** Finds the nearest point of the surface. The search needs a limit, and takes time by its square. */
export function searchHeightfield(search: Search, field: Heightfield): void {
  const { width, height, cellSize } = field, reach = Math.sqrt(search.best) / cellSize;
  const u = search.x / cellSize + (width - 1) / 2, v = search.z / cellSize + (height - 1) / 2;
  for (let row = Math.max(Math.floor(v - reach), 0); row <= v + reach && row < height - 1; row++) {
    for (let column = Math.max(Math.floor(u - reach), 0); column <= u + reach && column < width - 1; column++) {
      for (let corner = 0; corner < 4; corner++) {
        corners[3 * corner] = (column + (corner & 1) - (width - 1) / 2) * cellSize;
        corners[3 * corner + 1] = heightAt(field, (row + (corner >> 1)) * width + column + (corner & 1));
        corners[3 * corner + 2] = (row + (corner >> 1) - (height - 1) / 2) * cellSize;
      }
      const above = search.y - Math.max(corners[1], corners[4], corners[7], corners[10]);
      if (above > 0 && above * above >= search.best) continue;
      offerTriangle(search, corners, 0, 6, 9);
      offerTriangle(search, corners, 0, 9, 3);
    }
  }
}

/** If a point is under the surface, the plane of the triangle over it: its unit normal, and its level along that. */
export function findPlaneAbove(field: Heightfield, x: number, y: number, z: number): number[] | undefined {
  const { width, height, cellSize } = field, u = x / cellSize + (width - 1) / 2, v = z / cellSize + (height - 1) / 2;
  if (!(u >= 0 && v >= 0 && u <= width - 1 && v <= height - 1)) return;
  const column = Math.min(Math.floor(u), width - 2),
    row = Math.min(Math.floor(v), height - 2),
    at = row * width + column;
  const first = heightAt(field, at), last = heightAt(field, at + width + 1), isAlongX = u - column > v - row;
  const middle = heightAt(field, isAlongX ? at + 1 : at + width);
  const riseX = isAlongX ? middle - first : last - middle, riseZ = last - first - riseX;
  const top = first + riseX * (u - column) + riseZ * (v - row);
  if (y > top) return;
  const scale = 1 / Math.sqrt(riseX * riseX + cellSize * cellSize + riseZ * riseZ);
  const nx = -riseX * scale, ny = cellSize * scale, nz = -riseZ * scale;
  return [nx, ny, nz, nx * x + ny * top + nz * z];
}
