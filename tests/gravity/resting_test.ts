// Bodies that have come to rest on others, under `response: "bounce"`.

import { assertAlmostEquals, assertEquals, assertGreater, assertLess } from "@std/assert";
import {
  type Body,
  circularOrbit,
  type CollisionOptions,
  G_SI,
  propagateOrbit,
  step,
  stepWithCollisions,
  totalAngularMomentum,
  totalEnergy,
  totalMomentum,
} from "../../gravity/mod.ts";
import { body, distance, vec } from "./reference.ts";
import { gas, rain, rocks } from "./shapes.ts";
import { assertNear, INTEGRATORS } from "./support.ts";

function ball(mass: number, radius: number, position: number[] = [], velocity: number[] = []): Body {
  return { ...body(mass, position, velocity), radius };
}

function gapOf(a: Body, b: Body): number {
  return distance(a.position, b.position) - a.radius! - b.radius!;
}

function run(bodies: Body[], frames: number, options: CollisionOptions, dt = 1 / 60) {
  let bounces = 0;
  for (let frame = 0; frame < frames; frame++) {
    const { state, events } = stepWithCollisions(bodies, dt, { response: "bounce", restitution: 0.5, ...options });
    [bodies, bounces] = [state, bounces + events.length];
  }
  return { bodies, bounces };
}

const planet = ball(10, 1), pinned = { ...planet, pinned: true };

for (const integrator of INTEGRATORS) {
  Deno.test(`under ${integrator}, a ball that has stopped bouncing lies still and reports nothing`, () => {
    for (
      const [restitution, radius, dt] of [[0, 0.1, 1 / 60], [0.8, 0.1, 1 / 60], [0.5, 0, 1 / 60], [0.5, 0.1, -0.01]]
    ) {
      const landed = run([planet, ball(1, radius, [0.3, 1.4])], 300, { integrator, restitution }, dt);
      const { bodies, bounces } = run(landed.bodies, 60, { integrator, restitution }, dt);
      assertGreater(landed.bounces, 0);
      assertEquals(bounces, 0);
      assertAlmostEquals(gapOf(bodies[0], bodies[1]), 0, 1e-12);
      for (const { velocity } of bodies) assertNear(velocity, [], 1e-10);
    }
  });

  Deno.test(`under ${integrator}, an elastic ball that is put down stays down, and so does one placed in the ground`, () => {
    for (const height of [1.1, 0.7]) {
      const { bodies, bounces } = run([pinned, ball(1, 0.1, [0, height])], 30, { integrator, restitution: 1 });
      assertEquals(bounces, 0);
      assertNear(bodies[1].position, [0, height]);
    }
  });

  Deno.test(`under ${integrator}, a ball slides round a planet at an even speed, up to that of an orbit`, () => {
    for (const speed of [1, 2.8]) {
      const { bodies, bounces } = run([pinned, ball(1, 0.1, [1.1], [0, speed])], 300, { integrator });
      const angle = 5 * speed / 1.1, tolerance = integrator === "adaptive" ? 1e-9 : 0.05;
      assertEquals(bounces, 0);
      assertNear(bodies[1].position, [1.1 * Math.cos(angle), 1.1 * Math.sin(angle)], tolerance);
    }
  });

  Deno.test(`under ${integrator}, a resting ship lifts off once its thrust beats its weight`, () => {
    const ship = (thrust: number) => [pinned, { ...ball(0, 0.1, [0, 1.1]), thrust: vec([0, thrust]) }];
    assertNear(run(ship(8), 30, { integrator }).bodies[1].position, [0, 1.1]);
    assertNear(
      run(ship(9), 30, { integrator }).bodies[1].position,
      step(ship(9), 0.5, { integrator, substeps: 30 })[1].position,
      1e-5,
    );
  });

  Deno.test(`under ${integrator}, a bullet still strikes a resting ball, which does not go through the ground`, () => {
    const start = [pinned, ball(1, 0.1, [0, 1.1]), ball(1, 0.1, [0, 3], [0, -1e3])];
    const { bodies, bounces } = run(start, 1, { integrator, restitution: 1 });
    assertGreater(bounces, 2);
    assertGreater(gapOf(bodies[0], bodies[1]), -0.03);
    assertAlmostEquals(bodies[2].velocity.y, 1e3, 1);
  });

  Deno.test(`under ${integrator}, a heavy ball rests on a light one`, () => {
    const start = [pinned, ball(0.01, 0.1, [0, 1.15]), ball(1, 0.1, [0, 1.4])];
    const { bodies, bounces } = run(run(start, 150, { integrator }).bodies, 30, { integrator });
    assertEquals(bounces, 0);
    assertNear(bodies[2].position, [0, 1.3], 1e-3);
  });

  Deno.test(`under ${integrator}, a probe rests on an asteroid whose speed dwarfs its pull`, () => {
    const start = [ball(7e10, 250, [1.5e11], [0, 3e4]), ball(10, 0.2, [1.5e11, 250.2], [0, 3e4])];
    const { bodies, bounces } = run(start, 600, { integrator, g: G_SI });
    assertEquals(bounces, 0);
    assertAlmostEquals(gapOf(bodies[0], bodies[1]), 0, 1e-7);
  });

  Deno.test(`under ${integrator}, a Newton's cradle whose balls rest on each other passes the blow on`, () => {
    const start = [ball(1, 0.5, [-2], [2]), ...[0, 1, 2, 3].map((x) => ball(1, 0.5, [x]))];
    const { bodies } = run(start, 60, { integrator, g: G_SI, restitution: 1 });
    bodies.forEach(({ velocity }, i) => assertNear(velocity, [i === 4 ? 2 : 0], 1e-8));
  });

  Deno.test(`under ${integrator}, rocks settle into a quiet pile, and keep their momentum and spin`, () => {
    const start = rocks(integrator === "adaptive" ? 27 : 125), options = { integrator, restitution: 0.2 };
    const { bodies, bounces } = run(run(start, 300, options).bodies, 20, options);
    assertLess(bounces, 5);
    bodies.forEach((a, i) => bodies.slice(0, i).forEach((b) => assertGreater(gapOf(a, b), -0.005)));
    assertLess(totalEnergy(bodies, { g: 0 }), -1e-3 * totalEnergy(bodies));
    assertNear(totalMomentum(bodies), totalMomentum(start), 1e-9);
    assertNear(totalAngularMomentum(bodies), totalAngularMomentum(start), 1e-8);
  });
}

