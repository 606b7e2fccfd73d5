import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertGreater,
  assertLess,
  assertLessOrEqual,
  assertStrictEquals,
  assertThrows,
} from "@std/assert";
import * as fc from "fast-check";
import { add, length, scale, subtract, vec3 } from "../../_internal/vec3.ts";
import {
  addCreamStrand,
  buildCreamMesh,
  type Cream,
  type CreamInput,
  createCream,
  getCreamSpheres,
  releaseCream,
  stepCream,
} from "../../cream/mod.ts";
import { assertSound } from "./mesh_checks.ts";
import { FLOOR, line, run, type Script, segmentLengths, spheresOf } from "./worlds.ts";

const RADIUS = 0.01, SPACING = 0.0125;
const ABOVE = vec3(0, 0.18, 0);

function sprayFor(seconds: number, script: Script, state = createCream(), rate = 60): Cream {
  return run(run(state, seconds, script, { rate }).state, 2, { colliders: FLOOR }, { rate }).state;
}

const drawLine = (t: number) => ({ colliders: FLOOR, nozzle: { position: vec3(0.3 * t, 0.06, 0) } });
const dollop = () => sprayFor(3, { colliders: FLOOR, nozzle: { position: ABOVE } });

function heights(state: Cream): number[] {
  return spheresOf(state).map(({ position }) => position.y);
}

Deno.test("stepCream() emits evenly spaced segments at the nozzle's speed, or its own if that is more", () => {
  for (const [pace, paidOut] of [[0, 0.5], [0.2, 0.5], [2, 2]]) {
    const script = (t: number) => ({ nozzle: { position: vec3(pace * t, 0, 0), speed: 0.5 } });
    const { state } = run(createCream({ gravity: vec3(0, 0, 0) }), 1, script);
    assertEquals(state.strands.length, 1);
    assertAlmostEquals(spheresOf(state).length * SPACING, paidOut, 3 * SPACING);
    for (const segment of segmentLengths(state)) assertAlmostEquals(segment, SPACING, 0.04 * SPACING);
    assertLessOrEqual(length(subtract(spheresOf(state).at(-1)!.position, vec3(pace, 0, 0))), SPACING + 1e-9);
  }
});

Deno.test("stepCream() sprays along the nozzle's direction", () => {
  const nozzle = { position: vec3(0, 0, 0), direction: vec3(0, 0, -7), speed: 1 };
  const { position } = spheresOf(run(createCream({ gravity: vec3(0, 0, 0), drag: 0 }), 0.5, { nozzle }).state)[0];
  assertLess(length(subtract(position, vec3(0, 0, -0.5))), 0.03);
});

Deno.test("stepCream() starts a new strand after letting go, a jump or a change of colour", () => {
  const nozzle = { position: ABOVE };
  const { state } = run(createCream(), 0.2, { nozzle });
  const strandsAfter = (...inputs: CreamInput["nozzle"][]) =>
    inputs.reduce((now, nozzle) => stepCream(now, { dt: 1 / 60, nozzle }).state, state).strands;
  assertEquals(strandsAfter(nozzle, nozzle).length, 1);
  assertEquals(strandsAfter({ ...nozzle, spraying: false })[0].feed, null);
  assertEquals(strandsAfter(undefined, nozzle).length, 2);
  assertEquals(strandsAfter({ position: vec3(1, 0.18, 0) }).length, 2);
  assertEquals(strandsAfter({ ...nozzle, color: { r: 1, g: 0, b: 0 } }).map(({ color }) => color.g), [1, 0]);
});

Deno.test("stepCream() keeps several nozzles' strands apart, by their places in the list", () => {
  const script = (t: number) => ({
    nozzle: [t < 0.25 ? { position: vec3(-1, 1, 0) } : undefined, { position: vec3(1, 1, 0) }],
  });
  const { strands } = run(createCream(), 0.5, script).state;
  assertEquals(strands.map(({ feed }) => feed?.nozzle), [undefined, 1]);
  assertEquals(strands.map((strand) => Math.round(getCreamSpheres(strand)[0].position.x)), [-1, 1]);
});

