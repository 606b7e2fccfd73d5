// A table with edits waiting. Copying it for every edit would take quadratic time, so edits are numbered as they come,
// and a topic catches up with them when it is needed. Topics that do not change keep their arrays.

import { readTable, subscribersOf } from "./_table.ts";
import type { Subscription, SubscriptionFilter, Subscriptions } from "./types.ts";

/** A value for each filter, by subscriber, topic and callback. `undefined` stands for any. */
type FilterMap = Map<Subscription["subscriber"], Map<string | undefined, Map<string | undefined, number>>>;

interface TopicDraft {
  /** Its subscriptions after the edit numbered `asOf`. The array is replaced, never changed. */
  list: readonly Subscription[];
  asOf: number;
  added: { readonly subscription: Subscription; readonly edit: number }[];
}

export interface Draft {
  readonly action: string;
  readonly table: Subscriptions;
  edits: number;
  /** The number of each filter's latest edit. */
  readonly removed: FilterMap;
  /** Whether some filter names no topic, and so may touch any. */
  touchesAll: boolean;
  readonly topics: Map<string, TopicDraft>;
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key)!;
}

function setFilter(map: FilterMap, { subscriber, topic, callback }: SubscriptionFilter, value: number): void {
  entryOf(entryOf(map, subscriber, () => new Map()), topic, () => new Map()).set(callback, value);
}

/** The largest value among the filters that match a subscription, or 0 when none does. */
function bestMatch(map: FilterMap, { subscriber, topic, callback }: Subscription): number {
  const topics = map.get(subscriber);
  if (!topics) return 0;
  const exact = topics.get(topic), any = topics.get(undefined);
  return Math.max(
    exact?.get(callback) ?? 0,
    exact?.get(undefined) ?? 0,
    any?.get(callback) ?? 0,
    any?.get(undefined) ?? 0,
  );
}

export function openDraft(action: string, table: Subscriptions): Draft {
  return {
    action,
    table: readTable(action, table),
    edits: 0,
    removed: new Map(),
    touchesAll: false,
    topics: new Map(),
  };
}

function openTopic(draft: Draft, topic: string): TopicDraft {
  return entryOf(
    draft.topics,
    topic,
    () => ({ list: subscribersOf(draft.action, draft.table, topic), asOf: 0, added: [] }),
  );
}

export function draftRemoval(draft: Draft, filter: SubscriptionFilter): void {
  setFilter(draft.removed, filter, ++draft.edits);
  if (filter.topic === undefined) draft.touchesAll = true;
  else openTopic(draft, filter.topic);
}

export function draftAddition(draft: Draft, subscription: Subscription): void {
  openTopic(draft, subscription.topic).added.push({ subscription, edit: ++draft.edits });
}

/** Applies the waiting edits to one topic, and returns its subscriptions. */
export function settleTopic(draft: Draft, topic: string): readonly Subscription[] {
  const entry = openTopic(draft, topic), { list, asOf, added } = entry;
  if (asOf === draft.edits) return list;
  const next = list.filter((old) => bestMatch(draft.removed, old) <= asOf), survivors = next.length;
  const newcomers = new Set(added.map(({ subscription }) => subscription.subscriber)), present: FilterMap = new Map();
  for (const old of next) if (newcomers.has(old.subscriber)) setFilter(present, old, 1);
  for (const { subscription, edit } of added) {
    if (bestMatch(draft.removed, subscription) > edit || bestMatch(present, subscription) > 0) continue;
    setFilter(present, subscription, 1);
    next.push(subscription);
  }
  if (survivors < list.length || next.length > survivors) entry.list = next;
  entry.asOf = draft.edits, entry.added = [];
  return entry.list;
}

/** Yields the subscriptions that a topic has now, less any that is removed before its turn comes. */
export function* audienceOf(draft: Draft, topic: string): Generator<Subscription> {
  const asOf = draft.edits;
  for (const subscription of settleTopic(draft, topic)) {
    if (bestMatch(draft.removed, subscription) <= asOf) yield subscription;
  }
}

/** Returns the table after all the edits: the same object, if they changed nothing. */
export function applyEdits(draft: Draft): Subscriptions {
  const { table } = draft;
  if (draft.touchesAll) { for (const topic of Object.keys(table.topics)) openTopic(draft, topic); }
  const changed = [...draft.topics.keys()]
    .map((topic) => [topic, settleTopic(draft, topic)] as const)
    .filter(([topic, list]) => list !== subscribersOf(draft.action, table, topic));
  if (changed.length === 0) return table;
  const entries = [...new Map([...Object.entries(table.topics), ...changed])];
  return { version: 1, topics: Object.fromEntries(entries.filter(([, list]) => list.length > 0)) };
}
