import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import {
  bodiesToSwarm,
  G_SI,
  generatePlummerSphere,
  step,
  stepSwarm,
  stepSwarmInto,
  type Swarm,
  swarmAccelerations,
  swarmToBodies,
} from "../../gravity/mod.ts";
import { bodiesOf, body, forceError, plainAccelerations, PROBLEMS, vec } from "./reference.ts";
import { SHAPES, swarmOf, toFloat64, twoClumps } from "./shapes.ts";
import { anyBodies, FIXED, repeat } from "./support.ts";

function errorOf(swarm: Swarm, options: { g?: number; softening?: number; theta?: number } = {}, stride = 1) {
  return forceError(swarmAccelerations(swarm, options), plainAccelerations(swarm, { ...options, stride }), stride);
}

for (const [precision, tolerance] of [["float32", 2e-5], ["float64", 1e-13]] as const) {
  const inPrecision = (swarm: Swarm) => precision === "float64" ? toFloat64(swarm) : swarm;

  Deno.test(`swarmAccelerations() in ${precision} is the exact sum at theta 0, for any count`, async () => {
    await fc.assert(
      fc.property(anyBodies(23), fc.constantFrom(0, 0.3), (bodies, softening) => {
        assertLess(errorOf(bodiesToSwarm(bodies, { precision }), { g: 2, softening, theta: 0 }).worst, tolerance);
      }),
      { seed: 2, numRuns: 150 },
    );
    assertLess(errorOf(generatePlummerSphere({ count: 1501, precision }), { theta: 0 }, 3).worst, tolerance);
  });

  Deno.test(`swarmAccelerations() in ${precision} handles coincidence and softening`, () => {
    const xs = (swarm: Swarm, softening = 0) =>
      [...swarmAccelerations(swarm, { softening })].filter((_, i) => i % 3 === 0);
    assertEquals(xs(bodiesToSwarm([body(1), body(1), body(1, [1])], { precision })), [1, 1, -2]);
    assertAlmostEquals(xs(bodiesToSwarm([body(1), body(1, [1])], { precision }), 0.5)[0], 0.715542, 5e-7);
  });

  Deno.test(`swarmAccelerations() in ${precision} finishes with any number of masses at one point`, () => {
    for (const count of [1000, 100_000]) {
      const swarm = inPrecision(swarmOf(count + 1, (i) => i < count ? [0, 0, 0, 1 / count] : [2, 0, 0, 0]));
      const accelerations = swarmAccelerations(swarm);
      assertAlmostEquals(accelerations[3 * count], -0.25, 2e-5);
      assert(accelerations.subarray(0, 3 * count).every((value) => value === 0));
    }
  });

  Deno.test(`swarmAccelerations() in ${precision} separates bodies one rounding step apart`, () => {
    const unit = precision === "float32" ? 2 ** -23 : 2 ** -52;
    const bodies = Array.from({ length: 3000 }, (_, i) => body(1, [1 + (i % 3) * unit]));
    const swarm = bodiesToSwarm(bodies, { precision });
    assertAlmostEquals(swarmAccelerations(swarm)[0] * unit * unit, 1000 + 1000 / 4, 0.01);
  });

  Deno.test(`swarmAccelerations() in ${precision} takes distances that double from body to body`, () => {
    const swarm = inPrecision(swarmOf(2000, (i, [y]) => [2 ** (i % 100 - 50), y * 2 ** (i % 100 - 50), 0]));
    assertLess(errorOf(swarm, {}, 7).rms, 0.003);
  });

  Deno.test(`stepSwarm() in ${precision} takes no bodies, one body and no time`, () => {
    const none = bodiesToSwarm([], { precision }), cluster = generatePlummerSphere({ count: 5, precision });
    assertEquals([stepSwarm(none, 1), swarmAccelerations(none)], [none, none.positions]);
    assertEquals(swarmToBodies(stepSwarm(bodiesToSwarm([body(1, [1], [2])], { precision }), -2)), [body(1, [-3], [2])]);
    assertEquals(stepSwarm(cluster, 0), cluster);
  });

  Deno.test(`stepSwarmInto() in ${precision} matches stepSwarm(), also in place and after a clone`, () => {
    const swarm = generatePlummerSphere({ count: 1500, precision }), options = { softening: 0.05 };
    const once = stepSwarm(swarm, 0.01, options), out = generatePlummerSphere({ count: 1500, precision, mass: 2 });
    assert(stepSwarmInto(out, swarm, 0.01, options) === out);
    assertEquals(out, once);
    assertEquals(stepSwarmInto(out, out, 0.01, options), stepSwarm(structuredClone(once), 0.01, options));
  });
}