Deno.test("stepCream() coils a still nozzle's stream into a dollop, in which cream lies on cream", () => {
  const state = dollop(), spheres = spheresOf(state);
  assertEquals(state.strands.length, 1);
  assertGreater(Math.max(...heights(state)), 4 * RADIUS);
  assertLess(Math.max(...heights(state)), 0.12);
  assertGreater(Math.min(...heights(state)), 0.95 * RADIUS);
  for (const [i, { position }] of spheres.entries()) {
    assertLess(Math.hypot(position.x, position.z), 7 * RADIUS);
    for (const other of spheres.slice(i + 5)) assertGreater(length(subtract(position, other.position)), 1.3 * RADIUS);
  }
});

Deno.test("stepCream() reports each sphere's sticking once, at the place where it then stays", () => {
  const { state, events } = run(createCream(), 3, (t) => t < 1 ? drawLine(t) : { colliders: FLOOR });
  const stuck = events.flatMap((event) => event.type === "stick" ? [event] : []).sort((a, b) => a.sphere - b.sphere);
  assertGreater(stuck.length, 20);
  assertEquals(
    stuck,
    spheresOf(state).map(({ id, position }) => ({ type: "stick", strand: 0, sphere: id, position })),
  );
});

Deno.test("stepCream() sticks cream to a wall and a ceiling, and lets a rope fall from them", () => {
  for (const normal of [vec3(-1, 0, 0), vec3(0, -1, 0)]) {
    const along = line(vec3(0, 0, 0), vec3(0, 0, 0.1), 9).map((point) => add(point, scale(normal, 0.02)));
    const lowest = (stickiness: number) => {
      const thrown = addCreamStrand(createCream({ stickiness }), along, { velocity: scale(normal, -2) });
      return Math.min(...heights(run(thrown, 1, { colliders: [{ type: "plane", normal }] }).state));
    };
    assertGreater(lowest(1), -0.02);
    assertLess(lowest(0), -1);
  }
});

Deno.test("stepCream() takes longer to stick cream that is less sticky", () => {
  for (const stickiness of [1, 0.4]) {
    let state = addCreamStrand(createCream({ stickiness }), line(vec3(0, RADIUS, 0), vec3(0.05, RADIUS, 0), 5));
    let frames = 0;
    for (; !state.strands[0].resting; frames++) state = stepCream(state, { dt: 1 / 120, colliders: FLOOR }).state;
    assertAlmostEquals(frames / 120, 0.08 / stickiness, 0.02);
  }
});

Deno.test("stepCream() sets cream that hangs between two landings, but not cream that hangs from a nozzle", () => {
  const posts = [-0.08, 0.08].map((x) => ({ type: "sphere", center: vec3(x, -0.03, 0), radius: 0.02 } as const));
  const bridge = addCreamStrand(createCream(), line(vec3(-0.1, 0.005, 0), vec3(0.1, 0.005, 0), 17));
  assert(spheresOf(run(bridge, 1.5, { colliders: posts }).state).every(({ stuck }) => stuck));

  const held = run(createCream(), 3, (t) => ({ nozzle: { position: ABOVE, speed: t < 0.3 ? 0.3 : 0 } }));
  assertEquals(held.events, []);
});

Deno.test("stepCream() returns the same object for a strand at rest, and asks no collider about it", () => {
  const state = dollop();
  let questions = 0;
  const colliders = [{ type: "sdf", distance: (_x: number, y: number) => (questions++, y) } as const];
  assertStrictEquals(run(state, 0.2, { colliders }).state.strands[0], state.strands[0]);
  assertEquals(questions, 0);

  const topped = sprayFor(1, { colliders: FLOOR, nozzle: { position: ABOVE } }, state);
  assertStrictEquals(topped.strands[0], state.strands[0]);
  assertGreater(Math.max(...heights(topped)), Math.max(...heights(state)));
});

