import RAPIER from "@dimforge/rapier3d-compat";
import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import { rotate } from "../../_internal/quat.ts";
import { add, length, scale, subtract, vec3 } from "../../_internal/vec3.ts";
import {
  addCreamStrand,
  type Cream,
  type CreamCollider,
  createCream,
  removeCream,
  stepCream,
} from "../../cream/mod.ts";
import { FLOOR, line, positionsOf, rope, run, segmentLengths, spheresOf } from "./worlds.ts";

const G = 9.81;
const ORIGIN = vec3(0, 0, 0);
const TOP = [{ sphere: 0, position: ORIGIN }];

const lengthOf = (state: Cream) => segmentLengths(state).reduce((a, b) => a + b);

/** A rope of 1 m and 0.1 kg, hanging at an angle. */
function pendulum(count: number, angle = 0): Cream {
  return rope(line(ORIGIN, vec3(Math.sin(angle), -Math.cos(angle), 0), count), {
    radius: 0.01,
    spacing: 0.02,
    mass: 0.1 / count,
  });
}

/** The mean time between one upward crossing of zero and the next. */
function periodOf(samples: number[], dt: number): number {
  const times = samples.flatMap((x, i) => samples[i - 1] < 0 && x >= 0 ? [dt * (i - x / (x - samples[i - 1]))] : []);
  return (times.at(-1)! - times[0]) / (times.length - 1);
}

const periodAt = (angle: number, size = 1) => 2 * Math.PI * Math.sqrt(size / G) * (1 + angle ** 2 / 16);

Deno.test("pins report the weight of a rope and the pull of its catenary, and go on doing so at rest", () => {
  // A catenary of parameter 1 pulls sideways with the weight of a metre of it.
  const half = Math.sinh(1), pins = [{ sphere: 0, position: vec3(-1, 0, 0) }, { sphere: 30, position: vec3(1, 0, 0) }];
  const bottom = vec3(0, -Math.sqrt(half * half - 1), 0), mass = 0.1;
  const vee = [...line(pins[0].position, bottom, 16), ...line(bottom, pins[1].position, 16).slice(1)];
  const { state } = run(rope(vee, { bendStiffness: 0, drag: 3, radius: 0.02, mass }), 7, { pins });
  assert(state.strands[0].resting);
  state.pins.forEach(({ force }, i) => {
    assertAlmostEquals(force.y, -31 * mass * G / 2, 0.1);
    assertAlmostEquals(force.x, (1 - 2 * i) * mass * 15 / half * G, 0.2);
  });
  assertEquals(stepCream(state, { dt: 0.1, pins: [{ sphere: 99, position: ORIGIN }] }).state.pins[0].force, ORIGIN);
});

Deno.test("the pins of a cantilever bear its weight between them", () => {
  const points = line(ORIGIN, vec3(0.7, 0, 0), 8),
    pins = [0, 1].map((sphere) => ({ sphere, position: points[sphere] }));
  const { state } = run(rope(points, { mass: 0.01, bendStiffness: 0.5, drag: 20, radius: 0.01 }), 2, { pins });
  assertAlmostEquals(add(state.pins[0].force, state.pins[1].force).y, -0.08 * G, 0.01);
});

Deno.test("a load of up to a million times the rope's mass swings as a pendulum, and stretches nothing", () => {
  for (const [count, mass] of [[2, 10], [21, 10], [101, 10], [21, 1e5]]) {
    const swings: number[] = [], loads = [{ sphere: count - 1, mass }];
    const watch = (state: Cream) => {
      assertAlmostEquals(lengthOf(state), 1, 0.002);
      swings.push(positionsOf(state)[count - 1].x);
    };
    run(pendulum(count, 0.3), 6, { pins: TOP, loads }, { watch });
    assertAlmostEquals(periodOf(swings, 1 / 60) / periodAt(0.3), 1, 0.005);
    assertGreater(Math.max(...swings.slice(-130)), 0.9 * Math.sin(0.3));
  }
});

Deno.test("a hanging load rests, with its weight on the pin, and stretches an elastic rope by Hooke's law", () => {
  const loads = [{ sphere: 10, mass: 10 }], { state } = run(pendulum(11), 2, { pins: TOP, loads });
  assert(state.strands[0].resting);
  assertAlmostEquals(state.pins[0].force.y, -10.1 * G, 0.05);
  assertAlmostEquals(state.loads[0].force.y, 10 * G, 0.05);

  let lowest = 0;
  const elastic = rope(line(ORIGIN, vec3(0, -1, 0), 11), { mass: 0.001, stretchStiffness: 1000 });
  run(elastic, 1, { pins: TOP, loads }, { watch: (state) => lowest = Math.max(lowest, lengthOf(state) - 1) });
  assertAlmostEquals(lowest, 2 * 10 * G / 1000, 0.005);
});

