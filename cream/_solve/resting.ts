// Wakes resting ropes when what holds them changes. Stuck cream never wakes.

import { HOLDING, PARTICLE_SIZE, type Particles, STRAND, TOUCH } from "./particles.ts";
import { boundsMeet, CALM, findSphere, type Piece, SPHERE_SIZE, STUCK } from "../_state/pieces.ts";
import { separation } from "../_state/ring.ts";
import { RESTING_TIME } from "./settle.ts";
import { distanceTo, SDF, type Shape } from "../_colliders/shapes.ts";
import type { Tick } from "./tick.ts";
import type { Cream, CreamPin, CreamStrand } from "../cream.ts";

/** A change this near to a rope wakes it, in radii. */
const WAKING_RADII = 3;
/** A woken rope that has not begun to move in so many seconds rests again. */
const WAKING_TIME = 0.1;

/** The index of the oldest strand that is not resting, or the length of the list. */
export function findFirstAwake(strands: readonly CreamStrand[]): number {
  let i = 0;
  while (i < strands.length && strands[i].resting) i++;
  return i;
}

function wake(strand: CreamStrand): CreamStrand {
  if (!strand.resting) return strand;
  const pieces = strand.pieces.map((piece) => {
    if (piece.settled) return piece;
    const spheres = piece.spheres.slice();
    for (let at = 0; at < spheres.length; at += SPHERE_SIZE) spheres[at + CALM] = RESTING_TIME - WAKING_TIME;
    return { ...piece, spheres };
  });
  return { ...strand, resting: false, pieces };
}

function wakeWhere(strands: readonly CreamStrand[], isDisturbed: (piece: Piece) => boolean): CreamStrand[] {
  return strands.map((strand) =>
    strand.resting && strand.pieces.some((piece) => !piece.settled && isDisturbed(piece)) ? wake(strand) : strand
  );
}

/** The items of each list that are not at the same place in the other. */
function differences<T>(old: readonly T[], now: readonly T[], same: (a: T, b: T) => boolean): T[] {
  const missingFrom = (other: readonly T[]) => (item: T, i: number) => i >= other.length || !same(item, other[i]);
  return old.filter(missingFrom(now)).concat(now.filter(missingFrom(old)));
}

function isNear(numbers: readonly number[], { spheres }: Piece, reach: number): boolean {
  // State cannot keep a function, so one that comes or goes might be anywhere.
  if (numbers[0] === SDF) return true;
  const shape = { numbers, field: null };
  for (let at = 0; at < spheres.length - SPHERE_SIZE; at += SPHERE_SIZE) {
    const next = at + SPHERE_SIZE;
    if (distanceTo(shape, spheres[at], spheres[at + 1], spheres[at + 2]) < reach + separation(spheres, at, next)) {
      return true;
    }
  }
  return false;
}

/** A copy of the list of strands, with those awake that are near a collider or a pin that has changed. */
export function wakeForInput(state: Cream, shapes: readonly Shape[], pins: readonly CreamPin[]): CreamStrand[] {
  const colliders = shapes.map(({ numbers }) => numbers), reach = WAKING_RADII * state.settings.radius;
  const moved = differences(state.colliders, colliders, (a, b) => a.every((value, i) => value === b[i]));
  const repinned = differences(
    state.pins,
    pins,
    ({ sphere, position: a }, { sphere: other, position: b }) =>
      sphere === other && a.x === b.x && a.y === b.y && a.z === b.z,
  );
  if (moved.length + repinned.length === 0) return state.strands.slice();

  const loose = (strand: CreamStrand) => strand.pieces.filter(({ settled }) => !settled);
  if (!state.strands.some((strand) => strand.resting && loose(strand).length > 0)) return state.strands.slice();
  const disturbed = state.strands.flatMap(loose).filter((piece) =>
    repinned.some(({ sphere }) => findSphere(piece.spheres, sphere) >= 0) ||
    moved.some((numbers) => isNear(numbers, piece, reach))
  );
  // The ropes around wake too, since one that is drawn out from under them may be too slow to do it.
  return wakeAround(state.strands, disturbed, state.settings.radius);
}

/** Wakes the ropes that may lie on some pieces, which have gone or are about to move. */
export function wakeAround(strands: readonly CreamStrand[], pieces: readonly Piece[], radius: number): CreamStrand[] {
  return wakeWhere(
    strands,
    ({ bounds }) => pieces.some((piece) => boundsMeet(bounds, piece.bounds, WAKING_RADII * radius)),
  );
}

/** Wakes the resting ropes that the solver found a moving segment near. Call it before the strands' indices change. */
export function wakeTouched({ data, end }: Particles, { strands }: Tick): void {
  for (let p = end; p < data.length; p += PARTICLE_SIZE) {
    if (data[p + TOUCH] > 0 && data[p + HOLDING] !== STUCK) strands[data[p + STRAND]] = wake(strands[data[p + STRAND]]);
  }
}
