import { assertEquals, assertStrictEquals, assertStringIncludes, assertThrows } from "@std/assert";
import {
  broadcast,
  createSubscriptions,
  deliverMessages,
  listSubscriptions,
  subscribe,
  type Subscriptions,
  unsubscribe,
} from "../../messenger/mod.ts";

const freeze = { subscriber: "guard", topic: "pause", callback: "freeze" };
const mute = { subscriber: "guard", topic: "pause", callback: "mute" };
const search = { subscriber: "guard", topic: "alarm", callback: "search" };
const nap = { subscriber: 1, topic: "pause", callback: "freeze" };
const table = subscribe(createSubscriptions(), [freeze, mute, search, nap]);

Deno.test("unsubscribe() removes one callback, one topic or all of a subscriber", () => {
  assertEquals(listSubscriptions(unsubscribe(table, mute)), [search, freeze, nap]);
  assertEquals(listSubscriptions(unsubscribe(table, { subscriber: "guard", topic: "pause" })), [search, nap]);
  assertEquals(listSubscriptions(unsubscribe(table, { subscriber: "guard", callback: "freeze" })), [search, mute, nap]);
  assertEquals(unsubscribe(table, { subscriber: "guard" }).topics, { pause: [nap] });
});

Deno.test("subscribe() and unsubscribe() share what they do not change", () => {
  assertStrictEquals(subscribe(table, [nap, search]), table);
  assertStrictEquals(unsubscribe(table, { subscriber: "1" }), table);
  assertStrictEquals(unsubscribe(table, nap).topics.alarm, table.topics.alarm);
});

Deno.test("subscribe() keeps a copy, without the caller's other fields", () => {
  const mine = { ...nap, subscriber: -0, extra: true };
  const subscribed = subscribe(createSubscriptions(), mine);
  mine.callback = "changed";
  assertEquals(listSubscriptions(subscribed), [{ ...nap, subscriber: 0 }]);
});

Deno.test("subscribe() and unsubscribe() take 50,000 at once, whatever they have in common", () => {
  for (const field of ["subscriber", "topic", "callback"]) {
    const many = Array.from({ length: 50_000 }, (_, i) => ({ ...freeze, [field]: `${i}` }));
    const full = subscribe(subscribe(createSubscriptions(), many), many);
    assertEquals(listSubscriptions(full).length, many.length);
    assertEquals(unsubscribe(full, many), createSubscriptions());
  }
});

Deno.test("listSubscriptions() filters by each field", () => {
  assertEquals(listSubscriptions(table, { subscriber: 1 }), [nap]);
  assertEquals(listSubscriptions(table, { callback: "freeze" }), [freeze, nap]);
  assertEquals(listSubscriptions(table, { topic: "alarm", subscriber: "guard" }), [search]);
});

Deno.test("broadcast() carries falsy values, and leaves out a missing one", () => {
  for (const value of [0, "", false, null]) assertEquals(broadcast(table, "alarm", value), [{ ...search, value }]);
  assertEquals(broadcast(table, "pause"), [freeze, mute, nap]);
});

Deno.test("a table survives JSON and structuredClone, with any topic", () => {
  const odd = { ...nap, topic: "__proto__" }, saved = subscribe(table, odd);
  for (const loaded of [JSON.parse(JSON.stringify(saved)), structuredClone(saved)]) {
    assertEquals(broadcast(loaded, "__proto__"), [odd]);
    assertEquals(unsubscribe(loaded, odd), table);
  }
});

Deno.test("the table's functions name what is wrong", () => {
  const future = { ...table, version: 2 } as unknown as Subscriptions;
  assertThrows(() => broadcast(future, "pause"), RangeError, "subscriptions.version must be 1, received 2");
  assertThrows(
    () => subscribe(table, [nap, { ...nap, topic: 3 as never }]),
    TypeError,
    "added[1].topic must be a string",
  );
  assertThrows(() => unsubscribe(table, { topic: "pause" } as never), TypeError, "removed.subscriber");
  assertThrows(() => subscribe(table, { ...nap, subscriber: NaN }), RangeError, "added.subscriber must be finite");
});

Deno.test("deliverMessages() folds the state through the handlers", () => {
  const { state, subscriptions } = deliverMessages(table, { topic: "pause", value: 2 }, {
    state: "",
    handlers: { freeze: (log, { subscriber, value }) => ({ state: `${log}${subscriber}=${value};` }), mute() {} },
  });
  assertEquals(state, "guard=2;1=2;");
  assertStrictEquals(subscriptions, table);
});

Deno.test("deliverMessages() reports a missing handler or a faulty reply, of which nothing takes effect", () => {
  const replies: [unknown, string][] = [
    [{ score: 1 }, 'the reply of "search" must be nothing or { state,'],
    [5, "received 5"],
    [Promise.resolve(), 'the reply of "search"'],
    [{ state: 1, unsubscribe: search, broadcast: [{ topic: 7 }] }, "reply.broadcast[0].topic must be a string"],
  ];
  for (const [reply, problem] of replies) {
    const result = deliverMessages(table, { topic: "alarm" }, { state: 0, handlers: { search: () => reply as never } });
    assertEquals([result.state, result.subscriptions, result.errors[0].delivery], [0, table, search]);
    assertStringIncludes(String(result.errors[0].error), problem);
  }
  const inherited = subscribe(createSubscriptions(), { ...nap, callback: "toString" });
  const { errors } = deliverMessages(inherited, { topic: "pause" }, { state: 0, handlers: { freeze() {} } });
  assertStringIncludes(String(errors[0].error), 'callback "toString" is not among the handlers ("freeze")');
});