Deno.test("a load that is dropped on a slack rope falls freely, and is caught", () => {
  const loop = [...line(ORIGIN, vec3(0.1, -0.49, 0), 11), ...line(vec3(0.1, -0.49, 0), vec3(0.2, 0, 0), 11).slice(1)];
  const input = { pins: TOP, loads: [{ sphere: 20, mass: 50 }] }, start = rope(loop, { radius: 0.01, mass: 0.005 });
  assertAlmostEquals(positionsOf(run(start, 0.3, input).state)[20].y, -G * 0.3 ** 2 / 2, 0.005);
  const watch = (state: Cream) => {
    assertLess(lengthOf(state), 1.02);
    assertLess(positionsOf(state)[20].y, 0);
  };
  run(start, 3, input, { watch });
});

Deno.test("a load rests on a floor, and two over a pulley move as Atwood's machine", () => {
  const onFloor = run(rope(line(vec3(0, 0.3, 0), vec3(1, 0.3, 0), 11)), 2, {
    colliders: FLOOR,
    loads: [{ sphere: 0, mass: 1000 }],
  });
  assertAlmostEquals(positionsOf(onFloor.state)[0].y, 0.05, 1e-3);

  const over = Array.from(
    { length: 11 },
    (_, i) => vec3(-0.11 * Math.cos(Math.PI * i / 10), 0.11 * Math.sin(Math.PI * i / 10), 0),
  );
  const points = [
    ...line(vec3(-0.11, -1, 0), over[0], 30),
    ...over.slice(1, -1),
    ...line(over[10], vec3(0.11, -1, 0), 30),
  ];
  const colliders: CreamCollider[] = [{ type: "cylinder", start: vec3(0, 0, -1), end: vec3(0, 0, 1), radius: 0.1 }];
  const start = rope(points, { radius: 0.01, mass: 0.002, friction: 0 });
  const { state } = run(start, 0.7, { colliders, loads: [{ sphere: 0, mass: 20 }, { sphere: 68, mass: 30 }] });
  assertAlmostEquals(lengthOf(state) / lengthOf(start), 1, 0.01);
  assertAlmostEquals(positionsOf(state)[68].y, -1 - G / 5 * 0.7 ** 2 / 2, 0.03);
});

Deno.test("a winch lifts and lowers a load at a steady force, and the rope's mass follows its length", () => {
  const loads = [{ sphere: 20, mass: 10 }];
  let state = pendulum(21);
  for (const [from, to] of [[1, 3], [3, 0.3]]) {
    const script = (t: number) => ({ loads, pins: [{ ...TOP[0], length: from + (to - from) * t / 2 }] });
    state = run(state, 2, script, { rate: 50 }).state;
    assertAlmostEquals(positionsOf(state)[20].y, -to, 1e-3);
    assertAlmostEquals(state.pins[0].force.y, -(10 + 0.1 * to) * G, 0.2);
  }
  assert(run(state, 3, { loads, pins: [{ ...TOP[0], length: 0.3 }] }).state.strands[0].resting);
});

Deno.test("a winch refuses cream, and a rope that is too short for its spheres", () => {
  const wind = (state: Cream, length: number) => () => stepCream(state, { dt: 0.1, pins: [{ ...TOP[0], length }] });
  assertThrows(
    wind(addCreamStrand(createCream(), [0, 0, 0, 0.02, 0, 0]), 1),
    RangeError,
    "that pins[0] winches must be 0",
  );
  assertThrows(wind(pendulum(11), 1e-4), RangeError, "pins[0].length must be from 0.001");
});

