import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertStrictEquals } from "@std/assert";
import { add, addScaled, length, scale, subtract, vec3 } from "../../_internal/vec3.ts";
import { addCreamStrand, type Cream, type CreamCollider, getCreamSpheres, type Vec3 } from "../../cream/mod.ts";
import {
  FLOOR,
  level,
  line,
  positionsOf,
  rope,
  ropesToDrop,
  run,
  segmentLengths,
  spheresOf,
  worldOfRopes,
} from "./worlds.ts";

const G = 9.81;
const ORIGIN = vec3(0, 0, 0);

const across = (y: number) => line(vec3(0.05, y, -0.55), vec3(0.05, y, 0.55), 12);
const HANGING = line(ORIGIN, vec3(0, -1, 0), 11), FROM_TOP = { pins: [{ sphere: 0, position: ORIGIN }] };

/** The kernel's substep for one free rope with even segments, in plain vectors. */
function oracleSubstep(x: Vec3[], v: Vec3[], { settings }: Cream, rest: number): [Vec3[], Vec3[]] {
  const h = 1 / (60 * settings.substeps), relaxation = 0.05;
  const p = x.map((point, i) =>
    addScaled(point, addScaled(scale(v[i], Math.exp(-settings.drag * h)), settings.gravity, h), h)
  );
  const curvature = (q: Vec3[], i: number) => addScaled(add(q[i], q[i + 2]), q[i + 1], -2);
  const bend = settings.mass * rest ** 3 / (settings.bendStiffness * h * h);
  for (let pass = 0; pass < 3; pass++) {
    for (let i = pass; i + 2 < p.length; i += 3) {
      const viscous = scale(curvature(v, i), -relaxation / (18 * relaxation / h + bend));
      const lambda = addScaled(viscous, addScaled(curvature(p, i), viscous, 6), -1 / (6 + bend));
      [1, -2, 1].forEach((gradient, k) => p[i + k] = addScaled(p[i + k], lambda, gradient));
    }
  }
  const stretch = settings.mass * rest / (settings.stretchStiffness * h * h);
  for (let pass = 0; pass < 2; pass++) {
    for (let i = pass; i + 1 < p.length; i += 2) {
      const span = subtract(p[i + 1], p[i]), share = (1 - rest / length(span)) / (2 + stretch);
      [p[i], p[i + 1]] = [addScaled(p[i], span, share), addScaled(p[i + 1], span, -share)];
    }
  }
  return [p, p.map((point, i) => scale(subtract(point, x[i]), 1 / h))];
}

Deno.test("stepCream() moves a springy arc as XPBD in plain vectors does", () => {
  const arc = Array.from({ length: 12 }, (_, i) => vec3(0.5 * Math.cos(0.2 * i), 0.5 * Math.sin(0.2 * i), 0.01 * i));
  const start = rope(arc, { stretchStiffness: 500, bendStiffness: 0.5 });
  let x = arc, v = spheresOf(start).map(({ velocity }) => velocity);
  for (let i = 0; i < 360; i++) [x, v] = oracleSubstep(x, v, start, segmentLengths(start)[0]);
  assertGreater(length(subtract(x[11], x[0])), length(subtract(arc[11], arc[0])) + 0.05);
  positionsOf(run(start, 0.5, {}).state).forEach((point, i) => assertLess(length(subtract(point, x[i])), 1e-9));
});

Deno.test("stepCream() lets a rope fall at the speed that gravity and drag give", () => {
  const { velocity } = spheresOf(run(rope(level(0), { drag: 2 }), 1, {}).state)[5];
  assertAlmostEquals(velocity.y, -G / 2 * (1 - Math.exp(-2)), 0.01);
});

Deno.test("stepCream() hangs a chain between two pins in a catenary, and rests", () => {
  // A catenary of parameter 1 is 2 sinh(1) long between x = ±1, and sags by cosh(1) - 1.
  const half = Math.sinh(1), pins = [{ sphere: 0, position: vec3(-1, 0, 0) }, { sphere: 30, position: vec3(1, 0, 0) }];
  const depth = Math.sqrt(half * half - 1), bottom = vec3(0, -depth, 0);
  const vee = [...line(pins[0].position, bottom, 16), ...line(bottom, pins[1].position, 16).slice(1)];
  const { state, events } = run(rope(vee, { bendStiffness: 0, drag: 3, radius: 0.02 }), 5, { pins });
  for (const { x, y } of positionsOf(state)) assertAlmostEquals(y, Math.cosh(x) - Math.cosh(1), 0.01);
  assertEquals(events, []);
  assertStrictEquals(run(state, 0.1, { pins }).state.strands[0], state.strands[0]);
});

