// A "Pause" broadcast freezes the actors that subscribe to it, and no others. The manual: docs/messenger.md
import { createSubscriptions, deliverMessages, type MessageHandler, subscribe } from "@playstd/kit/messenger";

const actors = 18;

const everyone = Array.from({ length: actors }, (_, id) => ({ id, isFrozen: false }));
const listeners = everyone.filter(({ id }) => id % 2 === 0);

// The table is plain data, so it can be saved with the game. A callback is the name of a handler.
const routes = listeners.map(({ id }) => ({ subscriber: id, topic: "Pause", callback: "freeze" }));
const table = subscribe(createSubscriptions(), routes);

const freeze: MessageHandler<typeof everyone> = (state, { subscriber }) => ({
  state: state.map((actor) => actor.id === subscriber ? { ...actor, isFrozen: true } : actor),
});

const { state } = deliverMessages(table, { topic: "Pause" }, { state: everyone, handlers: { freeze } });
console.log(`${state.filter(({ isFrozen }) => isFrozen).length} of ${actors} actors are paused`);
