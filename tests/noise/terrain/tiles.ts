// Blocks of tiles, and measurements of them, that the tests of endless worlds share.

import { popHeap, pushHeap } from "../../../_internal/heap.ts";
import { generateTerrainTile, type TerrainTile, type TerrainTileOptions } from "../../../noise/terrain/mod.ts";

export interface Block {
  readonly tiles: TerrainTile[];
  /** Samples along a side. */
  readonly side: number;
  readonly heights: Float32Array;
  readonly water: Float32Array;
  readonly flow: Float32Array;
}

/** `count` × `count` tiles from the given one on, in rows, and their fields as one grid. */
export function stitch(first: TerrainTileOptions, count: number): Block {
  const tiles = Array.from(
    { length: count * count },
    (_, n) =>
      generateTerrainTile({ ...first, column: first.column + n % count, row: first.row + Math.floor(n / count) }),
  );
  const { width } = tiles[0], side = count * (width - 1) + 1;
  const [heights, water, flow] = (["heights", "water", "flow"] as const).map((name) => {
    const field = new Float32Array(side * side);
    tiles.forEach((tile, n) => {
      const corner = (Math.floor(n / count) * side + n % count) * (width - 1);
      for (let z = 0; z < width; z++) field.set(tile[name].subarray(z * width, (z + 1) * width), corner + z * side);
    });
    return field;
  });
  return { tiles, side, heights, water, flow };
}

export function neighborsOf(side: number, i: number, diagonals = true): number[] {
  const x = i % side, steps = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];
  return steps.slice(0, diagonals ? 8 : 4)
    .map(([stepX, stepZ]) => x + stepX < 0 || x + stepX >= side ? -1 : i + stepZ * side + stepX)
    .filter((neighbor) => neighbor >= 0 && neighbor < side * side);
}

/** The share of the dry land that is more than `depth` under the rim of a hollow. Edges and water are outlets. */
export function measureHollows({ side, heights, water }: Block, depth: number, diagonals = true): number {
  const levels = Float64Array.from(heights, (height, i) => height + water[i]), front: number[] = [];
  const isLower = (a: number, b: number) => levels[a] < levels[b];
  const reached = Uint8Array.from(water, (wet, i) => wet > 0 || neighborsOf(side, i).length < 8 ? 1 : 0);
  reached.forEach((isOutlet, i) => isOutlet && pushHeap(front, i, isLower));
  while (front.length > 0) {
    const sample = popHeap(front, isLower);
    for (const neighbor of neighborsOf(side, sample, diagonals)) {
      if (reached[neighbor]) continue;
      reached[neighbor] = 1;
      levels[neighbor] = Math.max(levels[neighbor], levels[sample]);
      pushHeap(front, neighbor, isLower);
    }
  }
  const dry = [...heights.keys()].filter((i) => water[i] === 0);
  return dry.filter((i) => levels[i] - heights[i] > depth).length / (dry.length || 1);
}

/** The wet samples that have a neighbour with another level of water, or with dry ground below theirs. */
export function findLeaks({ side, heights, water }: Block): number[] {
  const level = (i: number) => heights[i] + water[i];
  const leaks = (i: number, to: number) => water[to] > 0 ? level(to) !== level(i) : level(to) < level(i);
  return [...heights.keys()].filter((i) => water[i] > 0 && neighborsOf(side, i).some((to) => leaks(i, to)));
}
