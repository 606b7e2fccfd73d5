// Finds the still cream that moving cream may reach in a tick: by boxes, and then segment by segment.

import { length } from "../../_internal/vec3.ts";
import { type Box, centerOfBox, growBox, radiusOfBox, unite } from "../_state/boxes.ts";
import { reachOf } from "../_state/material.ts";
import type { Piece } from "../_state/pieces.ts";
import { isMoving, velocityAt } from "../_state/poses.ts";
import { boxOnCarriers, searchCream, skipSegments, type Visit } from "../_state/search.ts";
import { LANDED, SPHERE_SIZE, STICKING, VELOCITY } from "../_state/sphere.ts";
import type { Tick } from "./tick.ts";

/** Up to so many moving pieces, such as sprays far apart, are worth a box each. */
const MOST_BOXES = 16;
/** Half of no material's reach is more than so many of its radii. */
const HALF_REACH_RADII = 1.125;

/** How far gravity bends a path away from a straight line in a tick. */
export function sagOf({ settings, duration }: Tick): number {
  return length(settings.gravity) * duration * duration / 2;
}

/** Visits each stretch of a still piece that a moving one may reach. */
export function findObstacles(tick: Tick, moving: readonly { strand: number; piece: Piece }[], visit: Visit): void {
  const { strands, settings, carriers, duration } = tick, sag = sagOf(tick);
  const swept = moving.map(({ strand, piece }) =>
    growBox(sweptBox(piece, duration), reachOf(strands[strand].material ?? settings) / 2 + sag)
  ).filter((box) => box[0] <= box[3]);
  if (swept.length === 0) return;

  // On a carrier that moves, a box also has to hold what the carrier brings into it.
  const onCarriers = (box: Box) =>
    boxOnCarriers(box, carriers).map((local, i) => {
      const carrier = carriers[i];
      if (!isMoving(carrier)) return local;
      const speed = length(velocityAt(carrier, centerOfBox(box))) + length(carrier!.spin) * radiusOfBox(box);
      return growBox(local, speed * duration);
    });
  const all = onCarriers(swept.reduce(unite));
  const each = swept.length > 1 && swept.length <= MOST_BOXES ? swept.map(onCarriers) : [all];

  searchCream(strands, settings, all, HALF_REACH_RADII, (s, i, from, to) => {
    const { resting, material, pieces } = strands[s], { spheres, settled, carrier } = pieces[i];
    if (!(resting || settled)) return;
    const margin = reachOf(material ?? settings) / 2;
    let first = to, last = from;
    for (const boxes of each) {
      const box = boxes[carrier > 0 ? carrier : 0], start = skipSegments(spheres, from, to, box, margin);
      if (start === to) continue;
      first = Math.min(first, start);
      last = Math.max(last, skipSegments(spheres, to, start, box, margin));
    }
    if (first < last) visit(s, i, first, last);
  });
}

/** The box that the free spheres of a piece sweep in this tick, with their neighbours. */
function sweptBox({ spheres }: Piece, duration: number): Box {
  const box = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (let at = 0; at < spheres.length; at += SPHERE_SIZE) {
    const isFree = spheres[at + STICKING] < LANDED || spheres[Math.max(at - SPHERE_SIZE, 0) + STICKING] < LANDED ||
      spheres[Math.min(at + SPHERE_SIZE, spheres.length - SPHERE_SIZE) + STICKING] < LANDED;
    for (let axis = 0; isFree && axis < 3; axis++) {
      const now = spheres[at + axis], later = now + spheres[at + VELOCITY + axis] * duration;
      box[axis] = Math.min(box[axis], now, later);
      box[axis + 3] = Math.max(box[axis + 3], now, later);
    }
  }
  return box;
}
