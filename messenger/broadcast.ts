import { readString } from "../_internal/check.ts";
import { readTable, subscribersOf, toDelivery } from "./_table.ts";
import type { Delivery, Subscriptions } from "./types.ts";

/**
 * Returns who should hear a message, in the order they subscribed. It calls nothing: {@linkcode deliverMessages} does.
 *
 * @example With and without a value
 * ```ts
 * import { broadcast, createSubscriptions, subscribe } from "@playstd/kit/messenger";
 * import { assertEquals } from "@std/assert";
 *
 * const route = { subscriber: "hud", topic: "score", callback: "show" };
 * const table = subscribe(createSubscriptions(), route);
 * assertEquals(broadcast(table, "score", 10), [{ ...route, value: 10 }]);
 * assertEquals(broadcast(table, "pause"), []);
 * ```
 */
export function broadcast<Value = undefined>(
  subscriptions: Subscriptions,
  topic: string,
  value?: Value,
): Delivery<Value>[] {
  const table = readTable("broadcast", subscriptions);
  readString("broadcast", "topic", topic);
  return subscribersOf("broadcast", table, topic).map((subscription) => toDelivery(subscription, value));
}
