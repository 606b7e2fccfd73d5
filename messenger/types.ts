/** A route from a topic to one of a subscriber's callbacks. */
export interface Subscription {
  /** Who listens, by id. `1` and `"1"` are different subscribers. */
  readonly subscriber: string | number;
  /** What it listens to. No name is special. */
  readonly topic: string;
  /** The name of the handler to call. */
  readonly callback: string;
}

/** Some of a subscriber's subscriptions. A field that is left out matches any. */
export interface SubscriptionFilter {
  /** Whose subscriptions. */
  readonly subscriber: string | number;
  /** Only those to this topic. */
  readonly topic?: string;
  /** Only those that call this. */
  readonly callback?: string;
}

/** Who listens to what. It never changes, and survives JSON and `structuredClone`. */
export interface Subscriptions {
  /** The format of this table. */
  readonly version: 1;
  /** Each topic's subscriptions, oldest first. A topic with none has no entry. */
  readonly topics: Readonly<Record<string, readonly Subscription[]>>;
}

/** Something to broadcast. */
export interface TopicMessage<Value = unknown> {
  /** What it is about. */
  readonly topic: string;
  /** What it carries, if anything. It is passed on as it is, not copied. */
  readonly value?: Value;
}

/** A message on its way to one subscription. */
export interface Delivery<Value = unknown> extends Subscription, TopicMessage<Value> {}

/** Where listeners that keep answering each other are taken for an endless loop. */
export interface BroadcastLimits {
  /**
   * The longest chain of broadcasts, each made by a listener to the one before.
   * @default {1000}
   */
  readonly maxDepth?: number;
  /**
   * The most work that one broadcast may set off: each nested broadcast counts 1, and 1 for each of its listeners.
   * @default {1_000_000}
   */
  readonly maxDeliveries?: number;
}
