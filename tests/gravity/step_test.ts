import { assert, assertAlmostEquals, assertEquals, assertLess, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { type Body, bodyAccelerations, step, totalAngularMomentum, totalMomentum } from "../../gravity/mod.ts";
import { bodiesOf, body, PROBLEMS, vec } from "./reference.ts";
import { anyBodies, assertNear, FIXED, INTEGRATORS, repeat } from "./support.ts";

Deno.test("step() computes all forces before anything moves, in either order", () => {
  for (const side of [1, -1]) {
    const [a, b] = step([body(1, [side]), body(1, [-side])], 1, { integrator: "euler" });
    assertEquals([a.velocity, b.velocity], [vec([-0.25 * side]), vec([0.25 * side])]);
    assertEquals([a.position, b.position], [vec([0.75 * side]), vec([-0.75 * side])]);
  }
});

Deno.test("step() drifts, kicks and drifts by default", () => {
  const [, probe] = step([body(1), body(0, [1], [2])], 1);
  assertEquals([probe.velocity.x, probe.position.x], [2 - 1 / 4, 2 + 1.75 / 2]);
});

Deno.test("step() keeps the caller's fields, and their types", () => {
  const mesh = { id: 7 };
  let ships = [{ ...body(1, [1]), name: "Ada", mesh }];
  ships = step(ships, 1);
  assertEquals(ships[0].name.length, 3);
  assert(ships[0].mesh === mesh);
});

Deno.test("step() reads class instances field by field, and returns plain data", () => {
  class Vector {
    constructor(private readonly parts: number[]) {}
    get x() {
      return this.parts[0];
    }
    get y() {
      return this.parts[1];
    }
    get z() {
      return this.parts[2];
    }
  }
  const origin = new Vector([0, 0, 0]), unit = new Vector([1, 0, 0]);
  const inherited = Object.create({ mass: 2, position: origin, velocity: unit, thrust: unit, radius: 3, pinned: true });
  assertEquals(step([inherited], 1), [{ ...body(2, [], [1]), thrust: vec([1]), radius: 3, pinned: true }]);
});

Deno.test("bodyAccelerations() gives a coincident pair no force", () => {
  assertEquals(bodyAccelerations([body(1), body(1), body(1, [1])]).map(({ x }) => x), [1, 1, -2]);
});

Deno.test("bodyAccelerations() follows Plummer's softening", () => {
  assertAlmostEquals(bodyAccelerations([body(1), body(1, [1])], { softening: 0.5 })[0].x, 0.715542, 5e-7);
});

Deno.test("bodyAccelerations() holds at scales whose cubes overflow", () => {
  for (const length of [1e-120, 1e120]) {
    assertAlmostEquals(bodyAccelerations([body(length), body(length, [length])])[0].x * length, 1, 1e-14);
  }
});

for (const integrator of INTEGRATORS) {
  Deno.test(`step() with ${integrator} takes no bodies, one body and no time`, () => {
    assertEquals(step([], 1, { integrator }), []);
    assertNear(step([body(1, [1], [0, 2])], 3, { integrator })[0].position, [1, 6]);
    const bodies = bodiesOf(PROBLEMS.figureEight);
    assertEquals(step(bodies, 0, { integrator }), bodies);
  });

  Deno.test(`step() with ${integrator} keeps coincident bodies together among many`, () => {
    const crowd = Array.from({ length: 11 }, (_, i) => body(1 + i / 7, [3 * Math.cos(i), 3 * Math.sin(i), i]));
    const bodies = repeat(20, [body(1, [0.1]), ...crowd, body(2, [0.1])], (now) => step(now, 0.02, { integrator }));
    assertEquals(bodies[0].position, bodies[12].position);
    assertLess(Math.abs(bodies[0].velocity.x), 1);
  });

  Deno.test(`step() with ${integrator} lets massless bodies feel gravity and exert none`, () => {
    const [sun, a, b] = step([body(1), body(0, [1], [0, 1]), body(0, [1, 1e-9], [0, 1])], 1, {
      integrator,
      substeps: 2000,
    });
    assertEquals(sun, body(1));
    assertNear(a.position, [Math.cos(1), Math.sin(1)], 1e-3);
    assertNear(a.position, b.position, 1e-8);
  });

  Deno.test(`step() with ${integrator} holds a pinned body, which still pulls`, () => {
    const anchor = { ...body(1, [], [5]), pinned: true, thrust: vec([1]) };
    const [held, planet] = step([anchor, body(9, [1], [0, 1])], 1, { integrator, substeps: 2000 });
    assertEquals(held, anchor);
    assertNear(planet.position, [Math.cos(1), Math.sin(1)], 1e-3);
  });

  Deno.test(`step() with ${integrator} adds thrust to gravity`, () => {
    const [, hovering] = step([body(4), { ...body(0, [2]), thrust: vec([1]) }], 1, { integrator });
    assertNear(hovering.position, [2]);
    const [rocket] = step([{ ...body(5), thrust: vec([0, 2]) }], 3, { integrator });
    assertNear(rocket.velocity, [0, 6]);
    assertNear(rocket.position, [0, integrator === "euler" ? 18 : 9]);
  });

  Deno.test(`step() with ${integrator} conserves momentum and angular momentum, in any order`, async () => {
    await fc.assert(
      fc.property(anyBodies(9), (bodies) => {
        const options = { integrator, softening: 0.2, g: 0.7 }, after = step(bodies, 0.1, options);
        assertNear(totalMomentum(after), totalMomentum(bodies));
        assertNear(totalAngularMomentum(after), totalAngularMomentum(bodies));
        step(bodies.toReversed(), 0.1, options).reverse().forEach((b, i) => assertNear(b.position, after[i].position));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  Deno.test(`step() with ${integrator} continues identically from a clone and from JSON`, () => {
    const run = (bodies: Body[]) => repeat(20, bodies, (now) => step(now, 0.05, { integrator }));
    const middle = run(bodiesOf(PROBLEMS.benchmarksGame));
    assertEquals(run(structuredClone(middle)), run(middle));
    assertEquals(run(JSON.parse(JSON.stringify(middle))), run(middle));
  });

  Deno.test(`step() with ${integrator} reports an overflow instead of returning it`, () => {
    const bodies = [body(1), body(1, [1], [0, 1e300])];
    assertThrows(() => step(bodies, 1e300, { integrator, g: 0 }), RangeError, "overflows");
  });
}

Deno.test("step() retraces its path under a negative dt", () => {
  const bodies = bodiesOf(PROBLEMS.figureEight);
  for (const integrator of ["leapfrog", "yoshida4", "adaptive"] as const) {
    const back = step(step(bodies, 2, { integrator, substeps: 50 }), -2, { integrator, substeps: 50 });
    back.forEach(({ position }, i) => assertNear(position, bodies[i].position));
  }
  assertEquals(step([body(1, [1]), body(1, [-1])], -1, { integrator: "euler" })[0].velocity.x, 0.25);
});

Deno.test("step() with substeps is exactly that many shorter steps", () => {
  const bodies = bodiesOf(PROBLEMS.figureEight);
  for (const integrator of FIXED) {
    assertEquals(
      step(bodies, 1, { integrator, substeps: 8 }),
      repeat(8, bodies, (b) => step(b, 1 / 8, { integrator })),
    );
  }
});

Deno.test("step() takes 200,000 massless bodies, which as pairs would take minutes", () => {
  const ring = Array.from({ length: 200_000 }, (_, i) => body(0, [2 * Math.cos(i), 2 * Math.sin(i)]));
  assertNear(step([...ring, body(1)], 1, { integrator: "euler" })[0].velocity, [-0.25]);
});

Deno.test("step() names the body and the field that are wrong", () => {
  const cases: [unknown, ErrorConstructor, string][] = [
    [body(NaN), RangeError, "Cannot step bodies: bodies[2].mass must be finite and not negative, received NaN"],
    [body(-1), RangeError, "bodies[2].mass must be finite and not negative, received -1"],
    [{ ...body(1), mass: "1" }, TypeError, "bodies[2].mass must be a number"],
    [body(1, [0, Infinity]), RangeError, "bodies[2].position.y must be finite"],
    [{ ...body(1), velocity: [0, 0, 0] }, TypeError, "bodies[2].velocity must be an object { x, y, z }"],
    [{ ...body(1), thrust: { x: 1, y: 1 } }, TypeError, "bodies[2].thrust.z"],
    [{ ...body(1), pinned: 1 }, TypeError, "bodies[2].pinned must be true or false"],
    [{ ...body(1), radius: -1 }, RangeError, "bodies[2].radius"],
    [null, TypeError, "bodies[2] must be an object"],
  ];
  for (const [wrong, type, message] of cases) {
    assertThrows(() => step([body(1), body(1), wrong as Body], 1), type, message);
  }
});

Deno.test("step() refuses wrong options and too many bodies", () => {
  assertThrows(() => step([], NaN), RangeError, "dt must be finite");
  assertThrows(
    () => step([], 1, { integrator: "rk4" as never }),
    RangeError,
    '"leapfrog", "euler", "yoshida4", "adaptive"',
  );
  assertThrows(() => step([], 1, { substeps: 0.5 }), RangeError, "substeps");
  assertThrows(() => step([], 1, { g: -1 }), RangeError, "g must be");
  assertThrows(() => step(new Array(2_000_001), 1), RangeError, "bodies.length must be at most 2000000");
});
