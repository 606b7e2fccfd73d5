// Triangle meshes and poses that the tests and the benchmarks share.

import { vec3 } from "../../_internal/vec3.ts";
import type { Quat, Vec3 } from "../../cream/mod.ts";

export interface Triangles {
  positions: Float32Array;
  indices: Uint32Array;
}

/** A surface of `columns` by `rows` cells, over u and v from 0 to 1. */
export function sheet(columns: number, rows: number, place: (u: number, v: number) => Vec3): Triangles {
  const positions = new Float32Array(3 * (columns + 1) * (rows + 1)), indices = new Uint32Array(6 * columns * rows);
  for (let row = 0, at = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++, at++) {
      const { x, y, z } = place(column / columns, row / rows), below = at + columns + 1;
      positions.set([x, y, z], 3 * at);
      if (row < rows && column < columns) indices.set([at, below, below + 1, at, below + 1, at + 1], 6 * (at - row));
    }
  }
  return { positions, indices };
}

/** A ball at the origin, of twice `sides` squared triangles. Those at its poles have no area. */
export function ball(radius: number, sides: number): Triangles {
  return sheet(sides, sides, (u, v) => {
    const across = radius * Math.sin(Math.PI * v);
    return vec3(across * Math.cos(2 * Math.PI * u), radius * Math.cos(Math.PI * v), across * Math.sin(2 * Math.PI * u));
  });
}

/** Several meshes as one list of triangles, with no indices. */
export function soup(...meshes: Triangles[]): { positions: number[] } {
  return {
    positions: meshes.flatMap(({ positions, indices }) =>
      [...indices].flatMap((i) => [...positions.subarray(3 * i, 3 * i + 3)])
    ),
  };
}

export function aboutY(angle: number): Quat {
  return { x: 0, y: Math.sin(angle / 2), z: 0, w: Math.cos(angle / 2) };
}
