// The queue of nested broadcasts that both forms of the messenger share, with its guard against endless loops.

import { checkInteger, checkObject, describe } from "../_internal/check.ts";
import type { BroadcastLimits } from "./types.ts";

interface Waiting {
  readonly topic: string;
  readonly value: unknown;
  readonly depth: number;
}

/** Everything that one broadcast has set off. */
export interface Queue {
  readonly limits: Required<BroadcastLimits>;
  readonly countListeners: (topic: string) => number;
  readonly waiting: Waiting[];
  /** The depth of the message that is being delivered. */
  depth: number;
  work: number;
  readonly refusedTopics: Set<string>;
}

const LARGEST_LIMIT = 100_000_000;

export function readLimits(action: string, options: BroadcastLimits): Required<BroadcastLimits> {
  checkObject(action, { options });
  const { maxDepth = 1000, maxDeliveries = 1_000_000 } = options;
  checkInteger(action, { maxDepth, maxDeliveries }, 0, LARGEST_LIMIT);
  return { maxDepth, maxDeliveries };
}

export function createQueue(limits: Queue["limits"], countListeners: Queue["countListeners"]): Queue {
  return { limits, countListeners, waiting: [], depth: 0, work: 0, refusedTopics: new Set() };
}

/** Queues a nested broadcast. One that is past a limit is dropped, and the first such of each topic returns an error. */
export function enqueue(queue: Queue, topic: string, value: unknown): RangeError | undefined {
  const { maxDepth, maxDeliveries } = queue.limits;
  const isTooDeep = queue.depth >= maxDepth;
  if (!isTooDeep && queue.work <= maxDeliveries && (queue.work += 1 + queue.countListeners(topic)) <= maxDeliveries) {
    queue.waiting.push({ topic, value, depth: queue.depth + 1 });
    return undefined;
  }
  if (queue.refusedTopics.has(topic)) return undefined;
  queue.refusedTopics.add(topic);
  const limit = isTooDeep ? `maxDepth (${maxDepth})` : `maxDeliveries (${maxDeliveries})`;
  return new RangeError(
    `Cannot broadcast ${describe(topic)}: nested broadcasts passed ${limit}, as in an endless loop`,
  );
}

/** Delivers what waits, in order, and whatever that queues in its turn. */
export function drain(queue: Queue, deliver: (topic: string, value: unknown) => void): void {
  for (const { topic, value, depth } of queue.waiting) {
    queue.depth = depth;
    deliver(topic, value);
  }
}
