// Subscriptions that are removed together: those of one owner, or of one signal.

import type { Entry } from "./_listeners.ts";

interface Group {
  readonly entries: Set<Entry>;
  readonly removeAll: () => void;
}

/** Groups by key. Objects go in a WeakMap, which stays fast when one key keeps coming and going. */
interface Groups {
  readonly objects: WeakMap<object, Group>;
  readonly others: Map<unknown, Group>;
}

type Hook = (removeAll: () => void) => void;

export function createGroups(): Groups {
  return { objects: new WeakMap(), others: new Map() };
}

function mapFor({ objects, others }: Groups, key: unknown): Pick<Map<unknown, Group>, "get" | "set" | "delete"> {
  return Object(key) === key ? objects as Map<object, Group> : others;
}

export function groupOf(groups: Groups, key: unknown): Group | undefined {
  return mapFor(groups, key).get(key);
}

export function joinGroup(groups: Groups, key: unknown, entry: Entry, onFirst?: Hook): void {
  if (groupOf(groups, key)?.entries.add(entry)) return;
  const entries = new Set([entry]), removeAll = (): void => entries.forEach(({ remove }) => remove());
  mapFor(groups, key).set(key, { entries, removeAll });
  onFirst?.(removeAll);
}

export function leaveGroup(groups: Groups, key: unknown, entry: Entry, onLast?: Hook): void {
  const { entries, removeAll } = groupOf(groups, key)!;
  entries.delete(entry);
  if (entries.size > 0) return;
  mapFor(groups, key).delete(key);
  onLast?.(removeAll);
}
