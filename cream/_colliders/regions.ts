// Colliders as regions: the part of each strand that one may reach.

import { centerOfBox, radiusOfBox } from "../_state/boxes.ts";
import { type Excerpt, openExcerpt } from "../_state/edit.ts";
import { type Piece, worldBox } from "../_state/pieces.ts";
import type { Carriers } from "../_state/poses.ts";
import type { CreamStrand } from "../cream.ts";
import { distanceInWorld } from "./placed.ts";
import type { Collider } from "./read_collider.ts";

/** Opens the pieces of a strand that may be in a region, if any may. */
export function openWithin(strand: CreamStrand, { shape, pose }: Collider, carriers: Carriers): Excerpt | undefined {
  const mayMeet = (piece: Piece) => {
    const box = worldBox(piece, carriers), radius = radiusOfBox(box);
    return distanceInWorld(shape, pose, centerOfBox(box), radius) <= 1.01 * radius;
  };
  const first = strand.pieces.findIndex(mayMeet);
  return first < 0 ? undefined : openExcerpt(strand, first, strand.pieces.findLastIndex(mayMeet), carriers);
}
