import { checkBoolean, checkFunction, checkObject, describe, readString, wrongType } from "../_internal/check.ts";
import { createGroups, groupOf, joinGroup, leaveGroup } from "./_groups.ts";
import {
  addListener,
  callListeners,
  closeGaps,
  createListenerList,
  type Listener,
  type ListenerList,
  removeListener,
} from "./_listeners.ts";
import { createQueue, drain, enqueue, type Queue, readLimits } from "./_queue.ts";
import type { BroadcastLimits } from "./types.ts";

/** How a listener of a {@linkcode Messenger} goes away again. */
export interface ListenerOptions {
  /**
   * Whether it is removed just before it is first called.
   * @default {false}
   */
  readonly once?: boolean;
  /** Removes it when aborted. With a signal that is already aborted, it is never added. */
  readonly signal?: AbortSignal;
  /** Any value, such as the game object it belongs to, to pass to {@linkcode Messenger.unsubscribeOwner} later. */
  readonly owner?: unknown;
}

/** One of a messenger's topics, with its value. Testing `topic` narrows `value`. */
export type MessageOf<Topics> = {
  [Topic in keyof Topics & string]: { readonly topic: Topic; readonly value: Topics[Topic] };
}[keyof Topics & string];

/** Carries messages to listeners. `Topics` gives the type of each topic's value. Its functions need no `this`. */
export interface Messenger<Topics> {
  /**
   * Calls `listener` for each later broadcast of `topic`, and returns a function that unsubscribes it. The same topic,
   * listener and owner again are the same subscription, which keeps its first options.
   */
  subscribe<Topic extends keyof Topics & string>(
    topic: Topic,
    listener: (value: Topics[Topic]) => unknown,
    options?: ListenerOptions,
  ): () => void;
  /** Removes `listener` from `topic`, whoever owns it. */
  unsubscribe<Topic extends keyof Topics & string>(topic: Topic, listener: (value: Topics[Topic]) => unknown): void;
  /** Removes every listener and tap that was added with this `owner`. */
  unsubscribeOwner(owner: unknown): void;
  /**
   * Calls the topic's listeners, oldest first. Inside a listener it only queues the message. Once everyone has heard
   * everything, it throws an `AggregateError` of whatever listeners threw.
   */
  broadcast<Topic extends keyof Topics & string>(
    topic: Topic,
    ...value: undefined extends Topics[Topic] ? [value?: Topics[Topic]] : [value: Topics[Topic]]
  ): void;
  /** Calls `listener` with every message, ahead of the topic's listeners, and returns a function that removes it. */
  tap(listener: (message: MessageOf<Topics>) => unknown, options?: ListenerOptions): () => void;
  /** The topics that have listeners. */
  listTopics(): (keyof Topics & string)[];
}

function checkListener(action: string, listener: unknown, options: ListenerOptions): void {
  checkFunction(action, { listener });
  checkObject(action, { options });
  const { once = false, signal } = options;
  checkBoolean(action, { once });
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw wrongType(action, "signal", "an AbortSignal", signal);
  }
}

function toAggregate(topic: string, errors: unknown[]): AggregateError {
  const [first] = errors, count = errors.length === 1 ? "1 error" : `${errors.length} errors`;
  const cause = first instanceof Error ? first.message : describe(first);
  return new AggregateError(errors, `Broadcast of ${describe(topic)} ended with ${count}: ${cause}`);
}

/**
 * Returns a new messenger, with no listeners. Unlike the rest of the library it changes in place.
 *
 * @example Typed topics, and an owner
 * ```ts
 * import { createMessenger } from "@playstd/kit/messenger";
 * import { assertEquals } from "@std/assert";
 *
 * const messenger = createMessenger<{ hit: { damage: number } }>();
 * const troll = { health: 10 };
 * messenger.subscribe("hit", ({ damage }) => troll.health -= damage, { owner: troll });
 *
 * messenger.broadcast("hit", { damage: 3 });
 * messenger.unsubscribeOwner(troll);
 * messenger.broadcast("hit", { damage: 3 });
 * assertEquals(troll.health, 7);
 * ```
 */
