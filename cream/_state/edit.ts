// Changes to a strand that no substep makes: unsticking spheres, parting segments and taking spheres out.

import { add, scale } from "../../_internal/vec3.ts";
import type { CreamEvent, CreamRemoval, CreamStrand } from "../cream.ts";
import { capEnd } from "./frames.ts";
import type { Material } from "./material.ts";
import { carve, isSettled, joinPieces, type Piece, withPieces } from "./pieces.ts";
import { type Carriers, loadMotion } from "./poses.ts";
import { CALM, CARRIER, ID, loadVector, SPHERE_SIZE, type Spheres, STICKING, storeVector, VELOCITY } from "./sphere.ts";

/** A copy of the spheres of a strand's pieces from `from` up to `to`, in the world, to be changed and put back. */
export interface Excerpt {
  readonly strand: CreamStrand;
  readonly from: number;
  readonly to: number;
  readonly spheres: Spheres;
}

/** What `sever` does with a sphere. */
export const KEEP = 0, PART_AFTER = 1, REMOVE = 2;

/** Opens the pieces from `first` to `last`, and two more on each side, so that no change reaches the excerpt's ends. */
export function openExcerpt(strand: CreamStrand, first: number, last: number, carriers: Carriers): Excerpt {
  const from = Math.max(first - 2, 0), to = Math.min(last + 3, strand.pieces.length);
  return { strand, from, to, spheres: joinPieces(strand.pieces.slice(from, to), carriers) };
}

/** The strand with its excerpt put back, awake unless all of it is stuck. */
export function closeExcerpt({ strand, from, to, spheres }: Excerpt, carriers: Carriers): CreamStrand {
  return rebuild(strand, strand.pieces.slice(0, from).concat(carve(spheres, carriers), strand.pieces.slice(to)));
}

function rebuild(strand: CreamStrand, pieces: Piece[]): CreamStrand {
  return withPieces({ ...strand, resting: false, lingering: null }, pieces, strand.feed === null && isSettled(pieces));
}

/** Frees a sphere, which cannot stick for `duration` seconds. It keeps the velocity of what it rode on. */
export function unstick(spheres: Spheres, at: number, carriers: Carriers, duration: number): void {
  storeVector(spheres, at + VELOCITY, loadMotion(spheres, at, carriers).velocity);
  spheres[at + STICKING] = 0 - duration;
  spheres[at + CALM] = spheres[at + CARRIER] = 0;
}

/**
 * Returns what is left of a strand when each sphere of an excerpt meets its fate, with the new ends closed. A sphere
 * that is left on its own is removed too. The oldest part keeps the strand's id.
 */
export function sever(
  { strand, from, to, spheres }: Excerpt,
  fates: Uint8Array,
  material: Material,
  carriers: Carriers,
  events: (CreamEvent | CreamRemoval)[],
): CreamStrand[] {
  const parts: CreamStrand[] = [], last = fates.length - 1;
  for (let first = 0, i = 0, end = 0; i <= last; i++) {
    if (i < last && fates[i] === KEEP && fates[i + 1] !== REMOVE) continue;
    const start = first * SPHERE_SIZE, part = spheres.slice(start, (i + 1) * SPHERE_SIZE);
    if (first === i) {
      events.push({ type: "remove", strand: strand.id, sphere: part[ID], position: loadVector(part, 0) });
    } else {
      if (first > 0) capEnd(part, 0, material);
      if (i < last) capEnd(part, part.length - SPHERE_SIZE, material);
      const id = parts.length > 0 ? part[ID] : strand.id;
      if (parts.length > 0) {
        const position = scale(add(loadVector(spheres, end), loadVector(spheres, start)), 0.5);
        events.push({ type: "break", strand: parts[parts.length - 1].id, newStrand: id, position });
      }
      const before = first === 0 ? strand.pieces.slice(0, from) : [], after = i === last ? strand.pieces.slice(to) : [];
      const feed = i === last ? strand.feed : null;
      parts.push(rebuild({ ...strand, id, feed }, before.concat(carve(part, carriers), after)));
      end = i * SPHERE_SIZE;
    }
    first = i + 1;
  }
  if (parts.length === 0) events.push({ type: "drop", strand: strand.id });
  return parts;
}

export function sortByAge(strands: CreamStrand[]): CreamStrand[] {
  return strands.sort((a, b) => a.id - b.id);
}
