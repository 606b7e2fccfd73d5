import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import {
  type Body,
  type BodyMergeEvent,
  centerOfMass,
  type CollisionEvent,
  step,
  stepWithCollisions,
  totalAngularMomentum,
  totalEnergy,
  totalMomentum,
} from "../../gravity/mod.ts";
import { bodiesOf, body, distance, PROBLEMS, vec } from "./reference.ts";
import { gas, rain } from "./shapes.ts";
import { anyBodies, assertNear, between, INTEGRATORS, repeat } from "./support.ts";

function ball(mass: number, radius: number, position: number[] = [], velocity: number[] = []): Body {
  return { ...body(mass, position, velocity), radius };
}

function merges(events: CollisionEvent[]): BodyMergeEvent[] {
  return events.filter((event) => event.type === "merge");
}

/** How deep the deepest pair overlaps, as a share of the sum of its radii. */
function deepestOverlap(bodies: readonly Body[]): number {
  let deepest = 0;
  bodies.forEach((a, i) => {
    for (const b of bodies.slice(0, i)) {
      deepest = Math.max(deepest, 1 - distance(a.position, b.position) / (a.radius! + b.radius!));
    }
  });
  return deepest;
}

for (const integrator of INTEGRATORS) {
  Deno.test(`stepWithCollisions() with ${integrator} merges two that hit one at once, in any order`, () => {
    for (const [start, dt, g] of [[1, 0, 1], [1, 1e-6, 1], [1.5, 1, 1], [2, 1, 0]]) {
      const bodies = [ball(10, 1), ball(1, 0, [start], [-1]), ball(1, 0, [0, start], [0, -1])];
      for (const order of [[0, 1, 2], [1, 0, 2], [2, 1, 0]]) {
        const { state, events } = stepWithCollisions(order.map((i) => bodies[i]), dt, { integrator, g });
        assertEquals([state.length, state[0].mass, events.length], [1, 12, 2]);
        assertNear(state[0].velocity, [-1 / 12, -1 / 12]);
      }
    }
  });

  Deno.test(`stepWithCollisions() with ${integrator} is step() to the bit while nothing touches`, () => {
    for (const radius of [0, 0.01]) {
      const bodies = bodiesOf(PROBLEMS.figureEight).map((one) => ({ ...one, radius })),
        options = { integrator, substeps: 20 };
      assertEquals(stepWithCollisions(bodies, 2, options), { state: step(bodies, 2, options), events: [] });
    }
    assertEquals(stepWithCollisions([], 1, { integrator }), { state: [], events: [] });
    assertNear(stepWithCollisions([ball(1, 1, [], [2])], 1, { integrator }).state[0].position, [2]);
  });

  Deno.test(`stepWithCollisions() with ${integrator} stops a bullet at any speed, and lets a near miss by`, () => {
    for (const dt of [1, -1]) {
      const shoot = (y: number) =>
        stepWithCollisions([ball(1, 0.01), ball(0, 0, [-3e8, y], [1e9 * dt])], dt, { integrator });
      assertAlmostEquals(shoot(0.0099).events[0].time, 0.3 * dt, 1e-9);
      assertEquals(shoot(0.0101).events, []);
    }
  });

  Deno.test(`stepWithCollisions() with ${integrator} bounces by the textbook`, () => {
    const bodies = [ball(1, 1, [-3], [2]), ball(3, 1, [1])];
    const { state, events } = stepWithCollisions(bodies, 3, { integrator, g: 0, response: "bounce", restitution: 0.5 });
    assertNear(state[0].velocity, [-0.25]);
    assertNear(state[1].velocity, [0.75]);
    assertNear(state[1].position, [2.5]);
    assertEquals(events, [{
      type: "bounce",
      time: 1,
      first: 0,
      second: 1,
      point: vec([]),
      normal: vec([1]),
      speed: 2,
    }]);
  });

  Deno.test(`stepWithCollisions() with ${integrator} lets a ball come to rest on a planet`, () => {
    const options = { integrator, response: "bounce", restitution: 0.3 } as const;
    const start = [{ ...ball(10, 1), pinned: true }, ball(1, 0.1, [0, 1.5])];
    const [planet, rested] = repeat(120, start, (now) => stepWithCollisions(now, 1 / 60, options).state);
    assertEquals(planet, start[0]);
    assertNear(rested.position, [0, 1.1], 2e-3);
    assertGreater(rested.position.y, 1.1 - 1e-9);
  });

  for (const response of ["merge", "bounce"] as const) {
    Deno.test(`stepWithCollisions() with ${integrator} conserves mass and momentum as bodies ${response}`, async () => {
      let collisions = 0;
      await fc.assert(
        fc.property(anyBodies(10), between(0.1, 0.7), between(0, 1), (points, radius, restitution) => {
          const bodies = points.map((point) => ({ ...point, radius })), before = centerOfMass(bodies);
          fc.pre(before.mass > 0);
          const options = { integrator, response, restitution, softening: 0.1, substeps: 3 };
          const { state, events } = stepWithCollisions(bodies, 0.4, options), after = centerOfMass(state);
          assertAlmostEquals(after.mass, before.mass, 1e-12);
          assertNear(totalMomentum(state), totalMomentum(bodies), 1e-10);
          assertNear(after.position, step([before], 0.4)[0].position, 1e-10);
          if (response === "merge") assertLess(deepestOverlap(state), 1e-9);
          else assertNear(totalAngularMomentum(state), totalAngularMomentum(bodies), 1e-10);
          events.slice(1).forEach(({ time }, i) => assert(time >= events[i].time - 1e-15));
          collisions += events.length;
        }),
        { seed: 5, numRuns: 25 },
      );
      assertGreater(collisions, 20);
    });
  }
}