Deno.test("stepCream() stretches a hanging rope by Hooke's law", () => {
  const { state } = run(rope(HANGING, { mass: 0.2, stretchStiffness: 100, drag: 10 }), 3, FROM_TOP);
  segmentLengths(state).forEach((segment, i) =>
    assertAlmostEquals(segment, 0.1 * (1 + (10 - i) * 0.2 * G / 100), 5e-4)
  );
});

Deno.test("stepCream() bends a cantilever as beam theory says", () => {
  const mass = 0.01, bendStiffness = 0.5, points = line(ORIGIN, vec3(0.7, 0, 0), 8);
  const pins = [0, 1].map((sphere) => ({ sphere, position: points[sphere] }));
  const { state } = run(rope(points, { mass, bendStiffness, drag: 20, radius: 0.01, substeps: 60 }), 2, { pins });
  // Each joint turns by its moment times a segment's length over the stiffness, and lowers the tip by that times its arm.
  let sag = 0;
  for (let n = 1; n <= 6; n++) sag += mass * G * 0.1 * n * (n + 1) / 2 * 0.1 / bendStiffness * 0.1 * n;
  assertAlmostEquals(-positionsOf(state)[7].y, sag, 0.05 * sag);
});

Deno.test("stepCream() breaks a rope that carries more than its breaking force, and no other", () => {
  const weight = 10 * 0.2 * G,
    hang = (breakingForce: number) => run(rope(HANGING, { mass: 0.2, breakingForce }), 1, FROM_TOP);
  assertEquals(hang(1.15 * weight).events, []);

  const { state, events } = hang(0.85 * weight);
  assertEquals(events.map((event) => ({ ...event, position: 0 })), [{
    type: "break",
    strand: 0,
    newStrand: 2,
    position: 0,
  }]);
  assertEquals(state.strands.map((strand) => getCreamSpheres(strand).length), [2, 9]);
  assertLess(getCreamSpheres(state.strands[1])[0].position.y, -2);
});

Deno.test("stepCream() slides a rope as far as Coulomb friction allows", () => {
  const slab: CreamCollider = { type: "box", center: vec3(0, -1, 0), size: vec3(10, 2, 10) };
  for (const colliders of [FLOOR, [slab]]) {
    const { state } = run(rope(level(0.05), { friction: 0.4, drag: 0 }, vec3(0, 0, 2)), 1, { colliders });
    assertAlmostEquals(positionsOf(state)[5].z, 2 ** 2 / (2 * 0.4 * G), 0.02);
  }
});

const SOLIDS: Record<string, CreamCollider> = {
  plane: { type: "plane", point: vec3(7, 1, 7), normal: vec3(0, 3, 0) },
  sphere: { type: "sphere", center: vec3(0, -99, 0), radius: 100 },
  capsule: { type: "capsule", start: vec3(-1, -1, 0), end: vec3(1, -1, 0), radius: 2 },
  box: { type: "box", center: ORIGIN, size: vec3(2, 6, 4), rotation: { x: 0, y: 0, z: 1, w: 1 } },
  cylinder: { type: "cylinder", start: vec3(0, 1, 0), end: vec3(0, -3, 0), radius: 2 },
  sdf: { type: "sdf", distance: (x, y, z) => Math.hypot(Math.hypot(x, y + 99) - 90, z) - 10 },
};

for (const [name, collider] of Object.entries(SOLIDS)) {
  Deno.test(`stepCream() lays a rope on a ${name}, and lifts one out of it without throwing it`, () => {
    for (const start of [1.5, 0.8]) {
      const watch = (state: Cream) => assertLess(positionsOf(state)[5].y, Math.max(start, 1.06));
      const { state } = run(rope(level(start)), 1.5, { colliders: [collider] }, { watch });
      for (const { y } of positionsOf(state)) assertAlmostEquals(y, 1.05, 0.005);
      assert(state.strands[0].resting);
    }
  });
}

