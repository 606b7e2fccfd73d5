// Finds the cream near a place, by the boxes of strands, then of pieces, then of blocks.

import type { CreamStrand } from "../cream.ts";
import { type Box, boxesMeet } from "./boxes.ts";
import type { Settings } from "./material.ts";
import { BLOCK_SEGMENTS, isFused } from "./pieces.ts";
import { type Carriers, invertPose, moveBox } from "./poses.ts";
import { SPHERE_SIZE } from "./sphere.ts";

/** Receives the indices of a strand and of its piece, and the offsets of a stretch's first and last spheres. */
export type Visit = (strand: number, piece: number, from: number, to: number) => void;

/** A box in the world, in the coordinates of each carrier. */
export function boxOnCarriers(box: Box, carriers: Carriers): Box[] {
  return carriers.map((carrier) => carrier ? moveBox(invertPose(carrier), box) : box);
}

/**
 * Visits each stretch of cream whose box comes within so many of its own radii of a box, which is given in the
 * coordinates of each carrier. This is the only work of a step that grows with the settled cream.
 */
export function searchCream(
  strands: readonly CreamStrand[],
  settings: Settings,
  boxes: readonly Box[],
  radii: number,
  visit: Visit,
): void {
  const block = BLOCK_SEGMENTS * SPHERE_SIZE;
  for (let s = 0; s < strands.length; s++) {
    const strand = strands[s], margin = radii * (strand.material ?? settings).radius;
    if (strand.resting && strand.carrier >= 0 && !boxesMeet(boxes[strand.carrier], strand.bounds, 0, margin)) continue;
    const { pieces } = strand;
    for (let i = 0; i < pieces.length; i++) {
      const piece = pieces[i], { bounds } = piece, box = boxes[piece.carrier > 0 ? piece.carrier : 0];
      if (!boxesMeet(box, bounds, 0, margin)) continue;
      const last = piece.spheres.length - SPHERE_SIZE;
      if (!isFused(piece)) visit(s, i, 0, last);
      const x0 = box[0] - margin, y0 = box[1] - margin, z0 = box[2] - margin;
      const x1 = box[3] + margin, y1 = box[4] + margin, z1 = box[5] + margin;
      for (let at = 6, from = 0; at < bounds.length; at += 6, from += block) {
        if (bounds[at + 3] < x0 || bounds[at] > x1 || bounds[at + 5] < z0 || bounds[at + 2] > z1) continue;
        if (bounds[at + 4] >= y0 && bounds[at + 1] <= y1) visit(s, i, from, Math.min(from + block, last));
      }
    }
  }
}
