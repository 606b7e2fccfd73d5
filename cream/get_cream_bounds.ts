import type { Vec3 } from "../_internal/types.ts";
import { EMPTY_BOX, unite } from "./_state/boxes.ts";
import type { Piece } from "./_state/pieces.ts";
import { MIXED, moveBox } from "./_state/poses.ts";
import { readCream } from "./_state/read_cream.ts";
import { loadVector } from "./_state/sphere.ts";
import type { Cream, CreamStrand } from "./cream.ts";

/** A box along the axes. */
export interface CreamBounds {
  /** Its least x, y and z. */
  readonly min: Vec3;
  /** Its greatest. */
  readonly max: Vec3;
}

/**
 * Returns a box in the world around all the cream, for culling its mesh, or nothing if there is none. It allows two radii
 * around each sphere's centre, for the curve between them, and is looser around cream on a collider that has turned.
 *
 * @example The box around a strand
 * ```ts
 * import { addCreamStrand, createCream, getCreamBounds } from "@playstd/kit/cream";
 * import { assertEquals } from "@std/assert";
 *
 * const cream = addCreamStrand(createCream({ radius: 0.25 }), [0, 0, 0, 1, 0, 0]);
 *
 * assertEquals(getCreamBounds(cream)?.max, { x: 1.5, y: 0.5, z: 0.5 });
 * ```
 */
export function getCreamBounds(state: Cream): CreamBounds | undefined {
  const { strands, settings, carriers } = readCream("get cream bounds", state);
  if (strands.length === 0) return;
  const boxes = carriers.map(() => EMPTY_BOX.slice());
  const include = ({ carrier, bounds }: Piece | CreamStrand, margin: number) => {
    for (let axis = 0, box = boxes[Math.max(carrier, 0)]; axis < 3; axis++) {
      box[axis] = Math.min(box[axis], bounds[axis] - margin);
      box[axis + 3] = Math.max(box[axis + 3], bounds[axis + 3] + margin);
    }
  };
  for (const strand of strands) {
    const margin = 2 * (strand.material ?? settings).radius;
    if (strand.resting && strand.carrier !== MIXED) include(strand, margin);
    else for (const piece of strand.pieces) include(piece, margin);
  }
  const box = boxes.map((box, i) => i > 0 && box[0] <= box[3] ? moveBox(carriers[i]!, box) : box).reduce(unite);
  return { min: loadVector(box, 0), max: loadVector(box, 3) };
}