Deno.test("stepCream() catches a thin rope on a 2 cm bar that passes between its spheres", () => {
  const bar: CreamCollider = { type: "capsule", start: vec3(0, 0, -1), end: vec3(0, 0, 1), radius: 0.01 };
  for (const speed of [0, 10, 30]) {
    const falling = rope(level(0.5, 12), { radius: 0.008 }, vec3(0, -speed, 0));
    const [left, right] = positionsOf(run(falling, 0.6, { colliders: [bar] }).state).slice(5, 7);
    assertGreater(Math.max(left.y, right.y), -0.1);
    assertLess(Math.min(...positionsOf(run(falling, 0.6, {}).state).map(({ y }) => y)), -0.5);
  }
});

Deno.test("stepCream() never whips a rope through a 2 cm bar, though it may slide off", () => {
  const colliders: CreamCollider[] = [{ type: "capsule", start: vec3(0, 0, -5), end: vec3(0, 0, 5), radius: 0.01 }];
  // The angle that the rope spans around the bar jumps by a whole turn if it crosses.
  const winding = (state: Cream) =>
    positionsOf(state).map((b, i, all) => {
      const a = all[Math.max(i - 1, 0)];
      return Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
    }).reduce((sum, angle) => sum + angle);
  for (const speed of [30, 60, 200]) {
    for (const count of [4, 16, 48]) {
      const points = line(vec3(-0.297, 0.2, 0), vec3(0.303, 0.2, 0), count);
      let last = rope(points, { radius: 0.01 }, vec3(0, -speed, 0));
      const watch = (state: Cream) => {
        assertLess(Math.abs(winding(state) - winding(last)), 5, `${count} spheres at ${speed} m/s`);
        last = state;
      };
      run(last, 0.06, { colliders }, { rate: 720, watch });
    }
  }
});

Deno.test("stepCream() stops a rope at 200 m/s on a floor of no thickness", () => {
  const sheets: CreamCollider[] = [
    { type: "box", center: ORIGIN, size: vec3(10, 0, 10) },
    { type: "sdf", distance: (_x, y) => Math.abs(y) },
  ];
  for (const sheet of sheets) {
    const { state } = run(rope(level(1), { radius: 0.008 }, vec3(0, -200, 0)), 0.2, { colliders: [sheet] }, {
      rate: 30,
    });
    for (const { y } of positionsOf(state)) assertAlmostEquals(y, 0.008, 1e-4);
  }
});

Deno.test("stepCream() catches a fast rope on another, between the spheres of both", () => {
  for (const [stickiness, speed, thickness] of [[0, 5, 0.016], [1, 30, 0.012]]) {
    const lower = run(rope(level(0.008, 2), { radius: 0.008, stickiness }), 1, { colliders: FLOOR }).state;
    const thrown = addCreamStrand(lower, [0, 0.3, -0.05, 0, 0.3, 0.05], { velocity: vec3(0, -speed, 0) });
    const [, [a, b]] = run(thrown, 0.1, { colliders: FLOOR }).state.strands.map(getCreamSpheres);
    const height = (a.position.y + b.position.y) / 2;
    assertGreater(height, 0.008 + 0.9 * thickness);
    assertLess(height, 0.04);
  }
});

Deno.test("stepCream() topples an upright rope", () => {
  const { state } = run(rope(line(vec3(0, 0.1, 0), vec3(0, 2, 0), 20)), 3, { colliders: FLOOR });
  assertLess(Math.max(...positionsOf(state).map(({ y }) => y)), 0.4);
});

Deno.test("stepCream() piles fifty ropes with no link stretched over 5%", () => {
  const watch = (state: Cream) => assertLess(Math.max(...segmentLengths(state)), 0.105);
  const { state } = run(worldOfRopes(ropesToDrop(), 0), 2, { colliders: FLOOR }, { watch });
  const heights = positionsOf(state).map(({ y }) => y);
  assertGreater(Math.min(...heights), 0.049);
  assertGreater(Math.max(...heights), 0.8);
});

Deno.test("stepCream() brings a heap of 50 ropes to rest", () => {
  const { state } = run(worldOfRopes(ropesToDrop()), 8, { colliders: FLOOR });
  assert(state.strands.every(({ resting }) => resting));
  assert(spheresOf(state).every(({ velocity }) => length(velocity) === 0));
});

