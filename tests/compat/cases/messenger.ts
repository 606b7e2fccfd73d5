import type { Subscriptions } from "../../../mod.ts";
import type { Saves } from "../saves.ts";

export const saves: Saves = {
  "subscriptions": {
    play(kit) {
      const routes = [7, "7", "hud", 0].flatMap((subscriber) =>
        ["alarm", "constructor"].map((topic) => ({ subscriber, topic, callback: topic === "alarm" ? "wake" : "log" }))
      );
      return kit.unsubscribe(kit.subscribe(kit.createSubscriptions(), routes), { subscriber: "hud", topic: "alarm" });
    },
    resume(kit, table: Subscriptions) {
      const { state, subscriptions, errors } = kit.deliverMessages<unknown[]>(table, { topic: "alarm" }, {
        state: [],
        handlers: {
          wake: (_, { subscriber }) => ({
            unsubscribe: { subscriber, topic: "alarm" },
            broadcast: { topic: "constructor", value: subscriber },
          }),
          log: (heard, delivery) => ({ state: [...heard, delivery] }),
        },
      });
      return { state, errors, left: kit.listSubscriptions(subscriptions) };
    },
  },
};