Deno.test("under adaptive, a ball slides off a dome where a third of its height is gone", () => {
  let bodies: Body[] = [{ ...ball(0, 0.9), pinned: true }, { ...ball(1, 0.1, [0, 1], [0.01]), thrust: vec([0, -10]) }];
  while (bodies[1].position.y > 2 / 3) {
    assertAlmostEquals(gapOf(bodies[0], bodies[1]), 0, 1e-5);
    bodies = run(bodies, 1, { integrator: "adaptive" }).bodies;
  }
  const { bodies: [dome, { position, velocity }], bounces } = run(bodies, 1, { integrator: "adaptive" }, 0.3);
  assertEquals(bounces, 0);
  assertGreater(distance(position, dome.position), 1.05);
  assertAlmostEquals(distance(velocity, vec([])) ** 2 / 2 + 10 * position.y, 10 + 0.01 ** 2 / 2, 1e-4);
  // It left at the speed √(2 g / 3), heading down the slope, and keeps the level part of that.
  assertAlmostEquals(velocity.x, Math.sqrt(20 / 3) * 2 / 3, 1e-3);
});

Deno.test("under adaptive, a ball swings on a planet through one long call, without bounces or loss", () => {
  const start = [pinned, { ...ball(0, 0.1, [1.1]), thrust: vec([0, -2]) }];
  const { bodies: [, { position, velocity }], bounces } = run(start, 1, { integrator: "adaptive" }, 20);
  assertEquals(bounces, 0);
  assertAlmostEquals(distance(velocity, vec([])) ** 2 / 2 + 2 * position.y, 0, 1e-3);
});

Deno.test("under adaptive, a ship rests on the Earth at 1 AU through a day of time warp, and no orbit suffers", () => {
  const options = { integrator: "adaptive", g: G_SI } as const, sun = ball(1.989e30, 7e8);
  const earth = { ...circularOrbit(sun, 1.496e11, { g: G_SI, mass: 5.97e24 }), radius: 6.371e6 };
  const ship = { ...earth, mass: 1e3, radius: 2, position: { ...earth.position, y: 6.371e6 + 2 } };
  const { bodies, bounces } = run([sun, earth, ship], 2, options, 43_200);
  assertEquals(bounces, 0);
  assertAlmostEquals(gapOf(bodies[1], bodies[2]), 0, 0.01);
  const expected = propagateOrbit(earth, 86_400, { mu: G_SI * (sun.mass + earth.mass) }).position;
  assertAlmostEquals(bodies[1].position.z - bodies[0].position.z, expected.z, 0.01);
});

Deno.test("under adaptive, a point that skims a planet at nearly the speed of an orbit slides, rather than skipping", () => {
  const { bodies, bounces } = run([pinned, ball(0, 0, [1 + 1e-6], [-1e-3, 3])], 60, { integrator: "adaptive" });
  assertEquals(bounces, 0);
  assertNear(bodies[1].position, [Math.cos(3), Math.sin(3)], 1e-5);
});

Deno.test("a pile settles even in steps so coarse that a rock falls by most of its size in each", () => {
  const { bodies, bounces } = run(run(rocks(125), 80, {}, 0.1).bodies, 10, {}, 0.1);
  assertEquals(bounces, 0);
  bodies.forEach((a, i) => bodies.slice(0, i).forEach((b) => assertGreater(gapOf(a, b), -0.05)));
});

Deno.test("a block of bodies that were placed deep in each other neither bursts nor sinks", () => {
  const block = gas(5, 1, 1.2, 0), { bodies, bounces } = run(block, 20, {});
  assertEquals(bounces, 0);
  bodies.forEach(({ position }, i) => assertNear(position, block[i].position, 1e-3));
});

Deno.test("without a force to press them together, bodies that meet head on always bounce", () => {
  for (const integrator of INTEGRATORS) assertEquals(run(rain(10, 0, 0, 0), 8, { integrator, g: 0 }, 0.03).bounces, 10);
});

/** Rocks of one density on a crooked grid, of which the largest are over 300 times as heavy as the smallest. */
function rubble(side: number): Body[] {
  return Array.from({ length: side ** 3 }, (_, i) => {
    const radius = 0.05 + 0.3 * (i * 0.618034 % 1) ** 2;
    const cell = [i % side, Math.floor(i / side) % side, Math.floor(i / side ** 2)];
    return ball(10 * radius ** 3, radius, cell.map((k, axis) => 0.8 * k + 0.05 * Math.sin(i * i + axis)));
  });
}

Deno.test("light rocks are not crushed between heavy ones", () => {
  const { bodies } = run(rubble(6), 900, { restitution: 0.3 }, 0.005);
  bodies.forEach((a, i) => {
    for (const b of bodies.slice(0, i)) assertGreater(gapOf(a, b), -0.02 * Math.min(a.radius!, b.radius!));
  });
});
