// Parts a strand where it has stuck to two things that then move apart.

import { openExcerpt, PART_AFTER, sever, sortByAge } from "../_state/edit.ts";
import { addGaps } from "../_state/gaps.ts";
import type { Piece } from "../_state/pieces.ts";
import { MIXED } from "../_state/poses.ts";
import { DISTANCE, separation } from "../_state/ring.ts";
import { CARRIER, LANDED, SPHERE_SIZE, type Spheres, STICKING } from "../_state/sphere.ts";
import type { CreamEvent, CreamRemoval, CreamStrand } from "../cream.ts";
import type { Particles } from "./particles.ts";
import type { Tick } from "./tick.ts";

/** A segment whose ends have landed on different things tears at this many times its length. */
const TEARING_STRETCH = 1.5;

export function tearStrands({ runs }: Particles, tick: Tick): void {
  if (!runs.some(({ piece }) => piece.carrier === MIXED) || !tick.strands.some(isTorn)) return;
  tick.strands = sortByAge(tick.strands.flatMap((strand) => isTorn(strand) ? tear(strand, tick) : strand));
}

function isTorn({ carrier, pieces }: CreamStrand): boolean {
  return carrier === MIXED && pieces.some(hasTear);
}

function hasTear({ carrier, spheres }: Piece): boolean {
  for (let at = 0; carrier === MIXED && at < spheres.length - SPHERE_SIZE; at += SPHERE_SIZE) {
    if (isTornAt(spheres, at)) return true;
  }
  return false;
}

function isTornAt(spheres: Spheres, at: number): boolean {
  const next = at + SPHERE_SIZE;
  return spheres[at + CARRIER] !== spheres[next + CARRIER] &&
    Math.min(spheres[at + STICKING], spheres[next + STICKING]) >= LANDED &&
    separation(spheres, at, next) > TEARING_STRETCH * (spheres[next + DISTANCE] - spheres[at + DISTANCE]);
}

function tear(strand: CreamStrand, { settings, nextCarriers, gaps, events }: Tick): CreamStrand[] {
  const excerpt = openExcerpt(strand, 0, strand.pieces.length, nextCarriers), { spheres } = excerpt;
  const fates = new Uint8Array(spheres.length / SPHERE_SIZE), material = strand.material ?? settings;
  for (let i = 0; i < fates.length - 1; i++) if (isTornAt(spheres, i * SPHERE_SIZE)) fates[i] = PART_AFTER;
  addGaps(gaps, spheres, material.radius, (i) => fates[i] === PART_AFTER);
  const happened: (CreamEvent | CreamRemoval)[] = [], parts = sever(excerpt, fates, material, nextCarriers, happened);
  events.push(...happened.filter((event) => event.type !== "remove"));
  return parts;
}
