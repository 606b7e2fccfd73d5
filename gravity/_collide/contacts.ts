// Finds when moving spheres first touch, and keeps those times in order.

import { entryTime, type Probe, type SweepTree } from "./sweep_tree.ts";

/** Contacts this close together in time, as a share of the sweep, are simultaneous. */
export const INSTANT = 1e-9;
/** A closing speed below this share of the bodies' own speeds is the rounding left over from a bounce. */
const AT_REST = 1e-9;
/** A probe is this much larger than its sphere, so that rounding in the boxes hides no contact. */
const MARGIN = 1 + 1e-9;

export interface Contact {
  readonly time: number;
  readonly body: number;
  readonly other: number;
}

/** Which contacts count. */
export interface ContactRule {
  /** Whether two spheres that already touch count only if they are closing. */
  readonly mustClose: boolean;
  ignores(a: number, b: number): boolean;
}

/** When sphere `a` first touches `b`, from the time `now` on; Infinity if it never does, or if that does not count. */
export function touchTime(tree: SweepTree, rule: ContactRule, a: number, b: number, now: number): number {
  const { origins, moves, radii } = tree, { mustClose } = rule;
  if (a === b || radii[b] < 0 || rule.ignores(a, b)) return Infinity;
  const reach = radii[a] + radii[b], i = 3 * a, j = 3 * b;
  const wx = moves[j] - moves[i], wy = moves[j + 1] - moves[i + 1], wz = moves[j + 2] - moves[i + 2];
  const dx = origins[j] - origins[i] + wx * now;
  const dy = origins[j + 1] - origins[i + 1] + wy * now;
  const dz = origins[j + 2] - origins[i + 2] + wz * now;
  const touches = dx * dx + dy * dy + dz * dz <= reach * reach, closing = -(dx * wx + dy * wy + dz * wz);
  if (reach === 0) return Infinity;
  if (touches && !mustClose) return now;

  let speeds = 0;
  for (let axis = 0; axis < 3; axis++) speeds += Math.abs(moves[i + axis]) + Math.abs(moves[j + axis]);
  if (!(closing > (mustClose ? AT_REST * reach * speeds : 0))) return Infinity;
  if (touches) return now;

  // Working from the closest approach avoids the cancellation that the quadratic has for a small, distant target.
  const speed2 = wx * wx + wy * wy + wz * wz, toClosest = closing / speed2;
  const mx = dx + wx * toClosest, my = dy + wy * toClosest, mz = dz + wz * toClosest;
  const depth2 = reach * reach - (mx * mx + my * my + mz * mz);
  return depth2 >= 0 ? now + Math.max(0, toClosest - Math.sqrt(depth2 / speed2)) : Infinity;
}

/** The body as a probe, made larger by `skin`. */
export function probeOf({ origins, moves, radii }: SweepTree, body: number, skin = 0): Probe {
  const i = 3 * body;
  return {
    origin: [origins[i], origins[i + 1], origins[i + 2]],
    move: [moves[i], moves[i + 1], moves[i + 2]],
    radius: (radii[body] + skin) * MARGIN,
  };
}

/** The first contact of `body` from the time `now` to just before `until`, if it has one. */
export function firstContact(
  tree: SweepTree,
  rule: ContactRule,
  body: number,
  now: number,
  until: number,
): Contact | undefined {
  const probe = probeOf(tree, body);
  let found = -1;
  const visit = (node: number): void => {
    const link = tree.links[node];
    if (link < 0) {
      const time = touchTime(tree, rule, body, ~link, now);
      if (time < until) [until, found] = [time, ~link];
      return;
    }
    // The sooner child goes first, so that its contact rules out most of the other.
    const first = entryTime(tree, node + 1, probe, now, until), second = entryTime(tree, link, probe, now, until);
    if (Math.min(first, second) < until) visit(first <= second ? node + 1 : link);
    if (Math.max(first, second) < until) visit(first <= second ? link : node + 1);
  };
  visit(0);
  return found < 0 ? undefined : { time: until, body, other: found };
}

function isSooner(a: Contact, b: Contact): boolean {
  return a.time < b.time || (a.time === b.time && a.body < b.body);
}

/** Adds to a binary heap. */
export function pushContact<T extends Contact>(heap: T[], contact: T): void {
  let at = heap.length;
  for (; at > 0 && isSooner(contact, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
  heap[at] = contact;
}

/** Takes the soonest contact from a binary heap that is not empty. */
export function popContact<T extends Contact>(heap: T[]): T {
  const soonest = heap[0], last = heap.pop()!;
  let at = 0;
  for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
    if (child + 1 < heap.length && isSooner(heap[child + 1], heap[child])) child++;
    if (!isSooner(heap[child], last)) break;
    heap[at] = heap[child];
  }
  if (heap.length > 0) heap[at] = last;
  return soonest;
}
