// Checks and edits of the subscription table. An edit takes time in line with its items plus the topics it touches,
// and shares every other topic's array with the table it came from.

import { checkObject, checkState, invalidNumber, isObject, wrongType } from "../_internal/check.ts";
import type { Subscription, SubscriptionFilter, Subscriptions } from "./types.ts";

/** A value for each filter, by subscriber, topic and callback. `undefined` stands for any. */
export type FilterMap = Map<Subscription["subscriber"], Map<string | undefined, Map<string | undefined, number>>>;

export function checkTable(action: string, table: Subscriptions): void {
  checkState(action, table, "subscriptions");
  checkObject(action, { "subscriptions.topics": table.topics });
}

export function checkName(action: string, name: string, value: unknown): void {
  if (typeof value !== "string") throw wrongType(action, name, "a string", value);
}

/** Reads one item or an array of them. */
export function readEach<Item>(
  action: string,
  name: string,
  items: Item | readonly Item[],
  read: (action: string, name: string, item: Item) => Item,
): Item[] {
  if (!Array.isArray(items)) return [read(action, name, items as Item)];
  return Array.from(items, (item, index) => read(action, `${name}[${index}]`, item));
}

export function readFilter(action: string, name: string, filter: SubscriptionFilter): SubscriptionFilter {
  if (!isObject(filter)) throw wrongType(action, name, "an object", filter);
  const { subscriber, topic, callback } = filter;
  if (typeof subscriber === "number") {
    if (!Number.isFinite(subscriber)) throw invalidNumber(action, `${name}.subscriber`, "finite", subscriber);
  } else if (typeof subscriber !== "string") {
    throw wrongType(action, `${name}.subscriber`, "a string or a number", subscriber);
  }
  if (topic !== undefined) checkName(action, `${name}.topic`, topic);
  if (callback !== undefined) checkName(action, `${name}.callback`, callback);
  // JSON would turn -0 into 0.
  return { subscriber: subscriber === 0 ? 0 : subscriber, topic, callback };
}

export function readSubscription(action: string, name: string, subscription: Subscription): Subscription {
  const copy = readFilter(action, name, subscription);
  checkName(action, `${name}.topic`, copy.topic);
  checkName(action, `${name}.callback`, copy.callback);
  return copy as Subscription;
}

/** Looks at the table's own keys only, so that "constructor" and "__proto__" are topics like any other. */
export function subscribersOf(table: Subscriptions, topic: string): readonly Subscription[] {
  return Object.hasOwn(table.topics, topic) ? table.topics[topic] : [];
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key)!;
}

export function setFilter(map: FilterMap, { subscriber, topic, callback }: SubscriptionFilter, value: number): void {
  entryOf(entryOf(map, subscriber, () => new Map()), topic, () => new Map()).set(callback, value);
}

/** The largest value among the filters that match a subscription, or 0 when none does. */
export function bestMatch(map: FilterMap, { subscriber, topic, callback }: Subscription): number {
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

function withTopics(table: Subscriptions, changed: Map<string, readonly Subscription[]>): Subscriptions {
  if (changed.size === 0) return table;
  const entries = [...new Map([...Object.entries(table.topics), ...changed])];
  return { version: 1, topics: Object.fromEntries(entries.filter(([, list]) => list.length > 0)) };
}

/** Appends the subscriptions that the table lacks. */
export function addAll(table: Subscriptions, additions: readonly Subscription[]): Subscriptions {
  const newcomers = new Set(additions.map(({ subscriber }) => subscriber));
  const present: FilterMap = new Map(), changed = new Map<string, Subscription[]>();
  for (const topic of new Set(additions.map(({ topic }) => topic))) {
    for (const old of subscribersOf(table, topic)) if (newcomers.has(old.subscriber)) setFilter(present, old, 1);
  }
  for (const addition of additions) {
    if (bestMatch(present, addition) > 0) continue;
    setFilter(present, addition, 1);
    entryOf(changed, addition.topic, () => subscribersOf(table, addition.topic).slice()).push(addition);
  }
  return withTopics(table, changed);
}

/** Drops the subscriptions that any of the filters matches. */
export function removeAll(table: Subscriptions, filters: FilterMap): Subscriptions {
  const named = new Set([...filters.values()].flatMap((topics) => [...topics.keys()]));
  const changed = new Map<string, Subscription[]>();
  for (const topic of named.has(undefined) ? Object.keys(table.topics) : named as Set<string>) {
    const before = subscribersOf(table, topic);
    const after = before.filter((subscription) => bestMatch(filters, subscription) === 0);
    if (after.length < before.length) changed.set(topic, after);
  }
  return withTopics(table, changed);
}

/** A message without a value gives a delivery without the field, so that it is the same after JSON. */
export function toDelivery<Value>(
  { subscriber, topic, callback }: Subscription,
  value: Value | undefined,
): Subscription & { value?: Value } {
  return value === undefined ? { subscriber, topic, callback } : { subscriber, topic, callback, value };
}
