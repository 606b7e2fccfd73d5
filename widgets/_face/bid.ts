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
import type { WidgetTouch } from "../face.ts";
import {
  covers,
  distanceBeside,
  type Face,
  isHovering,
  isInside,
  lastTouch,
  sight,
  type Sighting,
  tremorOf,
} from "./sight.ts";
import { entryTime, startsGrab } from "./sweep.ts";

/** Brings the bid of a ray that has only just left a face ahead of that of a neighbour in the same plane. */
const JUST_NEARER = 1 - 1e-6;

export function bidsOfFace(face: Face, { probes }: Pick<Context, "probes">): number[] {
  return probes.map((probe) => bidOfFace(face, probe));
}

export function bidOfFace(face: Face, probe: Probe): number {
  const from = lastTouch(face, probe), isBacking = face.kind === "backing";
  if (probe.hoverOnly && isInside(from)) return NO_BID;
  if (from?.phase === "press" && !isBacking) return PRESSING;
  const to = sight(face, probe);
  if (to && startsGrab(face, from, to)) return grabBid(GRABBING_FACE, distanceOf(face, from, to));
  if (isInside(from)) return isBacking ? INSIDE_BACKING : INSIDE_FACE;
  if (!to) return NO_BID;
  if (to.ray && covers(face, to) && !to.hoverOnly) return ENTERING + to.range;
  const entry = entryTime(face, from, to);
  if (entry !== undefined) return ENTERING + entry;
  if (!isHovering(face, from, to)) return NO_BID;
  return to.ray ? ENTERING + to.range * (isBacking ? 1 : JUST_NEARER) : HOVERING + distanceOf(face, from, to);
}

/** How far off a finger counts as. One that has only just left the face is not yet given up to its neighbour. */
function distanceOf(face: Face, from: WidgetTouch | undefined, to: Sighting): number {
  const beside = distanceBeside(face, to), tremor = tremorOf(face);
  const lingers = beside > 0 && from !== undefined && from.phase !== "away" && face.kind !== "backing";
  return Math.abs(to.depth) + (lingers ? Math.max(0, beside - tremor) : beside + tremor);
}
