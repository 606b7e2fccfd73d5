// How a strand stores its spheres. Stuck stretches are cut off as settled pieces, which later states share, so that
// a step's work follows the cream that moves and not the cream that there is. A settled piece is kept in the coordinates
// of the collider that it rides on, so it does not change when that moves.

import type { Rgb } from "../../_internal/types.ts";
import type { CreamStrand } from "../cream.ts";
import { type Box, boxOfSpheres, unite } from "./boxes.ts";
import { type Carriers, invertPose, MIXED, moveBox, moveSpheres, NO_CARRIERS } from "./poses.ts";
import { CARRIER, findSphere, SPHERE_SIZE, type Spheres, STICKING, STUCK } from "./sphere.ts";

export type Piece = CreamStrand["pieces"][number];
export type Feed = NonNullable<CreamStrand["feed"]>;

/** The segments of a block: the least that is worth cutting off, or giving a box of its own. */
export const BLOCK_SEGMENTS = 16;
/** So many short settled pieces in a row are fused into one, which keeps the list of a long strand short. */
const PIECES_TO_FUSE = 16;

export function makeStrand(
  id: number,
  color: Rgb,
  material: CreamStrand["material"],
  pieces: readonly Piece[],
  feed: Feed | null,
): CreamStrand {
  return {
    id,
    color,
    material,
    resting: false,
    taut: false,
    strained: 0,
    lingering: null,
    carrier: 0,
    carriers: NO_CARRIERS,
    bounds: [],
    pieces,
    feed,
  };
}

/** A strand with other pieces. If it rests already, they must lie within its box. */
export function withPieces(strand: CreamStrand, pieces: readonly Piece[], resting: boolean): CreamStrand {
  const { id, color, material, taut, strained, lingering, carriers, feed } = strand;
  const carrier = pieces.every((piece) => piece.carrier === pieces[0].carrier) ? pieces[0].carrier : MIXED;
  let { bounds } = strand;
  if (carrier === MIXED) bounds = [];
  else if (resting && !(strand.resting && carrier === strand.carrier)) {
    bounds = pieces.reduce((box, piece) => unite(box, piece.bounds), pieces[0].bounds);
  }
  return { id, color, material, resting, taut, strained, lingering, carrier, carriers, bounds, pieces, feed };
}

/** The spheres of a settled piece must be in their carrier's coordinates. */
export function makePiece(spheres: Spheres, settled: boolean): Piece {
  const bounds = boxOfSpheres(spheres), block = BLOCK_SEGMENTS * SPHERE_SIZE;
  if (settled && spheres.length > 2 * block) {
    for (let at = 0; at < spheres.length - SPHERE_SIZE; at += block) {
      bounds.push(...boxOfSpheres(spheres.subarray(at, at + block + SPHERE_SIZE)));
    }
  }
  let carrier = settled ? spheres[CARRIER] | 0 : 0;
  for (let size = SPHERE_SIZE, at = CARRIER; !settled && at < spheres.length; at += size) {
    if (spheres[at] !== 0) carrier = MIXED;
  }
  return { spheres, settled, carrier, bounds };
}

/** Whether a piece has a box for each of its blocks. */
export function isFused({ bounds }: Piece): boolean {
  return bounds.length > 6;
}

/** The box around a piece, or around a resting strand that is on one carrier, in the world. */
export function worldBox({ carrier, bounds }: Piece | CreamStrand, carriers: Carriers): Box {
  return carrier > 0 ? moveBox(carriers[carrier]!, bounds) : bounds;
}

/**
 * Cuts the long stuck stretches out of a run of spheres. What is left keeps two stuck spheres at each cut, which hold
 * its bend there. The spheres are in the world, or without `carriers` in their own carrier's coordinates already.
 */
export function carve(spheres: Spheres, carriers: Carriers | null): Piece[] {
  const count = spheres.length / SPHERE_SIZE, pieces: Piece[] = [];
  let done = 0;
  const cutAt = (end: number, settled: boolean) => {
    if (end === done) return;
    const part = end - done === count - 1 ? spheres : spheres.slice(done * SPHERE_SIZE, (end + 1) * SPHERE_SIZE);
    const carrier = settled && carriers?.[part[CARRIER]];
    pieces.push(makePiece(carrier ? moveSpheres(invertPose(carrier), part) : part, settled));
    done = end;
  };
  for (let first = 0, i = 0; i <= count; i++) {
    const at = i * SPHERE_SIZE, isStuck = i < count && spheres[at + STICKING] === STUCK;
    if (isStuck && spheres[at + CARRIER] === spheres[first * SPHERE_SIZE + CARRIER]) continue;
    const from = first === 0 ? 0 : first + 1, to = i === count ? count - 1 : i - 2;
    if (to - from >= BLOCK_SEGMENTS || to - from === count - 1) {
      cutAt(from, false);
      while (to - done >= 2 * BLOCK_SEGMENTS) cutAt(done + BLOCK_SEGMENTS, true);
      cutAt(to, true);
    }
    first = isStuck ? i : i + 1;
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
    all.splice(i, row, makePiece(joinPieces(all.slice(i, i + row), NO_CARRIERS), true));
    row = 0;
  }
  return all;
}

export function isSettled(pieces: readonly Piece[]): boolean {
  return pieces.every(({ settled }) => settled);
}

function countSpheres(pieces: readonly Piece[]): number {
  return pieces.reduce((count, { spheres }) => count + spheres.length / SPHERE_SIZE - 1, 1);
}

export function countAllSpheres(strands: readonly CreamStrand[]): number {
  return strands.reduce((count, { pieces }) => count + countSpheres(pieces), 0);
}

/** A copy of the spheres of pieces that follow one another, in one run, moved into the world by `carriers`. */
export function joinPieces(pieces: readonly Piece[], carriers: Carriers): Spheres {
  const joined = new Float64Array(countSpheres(pieces) * SPHERE_SIZE);
  let at = 0;
  for (const { spheres, carrier } of pieces) {
    joined.set(spheres, at);
    const pose = carrier > 0 && carriers[carrier];
    if (pose) moveSpheres(pose, joined.subarray(at, at + spheres.length));
    at += spheres.length - SPHERE_SIZE;
  }
  return joined;
}

/**
 * Gives each strand that rides its carrier's new pose, since `getCreamSpheres` is given the strand alone. The list is
 * changed in place. This is most of a step's work under a turning pile, so the copy is spelled out.
 */
export function shareCarriers(strands: CreamStrand[], carriers: Carriers): CreamStrand[] {
  if (carriers.length === 1) return strands;
  for (let i = 0; i < strands.length; i++) {
    const strand = strands[i], { carrier, carriers: known } = strand;
    if (carrier === 0 || known === carriers || (carrier > 0 && known[carrier] === carriers[carrier])) continue;
    const { id, color, material, resting, taut, strained, lingering, bounds, pieces, feed } = strand;
    strands[i] = { id, color, material, resting, taut, strained, lingering, carrier, carriers, bounds, pieces, feed };
  }
  return strands;
}

export function hasSphere({ pieces }: CreamStrand, id: number): boolean {
  return pieces.some(({ spheres }) => findSphere(spheres, id) >= 0);
}

/** Whether any sphere of a piece is on a chosen carrier. */
export function hasRider({ spheres }: Piece, isChosen: (carrier: number) => boolean): boolean {
  for (let at = CARRIER; at < spheres.length; at += SPHERE_SIZE) if (isChosen(spheres[at])) return true;
  return false;
}