Deno.test("stepWithCollisions() keeps the heavier body's fields, and maps old indices to new", () => {
  const bodies = [
    { ...ball(1, 1, [-3], [2]), name: "pebble" },
    { ...ball(1, 1, [0, 50]), name: "bystander" },
    { ...ball(3, 1), name: "rock" },
    { ...ball(100, 1, [20], [-2]), name: "planet" },
  ];
  const { state, events } = stepWithCollisions(bodies, 10, { g: 0 });
  assertEquals(state.map(({ name, mass }) => [name, mass]), [["bystander", 1], ["planet", 104]]);
  assertAlmostEquals(state[1].radius!, Math.cbrt(3), 1e-15);
  assertEquals(merges(events).map(({ survivor, absorbed, index }) => [survivor, absorbed, index]), [[2, 0, 1], [
    3,
    2,
    1,
  ]]);
  assertEquals([events[0].point, events[0].speed], [vec([-1]), 2]);
  assertAlmostEquals(events[0].time, 0.5, 1e-15);
});

Deno.test("stepWithCollisions() treats pinned bodies as immovable, and massless ones as equals", () => {
  const post = { ...ball(1, 1), pinned: true },
    other = { ...post, position: vec([0, 0, -1]) },
    truck = ball(9, 0, [5], [-1]);
  assertEquals(stepWithCollisions([truck, post, other], 9, { g: 0 }).state, [{ ...post, mass: 10 }, other]);
  assertNear(stepWithCollisions([truck, post], 9, { g: 0, response: "bounce" }).state[0].velocity, [1]);
  const ships = [ball(0, 1, [-3], [2]), ball(0, 1)];
  assertNear(stepWithCollisions(ships, 1).state[0].velocity, [1]);
  assertNear(stepWithCollisions(ships, 1, { response: "bounce" }).state[1].velocity, [2]);
  const [ship, moon] = stepWithCollisions([ships[0], ball(1e-9, 1)], 1, { g: 0, response: "bounce" }).state;
  assertEquals([ship.velocity.x, moon.velocity.x], [-2, 0]);
});

Deno.test("stepWithCollisions() passes a blow along Newton's cradle within one step", () => {
  const row = [ball(1, 0.5, [-2], [1]), ...[0, 1, 2, 3].map((x) => ball(1, 0.5, [x]))];
  const { state } = stepWithCollisions(row, 4, { g: 0, response: "bounce" });
  assertEquals(state.map(({ position }) => position.x), [-1, 0, 1, 2, 6]);
});

Deno.test("stepWithCollisions() misses no collision in a dense gas, and keeps its energy", () => {
  let bodies = gas(6, 1, 0.4, 2), count = 0;
  const energy = totalEnergy(bodies, { g: 0 });
  for (let i = 0; i < 10; i++) {
    const { state, events } = stepWithCollisions(bodies, 0.1, { g: 0, response: "bounce" });
    assertLess(deepestOverlap(bodies = state), 1e-9);
    count += events.length;
  }
  assertGreater(count, 300);
  assertAlmostEquals(totalEnergy(bodies, { g: 0 }) / energy, 1, 1e-12);
});

Deno.test("stepWithCollisions() lets an inelastic heap settle without sinking into itself", () => {
  const options = { g: 3, response: "bounce", restitution: 0 } as const;
  const heap = repeat(60, gas(3, 1, 0.45, 0.3), (now) => stepWithCollisions(now, 0.02, options).state);
  assertLess(deepestOverlap(heap), 1e-3);
  assertLess(totalEnergy(heap, { g: 0 }), -0.01 * totalEnergy(heap, options));
});

Deno.test("stepWithCollisions() finishes when a body is wedged", () => {
  const walls = [-2, 2].map((x) => ({ ...ball(0, 1, [x]), pinned: true }));
  assertLess(stepWithCollisions([...walls, ball(1, 1, [], [1])], 1, { response: "bounce" }).events.length, 2000);
});

