import { assert, assertAlmostEquals, assertEquals, assertGreater, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { randomAt } from "../../_internal/hash.ts";
import {
  type Blast,
  type BlastEvent,
  type BlastProp,
  type Blasts,
  createBlasts,
  createLooks,
  getBlastHits,
  paintLooks,
  stepBlasts,
} from "../../tint/mod.ts";
import { assertAllClose, between, ORIGIN, SEEDED, vectorOf } from "./support.ts";

const SHOOT_FIRST = [{ prop: 0, damage: 1e6 }];

function at(x: number, fields: Partial<BlastProp> = {}): BlastProp {
  return { position: { x, y: 0, z: 0 }, ...fields };
}

function barrel(x: number, fuse = 0.25): BlastProp {
  return at(x, { explosive: { radius: 2, fuse } });
}

function summary(events: BlastEvent[]): string[] {
  return events.map(({ time, type, prop }) => `${time} ${type} ${prop}`);
}

function yard(count: number, seed = 0): BlastProp[] {
  const side = 1.2 * Math.sqrt(count);
  return Array.from({ length: count }, (_, i) => {
    const random = (stream: number) => randomAt(16 * seed + stream, i);
    const explosive = { radius: 2 + 4 * random(4), damage: 4, fuse: Math.floor(5 * random(5)) / 10 };
    return {
      position: { x: side * random(0), y: random(1), z: side * random(2) },
      radius: random(3),
      health: 0.5 + 3 * random(6),
      explosive: i % 2 ? undefined : explosive,
    };
  });
}

/** Shoots the first prop, and steps for `seconds`. `save` stands for whatever happens to the state between steps. */
function run(props: BlastProp[], rate: number, seconds: number, save = (state: Blasts) => state): BlastEvent[] {
  let state = createBlasts();
  return Array.from({ length: rate * seconds }, (_, frame) => {
    const stepped = stepBlasts(save(state), { dt: 1 / rate, props, strikes: frame === 0 ? SHOOT_FIRST : [] });
    state = stepped.state;
    return stepped.events;
  }).flat();
}

/** The same chain with no tree and no heap: every blast is tried on every prop. */
function bruteForce(props: BlastProp[]): string[] {
  const standing: (BlastProp | null)[] = [...props], health = props.map(({ health = 1 }) => health);
  const fuses: [time: number, prop: number][] = [], log: string[] = [];
  const destroy = (prop: number, time: number) => {
    standing[prop] = null;
    log.push(`${time} destroy ${prop}`);
    if (props[prop].explosive) fuses.push([time + props[prop].explosive.fuse!, prop]);
  };
  destroy(0, 0);
  while (fuses.length > 0) {
    const [time, source] = fuses.sort((a, b) => a[0] - b[0] || a[1] - b[1]).shift()!;
    log.push(`${time} explode ${source}`);
    for (
      const { prop, damage } of getBlastHits(standing, { center: props[source].position, ...props[source].explosive! })
    ) {
      log.push(`${time} hit ${prop}`);
      if ((health[prop] -= damage) < 1e-9) destroy(prop, time);
    }
  }
  return log;
}

Deno.test("getBlastHits() fades damage, heat and impulse alike, and pushes straight away", () => {
  const blast: Blast = {
    center: { x: 1, y: 1, z: 1 },
    radius: 14,
    damage: 80,
    heat: 2,
    impulse: 28,
    falloff: "quadratic",
  };
  const [{ impulse, ...hit }] = getBlastHits([{ position: { x: 3, y: -2, z: 7 } }], blast);
  assertEquals(hit, { prop: 0, damage: 20, heat: 0.5 });
  assertAllClose(Object.values(impulse), [2, -3, 6], 1e-12);
});

Deno.test("getBlastHits() measures to a prop's surface, and misses at the radius", () => {
  const props = [at(4), at(5, { radius: 2 }), null, at(1, { radius: 3 }), at(6, { radius: 2 })];
  const hits = getBlastHits(props, { center: ORIGIN, radius: 4, damage: 1 });
  assertEquals(hits.map(({ prop, damage }) => [prop, damage]), [[1, 0.25], [3, 1]]);
});

Deno.test("getBlastHits() throws a prop at the very centre upward, and pulls with a negative impulse", () => {
  assertEquals(getBlastHits([at(0)], { center: ORIGIN, radius: 1, impulse: 3 })[0].impulse, { x: 0, y: 3, z: 0 });
  assertEquals(getBlastHits([at(1)], { center: ORIGIN, radius: 2, impulse: -4 })[0].impulse, { x: -2, y: 0, z: 0 });
});

Deno.test("stepBlasts() hits each prop in range once for each blast, however large and crowded", async () => {
  const prop = fc.record({ position: vectorOf(between(-9, 9)), radius: between(0, 6), health: fc.constant(1e9) });
  const blast = fc.record({ center: vectorOf(between(-9, 9)), radius: between(0, 8) });
  const lists = [
    fc.array(prop, { maxLength: 90, size: "max" }),
    fc.array(blast, { maxLength: 30, size: "max" }),
  ] as const;
  await fc.assert(
    fc.property(...lists, (props, blasts) => {
      const { events } = stepBlasts(createBlasts(), { dt: 0, props, blasts });
      const hits = events.filter((event) => event.type === "hit").map(({ prop, damage, heat, impulse }) => ({
        prop,
        damage,
        heat,
        impulse,
      }));
      assertEquals(hits, blasts.flatMap((blast) => getBlastHits(props, blast)));
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

Deno.test("stepBlasts() reports a chain in order, each blast after its fuse", () => {
  assertEquals(summary(run([barrel(0), barrel(1, 0.5), at(2), at(2.5), at(9)], 1, 1)), [
    "0 destroy 0",
    "0.25 explode 0",
    "0.25 hit 1",
    "0.25 destroy 1",
    "0.75 explode 1",
    "0.75 hit 2",
    "0.75 destroy 2",
    "0.75 hit 3",
  ]);
});

Deno.test("stepBlasts() says where a hit came from, with a blast that paints as it hit", () => {
  const blasts = [{ center: { x: -1, y: 0, z: 0 }, radius: 2 }];
  const { events } = stepBlasts(createBlasts(), { dt: 1, props: [barrel(0), at(1.5)], blasts });
  const hits = events.filter((event) => event.type === "hit");
  assertEquals(hits.map(({ source, prop }) => [source, prop]), [[null, 0], [0, 1]]);
  assertEquals(hits[1].blast, { center: ORIGIN, radius: 2, damage: 2, heat: 1, impulse: 1, falloff: "linear" });
  assertEquals([...paintLooks(createLooks(1), [1.5, 0, 0], hits[1].blast)], [hits[1].heat, hits[1].damage, 0, 0]);
});

Deno.test("stepBlasts() gathers damage across steps, and destroys once", () => {
  const input = { dt: 0, props: [at(0, { health: 100 })], strikes: [{ prop: 0, damage: 10 }] };
  let state = createBlasts();
  for (let shot = 1; shot <= 12; shot++) {
    const stepped = stepBlasts(state, input);
    state = stepped.state;
    assertAlmostEquals(state.damage[0], Math.min(1, shot / 10), 1e-12);
    assertEquals(summary(stepped.events), shot === 10 ? ["0 destroy 0"] : []);
  }
});

Deno.test("stepBlasts() ends a fuse in the frame in which it is due", () => {
  assertEquals(summary(run([barrel(0, 0.5)], 60, 29 / 60)), ["0 destroy 0"]);
  assertEquals(summary(run([barrel(0, 0.5)], 60, 0.5)), ["0 destroy 0", "0.5 explode 0"]);
});

Deno.test("stepBlasts() matches a brute-force chain", () => {
  for (let seed = 0; seed < 6; seed++) {
    const props = yard(400, seed), expected = bruteForce(props);
    assertGreater(expected.length, 1000);
    assertEquals(summary(stepBlasts(createBlasts(), { dt: 1e3, props, strikes: SHOOT_FIRST }).events), expected);
  }
});

Deno.test("stepBlasts() gives the same events at any frame rate, and through JSON or a structured clone", () => {
  const props = yard(150), expected = run(props, 1, 3);
  assertGreater(expected.length, 400);
  for (const rate of [7, 60, 144]) assertEquals(run(props, rate, 3), expected);
  assertEquals(run(props, 30, 3, structuredClone), expected);
  assertEquals(run(props, 30, 3, (state) => JSON.parse(JSON.stringify(state))), expected);
});

Deno.test("stepBlasts() sets a prop off where it is when its fuse ends", () => {
  const { state } = stepBlasts(createBlasts(), { dt: 0.1, props: [barrel(0), at(1), at(50)], strikes: SHOOT_FIRST });
  assertEquals(state.fuses, [{ prop: 0, time: 0.25 }]);
  const { events } = stepBlasts(state, { dt: 1, props: [barrel(50), at(1), at(50)] });
  assertEquals(summary(events), ["0.25 explode 0", "0.25 hit 2", "0.25 destroy 2"]);
});

Deno.test("stepBlasts() forgets a removed prop, and takes new ones", () => {
  const lit = stepBlasts(createBlasts(), { dt: 0, props: [barrel(0)], strikes: SHOOT_FIRST }).state;
  const blasts = [{ center: ORIGIN, radius: 1, damage: 0.5 }];
  const removed = stepBlasts(lit, { dt: 1, props: [null, at(0)], strikes: SHOOT_FIRST, blasts });
  assertEquals(removed.state, { version: 1, time: 1, damage: [0, 0.5], fuses: [] });
  const reused = stepBlasts(removed.state, { dt: 0, props: [barrel(0), at(9)], strikes: SHOOT_FIRST });
  assertEquals(reused.state.fuses, [{ prop: 0, time: 1.25 }]);
});

Deno.test("stepBlasts() makes three events a barrel, in a long line or all in one heap", () => {
  const explosive = { radius: 1.5, damage: 9, fuse: 0 };
  for (const spacing of [1, 0]) {
    const props = Array.from({ length: 20_000 }, (_, i) => at(spacing * i, { explosive }));
    const { state, events } = stepBlasts(createBlasts(), { dt: 0, props, strikes: SHOOT_FIRST });
    assert(state.damage.every((share) => share === 1));
    assertEquals(events.length, 3 * props.length - 1);
  }
});

Deno.test("stepBlasts() refuses a step whose events would fill the memory", () => {
  const input = {
    dt: 0,
    props: Array(1100).fill(at(0)),
    blasts: Array(1000).fill({ center: ORIGIN, radius: 1, damage: 0 }),
  };
  assertThrows(() => stepBlasts(createBlasts(), input), RangeError, "events in one step must be at most 1048576");
});

Deno.test("stepBlasts() names what is wrong", () => {
  const props = [barrel(0), at(1)], state = stepBlasts(createBlasts(), { dt: 0, props }).state;
  const cases: [object, object, string][] = [
    [{ version: 2 }, {}, "state.version must be 1"],
    [{ damage: [0, 2] }, {}, "state.damage[1] must be from 0 to 1"],
    [{ fuses: [{ prop: 5, time: 1 }] }, {}, "state.fuses[0].prop"],
    [{}, { dt: -1 }, "dt must be"],
    [{}, { props: [barrel(0)] }, "props.length must be at least 2 (put null for a removed prop)"],
    [{}, { props: [barrel(0), at(NaN)] }, "props[1].position.x"],
    [{}, { props: [barrel(0), at(0, { health: 0 })] }, "props[1].health must be finite and positive"],
    [{}, { props: [barrel(0), barrel(0, -1)] }, "props[1].explosive.fuse"],
    [{}, { strikes: [{ prop: 2, damage: 1 }] }, "strikes[0].prop must be an index into a list of 2"],
    [{}, { blasts: [{ center: ORIGIN, radius: -1 }] }, "blasts[0].radius"],
  ];
  for (const [stateFields, inputFields, text] of cases) {
    assertThrows(() => stepBlasts({ ...state, ...stateFields }, { dt: 0, props, ...inputFields }), RangeError, text);
  }
});