Deno.test("stepCream() parts hundreds of ropes that start in one place", () => {
  const { state } = run(worldOfRopes(Array.from({ length: 600 }, () => level(0.05, 2))), 0.1, { colliders: FLOOR });
  assert(positionsOf(state).every((position) => length(position) < 5));
  assertGreater(Math.max(...positionsOf(state).map(({ y }) => y)), 0.1);
});

Deno.test("stepCream() wakes a resting rope when a collider near it changes, and only then", () => {
  const { state } = run(rope(level(0.05)), 1, { colliders: FLOOR });
  const withBall = (z: number) =>
    run(state, 0.3, { colliders: [...FLOOR, { type: "sphere", center: vec3(0, 0.05, z), radius: 0.2 }] }).state;
  assertStrictEquals(withBall(3).strands[0], state.strands[0]);
  assertLess(positionsOf(withBall(0.1))[5].z, -0.1);
  assertLess(positionsOf(run(state, 0.5, {}).state)[5].y, -0.5);

  const onField = run(state, 1, { colliders: [{ type: "sdf", distance: (_x, y) => y }] }).state;
  assert(onField.strands[0].resting);
  assertLess(positionsOf(run(onField, 0.5, {}).state)[5].y, -0.5);
});

Deno.test("stepCream() wakes a resting rope when its pin moves or lets go", () => {
  const { state } = run(rope(HANGING), 1, FROM_TOP);
  assert(state.strands[0].resting);
  const moved = run(state, 1, (t) => ({ pins: [{ sphere: 0, position: vec3(t, 0, 0) }] }), { rate: 10 }).state;
  assertLess(length(subtract(positionsOf(moved)[0], vec3(1, 0, 0))), 1e-9);
  assertLess(positionsOf(run(state, 0.5, {}).state)[0].y, -0.5);
});

Deno.test("stepCream() wakes a resting rope when the one under it is pulled away or dropped", () => {
  const crossed = addCreamStrand(rope(level(0.05), { budget: 44, friction: 0.2 }), across(0.16));
  const { state } = run(crossed, 2, { colliders: FLOOR });
  const middleOfUpper = ({ strands }: Cream) => getCreamSpheres(strands.find(({ id }) => id === 11)!)[5].position.y;
  assert(state.strands.every(({ resting }) => resting));
  assertGreater(middleOfUpper(state), 0.12);

  const pulled = run(state, 2, (t) => ({ colliders: FLOOR, pins: [{ sphere: 10, position: vec3(0.5 + t, 0.05, 0) }] }));
  assertLess(middleOfUpper(pulled.state), 0.07);
  const eased = run(
    state,
    20,
    (t) => ({ colliders: FLOOR, pins: [{ sphere: 10, position: vec3(0.5 + 0.05 * t, 0.05, 0) }] }),
  );
  assertLess(middleOfUpper(eased.state), 0.07);
  const crowded = addCreamStrand(state, line(vec3(5, 0.05, 0), vec3(8, 0.05, 0), 32));
  assertLess(middleOfUpper(run(crowded, 1, { colliders: FLOOR }).state), 0.07);
});

Deno.test("stepCream() slides a rope off the edge of a table, whichever way up that is", () => {
  const tables: CreamCollider[] = [
    { type: "box", center: vec3(0, -0.5, 0), size: vec3(2, 1, 2) },
    {
      type: "box",
      center: ORIGIN,
      size: vec3(0, 2, 2),
      pose: { position: ORIGIN, rotation: { x: 0, y: 0, z: -1, w: 1 } },
    },
    { type: "cylinder", start: vec3(0, -1, 0), end: ORIGIN, radius: 1 },
    { type: "cylinder", start: ORIGIN, end: vec3(0, -1, 0), radius: 1 },
  ];
  for (const table of tables) {
    const start = rope(level(0.05, 2), { friction: 0, drag: 0 }, vec3(0, 0, 4));
    assertAlmostEquals(positionsOf(run(start, 0.2, { colliders: [table] }).state)[0].y, 0.05, 1e-6);
    assertAlmostEquals(positionsOf(run(start, 0.75, { colliders: [table] }).state)[0].y, 0.05 - G * 0.5 ** 2 / 2, 0.02);
  }
});
