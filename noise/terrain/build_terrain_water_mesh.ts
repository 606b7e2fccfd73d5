import { createIndices } from "../../_internal/indices.ts";
import type { Mesh } from "../../_internal/types.ts";
import { readWholeTerrain } from "./_surface/read_terrain.ts";
import type { Terrain } from "./terrain.ts";

const ACTION = "build terrain water mesh";

/**
 * Builds the level surfaces of a terrain's sea and lakes, placed and textured like `buildTerrainMesh`. They reach one
 * sample into the shore, so the ground's own mesh draws the waterline. With no standing water, the mesh is empty.
 *
 * @example A bay
 * ```ts
 * import { buildTerrainWaterMesh, generateTerrain } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const slope = { width: 2, height: 2, data: [0, 100, 0, 100] };
 * const { positions } = buildTerrainWaterMesh(generateTerrain(slope, { resolution: 33, seaLevel: 30 }));
 * assertAlmostEquals(positions[1], 30, 1e-4);
 * ```
 */
export function buildTerrainWaterMesh(terrain: Terrain): Mesh {
  const { width, height, cellSize, heights, water } = readWholeTerrain(ACTION, terrain, ["heights", "water"]);
  const samples: number[] = [], levels: number[] = [], corners: number[] = [];
  /** The last vertex made for each sample. A dry sample between two lakes gets one for each. */
  const vertices = new Int32Array(heights.length).fill(-1);
  const levelAt = (i: number) => water[i] > 0 ? Math.fround(heights[i] + water[i]) : -Infinity;
  function addCorner(sample: number, cellLevel: number): void {
    const level = water[sample] > 0 ? levelAt(sample) : cellLevel;
    if (vertices[sample] < 0 || levels[vertices[sample]] !== level) {
      vertices[sample] = samples.push(sample) - 1;
      levels.push(level);
    }
    corners.push(vertices[sample]);
  }
  for (let z = 0; z < height - 1; z++) {
    for (let first = z * width; first < (z + 1) * width - 1; first++) {
      const last = first + width + 1;
      const level = Math.max(levelAt(first), levelAt(first + 1), levelAt(last - 1), levelAt(last));
      if (level === -Infinity) continue;
      for (const sample of [first, last - 1, last, first, last, first + 1]) addCorner(sample, level);
    }
  }

  const [positions, normals, uvs] = [3, 3, 2].map((size) => new Float32Array(size * samples.length));
  samples.forEach((sample, vertex) => {
    const x = sample % width, z = (sample - x) / width;
    positions[3 * vertex] = (x - (width - 1) / 2) * cellSize;
    positions[3 * vertex + 1] = levels[vertex];
    positions[3 * vertex + 2] = (z - (height - 1) / 2) * cellSize;
    normals[3 * vertex + 1] = 1;
    uvs[2 * vertex] = (x + 0.5) / width;
    uvs[2 * vertex + 1] = (z + 0.5) / height;
  });
  const indices = createIndices(samples.length, corners.length);
  indices.set(corners);
  return { positions, normals, uvs, indices };
}
