// Only the latest `budget` spheres are kept. A sphere's id modulo the budget is therefore a place in the mesh that is
// its own for as long as it lives.

import { closeEnd } from "./frames.ts";
import {
  carve,
  countSpheres,
  ID,
  isSettled,
  makePiece,
  type Piece,
  type Settings,
  SPHERE_SIZE,
  withPieces,
} from "./pieces.ts";
import { wakeAround } from "../_solve/resting.ts";
import type { CreamEvent, CreamStrand } from "../cream.ts";

/** Drops or shortens the strands that are too old, and drops those from `firstAwake` on that have fallen too far. */
export function dropStrands(
  strands: CreamStrand[],
  firstAwake: number,
  nextSphere: number,
  settings: Settings,
  events: CreamEvent[],
): CreamStrand[] {
  const oldest = nextSphere - settings.budget, gone: Piece[] = [];
  const hasFallen = ({ bounds }: Piece) => bounds[4] < settings.dropBelow;
  const isTooOld = ({ id, pieces }: CreamStrand) => id < oldest && pieces[0].spheres[ID] < oldest;
  const isLost = ({ resting, feed, pieces }: CreamStrand) => !resting && feed === null && pieces.every(hasFallen);
  // The strands are in order of age.
  if (!(strands[0]?.id < oldest && strands.some(isTooOld)) && !strands.slice(firstAwake).some(isLost)) return strands;

  const kept: CreamStrand[] = [];
  for (const strand of strands) {
    let pieces = isLost(strand) ? [] : strand.pieces;
    if (pieces.length > 0 && isTooOld(strand)) {
      pieces = strand.feed || countSpheres(strand) > settings.budget / 4 ? trim(pieces, oldest, settings) : [];
    }
    if (pieces !== strand.pieces) {
      for (const piece of strand.pieces) {
        if (pieces.length > 0 && piece.spheres[ID] >= oldest) break;
        gone.push(piece);
      }
    }
    if (pieces.length === 0) events.push({ type: "drop", strand: strand.id });
    else if (pieces === strand.pieces) kept.push(strand);
    else kept.push(withPieces(strand, pieces, strand.resting ? pieces[0].settled : !strand.feed && isSettled(pieces)));
  }
  return wakeAround(kept, gone, settings.radius);
}

/** The pieces from the sphere `oldest` on, or none if that leaves no segment. */
function trim(pieces: readonly Piece[], oldest: number, settings: Settings): Piece[] {
  const index = pieces.findIndex(({ spheres }) => spheres[spheres.length - 2 * SPHERE_SIZE + ID] >= oldest);
  if (index < 0) return [];
  const { spheres, settled } = pieces[index];
  let from = 0;
  while (spheres[from + ID] < oldest) from += SPHERE_SIZE;
  const rest = spheres.slice(from);
  closeEnd(rest, 0, settings);
  // A fused piece is cut up again, so that the next trim copies little.
  return (settled ? carve(rest) : [makePiece(rest, false)]).concat(pieces.slice(index + 1));
}
