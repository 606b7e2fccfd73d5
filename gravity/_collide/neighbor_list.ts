// A planet under a rain of bodies looks for its next contact after every hit, and each search of the tree visits all
// the boxes along its surface. So a body that is hit often searches once for its next few dozen hits, with room to
// stray, and then tests only what it found: Verlet's neighbour list.

import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, length, subtract } from "../../_internal/vec3.ts";
import { getVector } from "../_bodies/system.ts";
import { type Contact, INSTANT, spheresAlong, type SweepTree } from "./sweep_tree.ts";

/** The hits that earn a body a list, and that one is meant to last for. */
const HITS = 32;
/** A list must take in every other body's change of course, so it pays only for one that has this share of them. */
const LEAST_SHARE = 1 / 64;
/** How many times as long as the last one a list may be meant to last. */
const MOST_GROWTH = 4;

/** Every sphere that a body can touch from the time `from` to `until`, while it keeps within `skin` of its course. */
export interface NeighborList {
  readonly members: number[];
  readonly from: number;
  readonly until: number;
  readonly skin: number;
  /** The body as it was when the list was made. */
  readonly origin: Vec3;
  readonly move: Vec3;
  readonly radius: number;
  readonly changes: number;
  /** How much of the sweep's history `members` has taken in. */
  read: number;
  /** The member to try first. Where many touch at once, it saves going past those that are done. */
  cursor: number;
}

/** What neighbour lists need of a sweep. */
export interface SweepProgress {
  readonly tree: SweepTree;
  /** The body of each change of course, in order. */
  readonly history: number[];
  readonly neighborLists: Map<number, NeighborList>;
}

/** How far, at most, the body reaches outside the sphere that it was, from `now` to the end of the list. */
function strayOf({ origins, moves, radii }: SweepTree, body: number, list: NeighborList, now: number): number {
  const offset = subtract(getVector(origins, body), list.origin), rate = subtract(getVector(moves, body), list.move);
  const farthest = Math.max(length(addScaled(offset, rate, now)), length(addScaled(offset, rate, list.until)));
  return farthest + radii[body] - list.radius;
}

/** Makes a list, with a span and a skin that are judged from how the `last` one fared. */
function makeNeighborList(
  { tree, history }: SweepProgress,
  body: number,
  now: number,
  last?: NeighborList,
): NeighborList {
  const { changes } = tree;
  const growth = Math.min(HITS / (changes[body] - (last?.changes ?? 0)), MOST_GROWTH);
  const until = now + Math.max(growth * (now - (last?.from ?? 0)), MOST_GROWTH * INSTANT);
  const skin = last ? 2 * growth * strayOf(tree, body, last, now) : 0;
  return {
    members: spheresAlong(tree, body, skin, now, until),
    from: now,
    until,
    skin,
    origin: getVector(tree.origins, body),
    move: getVector(tree.moves, body),
    radius: tree.radii[body],
    changes: changes[body],
    read: history.length,
    cursor: 0,
  };
}

/** Whether a list still holds, and is not far longer than it need be. A new one for the same instant is no shorter. */
function stillServes({ tree }: SweepProgress, body: number, list: NeighborList, now: number): boolean {
  if (tree.changes[body] - list.changes > 2 * HITS && now > list.from + INSTANT) return false;
  return now + INSTANT <= list.until && strayOf(tree, body, list, now) <= list.skin;
}

/** The body's list, which holds for at least an instant from `now`; or nothing, if it is better off without one. */
export function neighborListOf(progress: SweepProgress, body: number, now: number): NeighborList | undefined {
  const { tree: { changes }, history, neighborLists } = progress;
  if (changes[body] < Math.max(HITS, LEAST_SHARE * history.length)) return;
  const last = neighborLists.get(body);
  const list = last && stillServes(progress, body, last, now) ? last : makeNeighborList(progress, body, now, last);
  neighborLists.set(body, list);
  for (; list.read < history.length; list.read++) {
    if (history[list.read] !== body) list.members.push(history[list.read]);
  }
  return list;
}

/** The body's first contact on its list. If the list runs out first, it is one with itself, as a cue to look again. */
export function firstListed(
  { tree: { kernel } }: SweepProgress,
  list: NeighborList,
  body: number,
  now: number,
): Contact {
  const { members, cursor } = list;
  let time = list.until, other = body;
  for (let tried = 0; tried < members.length && time >= now + INSTANT; tried++) {
    const place = (cursor + tried) % members.length, touch = kernel.touchTime(body, members[place], now);
    if (touch < time) [time, other, list.cursor] = [touch, members[place], place];
  }
  return { time, body, other };
}
