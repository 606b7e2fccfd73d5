// Plays one script on the table, on the messenger and on a model of the rules, so that the three can be compared.

import {
  type BroadcastLimits,
  createMessenger,
  createSubscriptions,
  deliverMessages,
  listSubscriptions,
  type MessageHandler,
  subscribe,
  type Subscription,
  unsubscribe,
} from "../../messenger/mod.ts";

/** What a callback does when it hears a value: all of it while the value is positive, and nothing after. */
export interface Behaviour {
  throws?: boolean;
  /** A subscriber to remove altogether. */
  evicts?: number;
  removes?: Subscription;
  adds?: Subscription;
  /** Topics to broadcast, with the value less one. */
  sends?: string[];
}

export interface Script {
  subscriptions: Subscription[];
  behaviours: Record<string, Behaviour>;
  messages: { topic: string; value: number }[];
  limits?: BroadcastLimits;
}

export interface Outcome {
  /** "subscriber callback topic value" of each call. */
  heard: string[];
  errors: string[];
  topics: string[];
}

const line = ({ subscriber, callback, topic }: Subscription, value: unknown) =>
  `${subscriber} ${callback} ${topic} ${value}`;
const isSame = (a: Subscription, b: Subscription) => line(a, 0) === line(b, 0);

export function playModel({ subscriptions, behaviours, messages }: Script): Outcome {
  const heard: string[] = [], errors: string[] = [];
  let routes: Subscription[] = [];
  const add = (route: Subscription) => routes.some((old) => isSame(old, route)) || routes.push({ ...route });
  subscriptions.forEach(add);
  for (const message of messages) {
    const queue = [message];
    for (const { topic, value } of queue) {
      for (const route of routes.filter((each) => each.topic === topic)) {
        if (!routes.includes(route)) continue;
        heard.push(line(route, value));
        const { throws, evicts, removes, adds, sends = [] } = value > 0 && behaviours[route.callback] || {};
        if (throws) {
          errors.push(line(route, value));
          continue;
        }
        routes = routes.filter((each) => each.subscriber !== evicts && !(removes && isSame(each, removes)));
        if (adds) add(adds);
        queue.push(...sends.map((topic) => ({ topic, value: value - 1 })));
      }
    }
  }
  return { heard, errors, topics: [...new Set(routes.map(({ topic }) => topic))].sort() };
}

export function playTable({ subscriptions, behaviours, messages, limits }: Script): Outcome {
  const heard: string[] = [];
  const handler: MessageHandler<null, number> = (_, delivery) => {
    const value = delivery.value!;
    heard.push(line(delivery, value));
    const { throws, evicts, removes, adds, sends = [] } = value > 0 && behaviours[delivery.callback] || {};
    if (throws) throw new Error(line(delivery, value));
    return {
      unsubscribe: [...evicts === undefined ? [] : [{ subscriber: evicts }], ...removes ? [removes] : []],
      subscribe: adds,
      broadcast: sends.map((topic) => ({ topic, value: value - 1 })),
    };
  };
  const handlers = Object.fromEntries(Object.keys(behaviours).map((name) => [name, handler]));
  const table = subscribe(createSubscriptions(), subscriptions);
  const result = deliverMessages(table, messages, { state: null, handlers, ...limits });
  const emptied = unsubscribe(result.subscriptions, listSubscriptions(result.subscriptions));
  if (Object.keys(emptied.topics).length > 0) throw new Error("An empty topic was kept");
  const errors = result.errors.map(({ error }) => (error as Error).message);
  return { heard, errors, topics: Object.keys(result.subscriptions.topics).sort() };
}

export function playMessenger({ subscriptions, behaviours, messages, limits }: Script): Outcome {
  const heard: string[] = [], errors: string[] = [];
  const messenger = createMessenger<Record<string, number>>(limits);
  const listeners = new Map<string, (value: number) => void>();

  function listenerOf(route: Subscription) {
    const listener = listeners.get(line(route, 0)) ?? ((value: number) => {
      heard.push(line(route, value));
      const { throws, evicts, removes, adds, sends = [] } = value > 0 && behaviours[route.callback] || {};
      if (throws) throw new Error(line(route, value));
      if (evicts !== undefined) messenger.unsubscribeOwner(evicts);
      if (removes) messenger.unsubscribe(removes.topic, listenerOf(removes));
      if (adds) add(adds);
      for (const topic of sends) messenger.broadcast(topic, value - 1);
    });
    listeners.set(line(route, 0), listener);
    return listener;
  }
  function add(route: Subscription) {
    messenger.subscribe(route.topic, listenerOf(route), { owner: route.subscriber });
  }

  subscriptions.forEach(add);
  for (const { topic, value } of messages) {
    try {
      messenger.broadcast(topic, value);
    } catch (error) {
      errors.push(...(error as AggregateError).errors.map(({ message }) => message));
    }
  }
  return { heard, errors, topics: messenger.listTopics().sort() };
}