Deno.test("stepCream() does as much work at the end of a long strand as at its start", () => {
  let questions = 0;
  const colliders = [{ type: "sdf", distance: (_x: number, y: number) => (questions++, y) } as const];
  let state = createCream();
  const work = Array.from({ length: 10 }, (_, second) => {
    questions = 0;
    state = run(state, 1, (t) => ({ ...drawLine(second + t), colliders })).state;
    return questions;
  });
  assertLess(work[9], 1.3 * work[1]);
  assertLess(state.strands[0].pieces.at(-1)!.spheres.length, state.strands[0].pieces[0].spheres.length * 2);
});

Deno.test("stepCream() does not drive cream through a floor of no thickness, however near and fast the nozzle", () => {
  const colliders = [{ type: "box", center: vec3(0, 0, 0), size: vec3(100, 0, 100) } as const];
  for (const speed of [0.3, 3, 30]) {
    for (const y of [0.003, 0.012, 0.03]) {
      const { state } = run(createCream(), Math.min(0.5, 1 / speed), {
        colliders,
        nozzle: { position: vec3(0, y, 0), speed },
      });
      assertGreater(Math.min(...heights(state)), 0, `from ${y} m at ${speed} m/s`);
    }
  }
});

Deno.test("stepCream() keeps a long strand in few pieces, and lands cream on every part of it", () => {
  const lay = (t: number) => ({ colliders: FLOOR, nozzle: { position: vec3(t, 0.03, 0) } });
  let state = sprayFor(10, lay);
  assertLess(state.strands[0].pieces.length, state.nextSphere / 40);
  for (let x = 0.1; x < 9.9; x += 0.07) state = addCreamStrand(state, [x, 0.06, -0.012, x, 0.06, 0.012]);
  const [, ...crumbs] = run(state, 0.15, { colliders: FLOOR }).state.strands.map(getCreamSpheres);
  for (const [a, b] of crumbs) assertGreater(a.position.y + b.position.y, 4 * RADIUS);
});

Deno.test("stepCream() gives about the same result at 30, 60 and 144 Hz", () => {
  const [slow, usual, fast] = [30, 60, 144].map((rate) => spheresOf(sprayFor(2, drawLine, createCream(), rate)));
  for (const other of [slow, fast]) {
    assertAlmostEquals(other.length, usual.length, 1);
    for (let i = 0; i < usual.length - 1; i++) {
      assertLess(length(subtract(other[i].position, usual[i].position)), RADIUS);
    }
  }
  const still = { colliders: FLOOR, nozzle: { position: ABOVE } };
  const tops = [30, 60, 144].map((rate) => Math.max(...heights(sprayFor(3, still, createCream(), rate))));
  assertLess(Math.max(...tops) - Math.min(...tops), 2 * RADIUS);
});

Deno.test("stepCream() takes a one-second frame as sixty short ones, and skips anything longer", () => {
  const input = { colliders: FLOOR, nozzle: { position: ABOVE } };
  const long = stepCream(createCream(), { dt: 1, ...input }).state;
  assertEquals(spheresOf(long), spheresOf(run(createCream(), 1, input).state));
  assertEquals(stepCream(createCream(), { dt: 3600, ...input }).state, long);
});

Deno.test("stepCream() saves up steps that are shorter than a substep", () => {
  const falling = addCreamStrand(createCream({ drag: 0 }), [0, 0, 0, 0.02, 0, 0]);
  assertStrictEquals(stepCream(falling, { dt: 0 }).state.strands[0], falling.strands[0]);
  assertAlmostEquals(spheresOf(run(falling, 0.1, {}, { rate: 5000 }).state)[0].velocity.y, -0.981, 1e-3);
});

Deno.test("stepCream() continues identically from a structuredClone", () => {
  const { state } = run(dollop(), 1, { colliders: FLOOR, nozzle: { position: ABOVE } });
  assertEquals(run(structuredClone(state), 1, drawLine), run(state, 1, drawLine));
});

