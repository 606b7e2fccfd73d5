// Drops the cream that is too old for the budget, or has fallen out of the world.

import type { CreamEvent, CreamStrand } from "../cream.ts";
import type { Box } from "./boxes.ts";
import { closeEnd } from "./frames.ts";
import { addGaps } from "./gaps.ts";
import type { Material, Settings } from "./material.ts";
import { carve, isFused, isSettled, makePiece, type Piece, withPieces, worldBox } from "./pieces.ts";
import { type Carriers, moveSpheres } from "./poses.ts";
import { ID, SPHERE_SIZE } from "./sphere.ts";
import { wakeAround } from "./waking.ts";

/** The parts of a state, or of a step in progress, that dropping reads and replaces. */
export interface Stock {
  readonly settings: Settings;
  readonly carriers: Carriers;
  readonly nextSphere: number;
  strands: CreamStrand[];
  gaps: Box[];
  budgetGaps: readonly Box[];
}

/** Drops or shortens the strands that are too old, and drops those from `firstAwake` on that have fallen too far. */
export function dropStrands(stock: Stock, firstAwake: number, events: CreamEvent[]): void {
  const { settings, strands, carriers } = stock;
  const oldest = settings.whenFull === "drop" ? stock.nextSphere - settings.budget : 0;
  const hasFallen = (piece: Piece) => worldBox(piece, carriers)[4] < settings.dropBelow;
  const isTooOld = ({ id, pieces }: CreamStrand) => id < oldest && pieces[0].spheres[ID] < oldest;
  const isLost = ({ resting, feed, pieces }: CreamStrand) => !resting && feed === null && pieces.every(hasFallen);
  // The strands are in order of age.
  if (!(strands[0]?.id < oldest && strands.some(isTooOld)) && !strands.slice(firstAwake).some(isLost)) return;

  const kept: CreamStrand[] = [], dropped: Box[] = [], trimmed: Box[] = [];
  for (const strand of strands) {
    const material = strand.material ?? settings;
    let pieces = isLost(strand) ? [] : strand.pieces;
    if (pieces.length > 0 && isTooOld(strand)) {
      pieces = strand.feed || hasMoreSpheres(pieces, settings.budget / 4) ? trim(pieces, oldest, material) : [];
    }
    if (pieces === strand.pieces) {
      kept.push(strand);
      continue;
    }
    const gaps = pieces.length > 0 ? trimmed : dropped, firstKept = pieces[0]?.spheres[ID] ?? Infinity;
    for (const { spheres, carrier } of strand.pieces) {
      if (spheres[ID] >= firstKept) break;
      let end = SPHERE_SIZE;
      while (end < spheres.length && spheres[end - SPHERE_SIZE + ID] < firstKept) end += SPHERE_SIZE;
      const gone = spheres.subarray(0, end);
      addGaps(gaps, carrier > 0 ? moveSpheres(carriers[carrier]!, gone.slice()) : gone, material.radius);
    }
    if (pieces.length === 0) events.push({ type: "drop", strand: strand.id });
    else kept.push(withPieces(strand, pieces, strand.resting ? pieces[0].settled : !strand.feed && isSettled(pieces)));
  }
  stock.strands = wakeAround(kept, dropped.concat(trimmed), settings);
  stock.gaps = stock.gaps.concat(dropped);
  stock.budgetGaps = stock.budgetGaps.concat(trimmed);
}

function hasMoreSpheres(pieces: readonly Piece[], most: number): boolean {
  let count = 1;
  for (let i = 0; i < pieces.length && count <= most; i++) count += pieces[i].spheres.length / SPHERE_SIZE - 1;
  return count > most;
}

/** The pieces from the sphere `oldest` on, or none if that leaves no segment. */
function trim(pieces: readonly Piece[], oldest: number, material: Material): Piece[] {
  const index = pieces.findIndex(({ spheres }) => spheres[spheres.length - 2 * SPHERE_SIZE + ID] >= oldest);
  if (index < 0) return [];
  const { spheres, settled } = pieces[index];
  let from = 0;
  while (spheres[from + ID] < oldest) from += SPHERE_SIZE;
  const rest = spheres.slice(from);
  closeEnd(rest, 0, material);
  // A fused piece is cut up again, so that the next trim copies little.
  const parts = isFused(pieces[index]) ? carve(rest, null) : [makePiece(rest, settled)];
  return pieces.toSpliced(0, index + 1, ...parts);
}
