// Checks and look-ups of the subscription table.

import {
  describe,
  invalidNumber,
  isObject,
  readArray,
  readObject,
  readString,
  readVersion,
  wrongType,
} from "../_internal/check.ts";
import type { Subscription, SubscriptionFilter, Subscriptions } from "./types.ts";

const NOBODY: readonly Subscription[] = Object.freeze([]);

/** The reader of a table: checks it, and returns it in today's format. `subscribersOf` checks each topic as it is used. */
export function readTable(action: string, table: Subscriptions): Subscriptions {
  readVersion(action, "subscriptions", table);
  readObject(action, "subscriptions.topics", table.topics);
  return table;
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
  const { subscriber, topic, callback } = readObject(action, name, filter);
  if (typeof subscriber === "number") {
    if (!Number.isFinite(subscriber)) throw invalidNumber(action, `${name}.subscriber`, "finite", subscriber);
  } else if (typeof subscriber !== "string") {
    throw wrongType(action, `${name}.subscriber`, "a string or a number", subscriber);
  }
  if (topic !== undefined) readString(action, `${name}.topic`, topic);
  if (callback !== undefined) readString(action, `${name}.callback`, callback);
  // JSON would turn -0 into 0.
  return { subscriber: subscriber === 0 ? 0 : subscriber, topic, callback };
}

export function readSubscription(action: string, name: string, subscription: Subscription): Subscription {
  const copy = readFilter(action, name, subscription);
  readString(action, `${name}.topic`, copy.topic);
  readString(action, `${name}.callback`, copy.callback);
  return copy as Subscription;
}

function isSubscription(item: Subscription): boolean {
  return isObject(item) && typeof item.topic === "string" && typeof item.callback === "string" &&
    (typeof item.subscriber === "string" || Number.isFinite(item.subscriber));
}

/** Looks at the table's own keys only, so that "constructor" and "__proto__" are topics like any other. */
export function subscribersOf(action: string, table: Subscriptions, topic: string): readonly Subscription[] {
  if (!Object.hasOwn(table.topics, topic)) return NOBODY;
  const name = (): string => `subscriptions.topics[${describe(topic)}]`;
  const list = readArray(action, name, table.topics[topic]), faulty = list.findIndex((item) => !isSubscription(item));
  if (faulty >= 0) readSubscription(action, `${name()}[${faulty}]`, list[faulty]);
  return list;
}

/** A message without a value gives a delivery without the field, so that it is the same after JSON. */
export function toDelivery<Value>(
  { subscriber, topic, callback }: Subscription,
  value: Value | undefined,
): Subscription & { value?: Value } {
  return value === undefined ? { subscriber, topic, callback } : { subscriber, topic, callback, value };
}