for (const [name, make] of Object.entries(SHAPES)) {
  Deno.test(`swarmAccelerations() is within 0.3% RMS by default on ${name}`, () => {
    const swarm = make(6000), exact = plainAccelerations(swarm, { stride: 5 });
    for (const values of [swarm, toFloat64(swarm)]) {
      const { rms } = forceError(swarmAccelerations(values), exact, 5);
      assertLess(rms, 0.003);
      assertGreater(rms, 1e-5, "so small an error means that the tree did not run");
    }
  });
}

Deno.test("swarmAccelerations() is within 0.3% RMS on 10,000 and 100,000 bodies, with softening too", () => {
  assertLess(errorOf(generatePlummerSphere({ count: 10_000 }), { softening: 0.05 }, 10).rms, 0.003);
  assertLess(errorOf(generatePlummerSphere({ count: 100_000 }), {}, 500).rms, 0.003);
});

Deno.test("swarmAccelerations() is within 0.3% RMS on a sheet whose sampled bodies understate the error", () => {
  assertLess(errorOf(SHAPES["a flat sheet"](9500)).rms, 0.003);
});

Deno.test("swarmAccelerations() lumps the bodies of clumps that are smaller than the softening, within 0.3% RMS", () => {
  const ball = generatePlummerSphere({ count: 30_000, radius: 0.01 });
  for (const swarm of [twoClumps(30_000, 1e-4), twoClumps(30_000, 0.02), toFloat64(twoClumps(30_000, 0.005)), ball]) {
    assertLess(errorOf(swarm, { softening: 0.05 }, 149).rms, 0.003);
  }
  // Opening every node, which takes the square of the count, would give the exact sum.
  assertGreater(errorOf(toFloat64(twoClumps(10_000, 0.001)), { softening: 0.05 }, 149).rms, 1e-6);
});

Deno.test("swarmAccelerations() is within 1% RMS along a line, where the pulls on some bodies all but cancel", () => {
  assertLess(errorOf(swarmOf(3000, (_, [x]) => [x, 0, 0])).rms, 0.01);
});

Deno.test("swarmAccelerations() grows more accurate as theta falls", () => {
  const swarm = generatePlummerSphere({ count: 4000 }), exact = plainAccelerations(swarm, { stride: 8 });
  const errors = [2, 1, 0.5, 0.25, 0.05].map((theta) => forceError(swarmAccelerations(swarm, { theta }), exact, 8).rms);
  errors.slice(1).forEach((error, i) => assertLess(error, errors[i] / 1.5));
  assertLess(errors[0], 0.04);
});

Deno.test("swarmAccelerations() keeps gaining accuracy at the lowest thetas, where the errors of nodes add up", () => {
  const shell = SHAPES["a hollow shell"](3000), exact = plainAccelerations(shell, { stride: 8 });
  const errors = [0.2, 0.1, 0.07, 0.02].map((theta) => forceError(swarmAccelerations(shell, { theta }), exact, 8).rms);
  errors.slice(1).forEach((error, i) => assertLess(error, errors[i]));
});

Deno.test("a Float32 swarm takes real SI masses and distances", () => {
  const scaled = (v: { x: number; y: number; z: number }, by: number) => [v.x * by, v.y * by, v.z * by];
  const planets = bodiesOf(PROBLEMS.solarSystem)
    .map(({ mass, position, velocity }) => body(mass * 1.989e30, scaled(position, 1.496e11), scaled(velocity, 29_785)));
  const options = { g: G_SI }, swarm = bodiesToSwarm(planets, { precision: "float32" });
  assertLess(errorOf(swarm, options).worst, 1e-6);
  const exact = step(swarmToBodies(swarm), 86_400, options).map(({ velocity }) => velocity);
  assertLess(forceError(stepSwarm(swarm, 86_400, options).velocities, exact).worst, 1e-6);
  assertLess(
    errorOf(generatePlummerSphere({ count: 3000, mass: 6e33, radius: 3e16, ...options }), options, 5).rms,
    0.003,
  );
});