Deno.test("a Rapier crate of 100 times the rope's mass swings with a pendulum's period, and stretches it under 3%", async () => {
  await RAPIER.init();
  for (const [rate, angle, half] of [[60, 0.3, 0], [60, 0.3, 0.1], [30, 0.8, 0.1], [165, 0.3, 0.1]]) {
    const world = new RAPIER.World(vec3(0, -G, 0)), down = vec3(Math.sin(angle), -Math.cos(angle), 0), dt = 1 / rate;
    world.timestep = dt;
    const { x, y, z } = scale(down, 1 + half),
      rotation = { x: 0, y: 0, z: Math.sin(angle / 2), w: Math.cos(angle / 2) };
    const crate = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y, z).setRotation(rotation).setAngularDamping(2),
    );
    world.createCollider(RAPIER.ColliderDesc.cuboid(0.1, 0.1, 0.1).setMass(10), crate);

    let state = pendulum(21, angle);
    const swings = Array.from({ length: 20 * rate }, () => {
      const position = add(crate.translation(), rotate(crate.rotation(), vec3(0, half, 0)));
      const body = { position, velocity: crate.velocityAtPoint(position) };
      state = stepCream(state, { dt, pins: TOP, loads: [{ sphere: 20, mass: crate.mass(), body }] }).state;
      crate.resetForces(false);
      crate.resetTorques(false);
      crate.addForceAtPoint(state.loads[0].force, position, true);
      world.step();
      assertAlmostEquals(length(position), 1, 0.03);
      assertLess(lengthOf(state), 1.03);
      return crate.translation().x;
    });
    world.free();
    assertAlmostEquals(periodOf(swings, dt) / periodAt(angle, 1 + half), 1, 0.03);
    assertLess(Math.max(...swings), 1.02 * x);
    assertGreater(Math.max(...swings.slice(-3 * rate)), 0.6 * x);
  }
});

Deno.test("a long rope between still pins comes to rest, at its own length", () => {
  for (const [links, width] of [[100, 9], [100, 9.9], [200, 18]]) {
    const bottom = vec3(width / 2, -Math.sqrt((links / 20) ** 2 - (width / 2) ** 2), 0), end = vec3(width, 0, 0);
    const vee = [...line(ORIGIN, bottom, links / 2 + 1), ...line(bottom, end, links / 2 + 1).slice(1)];
    const start = addCreamStrand(createCream({ radius: 0.03, stickiness: 0 }), vee);
    const { state } = run(start, 18, { pins: [...TOP, { sphere: links, position: end }] }, { rate: 1 });
    assert(state.strands[0].resting);
    assertAlmostEquals(lengthOf(state), links / 10, 0.01);
  }
});

Deno.test("a rope hangs straight from a vehicle at a steady speed, at any frame rate", () => {
  const start = rope(line(ORIGIN, vec3(0, -1, 0), 11), { drag: 0 }, vec3(30, 0, 0));
  for (
    const frameAt of [
      () => 1 / 60,
      () => 1 / 50,
      () => 1 / 165,
      () => 1 / 2000,
      (i: number) => 0.015 + 0.008 * Math.sin(i * i),
    ]
  ) {
    let state = stepCream(start, { dt: 0, pins: TOP }).state;
    for (let time = 0, i = 0; time < 2; i++) {
      const position = vec3(30 * (time += frameAt(i)), 0, 0);
      state = stepCream(state, { dt: frameAt(i), pins: [{ sphere: 0, position }] }).state;
      const [top, ...rest] = positionsOf(state);
      assertLess(length(subtract(subtract(rest[9], top), vec3(0, -1, 0))), 0.005);
      if (state.leftover === 0) assertLess(length(subtract(top, position)), 1e-9);
    }
  }
});

Deno.test("a load reports its sphere's motion, at rest too, and stays where it was when that sphere is eaten", () => {
  const input = { pins: TOP, loads: [{ sphere: 10, mass: 10 }] };
  for (const [angle, resting] of [[0, true], [0.5, false]] as const) {
    const { state } = run(pendulum(11, angle), 2.3, input), { position, velocity } = spheresOf(state)[10];
    assertEquals([state.strands[0].resting, state.loads[0].position, state.loads[0].velocity], [
      resting,
      position,
      velocity,
    ]);
    const eaten = removeCream(state, { type: "sphere", center: position, radius: 0.01 }).state;
    assertEquals(run(eaten, 0.1, input).state.loads, [{
      ...input.loads[0],
      position,
      velocity: ORIGIN,
      force: ORIGIN,
    }]);
  }
});

Deno.test("a load's swing fades as its drag says, and by under 2% a period without any", () => {
  const swingAfter = (drag: number, rate: number, substeps = 12) => {
    const start = pendulum(11, 0.2), finer = { ...start, settings: { ...start.settings, substeps } };
    const { state } = run(finer, 6, { pins: TOP, loads: [{ sphere: 10, mass: 10, drag }] }, { rate });
    const { position, velocity } = state.loads[0];
    return Math.acos(-position.y - length(velocity) ** 2 / (2 * G)) / 0.2;
  };
  const free = swingAfter(0, 60);
  assertGreater(free, 0.98 ** 3);
  assertGreater(swingAfter(0, 60, 48), 0.99 ** 3);
  for (const rate of [20, 144]) assertAlmostEquals(swingAfter(0.5, rate) / free, Math.exp(-0.5 * 6 / 2), 0.01);
});
