/**
 * Objects subscribe to named topics, and anyone broadcasts without knowing who listens.
 *
 * {@linkcode createMessenger} is the everyday form, with functions as listeners. {@linkcode createSubscriptions} is the
 * same thing as plain data, for games that save or roll back their state. Both keep one set of rules: listeners hear in
 * the order they subscribed, nested broadcasts wait their turn, and a listener that throws does not silence the rest.
 *
 * ```ts
 * import { createMessenger } from "@playstd/kit/messenger";
 * import { assertEquals } from "@std/assert";
 *
 * const messenger = createMessenger<{ score: number; pause: void }>();
 * let total = 0;
 * messenger.subscribe("score", (points) => total += points);
 * messenger.broadcast("score", 10);
 * messenger.broadcast("pause");
 * assertEquals(total, 10);
 * ```
 *
 * @module
 */

export { broadcast } from "./broadcast.ts";
export { createMessenger, type ListenerOptions, type MessageOf, type Messenger } from "./create_messenger.ts";
export {
  deliverMessages,
  type DeliveryFailure,
  type DeliveryOptions,
  type DeliveryResult,
  type MessageHandler,
  type MessageReply,
} from "./deliver_messages.ts";
export { createSubscriptions, listSubscriptions, subscribe, unsubscribe } from "./subscriptions.ts";
export type {
  BroadcastLimits,
  Delivery,
  Subscription,
  SubscriptionFilter,
  Subscriptions,
  TopicMessage,
} from "./types.ts";
