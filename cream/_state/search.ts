// Finds the cream near a place, by the boxes of strands, then of pieces, then of blocks.

import type { CreamStrand } from "../cream.ts";
import type { Box } from "./boxes.ts";
import type { Settings } from "./material.ts";
import { BLOCK_SEGMENTS, isFused, type Piece } from "./pieces.ts";
import { type Carriers, invertPose, moveBox } from "./poses.ts";
import { SPHERE_SIZE, type Spheres } from "./sphere.ts";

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
  // The box as it is for the last strand's carrier and material. The tests are spelled out, and height goes first.
  // Beginning as fractions keeps the numbers unboxed.
  let carrier = 0, margin = radii * settings.radius, x0 = 0.5, y0 = 0.5, z0 = 0.5, x1 = 0.5, y1 = 0.5, z1 = 0.5;
  for (let s = 0, material: CreamStrand["material"] | undefined; s < strands.length; s++) {
    const strand = strands[s];
    if (strand.material !== material || (strand.carrier !== carrier && strand.carrier >= 0)) {
      material = strand.material;
      carrier = Math.max(strand.carrier, 0);
      margin = radii * (material ?? settings).radius;
      const box = boxes[carrier];
      x0 = box[0] - margin, y0 = box[1] - margin, z0 = box[2] - margin;
      x1 = box[3] + margin, y1 = box[4] + margin, z1 = box[5] + margin;
    }
    const b = strand.bounds, hasBox = strand.resting && strand.carrier === carrier;
    if (hasBox && (b[4] < y0 || b[1] > y1 || b[3] < x0 || b[0] > x1 || b[5] < z0 || b[2] > z1)) continue;
    searchPieces(s, strand.pieces, boxes, margin, visit);
  }
}

function searchPieces(
  strand: number,
  pieces: readonly Piece[],
  boxes: readonly Box[],
  margin: number,
  visit: Visit,
): void {
  const block = BLOCK_SEGMENTS * SPHERE_SIZE;
  for (let i = 0; i < pieces.length; i++) {
    const piece = pieces[i], b = piece.bounds, box = boxes[piece.carrier > 0 ? piece.carrier : 0];
    const x0 = box[0] - margin, y0 = box[1] - margin, z0 = box[2] - margin;
    const x1 = box[3] + margin, y1 = box[4] + margin, z1 = box[5] + margin;
    if (b[4] < y0 || b[1] > y1 || b[3] < x0 || b[0] > x1 || b[5] < z0 || b[2] > z1) continue;
    const last = piece.spheres.length - SPHERE_SIZE;
    if (!isFused(piece)) visit(strand, i, 0, last);
    for (let at = 6, from = 0; at < b.length; at += 6, from += block) {
      if (b[at + 3] < x0 || b[at] > x1 || b[at + 5] < z0 || b[at + 2] > z1 || b[at + 4] < y0 || b[at + 1] > y1) {
        continue;
      }
      visit(strand, i, from, Math.min(from + block, last));
    }
  }
}

/**
 * The offset of the first sphere of the first segment, from the sphere at `from` toward that at `to`, which may come
 * within `margin` of a box; or `to`, if none does. Either may be the greater.
 */
export function skipSegments(spheres: Spheres, from: number, to: number, box: Box, margin: number): number {
  const x0 = box[0] - margin, y0 = box[1] - margin, z0 = box[2] - margin;
  const x1 = box[3] + margin, y1 = box[4] + margin, z1 = box[5] + margin;
  const step = to > from ? SPHERE_SIZE : -SPHERE_SIZE;
  // Each bit is a side of the box that a sphere is beyond, as in Cohen and Sutherland's clipping.
  for (let at = from, before = -1;; at += step) {
    const x = spheres[at], y = spheres[at + 1], z = spheres[at + 2];
    const sides = +(x < x0) | +(x > x1) << 1 | +(y < y0) << 2 | +(y > y1) << 3 | +(z < z0) << 4 | +(z > z1) << 5;
    if ((sides & before) === 0) return at === from ? from : at - step;
    if (at === to) return to;
    before = sides;
  }
}
