import { assertEquals, assertMatch } from "@std/assert";
import * as fc from "fast-check";
import { type Behaviour, playMessenger, playModel, playTable } from "./forms.ts";

const on = (topic: string, callback: string, subscriber = 0) => ({ subscriber, topic, callback });

for (const [form, play] of Object.entries({ "deliverMessages()": playTable, "createMessenger()": playMessenger })) {
  /** Broadcasts "t" once for each value, to callbacks that subscribe in the order given. */
  const run = (behaviours: Record<string, Behaviour>, values = [1], more = [] as ReturnType<typeof on>[]) =>
    play({
      subscriptions: [
        ...Object.keys(behaviours).filter((name) => name !== "late").map((name) => on("t", name)),
        ...more,
      ],
      behaviours,
      messages: values.map((value) => ({ topic: "t", value })),
    });

  Deno.test(`${form} calls listeners once each, in the order they subscribed`, () => {
    assertEquals(run({ c: {}, a: {}, b: {} }, [1], [on("t", "c")]).heard, ["0 c t 1", "0 a t 1", "0 b t 1"]);
  });

  Deno.test(`${form} skips a listener that is removed during the broadcast`, () => {
    assertEquals(run({ a: { removes: on("t", "b") }, b: {}, c: {} }).heard, ["0 a t 1", "0 c t 1"]);
  });

  Deno.test(`${form} makes a listener that is added during the broadcast wait for the next`, () => {
    assertEquals(run({ a: { adds: on("t", "late") }, late: {} }, [1, 0]).heard, ["0 a t 1", "0 a t 0", "0 late t 0"]);
  });

  Deno.test(`${form} treats a listener that is removed and added again as a new one`, () => {
    const { heard } = run({ a: { removes: on("t", "b"), adds: on("t", "b") }, b: {}, c: {} }, [1, 0]);
    assertEquals(heard, ["0 a t 1", "0 c t 1", "0 a t 0", "0 c t 0", "0 b t 0"]);
  });

  Deno.test(`${form} queues nested broadcasts in order`, () => {
    const { heard } = run({ a: { sends: ["x"] }, b: { sends: ["y"] }, late: {} }, [1], [
      on("y", "late"),
      on("x", "late"),
    ]);
    assertEquals(heard, ["0 a t 1", "0 b t 1", "0 late x 0", "0 late y 0"]);
  });

  Deno.test(`${form} goes on past listeners that throw, and reports them all`, () => {
    const { heard, errors } = run({ a: { throws: true }, b: {}, c: { throws: true } });
    assertEquals(heard, ["0 a t 1", "0 b t 1", "0 c t 1"]);
    assertEquals(errors, ["0 a t 1", "0 c t 1"]);
  });

  Deno.test(`${form} ends an endless loop with an error that names the topic, and works afterwards`, () => {
    const { heard, errors } = run({ a: { sends: ["t"] } }, [Infinity, 0]);
    assertEquals(errors, ['Cannot broadcast "t": nested broadcasts passed maxDepth (1000), as in an endless loop']);
    assertEquals([heard.length, heard.at(-1)], [1002, "0 a t 0"]);
  });

  Deno.test(`${form} ends a loop that doubles at every turn`, () => {
    const { heard, errors } = play({
      subscriptions: [on("t", "a")],
      behaviours: { a: { sends: ["t", "t"] } },
      messages: [{ topic: "t", value: Infinity }],
      limits: { maxDeliveries: 1000 },
    });
    assertEquals([heard.length, errors.length], [501, 1]);
    assertMatch(errors[0], /"t".*maxDeliveries \(1000\)/);
  });

  Deno.test(`${form} counts a nested broadcast's listeners as they are when it is made`, () => {
    const errorsAfter = (change: Behaviour, maxDeliveries: number) =>
      play({
        subscriptions: [on("t", "a"), on("x", "b")],
        behaviours: { a: { ...change, sends: ["x"] }, b: {}, c: {} },
        messages: [{ topic: "t", value: 1 }],
        limits: { maxDeliveries },
      }).errors.length;
    assertEquals([errorsAfter({ removes: on("x", "b") }, 1), errorsAfter({ adds: on("x", "c") }, 2)], [0, 1]);
  });

  Deno.test(`${form} lets 20,000 listeners each answer and leave`, () => {
    const names = Array.from({ length: 20_000 }, (_, i) => `c${i}`);
    const behaviours = Object.fromEntries(names.map((name) => [name, { removes: on("t", name), sends: ["bye"] }]));
    const { heard, errors, topics } = run({ ...behaviours, late: {} }, [1], [on("bye", "late")]);
    assertEquals([heard.length, errors, topics], [40_000, [], ["bye"]]);
  });

  Deno.test(`${form} treats "constructor", "__proto__" and "*" as ordinary topics`, () => {
    const names = ["constructor", "__proto__", "*", "toString", ""];
    for (const topic of names) {
      const messages = names.map((topic) => ({ topic, value: 1 }));
      const outcome = play({ subscriptions: [on(topic, "a")], behaviours: { a: {} }, messages });
      assertEquals(outcome, { heard: [`0 a ${topic} 1`], errors: [], topics: [topic] });
    }
  });

  Deno.test(`${form} agrees with the model on random scripts`, async () => {
    const topic = fc.constantFrom("a", "__proto__", "*"), subscriber = fc.nat(2);
    const route = fc.record({ subscriber, topic, callback: fc.constantFrom("f", "g", "h", "i") });
    const behaviour = fc.record({
      throws: fc.constantFrom(false, false, true),
      evicts: subscriber,
      removes: route,
      adds: route,
      sends: fc.array(topic, { maxLength: 2 }),
    }, { requiredKeys: [] });
    const script = fc.record({
      subscriptions: fc.array(route, { minLength: 3, maxLength: 12 }),
      behaviours: fc.record({ f: behaviour, g: behaviour, h: behaviour, i: behaviour }),
      messages: fc.array(fc.record({ topic, value: fc.nat(3) }), { minLength: 1, maxLength: 5 }),
    });
    await fc.assert(fc.property(script, (it) => assertEquals(play(it), playModel(it))), { seed: 1, numRuns: 1000 });
  });
}
