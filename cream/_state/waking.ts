// Wakes resting strands that have loose spheres. Stuck cream never wakes.

import type { CreamStrand } from "../cream.ts";
import { type Box, boxesMeet } from "./boxes.ts";
import type { Settings } from "./material.ts";
import type { Piece } from "./pieces.ts";
import { CALM, SPHERE_SIZE } from "./sphere.ts";

/** The seconds for which a sphere must be calm before it sticks, or its rope rests. */
export const RESTING_TIME = 0.4;
/** The seconds for which a rope that trembles must stay in one place before it rests. */
export const LINGERING_TIME = 1;
/** A change this near to a rope's axis wakes it, in radii. */
export const WAKING_RADII = 3;
/** A woken rope that has not begun to move in so many seconds rests again. */
const WAKING_TIME = 0.1;

/** A rope that was only `jostled` by another may also rest again as soon, if it trembles but stays where it was. */
export function wake(strand: CreamStrand, jostled = false): CreamStrand {
  if (!strand.resting) return strand;
  const pieces = strand.pieces.map((piece) => {
    if (piece.settled) return piece;
    const spheres = piece.spheres.slice();
    for (let at = 0; at < spheres.length; at += SPHERE_SIZE) spheres[at + CALM] = RESTING_TIME - WAKING_TIME;
    return { ...piece, spheres };
  });
  const seconds = LINGERING_TIME - WAKING_TIME;
  const lingering = jostled && strand.lingering ? { spheres: strand.lingering.spheres, seconds } : null;
  return { ...strand, resting: false, lingering, pieces };
}

/** Wakes the ropes that may lie on what was in some boxes, which is gone or about to move. Each box includes its radius. */
export function wakeAround(strands: readonly CreamStrand[], boxes: readonly Box[], settings: Settings): CreamStrand[] {
  return strands.map((strand) => {
    if (!strand.resting) return strand;
    const margin = (WAKING_RADII - 1) * (strand.material ?? settings).radius;
    const isNear = ({ settled, bounds }: Piece) => !settled && boxes.some((box) => boxesMeet(box, bounds, 0, margin));
    return strand.pieces.some(isNear) ? wake(strand) : strand;
  });
}
