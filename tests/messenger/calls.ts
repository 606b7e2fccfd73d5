import { createSubscriptions, subscribe } from "../../messenger/mod.ts";
import type { Calls } from "../_support/tables.ts";

const route = () => ({ subscriber: 1, topic: "pause", callback: "freeze" });
const table = () => subscribe(createSubscriptions(), route());
const limits = { maxDepth: 10, maxDeliveries: 100 };

export const calls: Calls = {
  createMessenger: [{ args: () => [{ ...limits }] }],
  createSubscriptions: [{ args: () => [] }],
  subscribe: [{ args: () => [table(), { ...route(), subscriber: 2 }] }, { args: () => [table(), [route(), route()]] }],
  unsubscribe: [{ args: () => [table(), route()] }, { args: () => [table(), [route()]] }],
  listSubscriptions: [{ args: () => [table(), route()] }],
  broadcast: [{ args: () => [table(), "pause", 3], unread: ["2"] }],
  deliverMessages: [{
    args: () => [table(), [{ topic: "pause" }], { state: 0, handlers: { freeze: () => ({ state: 1 }) }, ...limits }],
    unread: ["2.state"],
  }],
};
