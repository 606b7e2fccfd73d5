// Lets bodies coast in straight lines, and settles their collisions one by one in the order of time. Each body has only
// its own next contact in the queue, and looks again when either party has changed course.

import { popHeap, pushHeap } from "../../_internal/heap.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, scale } from "../../_internal/vec3.ts";
import { getVector, setVector } from "../_bodies/system.ts";
import { bounce, merge, type Moment, type SolidSystem } from "./impacts.ts";
import { firstListed, neighborListOf, type SweepProgress } from "./neighbor_list.ts";
import {
  buildSweepTree,
  collidingSpheres,
  type Contact,
  END,
  firstContact,
  INSTANT,
  type Resting,
  spheresAlong,
  type SweepTree,
  touchingPairs,
} from "./sweep_tree.ts";

/**
 * A heap of inelastic bodies would bounce infinitely often in a finite time. So once both bodies of a pair have bounced
 * this often in one sweep, they bounce elastically, much as in the TC model of Luding and McNamara (1998). Where
 * bodies rest, the series ends by itself, and elastic bounces would only fire a light rock out from between heavy ones.
 */
const INELASTIC_BOUNCES = 32;
const FIRST_PAIRS = 32;

/** A stretch of straight motion. */
export interface Drift {
  readonly duration: number;
  /** How far into the whole step it begins. */
  readonly start: number;
  /** How far a body's true velocity is ahead of the one that it coasts at, some time into the drift. */
  lagAt(body: number, elapsed: number): Vec3;
  readonly resting?: Resting;
  /** Whether the tree of the drift just before may serve again. */
  readonly keepsTree?: boolean;
  /** Is asked before each bounce whether to give the drift up. Both bodies have had `bounces` in it, or more. */
  stopsAt?(first: number, second: number, moment: Moment, bounces: number): boolean;
}

interface Sweep extends SweepProgress {
  readonly solids: SolidSystem;
  readonly duration: number;
  readonly hasResting: boolean;
  /** A queued contact is stale if either body's count of changes has moved on. */
  readonly queue: (Contact & { readonly bodyChanges: number; readonly otherChanges: number })[];
}

function isSooner(a: Contact, b: Contact): boolean {
  return a.time < b.time || (a.time === b.time && a.body < b.body);
}

export function scaled(values: Float64Array, factor: number): Float64Array {
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = values[i] * factor;
  return result;
}

function treeFor({ system, radii, response }: SolidSystem, moves: Float64Array, drift?: Drift): SweepTree {
  const rule = { pinned: system.pinned, mustClose: response === "bounce", resting: drift?.resting };
  return buildSweepTree({ origins: system.positions, moves, radii }, { ...rule, keepsShape: drift?.keepsTree });
}

/**
 * How far through `moves` the bodies can go before any two collide, from 0 to 1; Infinity if none do. `ignores` is
 * given the lower index first.
 */
export function timeToCollision(
  solids: SolidSystem,
  moves: Float64Array,
  ignores?: (first: number, second: number) => boolean,
): number {
  const tree = treeFor(solids, moves), pairs = touchingPairs(tree);
  let soonest = END;
  if (pairs.length === tree.found.length) {
    // There are too many pairs to list, so each body searches for itself.
    for (let body = 0; body < tree.radii.length && soonest > 0; body++) {
      if (tree.radii[body] > 0) soonest = firstContact(tree, body, 0, soonest)?.time ?? soonest;
    }
  } else {
    for (let i = 0; i < pairs.length; i += 2) {
      if (!ignores?.(pairs[i], pairs[i + 1])) {
        soonest = Math.min(soonest, tree.kernel.touchTime(pairs[i], pairs[i + 1], 0));
      }
    }
  }
  return soonest < END ? soonest : Infinity;
}

function lookAhead(sweep: Sweep, body: number, now: number): void {
  const { tree, queue } = sweep, { changes } = tree, list = neighborListOf(sweep, body, now);
  const contact = list ? firstListed(sweep, list, body, now) : firstContact(tree, body, now, END);
  if (!contact || contact.time >= END) return;
  const { time, other } = contact;
  pushHeap(queue, { time, body, other, bodyChanges: changes[body], otherChanges: changes[other] }, isSooner);
}

/** Puts a body on the line that takes it through `position` at the time `now`, at its new velocity and size. */
function changeCourse({ solids, tree, duration, history }: Sweep, body: number, position: Vec3, now: number): void {
  const move = scale(getVector(solids.system.velocities, body), duration);
  setVector(tree.moves, body, move);
  setVector(tree.origins, body, addScaled(position, move, -now));
  tree.radii[body] = solids.radii[body];
  tree.changes[body]++;
  history.push(body);
  tree.kernel.refit(body);
}

