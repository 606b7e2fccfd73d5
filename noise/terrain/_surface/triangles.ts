// The triangles over a grid of vertices.

import { createIndices } from "../../../_internal/indices.ts";
import type { Mesh } from "../../../_internal/types.ts";
import { weld } from "./coarser.ts";

/** The vertices around a grid, so that its outside is on the right as seen from above. */
export function listRim(columns: number, rows: number): number[] {
  const rim: number[] = [], last = columns * rows - 1;
  for (let row = 0; row < rows - 1; row++) rim.push(row * columns);
  for (let column = 0; column < columns - 1; column++) rim.push(last - columns + 1 + column);
  for (let row = 0; row < rows - 1; row++) rim.push(last - row * columns);
  for (let column = columns - 1; column > 0; column--) rim.push(column);
  return rim;
}

/**
 * Two triangles a cell, split from its first corner to its last, and two for each step along `rim`, which hang down to
 * the vertices that follow the grid's.
 */
export function triangulate(columns: number, rows: number, coarser: number, rim: readonly number[]): Mesh["indices"] {
  const count = columns * rows;
  const indices = createIndices(count + rim.length, 6 * ((columns - 1) * (rows - 1) + rim.length));
  let n = 0;
  function add(a: number, b: number, c: number): void {
    if (coarser !== 0) {
      a = weld(coarser, columns - 1, a);
      b = weld(coarser, columns - 1, b);
      c = weld(coarser, columns - 1, c);
    }
    if (a === b || b === c || c === a) return;
    indices[n++] = a;
    indices[n++] = b;
    indices[n++] = c;
  }
  for (let row = 0; row < rows - 1; row++) {
    for (let first = row * columns; first < (row + 1) * columns - 1; first++) {
      const last = first + columns + 1;
      add(first, last - 1, last);
      add(first, last, first + 1);
    }
  }
  rim.forEach((vertex, step) => {
    const next = (step + 1) % rim.length;
    indices.set([vertex, count + step, count + next, vertex, count + next, rim[next]], n);
    n += 6;
  });
  return n < indices.length ? indices.slice(0, n) : indices;
}