export function createMessenger<Topics = Record<string, unknown>>(options: BroadcastLimits = {}): Messenger<Topics> {
  const limits = readLimits("create messenger", options);
  const lists = new Map<string, ListenerList>(), taps = createListenerList();
  const owned = createGroups(), signalled = createGroups();
  // The state of the broadcast under way. Most need neither a queue nor a list of errors, so those are made late.
  let isBusy = false, queue: Queue | undefined, errors: unknown[] | undefined;
  /** The listeners of the message that is being delivered. */
  let audience: ListenerList | undefined;

  /** A tap has no topic. */
  function add(topic: string | undefined, listener: Listener, { once, signal, owner }: ListenerOptions): () => void {
    const list = topic === undefined ? taps : lists.get(topic) ?? createListenerList();
    const existing = list.index.get(listener)?.get(owner);
    if (existing || signal?.aborted) return existing?.remove ?? (() => {});

    const remove = (): void => {
      if (entry.position < 0) return;
      removeListener(list, listener, owner);
      if (!isBusy || (list !== audience && list !== taps)) closeGaps(list);
      if (topic !== undefined && list.count === 0) lists.delete(topic);
      if (owner !== undefined) leaveGroup(owned, owner, entry);
      if (signal !== undefined) leaveGroup(signalled, signal, entry, (all) => signal.removeEventListener("abort", all));
    };
    const entry = addListener(list, listener, owner, once ? (value) => (remove(), listener(value)) : listener, remove);
    if (topic !== undefined) lists.set(topic, list);
    if (owner !== undefined) joinGroup(owned, owner, entry);
    // One handler serves all of a signal's listeners: a signal searches its handlers to add one, and Node warns past ten.
    if (signal !== undefined) joinGroup(signalled, signal, entry, (all) => signal.addEventListener("abort", all));
    return remove;
  }

  function collect(error: unknown): void {
    (errors ??= []).push(error);
  }

  function deliver(topic: string, value: unknown): void {
    // The end is taken first, so that a listener added from here on waits for the next broadcast.
    const list = audience = lists.get(topic), end = list === undefined ? 0 : list.calls.length;
    if (taps.count > 0) callListeners(taps, taps.calls.length, { topic, value }, collect);
    if (list !== undefined) {
      callListeners(list, end, value, collect);
      closeGaps(list);
    }
    closeGaps(taps);
  }

  function countListeners(topic: string): number {
    return lists.get(topic)?.count ?? 0;
  }

  function broadcast(topic: string, value?: unknown): void {
    readString("broadcast", "topic", topic);
    if (isBusy) {
      const error = enqueue(queue ??= createQueue(limits, countListeners), topic, value);
      if (error) collect(error);
      return;
    }
    isBusy = true;
    let thrown: unknown[] | undefined;
    try {
      deliver(topic, value);
      if (queue !== undefined) drain(queue, deliver);
    } finally {
      // Even a stack overflow must not leave the messenger busy for good.
      thrown = errors;
      isBusy = false, queue = errors = audience = undefined;
    }
    if (thrown !== undefined) throw toAggregate(topic, thrown);
  }

  return {
    subscribe(topic: string, listener: Listener, options: ListenerOptions = {}): () => void {
      readString("subscribe", "topic", topic);
      checkListener("subscribe", listener, options);
      return add(topic, listener, options);
    },
    unsubscribe(topic: string, listener: Listener): void {
      readString("unsubscribe", "topic", topic);
      checkFunction("unsubscribe", { listener });
      lists.get(topic)?.index.get(listener)?.forEach(({ remove }) => remove());
    },
    unsubscribeOwner(owner: unknown): void {
      if (owner === undefined) throw wrongType("unsubscribe", "owner", "the value given to subscribe", owner);
      groupOf(owned, owner)?.removeAll();
    },
    broadcast,
    tap(listener: Listener, options: ListenerOptions = {}): () => void {
      checkListener("tap", listener, options);
      return add(undefined, listener, options);
    },
    listTopics: () => [...lists.keys()] as (keyof Topics & string)[],
  } as Messenger<Topics>;
}
