import { checkObject } from "../_internal/check.ts";
import { applyEdits, draftAddition, draftRemoval, openDraft } from "./_draft.ts";
import { readEach, readFilter, readSubscription, readTable, subscribersOf } from "./_table.ts";
import type { Subscription, SubscriptionFilter, Subscriptions } from "./types.ts";

/**
 * Returns a table in which nobody listens to anything.
 *
 * @example Saving a table
 * ```ts
 * import { createSubscriptions, subscribe } from "@playstd/kit/messenger";
 * import { assertEquals } from "@std/assert";
 *
 * const table = subscribe(createSubscriptions(), { subscriber: 7, topic: "pause", callback: "freeze" });
 * assertEquals(JSON.parse(JSON.stringify(table)), table);
 * ```
 */
export function createSubscriptions(): Subscriptions {
  return { version: 1, topics: {} };
}

/**
 * Returns the table with one subscription added, or many. One that it already holds keeps its place in the order.
 *
 * @example Subscribing twice
 * ```ts
 * import { createSubscriptions, listSubscriptions, subscribe } from "@playstd/kit/messenger";
 * import { assertEquals } from "@std/assert";
 *
 * const freeze = { subscriber: "guard", topic: "pause", callback: "freeze" };
 * const mute = { subscriber: "guard", topic: "pause", callback: "mute" };
 * const table = subscribe(createSubscriptions(), [freeze, mute, freeze]);
 * assertEquals(listSubscriptions(table), [freeze, mute]);
 * ```
 */
export function subscribe(subscriptions: Subscriptions, added: Subscription | readonly Subscription[]): Subscriptions {
  const draft = openDraft("subscribe", subscriptions);
  for (const subscription of readEach("subscribe", "added", added, readSubscription)) {
    draftAddition(draft, subscription);
  }
  return applyEdits(draft);
}

/**
 * Returns the table without the subscriptions that match a filter, or any of many: one callback's, one topic's, or all
 * of a subscriber's.
 *
 * @example An enemy dies
 * ```ts
 * import { createSubscriptions, subscribe, unsubscribe } from "@playstd/kit/messenger";
 * import { assertEquals } from "@std/assert";
 *
 * const table = subscribe(createSubscriptions(), [
 *   { subscriber: "guard", topic: "pause", callback: "freeze" },
 *   { subscriber: "guard", topic: "alarm", callback: "search" },
 * ]);
 * assertEquals(unsubscribe(table, { subscriber: "guard" }), createSubscriptions());
 * ```
 */
export function unsubscribe(
  subscriptions: Subscriptions,
  removed: SubscriptionFilter | readonly SubscriptionFilter[],
): Subscriptions {
  const draft = openDraft("unsubscribe", subscriptions);
  for (const filter of readEach("unsubscribe", "removed", removed, readFilter)) draftRemoval(draft, filter);
  return applyEdits(draft);
}

/**
 * Lists the subscriptions that have all of a filter's fields: topics by name, and each topic's in the order of delivery.
 * The list suits `console.table`, and {@linkcode unsubscribe}.
 *
 * @example Who hears the alarm?
 * ```ts
 * import { createSubscriptions, listSubscriptions, subscribe } from "@playstd/kit/messenger";
 * import { assertEquals } from "@std/assert";
 *
 * const table = subscribe(createSubscriptions(), [
 *   { subscriber: "guard", topic: "alarm", callback: "search" },
 *   { subscriber: "cat", topic: "dinner", callback: "run" },
 * ]);
 * assertEquals(listSubscriptions(table, { topic: "alarm" }).map(({ subscriber }) => subscriber), ["guard"]);
 * ```
 */
export function listSubscriptions(subscriptions: Subscriptions, filter: Partial<Subscription> = {}): Subscription[] {
  const action = "list subscriptions";
  const table = readTable(action, subscriptions);
  checkObject(action, { filter });
  const { subscriber, topic, callback } = filter;
  readFilter(action, "filter", { subscriber: subscriber === undefined ? "" : subscriber, topic, callback });
  return (topic === undefined ? Object.keys(table.topics).sort() : [topic])
    .flatMap((name) => subscribersOf(action, table, name))
    .filter((each) =>
      each.subscriber === (subscriber ?? each.subscriber) && each.callback === (callback ?? each.callback)
    );
}