Deno.test("stepWithCollisions() with adaptive finds the moment of impact within one long call", () => {
  // Unit masses that fall from 2 apart are 1 apart after (π / 2 + 1) / √2, closing at √2.
  const falling = [ball(1, 0.5, [-1]), ball(1, 0.5, [1])], fall = (Math.PI / 2 + 1) / Math.SQRT2;
  const [merge] = stepWithCollisions(falling, 1000, { integrator: "adaptive" }).events;
  assertAlmostEquals(merge.time, fall, 1e-12);
  assertAlmostEquals(merge.speed, Math.SQRT2, 1e-7);
  const { state, events } = stepWithCollisions(falling, 20 * fall, { integrator: "adaptive", response: "bounce" });
  assertEquals(events.length, 10);
  assertNear(state[0].position, [-1], 1e-6);
});

Deno.test("stepWithCollisions() with adaptive follows curves, not chords", () => {
  const options = { integrator: "adaptive" } as const;
  const skimming = [ball(1, 1), ball(0, 0, [1.0001], [0, 1 / Math.sqrt(1.0001)])];
  assertEquals(stepWithCollisions(skimming, 7, options).events, []);
  // Thrown up at 2 against a thrust of 1, a point tops out at height 2 and is back by time 4.
  const lob = (height: number) => [{ ...ball(0, 0, [], [1, 2]), thrust: vec([0, -1]) }, ball(0, 0.1, [2, height])];
  assertEquals([2, 0].map((height) => stepWithCollisions(lob(height), 4, options).events.length), [1, 0]);
  const oncoming = [ball(1, 0.1), ball(0, 0.001, [1], [0, 1]), ball(0, 0.001, [-1], [0, 1])];
  assertAlmostEquals(stepWithCollisions(oncoming, 2, options).events[0].time, Math.PI / 2 - 0.001, 1e-6);
});

Deno.test("stepWithCollisions() merges thousands at one point", () => {
  assertEquals(stepWithCollisions(Array.from({ length: 5000 }, () => ball(0, 1)), 1).state.length, 1);
});

for (const response of ["merge", "bounce"] as const) {
  Deno.test(`stepWithCollisions() times every drop of a rain on one planet, as they ${response}`, () => {
    for (const depth of [0, 0.8]) {
      const bodies = rain(1000, 0, 0, depth), { events } = stepWithCollisions(bodies, 1, { g: 0, response });
      const heights = bodies.slice(1).map(({ position }) => distance(position, vec([])) - 1).sort((a, b) => a - b);
      assertEquals(events.length, 1000);
      events.forEach(({ time }, i) => assertAlmostEquals(time, heights[i], 1e-9));
    }
  });

  Deno.test(`stepWithCollisions() gives one result in one step or many, as a planet reels from drops that ${response}`, () => {
    const bodies = rain(400, 0.002, response === "merge" ? 0.03 : 0, 0.8), options = { g: 0, response };
    const once = stepWithCollisions(bodies, 1, options);
    const often = stepWithCollisions(bodies, 1, { ...options, substeps: 40 });
    assertGreater(once.events.length, 390);
    assertEquals(once.events.length, often.events.length);
    once.events.forEach(({ time }, i) => assertAlmostEquals(time, often.events[i].time, 1e-9));
  });
}

for (const integrator of INTEGRATORS) {
  Deno.test(`stepWithCollisions() with ${integrator} keeps an elastic ball bouncing to the same height`, () => {
    // Under a steady pull a step has no error of its own, so any change of energy is the bounces'.
    const start: Body[] = [{ ...ball(0, 1), pinned: true }, { ...ball(1, 0, [0, 2.1]), thrust: vec([0, -10]) }];
    for (const dt of [1 / 60, -1 / 60]) {
      const options = { integrator, response: "bounce" } as const;
      const [, { position, velocity }] = repeat(500, start, (now) => stepWithCollisions(now, dt, options).state);
      // Euler's velocity is that of half a step ago.
      const offset = integrator === "euler" ? -velocity.y * dt / 2 : 0;
      assertAlmostEquals(position.y + offset + velocity.y ** 2 / 20, 2.1, 1e-9);
    }
  });
}

Deno.test("stepWithCollisions() continues identically from a clone and from JSON", () => {
  const run = (bodies: Body[]) => repeat(10, bodies, (now) => stepWithCollisions(now, 0.02).state);
  const middle = run(gas(4, 1, 0.2, 2)), end = run(middle);
  assertLess(end.length, middle.length);
  assertEquals([run(structuredClone(middle)), run(JSON.parse(JSON.stringify(middle)))], [end, end]);
});

Deno.test("stepWithCollisions() names wrong options, and an overflow", () => {
  assertThrows(() => stepWithCollisions([], 1, { response: "stick" as never }), RangeError, '"merge", "bounce"');
  assertThrows(() => stepWithCollisions([], 1, { integrator: "wisdom-holman" }), RangeError, '"adaptive", received');
  assertThrows(() => stepWithCollisions([], 1, { restitution: 2 }), RangeError, "restitution must be from 0 to 1");
  assertThrows(() => stepWithCollisions([ball(1e308, 1), ball(1e308, 1)], 0), RangeError, "size of body 0 overflows");
  assertThrows(() => stepWithCollisions([ball(1, 1, [], [1e200]), ball(1, 1)], 0), RangeError, "speed of a collision");
});
