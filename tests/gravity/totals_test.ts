import { assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import {
  centerOfMass,
  G_AU_YEAR,
  G_SI,
  step,
  totalAngularMomentum,
  totalEnergy,
  totalMomentum,
} from "../../gravity/mod.ts";
import { bodiesOf, body, PROBLEMS, vec } from "./reference.ts";
import { assertNear } from "./support.ts";

Deno.test("totalEnergy() matches every reference problem", () => {
  for (const problem of Object.values(PROBLEMS)) {
    assertAlmostEquals(totalEnergy(bodiesOf(problem)) / problem.checkpoints[0].energy, 1, 1e-14);
  }
});

Deno.test("totalEnergy() follows g and softening, and gives a coincident pair nothing", () => {
  assertAlmostEquals(totalEnergy([body(1), body(1, [1])], { softening: 0.5 }), -0.894427, 5e-7);
  assertEquals(totalEnergy([body(1), body(1), body(1, [1]), body(0, [], [9])], { g: 3 }), -6);
});

Deno.test("the totals count a pinned body as at rest", () => {
  const bodies = [{ ...body(2, [1], [0, 7]), pinned: true }, body(2, [3], [0, 1])];
  assertEquals(totalEnergy(bodies), 1 - 2);
  assertEquals(totalMomentum(bodies), vec([0, 2]));
  assertEquals(totalAngularMomentum(bodies), vec([0, 0, 6]));
  assertEquals(centerOfMass(bodies), body(4, [2], [0, 0.5]));
});

Deno.test("the totals take no bodies, and massless ones", () => {
  assertEquals([totalEnergy([]), totalMomentum([]), totalAngularMomentum([])], [0, vec([]), vec([])]);
  assertEquals(centerOfMass([]), body(0));
  assertEquals(centerOfMass([body(0, [1]), body(0, [3], [2])]), body(0, [2], [1]));
});

Deno.test("the totals report an overflow", () => {
  const heavy = body(1e308, [0, 1], [1e10]);
  for (const total of [totalEnergy, totalMomentum, totalAngularMomentum, centerOfMass]) {
    assertThrows(() => total([heavy, heavy]), RangeError, "overflows");
  }
});

Deno.test("the constants give the Earth its year and its surface gravity", () => {
  const [, earth] = step([body(1), body(0, [1], [0, 2 * Math.PI])], 1, { g: G_AU_YEAR, integrator: "adaptive" });
  assertNear(earth.position, [1]);
  assertAlmostEquals(G_SI * 5.9722e24 / 6.371e6 ** 2, 9.82, 0.005);
});
