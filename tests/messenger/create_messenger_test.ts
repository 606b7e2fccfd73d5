import { assertEquals, assertThrows } from "@std/assert";
import { createMessenger } from "../../messenger/mod.ts";

function setUp() {
  const heard: unknown[] = [];
  return { ...createMessenger<{ score: number; pause: void }>(), heard, hear: (value: unknown) => heard.push(value) };
}

Deno.test("an unsubscribe function removes its own subscription, and never a later one", () => {
  const { subscribe, broadcast, listTopics, heard, hear } = setUp();
  const leave = subscribe("score", hear);
  leave();
  assertEquals(listTopics(), []);
  subscribe("score", hear);
  leave();
  broadcast("score", 1);
  assertEquals(heard, [1]);
});

Deno.test("a listener added with once hears once, even when it throws or broadcasts again", () => {
  const { subscribe, broadcast, heard, hear } = setUp();
  subscribe("score", (value) => {
    hear(value);
    broadcast("score", 2);
    throw "oops";
  }, { once: true });
  assertThrows(() => broadcast("score", 1), AggregateError, 'Broadcast of "score" ended with 1 error: "oops"');
  broadcast("score", 3);
  assertEquals(heard, [1]);
});

Deno.test("a signal removes its listeners, and an aborted one adds none", () => {
  const { subscribe, broadcast, tap, listTopics, heard, hear } = setUp();
  const controller = new AbortController(), { signal } = controller;
  subscribe("score", hear, { signal });
  tap(hear, { signal });
  broadcast("score", 1);
  controller.abort();
  subscribe("score", hear, { signal })();
  broadcast("score", 2);
  assertEquals([heard, listTopics()], [[{ topic: "score", value: 1 }, 1], []]);
});

Deno.test("listeners share one handler on their signal, and the last to leave lets go of it", () => {
  const held = new Set<unknown>();
  const signal = {
    addEventListener: (_: string, listener: unknown) => held.add(listener),
    removeEventListener: (_: string, listener: unknown) => held.delete(listener),
  } as unknown as AbortSignal;
  const { subscribe, hear } = setUp();
  const leaves = [subscribe("pause", hear, { signal }), subscribe("score", hear, { signal })];
  assertEquals(held.size, 1);
  assertEquals(leaves.map((leave) => (leave(), held.size)), [1, 0]);
});

Deno.test("two owners that share a listener come and go apart", () => {
  const { subscribe, unsubscribe, unsubscribeOwner, broadcast, heard, hear } = setUp();
  for (const owner of ["a", {}, 0, null, heard]) subscribe("score", hear, { owner });
  for (const owner of [0, null, heard]) unsubscribeOwner(owner);
  broadcast("score", 1);
  unsubscribe("score", hear);
  broadcast("score", 2);
  assertEquals(heard, [1, 1]);
});

Deno.test("a tap hears topics that have no listener, and one that it adds waits", () => {
  const { subscribe, broadcast, tap, heard, hear } = setUp();
  subscribe("score", () => broadcast("pause"));
  const leave = tap((message) => {
    hear(message.topic === "score" ? message.value.toFixed(1) : message.topic);
    subscribe("score", hear);
  });
  broadcast("score", 1);
  leave();
  broadcast("score", 2);
  assertEquals(heard, ["1.0", "pause", 2]);
});

Deno.test("broadcast() throws one AggregateError with every error, those of nested broadcasts too", () => {
  const { subscribe, broadcast } = setUp();
  const first = new Error("first"), second = new Error("second");
  subscribe("score", () => {
    broadcast("pause");
    throw first;
  });
  subscribe("pause", () => {
    throw second;
  });
  assertEquals(assertThrows(() => broadcast("score", 1), AggregateError, "2 errors: first").errors, [first, second]);
});

Deno.test("a messenger refuses wrong arguments, in its types and when it runs", () => {
  const { subscribe, unsubscribe, unsubscribeOwner, broadcast, tap, listTopics, heard, hear } = setUp();
  // @ts-expect-error: a topic is a string
  assertThrows(() => broadcast(3), TypeError, "Cannot broadcast: topic must be a string, received 3");
  // @ts-expect-error: the listener is missing
  assertThrows(() => subscribe("score"), TypeError, "listener must be a function");
  // @ts-expect-error: the listener is missing
  assertThrows(() => unsubscribe("score"), TypeError, "listener must be a function");
  // @ts-expect-error: a controller is not its signal
  assertThrows(() => subscribe("score", hear, { signal: new AbortController() }), TypeError, "an AbortSignal");
  // @ts-expect-error: once is a boolean
  assertThrows(() => tap(hear, { once: 1 }), TypeError, "once must be true or false");
  assertThrows(() => unsubscribeOwner(undefined), TypeError, "owner");
  // @ts-expect-error: a score is a number
  broadcast("score", "ten");
  // @ts-expect-error: a score needs its value
  broadcast("score");
  assertEquals([heard, listTopics()], [[], []]);
});
