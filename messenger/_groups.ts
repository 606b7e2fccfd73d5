// Seats that leave together: those of one owner, or of one signal.

import type { Seat } from "./_roster.ts";

interface Group {
  readonly seats: Set<Seat>;
  readonly leaveAll: () => void;
}

/** Groups by key. Objects go in a WeakMap, which stays fast when one key keeps coming and going. */
interface Groups {
  readonly objects: WeakMap<object, Group>;
  readonly others: Map<unknown, Group>;
}

type Hook = (leaveAll: () => void) => void;

export function createGroups(): Groups {
  return { objects: new WeakMap(), others: new Map() };
}

function mapFor({ objects, others }: Groups, key: unknown): Pick<Map<unknown, Group>, "get" | "set" | "delete"> {
  return Object(key) === key ? objects as Map<object, Group> : others;
}

export function groupOf(groups: Groups, key: unknown): Group | undefined {
  return mapFor(groups, key).get(key);
}

export function joinGroup(groups: Groups, key: unknown, seat: Seat, onFirst?: Hook): void {
  if (groupOf(groups, key)?.seats.add(seat)) return;
  const seats = new Set([seat]), leaveAll = (): void => seats.forEach(({ leave }) => leave());
  mapFor(groups, key).set(key, { seats, leaveAll });
  onFirst?.(leaveAll);
}

export function leaveGroup(groups: Groups, key: unknown, seat: Seat, onLast?: Hook): void {
  const { seats, leaveAll } = groupOf(groups, key)!;
  seats.delete(seat);
  if (seats.size > 0) return;
  mapFor(groups, key).delete(key);
  onLast?.(leaveAll);
}