function settleBounce(sweep: Sweep, first: number, second: number, time: number, moment: Moment): void {
  const { solids, tree: { changes } } = sweep;
  const isElastic = !sweep.hasResting && Math.min(changes[first], changes[second]) >= INELASTIC_BOUNCES;
  bounce(solids, moment, first, second, isElastic ? 1 : solids.restitution);
  changeCourse(sweep, first, moment.positionOf(first), time);
  changeCourse(sweep, second, moment.positionOf(second), time);
  lookAhead(sweep, first, time);
  lookAhead(sweep, second, time);
}

/** Finds every body that is joined to the pair by contacts at this instant, and takes them all out of the tree. */
function gatherCluster(sweep: Sweep, { time, body, other }: Contact): number[] {
  const { tree } = sweep, { kernel } = tree, cluster = new Set<number>(), end = time + INSTANT;
  const take = (member: number): void => {
    // The radius is hidden only from the boxes. The search for the member's neighbours still needs it.
    const radius = tree.radii[member];
    tree.radii[member] = -1;
    kernel.refit(member);
    tree.radii[member] = radius;
    cluster.add(member);
  };
  take(body);
  take(other);
  for (const member of cluster) {
    const list = neighborListOf(sweep, member, time);
    for (const near of list?.members ?? spheresAlong(tree, member, 0, time, end)) {
      if (!cluster.has(near) && kernel.touchTime(member, near, time) < end) take(near);
    }
  }
  return [...cluster];
}

function settleMerge(sweep: Sweep, contact: Contact, moment: Moment): void {
  const cluster = gatherCluster(sweep, contact), { survivor, position } = merge(sweep.solids, moment, cluster);
  for (const member of cluster) changeCourse(sweep, member, position, contact.time);
  lookAhead(sweep, survivor, contact.time);
}

/**
 * Lists the touching pairs, unless `stops` says to give up at one of the first few, which in a heap is reason enough.
 * It is asked about those that touch already, and about those that close so slowly beside their own speeds that the
 * sweep would take it for rounding, as a probe does that sinks into an asteroid.
 */
function pairsUnlessStopped(
  tree: SweepTree,
  stops: (first: number, second: number, time: number) => boolean,
): Int32Array | undefined {
  const { kernel } = tree, times: number[] = [];
  kernel.countAnyClosing(true);
  const pairs = touchingPairs(tree, FIRST_PAIRS);
  for (let i = 0; i < pairs.length; i += 2) times.push(kernel.touchTime(pairs[i], pairs[i + 1], 0));
  kernel.countAnyClosing(false);
  for (const [i, time] of times.entries()) {
    const first = pairs[2 * i], second = pairs[2 * i + 1];
    if ((time === 0 || kernel.touchTime(first, second, 0) === Infinity) && stops(first, second, time)) return;
  }
  return times.length === FIRST_PAIRS ? touchingPairs(tree) : pairs;
}

/** Moves the bodies at their velocities. Returns false if the drift was given up, which leaves them half changed. */
export function coast(solids: SolidSystem, drift: Drift): boolean {
  const { duration, start, lagAt, stopsAt } = drift;
  const { positions, velocities } = solids.system;
  const tree = treeFor(solids, scaled(velocities, duration), drift);
  const { origins, moves, changes } = tree;
  const hasResting = drift.resting !== undefined;
  const sweep: Sweep = { solids, tree, duration, hasResting, history: [], neighborLists: new Map(), queue: [] };
  const momentAt = (time: number): Moment => {
    const elapsed = Math.min(time, 1) * duration;
    return {
      time: start + elapsed,
      positionOf: (index) => addScaled(getVector(origins, index), getVector(moves, index), time),
      lagOf: (index) => lagAt(index, elapsed),
    };
  };

  const pairs = stopsAt
    ? pairsUnlessStopped(tree, (first, second, time) => stopsAt(first, second, momentAt(time), 0))
    : touchingPairs(tree);
  if (!pairs) return false;
  // A point can only hit something larger, which will find it.
  for (const body of collidingSpheres(tree, pairs)) lookAhead(sweep, body, 0);

  while (sweep.queue.length > 0) {
    const contact = popHeap(sweep.queue, isSooner), { time, body, other } = contact;
    if (contact.bodyChanges !== changes[body]) continue;
    if (other === body || contact.otherChanges !== changes[other]) {
      lookAhead(sweep, body, time);
      continue;
    }
    const first = Math.min(body, other), second = Math.max(body, other), moment = momentAt(time);
    if (solids.response === "merge") settleMerge(sweep, contact, moment);
    else if (stopsAt?.(first, second, moment, Math.min(changes[first], changes[second]))) return false;
    else settleBounce(sweep, first, second, time, moment);
  }
  for (let i = 0; i < positions.length; i++) positions[i] = origins[i] + moves[i];
  return true;
}