Deno.test("a Float32 swarm takes ranges of mass and distance whose products Float32 cannot hold", () => {
  const sunAndSpeck = [body(2e30), body(1e-6, [4e12])];
  const shipsAndStar = [body(1e3), body(1e3, [0.01]), body(2e30, [0, 4e16])];
  for (const bodies of [sunAndSpeck, shipsAndStar]) {
    assertLess(errorOf(bodiesToSwarm(bodies, { precision: "float32" })).worst, 1e-6);
  }
});

Deno.test("stepSwarm() at theta 0 in Float64 gives the bits of step()", () => {
  const bodies = bodiesOf(PROBLEMS.solarSystem);
  for (const integrator of FIXED) {
    const options = { integrator, substeps: 3, g: 1.5, softening: 0.01, theta: 0 };
    const swarm = repeat(5, bodiesToSwarm(bodies), (now) => stepSwarm(now, 0.1, options));
    assertEquals(swarmToBodies(swarm), repeat(5, bodies, (now) => step(now, 0.1, options)));
  }
});

Deno.test("stepSwarm() gives the same bits whatever ran before", () => {
  const swarm = generatePlummerSphere({ count: 1501 }), before = stepSwarm(swarm, 0.01);
  stepSwarm(generatePlummerSphere({ count: 5003, precision: "float64", radius: 1e30 }), 1);
  assertEquals(stepSwarm(swarm, 0.01), before);
});

Deno.test("stepSwarm() names what is wrong with a swarm", () => {
  const good = generatePlummerSphere({ count: 3 });
  const cases: [unknown, ErrorConstructor, string][] = [
    [{ ...good, masses: new Float32Array([1, NaN, 1]) }, RangeError, "swarm.masses[1] must be finite and not negative"],
    [{ ...good, masses: new Float32Array([1, 1, -1]) }, RangeError, "swarm.masses[2]"],
    [{ ...good, positions: good.positions.with(7, Infinity) }, RangeError, "swarm.positions[7] (y of body 2)"],
    [{ ...good, velocities: good.velocities.with(3, NaN) }, RangeError, "swarm.velocities[3] (x of body 1)"],
    [{ ...good, velocities: new Float64Array(9) }, TypeError, "swarm.velocities must be a Float32Array"],
    [{ ...good, positions: new Float32Array(8) }, RangeError, "swarm.positions.length must be 9"],
    [{ ...good, masses: [1, 1, 1] }, TypeError, "swarm.masses must be a Float32Array or a Float64Array"],
    [{ ...good, masses: new Float32Array(2_000_001) }, RangeError, "at most 2000000"],
    [[], TypeError, "swarm must be an object"],
  ];
  for (const [wrong, type, message] of cases) assertThrows(() => stepSwarm(wrong as Swarm, 1), type, message);
  assertThrows(() => stepSwarm(good, 1, { theta: 3 }), RangeError, "theta must be from 0 to 2");
  assertThrows(() => stepSwarm(good, 1, { integrator: "adaptive" as never }), RangeError, '"yoshida4", received');
});

Deno.test("stepSwarmInto() leaves out alone when the step fails", () => {
  for (const [precision, dt] of [["float32", 1e60], ["float64", 1e308]] as const) {
    const swarm = generatePlummerSphere({ count: 1500, precision, mass: 1e4 }), before = structuredClone(swarm);
    assertThrows(() => stepSwarmInto(swarm, swarm, dt), RangeError, "overflows");
    assertThrows(
      () => stepSwarmInto(generatePlummerSphere({ count: 2, precision }), swarm, 1),
      RangeError,
      "out.masses",
    );
    assertEquals(swarm, before);
  }
});

Deno.test("bodiesToSwarm() round-trips, and refuses what a swarm cannot hold", () => {
  const bodies = bodiesOf(PROBLEMS.solarSystem);
  assertEquals(swarmToBodies(bodiesToSwarm(bodies)), bodies);
  assertEquals(bodiesToSwarm([{ ...body(1), pinned: false, thrust: vec([]) }]).masses.length, 1);
  assertThrows(() => bodiesToSwarm([body(1), { ...body(1), pinned: true }]), RangeError, "bodies[1].pinned");
  assertThrows(() => bodiesToSwarm([{ ...body(1), thrust: vec([1]) }]), RangeError, "bodies[0].thrust");
  assertThrows(() => bodiesToSwarm([body(1e39)], { precision: "float32" }), RangeError, "mass of body 0 overflows");
});