Deno.test("stepCream() drops the oldest strands to keep within the budget", () => {
  const bursts = (t: number) => ({
    colliders: FLOOR,
    nozzle: { position: vec3(0.2 * t, 0.05, 0), spraying: t % 0.5 < 0.3 },
  });
  const watch = (state: Cream) => assertLessOrEqual(spheresOf(state).length, 60);
  const { state, events } = run(createCream({ budget: 60 }), 6, bursts, { watch });
  const all = run(createCream(), 6, bursts).state.strands.map(({ id }) => id);
  const dropped = events.flatMap((event) => event.type === "drop" ? [event.strand] : []);
  assertGreater(dropped.length, 3);
  assertGreater(spheresOf(state).length, 45);
  assertEquals([...dropped, ...state.strands.map(({ id }) => id)], all);
});

Deno.test("stepCream() shortens a strand that is too long for the budget from its start", () => {
  const { state, events } = run(createCream({ budget: 40 }), 4, drawLine);
  assertEquals(spheresOf(state).map(({ id }) => id), Array.from({ length: 40 }, (_, i) => state.nextSphere - 40 + i));
  assert(events.every(({ type }) => type === "stick"));
});

Deno.test("stepCream() drops a strand that has fallen out of the world", () => {
  const { state, events } = run(addCreamStrand(createCream({ dropBelow: -1 }), [0, 0, 0, 0.02, 0, 0]), 1, {});
  assertEquals([state.strands, events], [[], [{ type: "drop", strand: 0 }]]);
});

Deno.test("releaseCream() lets all of it fall, and it sticks again where it lands", () => {
  const stuck = dollop(), below = [{ type: "plane", point: vec3(0, -1, 0) } as const];
  assertEquals(spheresOf(run(stuck, 1, { colliders: below }).state), spheresOf(stuck));
  const { state } = run(releaseCream(stuck), 3, { colliders: below });
  assertLess(Math.max(...heights(state)), -0.85);
  assert(spheresOf(state).every(({ stuck }) => stuck));
});

Deno.test("releaseCream() frees only a region, and leaves other strands the same objects", () => {
  const stuck = sprayFor(1, { colliders: FLOOR, nozzle: { position: vec3(0, 0.1, 1) } }, sprayFor(3, drawLine));
  const center = vec3(0.45, 0, 0), released = releaseCream(stuck, { region: { type: "sphere", center, radius: 0.1 } });
  assertStrictEquals(released.strands[1], stuck.strands[1]);
  assert(spheresOf(released).some(({ stuck }) => !stuck));
  for (const { stuck, position } of spheresOf(released)) assertEquals(stuck, length(subtract(position, center)) > 0.1);
});

Deno.test("releaseCream() throws cream, and keeps it from sticking for the duration", () => {
  const stuck = dollop();
  for (const { position, velocity } of spheresOf(releaseCream(stuck, { velocity: ({ x }) => vec3(0, x, 0) }))) {
    assertAlmostEquals(velocity.y, position.x, 1e-12);
  }
  assertEquals(spheresOf(releaseCream(stuck, { velocity: vec3(1, 2, 3) }))[5].velocity, vec3(1, 2, 3));

  const watch = (state: Cream) => assertLess(Math.max(...heights(state)), Math.max(...heights(stuck)) + 2 * RADIUS);
  const loose = run(releaseCream(stuck, { duration: 1 }), 1, { colliders: FLOOR }, { watch });
  assertEquals(loose.events, []);
  assert(run(loose.state, 2, { colliders: FLOOR }).state.strands[0].resting);
});

