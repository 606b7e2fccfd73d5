// Checks and look-ups of the subscription table.

import { checkObject, checkState, invalidNumber, isObject, wrongType } from "../_internal/check.ts";
import type { Subscription, SubscriptionFilter, Subscriptions } from "./types.ts";

const NOBODY: readonly Subscription[] = Object.freeze([]);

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
  return Object.hasOwn(table.topics, topic) ? table.topics[topic] : NOBODY;
}

/** A message without a value gives a delivery without the field, so that it is the same after JSON. */
export function toDelivery<Value>(
  { subscriber, topic, callback }: Subscription,
  value: Value | undefined,
): Subscription & { value?: Value } {
  return value === undefined ? { subscriber, topic, callback } : { subscriber, topic, callback, value };
}
