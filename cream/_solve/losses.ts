// Notes where stuck cream may have lost its support, because a collider has gone or changed, or a rope has moved.

import { isSameList, loadCollider, type Placed } from "../_colliders/placed.ts";
import type { Box } from "../_state/boxes.ts";
import { closeExcerpt, openExcerpt, unstick } from "../_state/edit.ts";
import { addGaps } from "../_state/gaps.ts";
import { hasRider, type Piece, worldBox } from "../_state/pieces.ts";
import { type Carriers, MIXED } from "../_state/poses.ts";
import { CARRIER, LANDED, SPHERE_SIZE, type Spheres, STICKING } from "../_state/sphere.ts";
import { RESTING_TIME } from "../_state/waking.ts";
import type { Cream, CreamStrand } from "../cream.ts";
import type { Particles } from "./particles.ts";
import type { Tick } from "./tick.ts";

/** The state's strands, with the cream that rode on a carrier that is not `kept` let go. */
export function dropRiders({ strands, carriers }: Cream, kept: Carriers, gaps: Box[]): CreamStrand[] {
  if (kept === carriers) return strands.slice();
  const isLost = (carrier: number) => carrier > 0 && !kept[carrier];
  const isAffected = (piece: Piece) => piece.carrier === MIXED ? hasRider(piece, isLost) : isLost(piece.carrier);
  return strands.map((strand) => {
    const first = strand.pieces.findIndex(isAffected);
    if (first < 0) return strand;
    const last = strand.pieces.findLastIndex(isAffected);
    const excerpt = openExcerpt(strand, first, last, carriers), { spheres } = excerpt;
    for (const piece of strand.pieces.filter(isAffected)) gaps.push(worldBox(piece, carriers));
    for (let at = 0; at < spheres.length; at += SPHERE_SIZE) {
      if (!isLost(spheres[at + CARRIER])) continue;
      if (spheres[at + STICKING] >= LANDED) unstick(spheres, at, carriers, 0);
      spheres[at + CARRIER] = 0;
    }
    return closeExcerpt(excerpt, carriers);
  });
}

/** Adds a gap around the cream on each carrier whose shape has changed, which may have left it in the air. */
export function noteReshaped(state: Cream, placed: readonly Placed[], kept: Carriers, gaps: Box[]): void {
  for (const saved of kept.length > 1 ? state.colliders : []) {
    const { carrier, shape } = loadCollider(saved);
    const now = kept[carrier] && placed.find((each) => each.carrier === carrier);
    if (!now || isSameList(now.shape.numbers, shape.numbers)) continue;
    for (const piece of state.strands.flatMap(({ pieces }) => pieces)) {
      if (piece.carrier === carrier || piece.carrier === MIXED) gaps.push(worldBox(piece, kept));
    }
  }
}

/** A rope that has lain still for long enough to have cream set on it, with its spheres as the tick begins. */
type StillRope = readonly [strand: CreamStrand, spheres: Spheres];

export function findStillRopes({ runs }: Particles, { strands, settings }: Tick): StillRope[] {
  const ropes: StillRope[] = [];
  for (const { strand, piece, material } of runs) {
    // One that has just woken has not begun to count.
    const seconds = strands[strand].lingering?.seconds ?? Infinity;
    if (material.stickiness === 0 && seconds > RESTING_TIME / 2) ropes.push([strands[strand], piece.spheres]);
  }
  return ropes.length > 0 && strands.some(({ material }) => (material ?? settings).stickiness > 0) ? ropes : [];
}

/** Adds gaps along each of those ropes that has since left its place. Cream sets on a rope, but does not ride on it. */
export function noteRopesMoved(ropes: readonly StillRope[], { strands, settings, gaps }: Tick): void {
  for (const [{ id, material }, spheres] of ropes) {
    const hasStayed = strands.find((strand) => strand.id === id)?.lingering?.seconds;
    if (!hasStayed) addGaps(gaps, spheres, (material ?? settings).radius);
  }
}
