import {
  createSubscriptions,
  deliverMessages,
  listSubscriptions,
  type MessageHandler,
  subscribe,
  type Subscription,
  type Subscriptions,
  unsubscribe,
} from "../../messenger/mod.ts";
import { randomAt } from "../draw/math.ts";
import { defineScene } from "../scene.ts";
import { type Actor, drawPark } from "./messenger/draw.ts";

const SECONDS_PER_BROADCAST = 1.5, SECONDS_PER_CHANGE = 0.4;

const routesOf = (subscriber: number): Subscription[] => [
  { subscriber, topic: "Pause", callback: "freeze" },
  { subscriber, topic: "Resume", callback: "thaw" },
];

const setFrozen = (isFrozen: boolean): MessageHandler<Actor[]> => (actors, { subscriber }) => ({
  state: actors.map((actor) => actor.id === subscriber ? { ...actor, isFrozen } : actor),
});
const handlers = { freeze: setFrozen(true), thaw: setFrozen(false) };

/** An actor joins if it is out, and leaves if it is in. */
function toggle(table: Subscriptions, subscriber: number): Subscriptions {
  const isIn = listSubscriptions(table, { subscriber }).length > 0;
  return isIn ? unsubscribe(table, { subscriber }) : subscribe(table, routesOf(subscriber));
}

export default defineScene({
  title: "Pause, for those who listen",
  about: 'A "Pause" broadcast freezes the actors that subscribe to it, while others join, leave and hop on.',
  pointerHint: 'Click to broadcast "Pause", and again for "Resume".',
  parameters: { actors: { about: "How many actors there are", value: 18, min: 1, max: 40, step: 1 } },
  orbit: { target: { x: 0, y: 0.05, z: 0 }, distance: 13.2, yaw: 0, pitch: 0.5 },
  still: 1.85,
  clip: [1, 4],

  init({ values, seed }) {
    const actors = Array.from({ length: values.actors }, (_, id): Actor => ({ id, clock: 0, isFrozen: false }));
    const listeners = actors.filter(({ id }) => randomAt(seed, id) < 0.55);
    const table = subscribe(createSubscriptions(), listeners.flatMap(({ id }) => routesOf(id)));
    return { actors, table, topic: "Resume", sentAt: -Infinity, clicks: 0 };
  },

  carry({ topic, sentAt, clicks }, { actors, table }) {
    return {
      actors: deliverMessages(table, { topic }, { state: actors, handlers }).state,
      table,
      topic,
      sentAt,
      clicks,
    };
  },

  step({ actors, table, topic, sentAt, clicks }, { time, dt, seed, pointer }) {
    const isDue = (period: number): boolean => Math.floor(time / period) > Math.floor((time - dt) / period);
    const chosen = actors[Math.floor(randomAt(seed + 1, time / SECONDS_PER_CHANGE | 0) * actors.length)];
    if (isDue(SECONDS_PER_CHANGE) && !chosen.isFrozen) table = toggle(table, chosen.id);

    if (pointer ? pointer.released : isDue(SECONDS_PER_BROADCAST)) {
      // The user's first click is "Pause", whatever the demo sent last.
      const pauses = pointer ? clicks++ % 2 === 0 : topic === "Resume";
      topic = pauses ? "Pause" : "Resume", sentAt = time;
      actors = deliverMessages(table, { topic }, { state: actors, handlers }).state;
    }
    actors = actors.map((actor) => actor.isFrozen ? actor : { ...actor, clock: actor.clock + dt });
    return { actors, table, topic, sentAt, clicks };
  },

  draw(context, { actors, table, topic, sentAt }, { camera, time }) {
    const listeners = new Set(listSubscriptions(table, { topic: "Pause" }).map(({ subscriber }) => subscriber));
    drawPark(context, camera, { actors, listeners, topic, age: time - sentAt });
  },
});
