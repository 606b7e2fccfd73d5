// Joins a tile's mesh to those of coarser tiles beside it. Toward such a neighbour, the heights and normals fade into
// the coarser level's, and on the edge itself every second vertex is left out, so both meshes have the very same edge.

import { smoothstep } from "../_erode/grid.ts";

/** The tiles around a tile, as steps in column and row. Bit n of a `coarser` mask stands for the nth. */
export const NEIGHBORS: readonly (readonly [number, number])[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
const [WEST, EAST, NORTH, SOUTH] = [1, 2, 4, 8];

/**
 * The share of a tile's side over which it fades. It must not pass a half: that is the least distance from the edge
 * that a tile shares with a finer one to a tile that is coarser still.
 */
const FADE = 0.25;

/** How much of the coarser level shows at a sample: 1 where the tile touches a coarser one. */
export function getCoarseShare(coarser: number, cells: number, x: number, z: number): number {
  let nearest = Infinity;
  for (let n = 0; coarser >> n !== 0; n++) {
    if (!(coarser >> n & 1)) continue;
    const [column, row] = NEIGHBORS[n];
    const acrossX = column < 0 ? x : column * (cells - x), acrossZ = row < 0 ? z : row * (cells - z);
    nearest = Math.min(nearest, acrossX * acrossX + acrossZ * acrossZ);
  }
  return 1 - smoothstep(Math.sqrt(nearest), 0, FADE * cells);
}

/** The coarser level's height and slopes at a sample. `heights` is `surroundings.coarser`. */
export function sampleCoarser(heights: Float32Array, cells: number, cellSize: number, x: number, z: number): number[] {
  const side = cells / 2 + 3, indexOf = (column: number, row: number) => ((row >> 1) + 1) * side + (column >> 1) + 1;
  // A sample between coarser ones lies on an edge or a diagonal of their mesh.
  const a = indexOf(x, z), b = indexOf(x + 1, z + 1);
  const slope = (i: number, step: number) => (heights[i + step] - heights[i - step]) / (4 * cellSize);
  return [(heights[a] + heights[b]) / 2, (slope(a, 1) + slope(b, 1)) / 2, (slope(a, side) + slope(b, side)) / 2];
}

/** The vertex that stands in for one: itself, unless it lies between two of a coarser neighbour's. */
export function weld(coarser: number, cells: number, vertex: number): number {
  const x = vertex % (cells + 1), z = (vertex - x) / (cells + 1);
  if (z & 1 && (x === 0 && coarser & WEST || x === cells && coarser & EAST)) return vertex - cells - 1;
  return x & 1 && (z === 0 && coarser & NORTH || z === cells && coarser & SOUTH) ? vertex - 1 : vertex;
}
