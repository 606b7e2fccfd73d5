import { assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import {
  bodiesToSwarm,
  type Body,
  centerOfMass,
  generatePlummerSphere,
  generateRing,
  stepSwarm,
  stepSwarmWithCollisions,
  stepWithCollisions,
  swarmToBodies,
  type SwarmWithRadii,
} from "../../gravity/mod.ts";
import { body, distance } from "./reference.ts";
import { planetWithMoons } from "./shapes.ts";
import { anyBodies, assertNear, between, FIXED, repeat } from "./support.ts";

/** Checks a step of a swarm against the same step of body objects, and returns how many merges it had. */
function compareWithBodies(swarm: SwarmWithRadii, dt: number, options: object, tolerance: number): number {
  const { state, events } = stepSwarmWithCollisions(swarm, dt, options);
  const expected = stepWithCollisions(swarmToBodies(swarm), dt, options);
  const indices = (list: object[]) =>
    list.map((event) => ["survivor", "absorbed", "index"].map((key) => Reflect.get(event, key)));
  assertEquals(indices(events), indices(expected.events));
  events.forEach(({ time }, i) => assertAlmostEquals(time, expected.events[i].time, 100 * tolerance));
  assertEquals(state.masses.length, expected.state.length);
  swarmToBodies(state).forEach(({ mass, radius, position, velocity }, i) => {
    assertNear({ x: mass, y: radius!, z: 0 }, [expected.state[i].mass, expected.state[i].radius!], tolerance);
    assertNear(position, expected.state[i].position, tolerance);
    assertNear(velocity, expected.state[i].velocity, tolerance);
  });
  return events.length;
}

for (const integrator of FIXED) {
  Deno.test(`stepSwarmWithCollisions() with ${integrator} in Float64 gives the bits of stepWithCollisions()`, async () => {
    let merges = 0;
    await fc.assert(
      fc.property(anyBodies(20), between(0, 0.6), fc.constantFrom(0.4, -0.4, 0), (points, size, dt) => {
        const bodies = points.map((point, i) => ({ ...point, radius: size * (i % 3) / 2 }));
        merges += compareWithBodies(bodiesToSwarm(bodies, { withRadii: true }), dt, { integrator, substeps: 3 }, 0);
      }),
      { seed: 1, numRuns: 60 },
    );
    assertGreater(merges, 50);
  });

  for (const [precision, tolerance] of [["float32", 1e-5], ["float64", 1e-11]] as const) {
    Deno.test(`stepSwarmWithCollisions() with ${integrator} in ${precision} loses just the particles that hit`, () => {
      const options = { count: 1500, innerRadius: 0.55, outerRadius: 2, thickness: 0.01, precision };
      // The moons go against the ring, so they cross many particles between one kick and the next.
      const ring = generateRing(planetWithMoons(), { ...options, up: { x: 0, y: -1, z: 0 } });
      const reversed = bodiesToSwarm(swarmToBodies(ring).toReversed(), { precision, withRadii: true });
      assertGreater(compareWithBodies(ring, 0.3, { integrator }, tolerance), 10);
      assertGreater(compareWithBodies(reversed, -1, { integrator, substeps: 8, softening: 0.01 }, tolerance), 20);
    });
  }
}

Deno.test("stepSwarmWithCollisions() follows a moon that merges and changes course within a ring", () => {
  const [planet, moon] = planetWithMoons(), { x, y, z } = moon.position;
  const bullet: Body = { ...body(moon.mass, [x + 0.1, y, z], [-3, 0, moon.velocity.z]), radius: 0.05 };
  const ring = generateRing([planet, moon, bullet], { count: 2000, innerRadius: 0.7, outerRadius: 1.3 });
  assertGreater(compareWithBodies(ring, 0.2, {}, 0), 10);
  assertEquals(stepSwarmWithCollisions(ring, 0.2).state.masses[1], 2 * moon.mass);
});

Deno.test("stepSwarmWithCollisions() is stepSwarm() to the bit while nothing touches, tree and all", () => {
  const cluster = generatePlummerSphere({ count: 2000 }), options = { softening: 0.05, substeps: 2 };
  for (const radius of [0, 1e-6]) {
    const radii = new Float32Array(2000).fill(radius), state = { ...stepSwarm(cluster, 0.02, options), radii };
    assertEquals(stepSwarmWithCollisions({ ...cluster, radii }, 0.02, options), { state, events: [] });
  }
  const none = bodiesToSwarm([], { withRadii: true });
  assertEquals(stepSwarmWithCollisions(none, 1), { state: none, events: [] });
});

Deno.test("stepSwarmWithCollisions() grows planets from a disc, keeping mass, volume and momentum", () => {
  const disc = generateRing([{ ...body(1), radius: 0.2 }], { count: 400, mass: 0.01, particleRadius: 0.02 });
  const grown = repeat(200, disc, (now) => stepSwarmWithCollisions(now, 0.05).state);
  const [before, after] = [disc, grown].map((swarm) => centerOfMass(swarmToBodies(swarm)));
  const volume = ({ radii }: SwarmWithRadii) => [...radii].reduce((sum, radius) => sum + radius ** 3, 0);
  assertLess(grown.masses.length, 150);
  assertAlmostEquals(after.mass, before.mass, 1e-13);
  assertAlmostEquals(volume(grown), volume(disc), 1e-15);
  assertNear(after.velocity, before.velocity, 1e-14);
  swarmToBodies(grown).forEach((a, i, all) => {
    for (const b of all.slice(0, i)) assertGreater(distance(a.position, b.position), a.radius! + b.radius!);
  });
});

Deno.test("stepSwarmWithCollisions() merges any number at one point", () => {
  const [masses, radii] = [1, 0.5].map((value) => new Float32Array(8000).fill(value));
  const still = new Float32Array(24_000);
  const { state, events } = stepSwarmWithCollisions({ masses, radii, positions: still, velocities: still }, 1);
  assertEquals([state.masses, state.radii, events.length], [Float32Array.of(8000), Float32Array.of(10), 7999]);
});

Deno.test("stepSwarmWithCollisions() names wrong radii, and a merge that Float32 cannot hold", () => {
  const ring = generateRing(planetWithMoons(), { count: 99, precision: "float32" });
  const cases: [unknown, string][] = [
    [generatePlummerSphere({ count: 2 }), "swarm.radii must be a Float32Array, like swarm.masses"],
    [{ ...ring, radii: ring.radii.subarray(1) }, "swarm.radii.length must be 103"],
    [{ ...ring, radii: ring.radii.with(1, -1) }, "swarm.radii[1] must be finite and not negative"],
    [{ ...ring, radii: ring.radii.with(50, NaN) }, "swarm.radii[50] must be finite and not negative"],
    [stepSwarmWithCollisions(ring, 0), "the `state` of a step's result"],
    [{ ...ring, masses: ring.masses.with(0, 3e38).with(1, 3e38), radii: ring.radii.with(0, 5) }, "size of body 0"],
  ];
  for (const [wrong, message] of cases) {
    assertThrows(() => stepSwarmWithCollisions(wrong as SwarmWithRadii, 0), Error, message);
  }
});

Deno.test("radii go into a swarm only when asked for, and come out of any swarm that has them", () => {
  const bodies = planetWithMoons(), swarm = bodiesToSwarm(bodies, { withRadii: true });
  assertEquals(Object.keys(bodiesToSwarm(bodies)), ["masses", "positions", "velocities"]);
  assertEquals(swarmToBodies(swarm), bodies);
  assertEquals(bodiesToSwarm([body(1)], { withRadii: true }).radii, Float64Array.of(0));
  const withOwnField = { ...swarm, radii: ["the user's own"] };
  assertEquals("radius" in swarmToBodies(withOwnField)[0], false);
});

Deno.test("stepSwarmWithCollisions() refuses to bounce, rather than merging", () => {
  const swarm = bodiesToSwarm([body(1)], { withRadii: true }), options = { g: 1, response: "bounce" };
  assertThrows(() => stepSwarmWithCollisions(swarm, 1, options), Error, "response");
});
