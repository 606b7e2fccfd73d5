// How much claim one face has to a pointer.

import {
  ENTERING,
  grabBid,
  GRABBING_FACE,
  HOVERING,
  INSIDE_BACKING,
  INSIDE_FACE,
  NO_BID,
  PRESSING,
} from "../_input/bids.ts";
import type { Context } from "../_input/context.ts";
import type { Probe } from "../_input/probe.ts";
import { covers, type Face, isHovering, isInside, isNear, lastTouch, sight, tremorOf } from "./sight.ts";
import { entryTime, startsGrab } from "./sweep.ts";

/** Brings a ray's bid just ahead of that of a neighbour in the same plane. */
const JUST_NEARER = 1 - 1e-6;

export function bidsOfFace(face: Face, { probes }: Pick<Context, "probes">): number[] {
  return probes.map((probe) => bidOfFace(face, probe));
}

export function bidOfFace(face: Face, probe: Probe): number {
  const from = lastTouch(face, probe), isBacking = face.kind === "backing";
  if (probe.hoverOnly && isInside(from)) return NO_BID;
  if (from?.phase === "press" && !isBacking) return PRESSING;
  const to = sight(face, probe);
  const distance = to ? Math.abs(to.depth) + (covers(face, to) ? 0 : face.hoverDistance) : 0;
  if (to && startsGrab(face, from, to)) return grabBid(GRABBING_FACE, distance);
  if (isInside(from)) return isBacking ? INSIDE_BACKING : INSIDE_FACE;
  if (!to) return NO_BID;
  if (to.ray && covers(face, to) && !to.hoverOnly) return ENTERING + to.range;
  const entry = entryTime(face, from, to);
  if (entry !== undefined) return ENTERING + entry;
  if (!isHovering(face, from, to)) return NO_BID;

  // A pointer that has only just left the face is not yet given up to its neighbour.
  const lingers = !isBacking && !isNear(face, to, 0);
  if (to.ray) return ENTERING + to.range * (lingers ? JUST_NEARER : 1);
  return lingers ? HOVERING + Math.abs(to.depth) : HOVERING + distance + tremorOf(face);
}
