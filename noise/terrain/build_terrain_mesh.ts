import { checkBetween, checkInteger, checkObject, wrongValue } from "../../_internal/check.ts";
import type { Mesh } from "../../_internal/types.ts";
import { GREATEST_HEIGHT } from "./_input/erosion.ts";
import { MOST_SAMPLES } from "./_input/job.ts";
import { getCoarseShare, sampleCoarser } from "./_surface/coarser.ts";
import { readRegion, readSurface, type Surface } from "./_surface/read_terrain.ts";
import { heightAt, isSeamless, slopeAlongX, slopeAlongZ } from "./_surface/samples.ts";
import { listRim, triangulate } from "./_surface/triangles.ts";
import type { Heightfield, TerrainRegion } from "./terrain.ts";

/** Options for {@linkcode buildTerrainMesh}. */
export interface TerrainMeshOptions {
  /**
   * Samples from one vertex to the next, from 1 to 4097. The last row and column are always kept.
   * @default {1}
   */
  readonly stride?: number;
  /**
   * The samples to build, at least 2 × 2. The vertices stay where they are in the whole mesh, so regions that share a
   * row of samples meet.
   * @default {all of them}
   */
  readonly region?: TerrainRegion;
  /**
   * For a tile: which of the tiles around it are drawn one level coarser, as `terrainTilesAround` reports it. The mesh
   * fades into their level, and shares their edges exactly. It needs the whole tile, at a stride of 1.
   * @default {0}
   */
  readonly coarser?: number;
  /**
   * Hangs a wall this many metres deep from the edges, which hides the gaps between meshes of different strides. Its
   * vertices come after all the others.
   * @default {0}
   */
  readonly skirt?: number;
}

const ACTION = "build terrain mesh";

/**
 * Builds the ground's surface, centred on the origin with y up, and its vertices in rows like the samples. Draw a
 * tile's mesh at its `center`: positions in the world would not fit 32-bit floats far from the origin.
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
export function buildTerrainMesh(terrain: Heightfield, options: TerrainMeshOptions = {}): Mesh {
  const surface = readSurface(ACTION, terrain), { width, height, cellSize } = surface;
  const { stride, region, coarser, skirt } = readOptions(surface, options);
  const columns = pickSamples(region.left, region.width, stride), rows = pickSamples(region.top, region.height, stride);
  const rim = skirt > 0 ? listRim(columns.length, rows.length) : [], count = columns.length * rows.length;
  const [positions, normals, uvs] = [3, 3, 2].map((size) => new Float32Array(size * (count + rim.length)));
  const at = (x: number, z: number) => heightAt(ACTION, surface, x, z);
  // Where edges must match their neighbours', normals come from the nearest samples at any stride.
  const isFine = stride === 1 || isSeamless(surface);
  for (let row = 0, vertex = 0; row < rows.length; row++) {
    const z = rows[row], up = rows[row - 1] ?? Math.max(0, z - stride);
    const down = rows[row + 1] ?? Math.min(height - 1, z + stride);
    for (let column = 0; column < columns.length; column++, vertex++) {
      const x = columns[column], left = column > 0 ? columns[column - 1] : Math.max(0, x - stride);
      const right = column < columns.length - 1 ? columns[column + 1] : Math.min(width - 1, x + stride);
      let y = at(x, z);
      let slopeX = isFine
        ? slopeAlongX(ACTION, surface, x, z)
        : (at(right, z) - at(left, z)) / ((right - left) * cellSize);
      let slopeZ = isFine ? slopeAlongZ(ACTION, surface, x, z) : (at(x, down) - at(x, up)) / ((down - up) * cellSize);
      const share = coarser === 0 ? 0 : getCoarseShare(coarser, width - 1, x, z);
      if (share > 0) {
        const coarse = sampleCoarser(surface.surroundings!.coarser, width - 1, cellSize, x, z);
        y = (1 - share) * y + share * coarse[0];
        slopeX = (1 - share) * slopeX + share * coarse[1];
        slopeZ = (1 - share) * slopeZ + share * coarse[2];
      }
      const length = Math.sqrt(slopeX * slopeX + 1 + slopeZ * slopeZ);
      positions[3 * vertex] = (x - (width - 1) / 2) * cellSize;
      positions[3 * vertex + 1] = y;
      positions[3 * vertex + 2] = (z - (height - 1) / 2) * cellSize;
      normals[3 * vertex] = -slopeX / length;
      normals[3 * vertex + 1] = 1 / length;
      normals[3 * vertex + 2] = -slopeZ / length;
      uvs[2 * vertex] = (x + 0.5) / width;
      uvs[2 * vertex + 1] = (z + 0.5) / height;
    }
  }
  rim.forEach((top, step) => {
    const bottom = count + step;
    positions.copyWithin(3 * bottom, 3 * top, 3 * top + 3)[3 * bottom + 1] -= skirt;
    normals.copyWithin(3 * bottom, 3 * top, 3 * top + 3);
    uvs.copyWithin(2 * bottom, 2 * top, 2 * top + 2);
  });
  return { positions, normals, uvs, indices: triangulate(columns.length, rows.length, coarser, rim) };
}

function readOptions(surface: Surface, options: TerrainMeshOptions): Required<TerrainMeshOptions> {
  checkObject(ACTION, { options });
  const { width, height } = surface;
  const { stride = 1, region = { left: 0, top: 0, width, height }, coarser = 0, skirt = 0 } = options;
  checkInteger(ACTION, { stride }, 1, MOST_SAMPLES);
  readRegion(ACTION, surface, region, 2);
  checkBetween(ACTION, { skirt }, 0, GREATEST_HEIGHT);
  checkInteger(ACTION, { coarser }, 0, 255);
  if (coarser !== 0 && !surface.surroundings?.coarser.length) {
    throw wrongValue(ACTION, "coarser", "0, except for a tile below its world's coarsest level", coarser);
  }
  if (coarser !== 0 && (stride > 1 || region.width < width || region.height < height)) {
    throw wrongValue(ACTION, "coarser", "0 with a stride or a region", coarser);
  }
  return { stride, region, coarser, skirt };
}

function pickSamples(first: number, count: number, stride: number): number[] {
  const length = Math.ceil((count - 1) / stride) + 1;
  return Array.from({ length }, (_, i) => first + Math.min(count - 1, i * stride));
}
