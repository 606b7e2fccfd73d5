import { EventEmitter } from "eventemitter3";
import mittModule from "mitt";
import { EventEmitter as NodeEmitter } from "node:events";
import { mix32 } from "../../../_internal/hash.ts";
import {
  createMessenger,
  createSubscriptions,
  deliverMessages,
  type MessageHandler,
  subscribe,
  unsubscribe,
} from "../../../messenger/mod.ts";
import type { Comparison } from "../comparison.ts";

type Listener = (value: number) => void;

// mitt's types describe its CommonJS build.
const mitt = mittModule as unknown as typeof mittModule.default;
const CROWD = 100_000, SWAPS = 100;

function makeListeners(count: number): Listener[] {
  const totals = new Int32Array(count);
  return Array.from({ length: count }, (_, i) => (value) => void (totals[i] += value));
}

/** Listeners of four shapes, as in a game. `shapeOf` says which comes at each place. */
function makeMixedListeners(count: number, shapeOf: (i: number) => number): Listener[] {
  const totals = new Int32Array(count), actors = Array.from({ length: count }, () => ({ health: 0, seen: 0 }));
  const shapes: ((i: number) => Listener)[] = [
    (i) => (value) => void (totals[i] += value),
    (i) => (value) => void (actors[i].health = value),
    (i) => () => void (actors[i].seen ^= 1),
    (i) => (value) => void (totals[i] = value > totals[i] ? value : 0),
  ];
  return Array.from({ length: count }, (_, i) => shapes[shapeOf(i)](i));
}

const ORDERS = { "in turn": (i: number) => i % 4, "shuffled": (i: number) => mix32(i) >>> 30 };

function messengerOf(listeners: Listener[]) {
  const messenger = createMessenger<{ tick: number }>();
  for (const listener of listeners) messenger.subscribe("tick", listener);
  return messenger;
}

function broadcasting(count: number, order?: keyof typeof ORDERS): Comparison {
  const repeats = 100_000 / count, shapes = order ? ` of four shapes, ${order}` : "";
  return {
    name: `${repeats.toLocaleString("en")} broadcasts to ${count.toLocaleString("en")} listeners${shapes}`,
    peer: "eventemitter3",
    atMost: order ? 1 : 1.25,
    prepare() {
      const listeners = order ? makeMixedListeners(count, ORDERS[order]) : makeListeners(count);
      const messenger = messengerOf(listeners), emitter = new EventEmitter();
      for (const listener of listeners) emitter.on("tick", listener);
      return {
        ours() {
          for (let i = 0; i < repeats; i++) messenger.broadcast("tick", i);
        },
        theirs() {
          for (let i = 0; i < repeats; i++) emitter.emit("tick", i);
        },
      };
    },
  };
}

interface Emitter {
  on(topic: "tick", listener: Listener): unknown;
  off(topic: "tick", listener: Listener): unknown;
}

function swapping(peer: string, createEmitter: () => Emitter): Comparison {
  return {
    name: `${SWAPS} unsubscribes and subscribes among 100,000, against ${peer}`,
    peer,
    atLeast: 10,
    prepare() {
      const listeners = makeListeners(CROWD), messenger = messengerOf(listeners), emitter = createEmitter();
      for (const listener of listeners) emitter.on("tick", listener);
      // Both sides take the listeners in the same scattered order.
      let ourTurn = 0, theirTurn = 0;
      return {
        ours() {
          for (let i = 0; i < SWAPS; i++) {
            const listener = listeners[ourTurn = (ourTurn + 61_803) % CROWD];
            messenger.unsubscribe("tick", listener);
            messenger.subscribe("tick", listener);
          }
        },
        theirs() {
          for (let i = 0; i < SWAPS; i++) {
            const listener = listeners[theirTurn = (theirTurn + 61_803) % CROWD];
            emitter.off("tick", listener);
            emitter.on("tick", listener);
          }
        },
      };
    },
  };
}

function fillAndEmpty(count: number): () => unknown {
  const routes = Array.from({ length: count }, (_, i) => ({ subscriber: i, topic: `t${i % 10}`, callback: "call" }));
  return () => unsubscribe(subscribe(createSubscriptions(), routes), routes);
}

/** Each message makes an enemy that listens to a topic of its own, is hit, and leaves. */
function spawnAndKill(count: number): () => unknown {
  const table = subscribe(createSubscriptions(), { subscriber: "world", topic: "spawn", callback: "spawn" });
  const messages = Array.from({ length: count }, (_, value) => ({ topic: "spawn", value }));
  const handlers: Record<string, MessageHandler<null, number>> = {
    spawn: (_, { value }) => ({
      subscribe: ["hit", "pause"].map((name) => ({ subscriber: value!, topic: `${name} ${value}`, callback: "die" })),
      broadcast: { topic: `hit ${value}` },
    }),
    die: (_, { subscriber, topic }) => ({ unsubscribe: { subscriber, topic } }),
  };
  return () => deliverMessages(table, messages, { state: null, handlers });
}

/** One listener keeps coming and going, while the others stay. */
function flicker(count: number): () => unknown {
  const [listener, ...others] = makeListeners(count), messenger = messengerOf(others);
  return () => {
    for (let i = 0; i < 10_000; i++) messenger.subscribe("tick", listener)();
  };
}

export const comparisons: Comparison[] = [
  broadcasting(10),
  broadcasting(10_000),
  broadcasting(10_000, "in turn"),
  broadcasting(10_000, "shuffled"),
  swapping("eventemitter3", () => new EventEmitter()),
  swapping("mitt", () => mitt<{ tick: number }>()),
  swapping("node:events", () => new NodeEmitter().setMaxListeners(0)),
  {
    name: "adding and removing 10,000 subscriptions in one call each",
    peer: "1,000",
    atMost: 15,
    prepare: () => ({ ours: fillAndEmpty(10_000), theirs: fillAndEmpty(1000) }),
  },
  {
    name: "delivering 2,000 messages whose handlers edit the table",
    peer: "200",
    atMost: 25,
    prepare: () => ({ ours: spawnAndKill(2000), theirs: spawnAndKill(200) }),
  },
  {
    name: "one listener coming and going 10,000 times among 100,000",
    peer: "100",
    atMost: 5,
    prepare: () => ({ ours: flicker(CROWD), theirs: flicker(100) }),
  },
];
