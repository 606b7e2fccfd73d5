import { assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { rotate } from "../../../_internal/quat.ts";
import { add, addScaled, subtract } from "../../../_internal/vec3.ts";
import { elementsToStateVectors, findSphereOfInfluence, getRailBodies, step } from "../../../gravity/mod.ts";
import { assertSameState } from "./helpers.ts";
import { vec } from "../reference.ts";
import { DAY, EARTH, MARS, MOON, SOLAR } from "./solar_rails.ts";
import { assertNear } from "../support.ts";

Deno.test("getRailBodies() moves two bodies as the adaptive integrator does, on any conic and either way", () => {
  const orbits = [
    { semiMajorAxis: 2, eccentricity: 0.6, inclination: 1, ascendingNode: 2, argumentOfPeriapsis: 3, meanAnomaly: 4 },
    { semiMajorAxis: -2, eccentricity: 1.5, meanAnomaly: -9 },
    { periapsis: 1, eccentricity: 1, trueAnomaly: -2 },
    { position: vec([1, 2, 3]), velocity: vec([0.5, -0.3, 0.1]) },
  ];
  for (const orbit of orbits) {
    const rails = { g: 0.7, up: "z", bodies: [{ mass: 3 }, { mass: 1, orbit }] } as const,
      start = getRailBodies(rails, 0);
    assertSameState(start[1], orbit.position ? orbit : elementsToStateVectors(orbit, { mu: 2.8, up: "z" }), 1e-14);
    for (const time of [-30, 0.1, 30]) {
      const [star, planet] = step(start, time, { g: 0.7, integrator: "adaptive" });
      const expected = {
        position: subtract(planet.position, star.position),
        velocity: subtract(planet.velocity, star.velocity),
      };
      assertSameState(getRailBodies(rails, time)[1], expected, 1e-12);
    }
  }
});

Deno.test("getRailBodies() nests orbits, and sees them from any body", () => {
  const time = 1234 * DAY, bodies = getRailBodies(SOLAR, time);
  for (const relativeTo of [EARTH, MOON, 19]) {
    getRailBodies(SOLAR, time, { relativeTo }).forEach(({ position, velocity }, i) => {
      assertNear(position, subtract(bodies[i].position, bodies[relativeTo].position), 1e-2);
      assertNear(velocity, subtract(bodies[i].velocity, bodies[relativeTo].velocity), 1e-10);
    });
  }
  const far = {
    bodies: [{ mass: 1e40 }, { mass: 1, orbit: { periapsis: 1e20 } }, { mass: 0, parent: 1, orbit: { periapsis: 1 } }],
  };
  assertNear(getRailBodies(far, Math.PI, { relativeTo: 1 })[2].position, [-1], 1e-14);
});

Deno.test("getRailBodies() keeps an orbit's size after a billion turns", () => {
  const rails = { bodies: [{ mass: 1 }, { mass: 0, orbit: { semiMajorAxis: 1, eccentricity: 0.5 } }] };
  const { position, velocity } = getRailBodies(rails, 2e9 * Math.PI + Math.PI)[1];
  assertNear(position, [-1.5], 1e-5);
  assertAlmostEquals(2 / Math.hypot(position.x, position.z) - velocity.x ** 2 - velocity.z ** 2, 1, 1e-14);
});

Deno.test("getRailBodies() turns bodies by their spin, and keeps their other fields", () => {
  const tilted = { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 };
  const [star] = getRailBodies(
    { g: 2, bodies: [{ name: "Sol", mass: 3, spin: vec([0, 0, 2]), rotation: tilted }] },
    Math.PI / 4,
  );
  assertNear(rotate(star.rotation, vec([1])), [0, 1]);
  assertNear(rotate(star.rotation, vec([0, 1])), [0, 0, 1]);
  assertEquals([star.name, star.mu, star.influence], ["Sol", 6, Infinity]);
});

Deno.test("spheres of influence have Laplace's radius, unless it is given or lies within the body", () => {
  const bodies = getRailBodies(SOLAR, 0);
  // The usual figures are 924,000 km, 577,000 km and 66,200 km.
  assertEquals([EARTH, MARS].map((i) => Math.floor(bodies[i].influence / 1e6)), [924, 577]);
  assertAlmostEquals(bodies[MOON].influence, 6.62e7, 1e5);
  assertEquals(bodies[10].influence, 2 * bodies[10].radius!);
  const orbit = { semiMajorAxis: 9 },
    rails = { bodies: [{ mass: 1 }, { mass: 0, radius: 1, orbit }, { mass: 1, influence: 3, orbit }] };
  assertEquals(getRailBodies(rails, 0).map(({ influence }) => influence), [Infinity, 2, 3]);
});

Deno.test("findSphereOfInfluence() picks the smallest sphere that holds the point", () => {
  const time = 77 * DAY, bodies = getRailBodies(SOLAR, time);
  bodies.slice(1).forEach(({ position, influence, parent }, i) => {
    const at = (share: number) => findSphereOfInfluence(SOLAR, addScaled(position, vec([0, influence]), share), time);
    assertEquals([at(0), at(0.999), at(1.001)], [i + 1, i + 1, parent]);
  });
  assertEquals(findSphereOfInfluence(SOLAR, vec([7e6]), time, { relativeTo: EARTH }), EARTH);
  assertEquals(findSphereOfInfluence(SOLAR, add(bodies[0].position, vec([1e20])), time), 0);
});

Deno.test("rails say what is wrong with them", () => {
  const star = { mass: 1 }, orbit = { semiMajorAxis: 1 };
  const cases = [
    [[], "rails.bodies.length must be at least 1"],
    [[{ mass: 1, orbit }], "rails.bodies[0].orbit must be left out"],
    [[star, star], "rails.bodies[1].orbit must be an object"],
    [[star, { mass: 1, orbit, parent: 1 }], "rails.bodies[1].parent, an earlier body, must be"],
    [[star, { mass: 1, orbit: { semiMajorAxis: -1 } }], "rails.bodies[1].orbit.semiMajorAxis must be positive"],
    [
      [star, { mass: 1, orbit: { position: vec([]), velocity: vec([1]) } }],
      "the length of rails.bodies[1].orbit.position",
    ],
    [[{ mass: 0 }, { mass: 0, orbit }], "needs a parent with mass"],
  ] as const;
  for (const [bodies, message] of cases) assertThrows(() => getRailBodies({ bodies }, 0), Error, message);
});

Deno.test("a spin whose angle overflows is refused", () => {
  const rails = { bodies: [{ mass: 1, spin: { x: 0, y: 1e100, z: 0 } }] };
  assertThrows(() => getRailBodies(rails, 1e300), RangeError, "the angle of a spin");
});
