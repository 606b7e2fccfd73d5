// Lets bodies coast in straight lines, and settles their collisions one by one in the order of time. Each body has only
// its own next contact in the queue, and looks again when either party has changed course.

import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, scale } from "../../_internal/vec3.ts";
import {
  type Contact,
  type ContactRule,
  firstContact,
  INSTANT,
  popContact,
  probeOf,
  pushContact,
  touchTime,
} from "./contacts.ts";
import { bounce, merge, type Moment, type SolidSystem } from "./impacts.ts";
import { firstListed, neighborListOf, type SweepProgress } from "./neighbor_list.ts";
import { accumulate } from "../_integrate/splitting.ts";
import { buildSweepTree, refit, spheresAlong } from "./sweep_tree.ts";
import { getVector, setVector } from "../_bodies/system.ts";

/** A contact at the very end belongs to this sweep. */
const END = 1 + INSTANT;
/**
 * A heap of inelastic bodies would bounce infinitely often in a finite time. So once both bodies of a pair have bounced
 * this often in one sweep, they bounce elastically, much as in the TC model of Luding and McNamara (1998).
 */
const INELASTIC_BOUNCES = 32;
/** Even so, a body can be wedged. A pair of which both have bounced this often is left alone until the next sweep. */
const MOST_BOUNCES = 256;

interface Sweep extends SweepProgress {
  readonly solids: SolidSystem;
  readonly duration: number;
  /** A queued contact is stale if either body's count of changes has moved on. */
  readonly queue: (Contact & { readonly bodyChanges: number; readonly otherChanges: number })[];
}

function ruleFor({ system: { pinned }, response }: SolidSystem, changes?: Int32Array): ContactRule {
  const mustClose = response === "bounce";
  return {
    mustClose,
    ignores: (a, b) =>
      (pinned.has(a) && pinned.has(b)) ||
      (mustClose && changes !== undefined && Math.min(changes[a], changes[b]) >= MOST_BOUNCES),
  };
}

/** How far through `moves` the bodies can go before any two collide, from 0 to 1; Infinity if none do. */
export function timeToCollision(solids: SolidSystem, moves: Float64Array): number {
  const { system, radii } = solids, rule = ruleFor(solids);
  const tree = buildSweepTree({ origins: system.positions, moves, radii });
  let soonest = END;
  for (let body = 0; body < radii.length && soonest > 0; body++) {
    if (radii[body] > 0) soonest = firstContact(tree, rule, body, 0, soonest)?.time ?? soonest;
  }
  return soonest < END ? soonest : Infinity;
}

function lookAhead(sweep: Sweep, body: number, now: number): void {
  const { tree, rule, changes, queue } = sweep, list = neighborListOf(sweep, body, now);
  const contact = list ? firstListed(sweep, list, body, now) : firstContact(tree, rule, body, now, END);
  if (!contact || contact.time >= END) return;
  const { time, other } = contact;
  pushContact(queue, { time, body, other, bodyChanges: changes[body], otherChanges: changes[other] });
}

/** Puts a body on the line that takes it through `position` at the time `now`, at its new velocity. */
function changeCourse(sweep: Sweep, body: number, position: Vec3, now: number): void {
  const { solids, tree, duration, changes, history } = sweep;
  const move = scale(getVector(solids.system.velocities, body), duration);
  setVector(tree.moves, body, move);
  setVector(tree.origins, body, addScaled(position, move, -now));
  changes[body]++;
  history.push(body);
  refit(tree, body);
}

function settleBounce(sweep: Sweep, { time, body, other }: Contact, moment: Moment): void {
  const { solids, changes } = sweep, pair = [Math.min(body, other), Math.max(body, other)];
  const restitution = Math.min(changes[body], changes[other]) < INELASTIC_BOUNCES ? solids.restitution : 1;
  bounce(solids, moment, pair[0], pair[1], restitution);
  for (const member of pair) changeCourse(sweep, member, moment.positionOf(member), time);
  for (const member of pair) lookAhead(sweep, member, time);
}

/** Finds every body that is joined to the pair by contacts at this instant, and takes them all out of the tree. */
function gatherCluster(sweep: Sweep, { time, body, other }: Contact): number[] {
  const { tree, rule } = sweep, cluster = new Set<number>(), end = time + INSTANT;
  const take = (member: number): void => {
    // The radius is hidden only from the boxes. The merge still needs it.
    const radius = tree.radii[member];
    tree.radii[member] = -1;
    refit(tree, member);
    tree.radii[member] = radius;
    cluster.add(member);
  };
  take(body);
  take(other);
  for (const member of cluster) {
    const list = neighborListOf(sweep, member, time);
    for (const near of list?.members ?? spheresAlong(tree, probeOf(tree, member), time, end)) {
      if (!cluster.has(near) && touchTime(tree, rule, member, near, time) < end) take(near);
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
 * Moves the bodies at their velocities for `duration`, which begins `start` into the whole step. `lagAt` tells how
 * far a body's true velocity is ahead of the one it coasts at, some time into the drift.
 */
export function coast(
  solids: SolidSystem,
  duration: number,
  start: number,
  lagAt: (body: number, elapsed: number) => Vec3,
): void {
  const { system: { positions, velocities }, radii } = solids;
  const moves = velocities.map((velocity) => velocity * duration), changes = new Int32Array(radii.length);
  const tree = buildSweepTree({ origins: positions, moves, radii });
  const rule = ruleFor(solids, changes);
  const sweep: Sweep = { solids, tree, rule, duration, changes, history: [], neighborLists: new Map(), queue: [] };
  // A point can only hit something larger, which will find it.
  for (let body = 0; body < radii.length; body++) if (radii[body] > 0) lookAhead(sweep, body, 0);

  while (sweep.queue.length > 0) {
    const contact = popContact(sweep.queue), { time, body, other } = contact;
    if (contact.bodyChanges !== changes[body]) continue;
    if (other === body || contact.otherChanges !== changes[other]) {
      lookAhead(sweep, body, time);
      continue;
    }
    const positionOf = (index: number): Vec3 => addScaled(getVector(positions, index), getVector(moves, index), time);
    const settle = solids.response === "merge" ? settleMerge : settleBounce;
    const elapsed = Math.min(time, 1) * duration;
    settle(sweep, contact, { time: start + elapsed, positionOf, lagOf: (index) => lagAt(index, elapsed) });
  }
  accumulate(positions, moves, 1);
}
