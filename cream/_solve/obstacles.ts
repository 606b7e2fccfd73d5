// Finds the still cream that moving cream may reach in a tick: by the boxes of strands, pieces and blocks, then by segments.

import { pairingDistance } from "./distances.ts";
import { BLOCK_SEGMENTS, GRIP, isFused, LANDED, type Piece, SPHERE_SIZE, unite, VELOCITY } from "../_state/pieces.ts";
import type { Tick } from "./tick.ts";

/** Up to so many moving pieces, such as sprays far apart, are worth a box each. */
const MOST_BOXES = 16;

/** Reports each stretch of a still piece that a moving one may reach, as offsets into its spheres. */
export function findObstacles(
  { strands, settings, duration }: Tick,
  moving: readonly Piece[],
  report: (strand: number, piece: number, from: number, to: number) => void,
): void {
  const reach = pairingDistance(settings, duration);
  const groups = moving.length <= MOST_BOXES ? moving.map((piece) => [piece]) : [moving];
  const boxes = groups.map((pieces) => sweptBounds(pieces, duration, reach)), all = boxes.reduce(unite);
  const left = all[0], bottom = all[1], back = all[2], right = all[3], top = all[4], front = all[5];
  // This test is the only work that grows with the settled cream, so it is spelled out, and height goes first.
  const misses = (b: readonly number[], at: number) =>
    b[at + 4] < bottom || b[at + 1] > top || b[at + 3] < left || b[at] > right || b[at + 5] < back || b[at + 2] > front;

  const search = (s: number, i: number, from: number, to: number) => {
    const { spheres } = strands[s].pieces[i];
    while (from < to && !segmentMeets(spheres, from, boxes)) from += SPHERE_SIZE;
    while (from < to && !segmentMeets(spheres, to - SPHERE_SIZE, boxes)) to -= SPHERE_SIZE;
    if (from < to) report(s, i, from, to + SPHERE_SIZE);
  };

  const block = BLOCK_SEGMENTS * SPHERE_SIZE;
  for (let s = 0; s < strands.length; s++) {
    if (strands[s].resting && misses(strands[s].bounds, 0)) continue;
    const { resting, pieces } = strands[s];
    for (let i = 0; i < pieces.length; i++) {
      const piece = pieces[i], { bounds } = piece;
      if (misses(bounds, 0) || !(resting || piece.settled)) continue;
      const last = piece.spheres.length - SPHERE_SIZE;
      if (!isFused(piece)) search(s, i, 0, last);
      for (let at = 6, from = 0; at < bounds.length; at += 6, from += block) {
        if (!misses(bounds, at)) search(s, i, from, Math.min(from + block, last));
      }
    }
  }
}

/** The box that the free spheres of some pieces sweep in this tick, with their neighbours, grown by `reach`. */
function sweptBounds(pieces: readonly Piece[], duration: number, reach: number): number[] {
  const bounds = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (const { spheres } of pieces) {
    for (let at = 0; at < spheres.length; at += SPHERE_SIZE) {
      const isFree = spheres[Math.max(at - SPHERE_SIZE, 0) + GRIP] < LANDED || spheres[at + GRIP] < LANDED ||
        spheres[Math.min(at + SPHERE_SIZE, spheres.length - SPHERE_SIZE) + GRIP] < LANDED;
      for (let axis = 0; isFree && axis < 3; axis++) {
        const now = spheres[at + axis], later = now + spheres[at + VELOCITY + axis] * duration;
        bounds[axis] = Math.min(bounds[axis], now - reach, later - reach);
        bounds[axis + 3] = Math.max(bounds[axis + 3], now + reach, later + reach);
      }
    }
  }
  return bounds;
}

function segmentMeets(spheres: Float64Array, at: number, boxes: readonly number[][]): boolean {
  const next = at + SPHERE_SIZE;
  for (const box of boxes) {
    let axis = 0;
    for (; axis < 3; axis++) {
      const a = spheres[at + axis], b = spheres[next + axis], low = box[axis], high = box[axis + 3];
      if ((a < low && b < low) || (a > high && b > high)) break;
    }
    if (axis === 3) return true;
  }
  return false;
}
