// Colliders as regions: the part of each strand that one may reach.

import { centerOfBox, radiusOfBox } from "../_state/boxes.ts";
import { type Excerpt, openExcerpt } from "../_state/edit.ts";
import { type Piece, worldBox } from "../_state/pieces.ts";
import { type Carriers, MIXED } from "../_state/poses.ts";
import type { CreamStrand } from "../cream.ts";
import { distanceInWorld } from "./placed.ts";
import type { Collider } from "./read_collider.ts";

const ROUNDING = 1.01;

/**
 * Opens the pieces of a strand that may be in a region, if any may. With a `margin`, it opens only those that may be so
 * near to the region's surface.
 */
export function openWithin(
  strand: CreamStrand,
  { shape, pose }: Collider,
  carriers: Carriers,
  margin?: number,
): Excerpt | undefined {
  const mayMeet = (part: Piece | CreamStrand) => {
    const box = worldBox(part, carriers), reach = ROUNDING * radiusOfBox(box) + (margin ?? 0);
    const distance = distanceInWorld(shape, pose, centerOfBox(box), reach);
    return distance <= reach && (margin === undefined || distance >= -reach);
  };
  if (strand.resting && strand.carrier !== MIXED && !mayMeet(strand)) return;
  const first = strand.pieces.findIndex(mayMeet);
  return first < 0 ? undefined : openExcerpt(strand, first, strand.pieces.findLastIndex(mayMeet), carriers);
}
