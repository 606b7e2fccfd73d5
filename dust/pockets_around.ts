import { borrowVec3, readNumber } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { cellOf } from "./_grid.ts";
import { FARTHEST_INDEX, LONGEST, SHORTEST } from "./_options.ts";

/**
 * Returns the whole indices of the eight grid points around `position`, lowest first with x changing fastest.
 * A point lies at its index times `size`, and its pocket reaches half of `size` each way.
 *
 * @example Below zero
 * ```ts
 * import { pocketsAround } from "@playstd/kit/dust";
 * import { assertEquals } from "@std/assert";
 *
 * const pockets = pocketsAround({ x: -32, y: 32, z: 0 }, 5);
 * assertEquals(pockets[0], { x: -7, y: 6, z: 0 });
 * assertEquals(pockets[7], { x: -6, y: 7, z: 1 });
 * ```
 */
export function pocketsAround(position: Vec3, size: number): Vec3[] {
  readNumber("find pockets", "size", size, SHORTEST, LONGEST);
  borrowVec3("find pockets", "position", position, FARTHEST_INDEX * size);
  const x = cellOf(position.x, size), y = cellOf(position.y, size), z = cellOf(position.z, size);
  return Array.from({ length: 8 }, (_, i) => ({ x: x + (i & 1), y: y + (i >> 1 & 1), z: z + (i >> 2) }));
}
