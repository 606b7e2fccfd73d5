import { checkInteger, checkObject } from "../../_internal/check.ts";
import type { Mesh } from "../../_internal/types.ts";
import { checkTerrainValues } from "./_surface/read_terrain.ts";
import { MOST_SAMPLES } from "./_input/job.ts";
import type { Terrain } from "./terrain.ts";

/** Options for {@linkcode buildTerrainMesh}. */
export interface TerrainMeshOptions {
  /**
   * Samples from one vertex to the next, from 1 to 4097. The last row and column are always kept.
   * @default {1}
   */
  readonly stride?: number;
}

const ACTION = "build terrain mesh";
const MOST_16_BIT_VERTICES = 65535;

/**
 * Builds the ground's surface, centred on the origin with y up, and its vertices in rows like the samples.
 *
 * Each vertex's `uv` is the centre of its sample's texel in a texture of the terrain's size, first row at v = 0.
 *
 * @example Every fourth sample
 * ```ts
 * import { buildTerrainMesh, generateTerrain } from "@playstd/kit/noise";
 * import { assertEquals } from "@std/assert";
 *
 * const terrain = generateTerrain({ width: 2, height: 2, data: [0, 10, 20, 50] }, { resolution: 33 });
 * const { positions, indices } = buildTerrainMesh(terrain, { stride: 4 });
 * assertEquals(positions.length / 3, 9 * 9);
 * assertEquals(indices.length / 3, 2 * 8 * 8);
 * ```
 */
export function buildTerrainMesh(terrain: Terrain, options: TerrainMeshOptions = {}): Mesh {
  checkTerrainValues(ACTION, terrain, ["heights"]);
  checkObject(ACTION, { options });
  const { stride = 1 } = options;
  checkInteger(ACTION, { stride }, 1, MOST_SAMPLES);

  const { width, height, cellSize, heights } = terrain;
  const columns = pickSamples(width, stride), rows = pickSamples(height, stride), count = columns.length * rows.length;
  const positions = new Float32Array(3 * count),
    normals = new Float32Array(3 * count),
    uvs = new Float32Array(2 * count);
  for (let row = 0, vertex = 0; row < rows.length; row++) {
    const y = rows[row], up = rows[row - 1] ?? y, down = rows[row + 1] ?? y;
    for (let column = 0; column < columns.length; column++, vertex++) {
      const x = columns[column], left = columns[column - 1] ?? x, right = columns[column + 1] ?? x;
      const slopeX = (heights[y * width + right] - heights[y * width + left]) / ((right - left) * cellSize);
      const slopeZ = (heights[down * width + x] - heights[up * width + x]) / ((down - up) * cellSize);
      const length = Math.sqrt(slopeX * slopeX + 1 + slopeZ * slopeZ);
      positions[3 * vertex] = (x - (width - 1) / 2) * cellSize;
      positions[3 * vertex + 1] = heights[y * width + x];
      positions[3 * vertex + 2] = (y - (height - 1) / 2) * cellSize;
      normals[3 * vertex] = -slopeX / length;
      normals[3 * vertex + 1] = 1 / length;
      normals[3 * vertex + 2] = -slopeZ / length;
      uvs[2 * vertex] = (x + 0.5) / width;
      uvs[2 * vertex + 1] = (y + 0.5) / height;
    }
  }
  return { positions, normals, uvs, indices: triangulate(columns.length, rows.length) };
}

function pickSamples(count: number, stride: number): number[] {
  return Array.from({ length: Math.ceil((count - 1) / stride) + 1 }, (_, i) => Math.min(count - 1, i * stride));
}

function triangulate(columns: number, rows: number): Mesh["indices"] {
  const length = 6 * (columns - 1) * (rows - 1);
  const indices = columns * rows > MOST_16_BIT_VERTICES ? new Uint32Array(length) : new Uint16Array(length);
  for (let row = 0, n = 0; row < rows - 1; row++) {
    for (let first = row * columns; first < (row + 1) * columns - 1; first++, n += 6) {
      const last = first + columns + 1;
      indices[n] = indices[n + 3] = first;
      indices[n + 1] = last - 1;
      indices[n + 2] = indices[n + 4] = last;
      indices[n + 5] = first + 1;
    }
  }
  return indices;
}
