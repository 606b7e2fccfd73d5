import { assertAlmostEquals, assertEquals, assertGreater, assertLess } from "@std/assert";
import {
  type Body,
  circularOrbit,
  elementsToStateVectors,
  predictPaths,
  step,
  totalEnergy,
} from "../../../gravity/mod.ts";
import { bodiesOf, body, distance, PROBLEMS, vec, worstMiss } from "../reference.ts";
import { assertNear, repeat } from "../support.ts";

const integrator = "wisdom-holman";
const PLANETS = bodiesOf(PROBLEMS.solarSystem), CENTURY = PROBLEMS.solarSystem.checkpoints.at(-1)!;

function farthest(bodies: readonly Body[], others: readonly Body[]): number {
  return Math.max(...bodies.map(({ position }, i) => distance(position, others[i].position)));
}

Deno.test("wisdom-holman carries the solar system through a century, wherever the Sun stands", () => {
  assertAlmostEquals(CENTURY.t, 200 * Math.PI);
  const after = step(PLANETS, CENTURY.t, { integrator, substeps: 8000 });
  assertLess(worstMiss(after, CENTURY.positions), 1e-7);
  const order = [5, 8, 1, 3, 0, 7, 2, 6, 4];
  const shuffled = step(order.map((i) => PLANETS[i]), CENTURY.t, { integrator, substeps: 8000 });
  assertLess(farthest(shuffled, order.map((i) => after[i])), 1e-9);
});

Deno.test("wisdom-holman gives the same in many calls as in one, and runs backward", () => {
  const once = step(PLANETS, 20, { integrator, substeps: 200 });
  assertLess(farthest(repeat(200, PLANETS, (now) => step(now, 0.1, { integrator })), once), 1e-11);
  assertLess(farthest(step(once, -20, { integrator, substeps: 200 }), PLANETS), 1e-11);
  assertEquals(predictPaths(PLANETS, 20, { integrator, substeps: 200, steps: 1 })[3][3], once[3].position.x);
});

Deno.test("wisdom-holman keeps the energy of the outer planets for 100,000 years", () => {
  const outer = [PLANETS[0], ...PLANETS.slice(5)];
  const after = step(outer, 2e5 * Math.PI, { integrator, substeps: 200_000 });
  assertAlmostEquals(totalEnergy(after) / totalEnergy(outer), 1, 1e-8);
});

Deno.test("wisdom-holman follows comets through periapsis at the planets' step, and a passing star too", () => {
  const orbiting = (mass: number, elements: object) => ({ mass, ...elementsToStateVectors(elements) });
  const planets = [
    body(1),
    orbiting(3e-6, { semiMajorAxis: 1 }),
    orbiting(1e-3, { semiMajorAxis: 5.2, meanAnomaly: 1 }),
  ];
  const visitors = [
    orbiting(0, { periapsis: 0.59, eccentricity: 0.967, inclination: 2.8, meanAnomaly: -0.3 }),
    orbiting(1e-12, { periapsis: 0.59, eccentricity: 0.967, inclination: 2.8, meanAnomaly: -1.5 }),
    orbiting(0, { periapsis: 0.25, eccentricity: 1.2, inclination: 2.1, meanAnomaly: -30 }),
    orbiting(0.1, { periapsis: 30, eccentricity: 3, meanAnomaly: -2 }),
  ];
  for (const visitor of visitors) {
    const bodies = [visitor, ...planets], after = step(bodies, 314, { integrator, substeps: 1000 });
    assertLess(farthest(after, step(bodies, 314, { integrator: "adaptive" })), 5e-3);
  }
});

Deno.test("wisdom-holman is exact for two bodies on any conic, in one step of many orbits", () => {
  for (const speed of [0.3, 1.2, 2, 5]) {
    for (const pinned of [false, true]) {
      const pair = [body(0.5, [1, 0.2], [0, 0.1, speed]), { ...body(1.5, [], [0.2]), pinned }];
      assertLess(farthest(step(pair, 20, { integrator }), step(pair, 20, { integrator: "adaptive" })), 1e-9);
    }
  }
});

Deno.test("wisdom-holman honours thrust, pins, softening and massless bodies, few or many", () => {
  for (const dust of [1, 30]) {
    const sun = body(1, [3, 2, 1], [0.01]), law = { g: 2, softening: 0.01 };
    const bodies = [
      { ...circularOrbit(sun, 1, law), thrust: vec([1e-3]) },
      { ...body(1e-2, [20]), pinned: true },
      sun,
      circularOrbit(sun, 2, { ...law, mass: 1e-3 }),
      ...Array.from({ length: dust }, (_, i) => circularOrbit(sun, 4 + i / 10, { ...law, phase: i })),
    ];
    const after = step(bodies, 20, { ...law, integrator, substeps: 200 });
    const expected = step(bodies, 20, { ...law, integrator: "adaptive" });
    assertLess(farthest(after, expected), 1e-5);
    assertGreater(farthest(step(bodies, 20, { ...law, substeps: 200 }), expected), 1e-2);
    assertEquals(after[1], bodies[1]);
  }
});

Deno.test("wisdom-holman takes no bodies, one body, no gravity and bodies that coincide", () => {
  assertEquals(step([], 1, { integrator }), []);
  assertNear(step([body(1, [], [2])], 3, { integrator })[0].position, [6]);
  assertNear(step([body(1), body(1, [1], [-1])], 3, { integrator, g: 0 })[1].position, [-2]);
  assertNear(step([body(0), body(0, [1], [0, 1])], 3, { integrator })[1].position, [1, 3]);
  assertNear(step([body(1, [], [1]), body(2, [], [1])], 3, { integrator })[0].position, [3]);
});
