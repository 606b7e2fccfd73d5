import { assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import { NODES, WEIGHTS } from "../../gravity/_integrate/radau_tables.ts";
import { G_SI, step, totalEnergy } from "../../gravity/mod.ts";
import { bodiesOf, body, distance, PROBLEMS, vec, worstMiss } from "./reference.ts";
import { assertNear, repeat } from "./support.ts";

const ADAPTIVE = { integrator: "adaptive" } as const;

Deno.test("step() carries the solar system through a year to within 1e-3 AU", () => {
  const { t, positions } = PROBLEMS.solarSystem.checkpoints[1];
  assertEquals(t, 2 * Math.PI);
  const bodies = repeat(10_000, bodiesOf(PROBLEMS.solarSystem), (now) => step(now, t / 10_000));
  assertLess(worstMiss(bodies, positions), 1e-3);
});

for (const [name, problem] of Object.entries(PROBLEMS)) {
  for (const calls of [1, 1000]) {
    Deno.test(`step() with adaptive meets every checkpoint of ${name} in ${calls} call(s)`, () => {
      for (const { t, positions } of problem.checkpoints) {
        const bodies = repeat(calls, bodiesOf(problem), (now) => step(now, t / calls, ADAPTIVE));
        assertLess(worstMiss(bodies, positions), name === "pythagorean" && t > 10 ? 1e-2 : 1e-9, `t = ${t}`);
      }
    });
  }
}

Deno.test("step() with euler gives both energies of the Benchmarks Game", () => {
  const bodies = bodiesOf(PROBLEMS.benchmarksGame);
  assertEquals(totalEnergy(bodies).toFixed(9), "-0.169075164");
  const after = repeat(1000, bodies, (now) => step(now, 0.01, { integrator: "euler" }));
  assertEquals(totalEnergy(after).toFixed(9), "-0.169087605");
});

for (const [integrator, order] of [["euler", 1], ["leapfrog", 2], ["yoshida4", 4]] as const) {
  Deno.test(`step() with ${integrator} has order ${order}`, () => {
    const { t, positions } = PROBLEMS.figureEight.checkpoints[1];
    const miss = (substeps: number) =>
      worstMiss(step(bodiesOf(PROBLEMS.figureEight), t, { integrator, substeps }), positions);
    assertAlmostEquals(Math.log2(miss(400) / miss(800)), order, 0.05);
  });
}

Deno.test("the Gauss-Radau quadrature is exact to degree 14", () => {
  for (let degree = 1; degree <= 14; degree++) {
    assertAlmostEquals(NODES.reduce((sum, node, k) => sum + WEIGHTS[k] * node ** degree, 0), 1 / (degree + 1), 2e-16);
  }
});

Deno.test("step() with adaptive is as accurate in SI units, and far from the origin", () => {
  const mass = 5.972e24, radius = 7e6, speed = Math.sqrt(G_SI * mass / radius), offset = 1.5e11;
  const bodies = [body(mass, [offset]), body(0, [offset + radius], [0, speed])];
  const [, satellite] = step(bodies, 100 * 2 * Math.PI * radius / speed, { ...ADAPTIVE, g: G_SI });
  assertNear(satellite.position, bodies[1].position, 1e-4);
});

Deno.test("step() with adaptive does not jump over a brief pass of a small mass", () => {
  const [, probe] = step([body(1e-9), body(0, [-1000, 1e-4], [10])], 200, ADAPTIVE);
  // The impulse of a fast pass is 2 g m / (b v).
  assertAlmostEquals(probe.velocity.y, -2e-9 / (1e-4 * 10), 1e-12);
});

Deno.test("step() with adaptive conserves the softened energy through a head-on pass", () => {
  const bodies = [body(1, [-1]), body(2, [1])], options = { ...ADAPTIVE, softening: 0.01 };
  assertAlmostEquals(totalEnergy(step(bodies, 20, options), options), totalEnergy(bodies, options), 1e-12);
});

Deno.test("step() with adaptive names point masses that collide, and when", () => {
  // Two unit masses that are 2 apart fall together in π / √2.
  const falling = [body(1, [-1]), body(1, [1])];
  assertThrows(() => step(falling, 5, ADAPTIVE), RangeError, "bodies[0] and bodies[1] collide at time 2.22144147");
  assertThrows(() => step(falling, -5, ADAPTIVE), RangeError, "collide at time -2.22144147");
  assertThrows(() => repeat(1000, falling, (now) => step(now, 0.005, ADAPTIVE)), RangeError, "collide");
  const askew = [body(0, [1e6 + 0.3, 0.7, 0.1]), body(0, [9]), body(1, [1e6, 0.2, -0.4])];
  assertThrows(() => step(askew, 5, ADAPTIVE), RangeError, "bodies[0] and bodies[2] collide");
  assertThrows(() => step([body(1), body(1, [], [1])], 1, ADAPTIVE), RangeError, "collide at time 0;");
});

Deno.test("step() with adaptive passes a near miss that is not a collision", () => {
  const bodies = [body(1, [-1], [0, 1e-4]), body(1, [1], [0, -1e-4])];
  assertAlmostEquals(totalEnergy(step(bodies, 4, ADAPTIVE)), totalEnergy(bodies), 1e-6);
});

Deno.test("step() with adaptive covers any dt that it can, and refuses at once one that it cannot", () => {
  const [, escaped] = step([body(1), body(0, [1], [0, 2])], 1e100, ADAPTIVE);
  assertAlmostEquals(distance(escaped.velocity, vec([])), Math.SQRT2, 1e-12);
  assertGreater(distance(escaped.position, vec([])), 1e100);
  assertThrows(() => step([body(1), body(0, [1], [0, 1])], 1e12, ADAPTIVE), RangeError, "use a shorter dt");
});
