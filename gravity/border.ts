// Makes force-field borders, and names the types that the other border functions take.

import { checkBetween, checkObject, checkPositive, wrongValue } from "../_internal/check.ts";
import { checkCorners } from "./_border/read.ts";
import type { Border, BorderBody, BorderCorner, BorderOptions } from "./_border/types.ts";
import { sideOfLine, signedArea } from "./_border/walls.ts";

export type { Border, BorderBody, BorderCorner, BorderOptions };

const ACTION = "create a border";
const SHORTEST_WALL = 1e-12;

function readCorners(corners: readonly BorderCorner[]): BorderCorner[] {
  checkCorners(ACTION, "corners", corners);
  // Adding 0 turns −0 into 0, as JSON would.
  const copies = corners.map(({ x, z }) => ({ x: x + 0, z: z + 0 }));
  return copies.filter(({ x, z }, i) => {
    const next = copies[(i + 1) % copies.length];
    return Math.abs(next.x - x) + Math.abs(next.z - z) >= SHORTEST_WALL;
  });
}

/** Whether the point `p` lies on the segment from `a` to `b`. */
function liesOn(a: BorderCorner, b: BorderCorner, p: BorderCorner): boolean {
  return sideOfLine(a, b, p) === 0 && (p.x - a.x) * (p.x - b.x) + (p.z - a.z) * (p.z - b.z) <= 0;
}

/** A polygon that meets itself has no clear inside. */
function checkSimple(corners: readonly BorderCorner[]): void {
  const count = corners.length;
  for (let i = 0; i < count; i++) {
    const a = corners[i], b = corners[(i + 1) % count];
    for (let j = 0; j < count; j++) {
      if (j === i || j === (i + 1) % count) continue;
      const c = corners[j], d = corners[(j + 1) % count];
      const crosses = sideOfLine(a, b, c) * sideOfLine(a, b, d) < 0 && sideOfLine(c, d, a) * sideOfLine(c, d, b) < 0;
      if (crosses || liesOn(a, b, c)) {
        throw new RangeError(`Cannot ${ACTION}: the walls from (${a.x}, ${a.z}) and (${c.x}, ${c.z}) cross or overlap`);
      }
    }
  }
}

/**
 * Returns a force-field border along a polygon of up to 2,000 corners, wound either way. It may be concave, but must
 * not cross itself. A corner that the next one repeats is dropped.
 *
 * @example An L-shaped yard
 * ```ts
 * import { createBorder } from "@playstd/kit/gravity/motion";
 * import { assertEquals } from "@std/assert";
 *
 * const corners = [[0, 0], [20, 0], [20, 10], [10, 10], [10, 20], [0, 20]].map(([x, z]) => ({ x, z }));
 * assertEquals(createBorder(corners, { restitution: 0.5 }).corners.length, 6);
 * ```
 */
export function createBorder(corners: readonly BorderCorner[], options: BorderOptions = {}): Border {
  const kept = readCorners(corners);
  checkObject(ACTION, { options });
  const { restitution = 0, glowDistance = 5 } = options;
  checkBetween(ACTION, { restitution }, 0, 1);
  checkPositive(ACTION, { glowDistance });
  if (kept.length < 3) throw wrongValue(ACTION, "the number of different corners", "3 or more", kept.length);
  checkSimple(kept);
  if (signedArea(kept) === 0) throw wrongValue(ACTION, "the area inside the corners", "positive", 0);
  return { version: 1, corners: kept, restitution, glowDistance };
}