Deno.test("stepCream() stays finite and comes to rest, whatever the nozzle has done", async () => {
  const coordinate = fc.integer({ min: -3, max: 8 }).map((n) => n / 100);
  const vector = fc.record({ x: coordinate, y: coordinate, z: coordinate });
  const nozzle = fc.record({
    position: vector,
    direction: fc.constantFrom(vec3(0, -1, 0), vec3(0, 1, 0), vec3(1, 0, 0)),
    speed: fc.constantFrom(0, 0.3, 3),
    spraying: fc.boolean(),
  });
  const inputs = fc.array(fc.record({ dt: fc.constantFrom(0, 1e-4, 1 / 144, 1 / 30, 0.3), nozzle }), {
    size: "medium",
  });
  await fc.assert(
    fc.property(inputs, (inputs) => {
      const sprayed = inputs.slice(0, 25).reduce(
        (state, input) => stepCream(state, { ...input, colliders: FLOOR }).state,
        createCream({ budget: 150 }),
      );
      const { state } = run(sprayed, 5, { colliders: FLOOR }, { rate: 1 });
      assertSound(buildCreamMesh(state));
      assert(state.strands.every(({ resting }) => resting));
    }),
    { seed: 2, numRuns: 40, endOnFailure: true },
  );
});

Deno.test("stepCream() stays finite at the ends of every option's range", async () => {
  const options = fc.record({
    radius: fc.constantFrom(1e-6, 0.01, 1000),
    taper: fc.constantFrom(0, 1e-300, 1e9),
    mass: fc.constantFrom(1e-20, 1e20),
    drag: fc.constantFrom(0, 1e9),
    stretchStiffness: fc.constantFrom(1e-30, Infinity),
    bendStiffness: fc.constantFrom(0, 1e-300, Infinity),
    breakingForce: fc.constantFrom(1e-30, Infinity),
    stickiness: fc.constantFrom(0, 1e-300, 1),
    friction: fc.constantFrom(0, 1e9),
    gravity: fc.constantFrom(vec3(0, 0, 0), vec3(1e9, -1e9, 0)),
    budget: fc.constantFrom(2, 7),
    substeps: fc.constantFrom(1, 100),
  }, { requiredKeys: ["radius"] });
  await fc.assert(
    fc.property(options, (options) => {
      const { radius } = options, colliders = [...FLOOR, { type: "sphere", center: vec3(0, 0, 0), radius } as const];
      const { state } = run(createCream(options), 0.5, { colliders, nozzle: { position: vec3(0, 5 * radius, 0) } });
      assertSound(buildCreamMesh(state));
      assert(spheresOf(state).every(({ velocity }) => Number.isFinite(length(velocity))));
    }),
    { seed: 4, numRuns: 150, endOnFailure: true },
  );
});

Deno.test("the simulation names what is wrong", () => {
  const state = addCreamStrand(createCream(), [0, 0, 0, 0.02, 0, 0]);
  const step = (input: object) => () => stepCream(state, { dt: 0.1, ...input });
  const cases: [() => unknown, typeof TypeError, string][] = [
    [() => createCream({ spacing: 1 }), RangeError, "spacing must be from 0.0025 to 0.16"],
    [() => stepCream({ ...state, version: 3 as 1 }, { dt: 1 }), RangeError, "state.version must be from 1 to 2"],
    [step({ dt: -1 }), RangeError, "dt must be finite and not negative"],
    [step({ nozzle: [undefined, { position: vec3(0, NaN, 0) }] }), RangeError, "nozzle[1].position.y must be finite"],
    [step({ nozzle: new Array(1000) }), RangeError, "nozzle.length must be at most 256"],
    [step({ colliders: [{ type: "cone" }] }), RangeError, 'colliders[0].type must be one of "plane", "sphere"'],
    [step({ colliders: [{ type: "sdf", distance: () => NaN }] }), RangeError, "colliders[0].distance("],
    [step({ pins: [{ sphere: 0.5 }] }), RangeError, "pins[0].sphere must be a whole number"],
    [() => addCreamStrand(state, [0, 0, 0]), RangeError, "the number of points must be"],
    [() => addCreamStrand(state, [0, 0, 0, 0, 0, 0]), RangeError, "the distance from point 0 to point 1 must be"],
    [() => releaseCream(state, { velocity: () => vec3(NaN, 0, 0) }), RangeError, "velocity(position).x must be finite"],
    [() => getCreamSpheres(state as never), TypeError, "strand must be one of a state's strands"],
  ];
  for (const [call, type, message] of cases) assertThrows(call, type, message);
});
