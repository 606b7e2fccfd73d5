// How a strand stores its spheres. Stuck stretches are cut off as settled pieces, which later states share, so that
// a step's work follows the cream that moves and not the cream that there is.

import { checkArray, checkObject, checkState, readRgb } from "../../_internal/check.ts";
import type { Rgb, Vec3 } from "../../_internal/types.ts";
import { RING_SIZE } from "./ring.ts";
import type { Cream, CreamStrand } from "../cream.ts";

export type Piece = CreamStrand["pieces"][number];
export type Spheres = Piece["spheres"];
export type Feed = NonNullable<CreamStrand["feed"]>;
export type Settings = Cream["settings"];

// A sphere is a ring, and then these.
export const VELOCITY = RING_SIZE;
export const ID = VELOCITY + 3;
/**
 * Below 0, the seconds for which a released sphere cannot stick. It rises to `LANDED` while the sphere touches
 * something, then counts the seconds since, and is `STUCK` at last.
 */
export const GRIP = ID + 1;
/** The seconds for which it has barely moved. */
export const CALM = GRIP + 1;
/** The recent pull on the segment to the next sphere, in newtons. */
export const TENSION = CALM + 1;
export const SPHERE_SIZE = TENSION + 1;

/** The sphere no longer moves. Its frame still follows its neighbours, until they have landed too. */
export const LANDED = 1;
/** Its frame and radius are frozen as well. */
export const STUCK = 2;

/** The segments of a block: the least that is worth cutting off, or giving a box of its own. */
export const BLOCK_SEGMENTS = 16;
/** So many short settled pieces in a row are fused into one, which keeps the list of a long strand short. */
const PIECES_TO_FUSE = 16;

/** `state` is cream, in a format that this release reads. */
export function checkCream(action: string, state: Cream): void {
  checkState(action, state);
  checkObject(action, { "state.settings": state.settings });
  checkArray(action, { "state.strands": state.strands });
}

/** Checks a strand's colour, which is white unless given. */
export function readColor(action: string, name: string, color: Rgb = { r: 1, g: 1, b: 1 }): Rgb {
  return readRgb(action, name, color);
}

export function vectorAt(spheres: Float64Array, at: number): Vec3 {
  return { x: spheres[at], y: spheres[at + 1], z: spheres[at + 2] };
}

export function setVector(spheres: Float64Array, at: number, { x, y, z }: Vec3): void {
  spheres[at] = x;
  spheres[at + 1] = y;
  spheres[at + 2] = z;
}

export function makePiece(spheres: Spheres, settled: boolean): Piece {
  const bounds = boundsOf(spheres), block = BLOCK_SEGMENTS * SPHERE_SIZE;
  if (settled && spheres.length > 2 * block) {
    for (let at = 0; at < spheres.length - SPHERE_SIZE; at += block) {
      bounds.push(...boundsOf(spheres.subarray(at, at + block + SPHERE_SIZE)));
    }
  }
  return { spheres, settled, bounds };
}

/** Whether a piece has a box for each of its blocks. */
export function isFused({ bounds }: Piece): boolean {
  return bounds.length > 6;
}

function boundsOf(spheres: Spheres): number[] {
  const bounds = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (let at = 0; at < spheres.length; at += SPHERE_SIZE) {
    for (let axis = 0; axis < 3; axis++) {
      const value = spheres[at + axis];
      if (value < bounds[axis]) bounds[axis] = value;
      if (value > bounds[axis + 3]) bounds[axis + 3] = value;
    }
  }
  return bounds;
}

/** Whether two boxes come within `margin` of each other. */
export function boundsMeet(a: readonly number[], b: readonly number[], margin: number): boolean {
  return a[1] - margin <= b[4] && b[1] - margin <= a[4] && a[0] - margin <= b[3] && b[0] - margin <= a[3] &&
    a[2] - margin <= b[5] && b[2] - margin <= a[5];
}

/**
 * Cuts the long stuck stretches out of a run of spheres. What is left keeps two stuck spheres at each cut, which hold
 * its bend there.
 */
export function carve(spheres: Spheres): Piece[] {
  const count = spheres.length / SPHERE_SIZE, pieces: Piece[] = [];
  let done = 0;
  const cutAt = (end: number, settled: boolean) => {
    if (end === done) return;
    const isWhole = end - done === count - 1;
    pieces.push(makePiece(isWhole ? spheres : spheres.slice(done * SPHERE_SIZE, (end + 1) * SPHERE_SIZE), settled));
    done = end;
  };
  for (let first = 0, i = 0; i <= count; i++) {
    if (i < count && spheres[i * SPHERE_SIZE + GRIP] === STUCK) continue;
    const from = first === 0 ? 0 : first + 1, to = i === count ? count - 1 : i - 2;
    if (to - from >= BLOCK_SEGMENTS || to - from === count - 1) {
      cutAt(from, false);
      while (to - done >= 2 * BLOCK_SEGMENTS) cutAt(done + BLOCK_SEGMENTS, true);
      cutAt(to, true);
    }
    first = i + 1;
  }
  cutAt(count - 1, false);
  return pieces;
}

/** The pieces with number `index` replaced by `parts`. Those after it may be renumbered, but no earlier one that moves. */
export function replacePiece(pieces: readonly Piece[], index: number, parts: Piece[]): Piece[] {
  const all = pieces.toSpliced(index, 1, ...parts);
  if (!parts.some(({ settled }) => settled)) return all;
  for (let row = 0, i = index + parts.length - 1; i >= 0 && (row > 0 || i >= index); i--) {
    row = all[i].settled && !isFused(all[i]) ? row + 1 : 0;
    if (row < PIECES_TO_FUSE) continue;
    all.splice(i, row, makePiece(joinPieces({ pieces: all.slice(i, i + row) }), true));
    row = 0;
  }
  return all;
}

/** The box around two boxes. */
export function unite(a: readonly number[], b: readonly number[]): number[] {
  const { min, max } = Math;
  return [min(a[0], b[0]), min(a[1], b[1]), min(a[2], b[2]), max(a[3], b[3]), max(a[4], b[4]), max(a[5], b[5])];
}

/** A strand with other pieces. If it rests already, they must lie where its own did. */
export function withPieces(strand: CreamStrand, pieces: readonly Piece[], resting: boolean): CreamStrand {
  const { id, color, feed } = strand;
  const bounds = resting && !strand.resting
    ? pieces.reduce((box, piece) => unite(box, piece.bounds), pieces[0].bounds)
    : strand.bounds;
  return { id, color, resting, bounds, pieces, feed };
}

export function isSettled(pieces: readonly Piece[]): boolean {
  return pieces.every(({ settled }) => settled);
}

export function countSpheres({ pieces }: Pick<CreamStrand, "pieces">): number {
  return pieces.reduce((count, { spheres }) => count + spheres.length / SPHERE_SIZE - 1, 1);
}

/** A copy of all of a strand's spheres, in one run. */
export function joinPieces(strand: Pick<CreamStrand, "pieces">): Spheres {
  const joined = new Float64Array(countSpheres(strand) * SPHERE_SIZE);
  let at = 0;
  for (const { spheres } of strand.pieces) {
    joined.set(spheres, at);
    at += spheres.length - SPHERE_SIZE;
  }
  return joined;
}

/** Where the sphere with this id is in a run, or -1. Ids rise along a strand. */
export function findSphere(spheres: Spheres, id: number): number {
  if (id < spheres[ID] || id > spheres[spheres.length - SPHERE_SIZE + ID]) return -1;
  for (let at = 0; at < spheres.length; at += SPHERE_SIZE) if (spheres[at + ID] === id) return at;
  return -1;
}
