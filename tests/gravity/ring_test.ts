import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import {
  bodiesToSwarm,
  G_SI,
  generateRing,
  stateVectorsToElements,
  step,
  stepSwarm,
  stepSwarmInto,
  type Swarm,
  swarmToBodies,
} from "../../gravity/mod.ts";
import { body, distance, vec } from "./reference.ts";
import { planetWithMoons } from "./shapes.ts";
import { FIXED, repeat } from "./support.ts";

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

Deno.test("generateRing() puts the bodies first, and then particles on circles, evenly over the area", () => {
  const parent = { ...body(3, [5, 6, 7], [1, 0, -1]), radius: 0.4 }, moon = { ...body(0.1, [9]), radius: 0.1 };
  const options = { count: 4000, innerRadius: 1, outerRadius: 3, g: 2, up: "x" } as const;
  const [first, second, ...particles] = swarmToBodies(generateRing([parent, moon], options));
  assertEquals([first, second, particles.length], [parent, moon, 4000]);
  for (const { mass, radius, position, velocity } of particles) {
    const r = distance(position, parent.position);
    assertEquals([mass, radius, position.x], [0, 0, 5]);
    assert(r >= 1 && r <= 3);
    // Counter-clockwise about x, with the angular momentum of a circle.
    assertAlmostEquals((position.y - 6) * (velocity.z + 1) - (position.z - 7) * velocity.y, Math.sqrt(6 * r), 1e-12);
    assertAlmostEquals(distance(velocity, parent.velocity), Math.sqrt(6 / r), 1e-12);
  }
  assertAlmostEquals(mean(particles.map(({ position }) => +(distance(position, parent.position) < 2))), 3 / 8, 0.02);
});

Deno.test("generateRing() scatters a belt by its thickness, and shares out its mass", () => {
  const belt = generateRing([body(1)], { count: 3000, thickness: 0.05, mass: 3e-6, particleRadius: 0.01 });
  const orbits = swarmToBodies(belt).slice(1).map((rock) => stateVectorsToElements(rock));
  assertAlmostEquals(Math.sqrt(mean(orbits.map(({ inclination }) => inclination ** 2))), 0.05 * Math.SQRT2, 0.005);
  assertAlmostEquals(Math.sqrt(mean(orbits.map(({ eccentricity }) => eccentricity ** 2))), 0.05 * Math.SQRT2, 0.005);
  assertEquals([belt.masses[3000], belt.radii[3000], belt.radii[0]], [1e-9, 0.01, 0]);
});

Deno.test("generateRing() allows for softening, and a seed's first particles do not depend on the count", () => {
  const ring = generateRing([body(1)], { count: 50, softening: 0.7, seed: 4 });
  const later = swarmToBodies(stepSwarm(ring, 5, { softening: 0.7, substeps: 2000 }));
  swarmToBodies(ring).forEach(({ position }, i) => {
    assertAlmostEquals(distance(position, vec([])), distance(later[i].position, vec([])), 1e-5);
  });
  assertEquals(generateRing([body(1)], { count: 9, seed: 4 }).positions, ring.positions.slice(0, 30));
  assert(generateRing([body(1)], { count: 9, seed: 5 }).positions[3] !== ring.positions[3]);
});

Deno.test("generateRing() names what is wrong", () => {
  assertThrows(() => generateRing([]), RangeError, "bodies.length must be at least 1");
  assertThrows(() => generateRing([{ ...body(1), pinned: true }]), RangeError, "bodies[0].pinned");
  assertThrows(() => generateRing([body(1)], { innerRadius: 2, outerRadius: 1 }), RangeError, "outerRadius");
  assertThrows(() => generateRing([body(1)], { count: 2e6 }), RangeError, "count must be");
  assertThrows(
    () => generateRing([{ ...body(1), radius: 1e39 }], { count: 0, precision: "float32" }),
    RangeError,
    "radius of body 0",
  );
});

Deno.test("by default a swarm in SI units at 1 AU moves at 60 Hz, where Float32 swallows the step", () => {
  const sun = body(1.989e30), AU = 1.496e11, options = { g: G_SI }, diagonal = Math.SQRT1_2;
  const earth = body(5.97e24, [AU * diagonal, 0, AU * diagonal], [29_780 * diagonal, 0, -29_780 * diagonal]);
  const travel = (swarm: Swarm) => {
    const later = repeat(60, swarm, (now) => stepSwarm(now, 1 / 60, options));
    return distance(swarmToBodies(later)[1].position, swarmToBodies(swarm)[1].position);
  };
  assertAlmostEquals(travel(bodiesToSwarm([sun, earth])), 29_780, 0.01);
  assertAlmostEquals(
    travel(generateRing([sun], { ...options, count: 9, innerRadius: AU, outerRadius: AU })),
    29_789,
    1,
  );
  assertEquals(travel(bodiesToSwarm([sun, earth], { precision: "float32" })), 0);
});

for (const integrator of FIXED) {
  const options = { integrator, substeps: 3, g: 1.5, softening: 0.01 };

  Deno.test(`stepSwarm() with ${integrator} gives a ring the bits of step(), wherever its masses stand`, () => {
    const bodies = swarmToBodies(generateRing(planetWithMoons(), { count: 599, thickness: 0.1 }))
      .map(({ mass, position, velocity }) => ({ mass, position, velocity }));
    for (const list of [bodies, bodies.toReversed(), [...bodies.slice(300), ...bodies.slice(0, 300)]]) {
      for (const dt of [0.1, -0.1]) {
        assertEquals(swarmToBodies(stepSwarm(bodiesToSwarm(list), dt, options)), step(list, dt, options));
      }
    }
  });

  Deno.test(`stepSwarm() with ${integrator} moves a Float32 particle alike in a ring and among a few bodies`, () => {
    const [few, many] = [5, 1001].map((count) => generateRing(planetWithMoons(), { count, precision: "float32" }));
    for (const substeps of [1, 3]) {
      const expected = stepSwarm(few, 0.1, { ...options, substeps }), out = structuredClone(many);
      stepSwarmInto(out, out, 0.1, { ...options, substeps });
      assertEquals([out.positions.slice(0, 27), out.velocities.slice(0, 27)], [
        expected.positions,
        expected.velocities,
      ]);
    }
  });
}

Deno.test("stepSwarm() names a wrong number in a ring, and an overflow, and changes nothing", () => {
  const ring = generateRing(planetWithMoons(), { count: 999, precision: "float32" }), before = structuredClone(ring);
  for (const field of ["masses", "positions", "velocities"] as const) {
    for (const wrong of [NaN, -Infinity]) {
      const swarm = { ...ring, [field]: ring[field].with(1000, wrong) };
      assertThrows(() => stepSwarm(swarm, 0.1), RangeError, `swarm.${field}[1000]`);
    }
  }
  assertThrows(() => stepSwarmInto(ring, ring, 1e39), RangeError, "overflows");
  assertEquals(ring, before);
  assertLess(Math.abs(stepSwarm(ring, 1e37, { g: 0 }).positions[30]), Infinity);
  assertGreater(Math.abs(stepSwarm(ring, 1e37, { g: 0 }).positions[30]), 1e30);
});
