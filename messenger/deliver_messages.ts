import { checkObject, describe, isObject, readObject, readString, wrongType } from "../_internal/check.ts";
import { applyEdits, audienceOf, draftAddition, draftRemoval, openDraft, settleTopic } from "./_draft.ts";
import { createQueue, drain, enqueue, type Queue, readLimits } from "./_queue.ts";
import { readEach, readFilter, readSubscription, toDelivery } from "./_table.ts";
import type {
  BroadcastLimits,
  Delivery,
  Subscription,
  SubscriptionFilter,
  Subscriptions,
  TopicMessage,
} from "./types.ts";

/** What a handler wants done. The parts take effect in the order listed. */
export interface MessageReply<State, Value = unknown> {
  /** The state for the next handler. It stays as it was when this is left out. */
  readonly state?: State;
  /** Subscriptions to remove. They hear nothing more, not even the rest of this broadcast. */
  readonly unsubscribe?: SubscriptionFilter | readonly SubscriptionFilter[];
  /** Subscriptions to add. They hear from the next broadcast on. */
  readonly subscribe?: Subscription | readonly Subscription[];
  /** Messages to send once this one, and any that already wait, have reached everyone. */
  readonly broadcast?: TopicMessage<Value> | readonly TopicMessage<Value>[];
}

/** What a subscription's `callback` names. */
export type MessageHandler<State, Value = unknown> = (
  state: State,
  delivery: Delivery<Value>,
) => MessageReply<State, Value> | void;

/** Options for {@linkcode deliverMessages}. */
export interface DeliveryOptions<State, Value = unknown> extends BroadcastLimits {
  /** What the first handler is given: usually the game's state. */
  readonly state: State;
  /** The function behind each `callback` name. */
  readonly handlers: Readonly<Record<string, MessageHandler<NoInfer<State>, Value>>>;
}

/** A handler that threw or is missing, or an endless loop. */
export interface DeliveryFailure<Value = unknown> {
  /** What was being delivered. */
  readonly delivery: Delivery<Value>;
  /** What was thrown. */
  readonly error: unknown;
}

/** What {@linkcode deliverMessages} returns. */
export interface DeliveryResult<State, Value = unknown> {
  /** The state after the last handler. */
  readonly state: State;
  /** The table after the handlers' changes. */
  readonly subscriptions: Subscriptions;
  /** What went wrong, in order. None of it stopped the other deliveries. */
  readonly errors: DeliveryFailure<Value>[];
}

const ACTION = "deliver messages";
const REPLY_FIELDS = ["state", "unsubscribe", "subscribe", "broadcast"];

function readMessage<Value>(action: string, name: string, message: TopicMessage<Value>): TopicMessage<Value> {
  readObject(action, name, message);
  readString(action, `${name}.topic`, message.topic);
  return message;
}

/** Calls a delivery's handler, and checks all of its reply, so that a faulty one takes no effect at all. */
function ask<State, Value>(
  handlers: DeliveryOptions<State, Value>["handlers"],
  state: State,
  delivery: Delivery<Value>,
): {
  state: State;
  removed: SubscriptionFilter[];
  added: Subscription[];
  sent: TopicMessage<Value>[];
} {
  const { callback } = delivery;
  const handler = Object.hasOwn(handlers, callback) ? handlers[callback] : undefined;
  if (typeof handler !== "function") {
    const names = Object.keys(handlers).map(describe).join(", ");
    throw new RangeError(`Cannot ${ACTION}: callback ${describe(callback)} is not among the handlers (${names})`);
  }
  const reply: MessageReply<State, Value> = handler(state, delivery) ?? {};
  // A handler that returned the state itself, or a promise, would otherwise be ignored without a word.
  if (!isObject(reply as unknown) || "then" in reply || Object.keys(reply).some((key) => !REPLY_FIELDS.includes(key))) {
    throw wrongType(ACTION, `the reply of ${describe(callback)}`, `nothing or { ${REPLY_FIELDS.join(", ")} }`, reply);
  }
  return {
    state: reply.state === undefined ? state : reply.state,
    removed: readEach(ACTION, "reply.unsubscribe", reply.unsubscribe ?? [], readFilter),
    added: readEach(ACTION, "reply.subscribe", reply.subscribe ?? [], readSubscription),
    sent: readEach(ACTION, "reply.broadcast", reply.broadcast ?? [], readMessage<Value>),
  };
}

/**
 * Broadcasts one message, or several in turn, and folds a state through the handlers of everyone who hears.
 * Whatever a message sets off is delivered before the next of `messages`.
 *
 * @example A coin scores once
 * ```ts
 * import { createSubscriptions, deliverMessages, subscribe } from "@playstd/kit/messenger";
 * import { assertEquals } from "@std/assert";
 *
 * const table = subscribe(createSubscriptions(), { subscriber: "coin", topic: "touch", callback: "collect" });
 * const { state, errors } = deliverMessages(table, [{ topic: "touch" }, { topic: "touch" }], {
 *   state: { score: 0 },
 *   handlers: {
 *     collect: ({ score }, { subscriber }) => ({ state: { score: score + 10 }, unsubscribe: { subscriber } }),
 *   },
 * });
 * assertEquals(state, { score: 10 });
 * assertEquals(errors, []);
 * ```
 */
export function deliverMessages<State, Value = unknown>(
  subscriptions: Subscriptions,
  messages: TopicMessage<Value> | readonly TopicMessage<Value>[],
  options: DeliveryOptions<State, Value>,
): DeliveryResult<State, Value> {
  const draft = openDraft(ACTION, subscriptions), errors: DeliveryFailure<Value>[] = [];
  const limits = readLimits(ACTION, options), { handlers } = options;
  checkObject(ACTION, { handlers });
  let { state } = options;

  function deliver(queue: Queue, delivery: Delivery<Value>): void {
    const reply = ask(handlers, state, delivery);
    state = reply.state;
    for (const filter of reply.removed) draftRemoval(draft, filter);
    for (const subscription of reply.added) draftAddition(draft, subscription);
    for (const { topic, value } of reply.sent) {
      const error = enqueue(queue, topic, value);
      if (error) errors.push({ delivery, error });
    }
  }

  for (const message of readEach(ACTION, "messages", messages, readMessage<Value>)) {
    const queue = createQueue(limits, (topic) => settleTopic(draft, topic).length);
    const send = (topic: string, value: unknown): void => {
      for (const subscription of audienceOf(draft, topic)) {
        const delivery = toDelivery(subscription, value as Value);
        try {
          deliver(queue, delivery);
        } catch (error) {
          errors.push({ delivery, error });
        }
      }
    };
    send(message.topic, message.value);
    drain(queue, send);
  }
  return { state, subscriptions: applyEdits(draft), errors };
}
