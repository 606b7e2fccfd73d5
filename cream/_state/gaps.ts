// A gap is a place where cream has gone or come loose. The next step asks the stuck cream there what holds it up.

import type { Vec3 } from "../../_internal/types.ts";
import { type Box, boxOfSpheres, growBox } from "./boxes.ts";
import { SPHERE_SIZE, type Spheres } from "./sphere.ts";

/** A longer stretch gets several boxes, since one would take in much cream that it never touched. */
const SEGMENTS_A_GAP = 6;

/**
 * A sphere that a blade has just passed. What lies beyond the blade no longer holds it up.
 * @internal
 */
export interface CutSide {
  /** The sphere's id. */
  readonly sphere: number;
  /** From its centre to the nearest point of the blade. If this is zero, only its strand holds it up. */
  readonly toBlade: Vec3;
}

/** Adds boxes around each stretch of chosen spheres, and the segments that lead to it. They must be in the world. */
export function addGaps(
  gaps: Box[],
  spheres: Spheres,
  radius: number,
  isChosen: (index: number) => boolean = () => true,
): void {
  const count = spheres.length / SPHERE_SIZE;
  for (let first = 0, i = 0; i < count; i++) {
    if (!isChosen(i)) first = i + 1;
    else if (i === count - 1 || !isChosen(i + 1) || i - first === SEGMENTS_A_GAP) {
      const stretch = spheres.subarray(Math.max(first - 1, 0) * SPHERE_SIZE, (i + 2) * SPHERE_SIZE);
      gaps.push(growBox(boxOfSpheres(stretch), radius));
      first = i + 1;
    }
  }
}
