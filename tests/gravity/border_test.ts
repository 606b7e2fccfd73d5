import { assert, assertAlmostEquals, assertEquals, assertGreaterOrEqual, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { length, subtract, vec3 } from "../../_internal/vec3.ts";
import { type BorderCorner, createBorder, getBorderGlows, stepWithinBorder, type Vec3 } from "../../gravity/mod.ts";

const polygon = (...points: number[][]) => points.map(([x, z]) => ({ x, z }));
const SQUARE = polygon([-10, -10], [10, -10], [10, 10], [-10, 10]);
const ELL = polygon([0, 0], [20, 0], [20, 10], [10, 10], [10, 20], [0, 20]);
const WEDGE = polygon([0, 0], [100, -2], [100, 2]);
/** A regular polygon with a corner at (10, 0). */
const regular = (count: number) =>
  Array.from({ length: count }, (_, i) => 2 * Math.PI * i / count).map((a) =>
    vec3(10 * Math.cos(a), 0, 10 * Math.sin(a))
  );
/** A rectangle whose first side has a corner every metre. */
const jointed = (place: typeof vec3) => [
  ...Array.from({ length: 101 }, (_, i) => place(i, 0, 0)),
  place(100, 0, 9),
  place(0, 0, 9),
];
const ball = (x: number, z: number, vx: number, vz: number, radius = 1) => ({
  position: vec3(x, 0, z),
  velocity: vec3(vx, 0, vz),
  radius,
});
const assertNear = (actual: Vec3, expected: Vec3) =>
  assertAlmostEquals(length(subtract(actual, expected)), 0, 1e-5, JSON.stringify(actual));

/** The distance to the nearest wall, negative outside by the winding number. */
function clearance(corners: readonly BorderCorner[], { x, z }: Vec3) {
  let nearest = Infinity, angle = 0;
  corners.forEach((corner, i) => {
    const next = corners[(i + 1) % corners.length];
    const [ax, az, bx, bz] = [corner.x - x, corner.z - z, next.x - x, next.z - z];
    const share = Math.max(0, Math.min(1, (ax * (ax - bx) + az * (az - bz)) / ((ax - bx) ** 2 + (az - bz) ** 2)));
    nearest = Math.min(nearest, Math.hypot(ax + (bx - ax) * share, az + (bz - az) * share));
    angle += Math.atan2(ax * bz - az * bx, ax * bx + az * bz);
  });
  return Math.abs(angle) > Math.PI ? nearest : -nearest;
}

Deno.test("a body slides along a wall, keeps its motion along y, and reports the contact", () => {
  for (const corners of [SQUARE, SQUARE.toReversed()]) {
    const body = { ...ball(0, 0, 18, 4), velocity: vec3(18, 2, 4), name: "ball" };
    const { state, events } = stepWithinBorder(body, { dt: 1, border: createBorder(corners) });
    assertNear(state.position, vec3(9, 2, 4));
    assertEquals([state.velocity, state.name], [vec3(0, 2, 4), "ball"]);
    assertEquals(events.map(({ wall, normal, speed }) => [wall, normal, speed]), [[1, vec3(-1, 0, 0), 18]]);
    assertNear(events[0].point, vec3(10, 1, 2));
    assertAlmostEquals(events[0].time, 0.5);
  }
});

Deno.test("a bounce gives back the restitution's share", () => {
  const { state } = stepWithinBorder(ball(0, 0, 18, 4), { dt: 1, border: createBorder(SQUARE, { restitution: 0.5 }) });
  assertNear(state.position, vec3(4.5, 0, 4));
  assertNear(state.velocity, vec3(-9, 0, 4));
});

Deno.test("a billiard ball follows its unfolded path, in one step or in many", () => {
  const border = createBorder(SQUARE, { restitution: 1 });
  const fold = (distance: number) => 9 - Math.abs((distance + 9) % 36 - 18);
  for (const steps of [1, 60, 144]) {
    let body = ball(0, 0, 500, 310);
    for (let i = 0; i < steps; i++) body = { ...body, ...stepWithinBorder(body, { dt: 1 / steps, border }).state };
    assertNear(body.position, vec3(fold(500), 0, fold(310)));
  }
});

Deno.test("a shot straight into a corner stops there or comes straight back", () => {
  for (const radius of [0, 1]) {
    const shoot = (restitution: number) =>
      stepWithinBorder(ball(0, 0, 15, 15, radius), { dt: 1, border: createBorder(SQUARE, { restitution }) }).state;
    assertNear(shoot(0).position, vec3(10 - radius, 0, 10 - radius));
    assertNear(shoot(0).velocity, vec3(0, 0, 0));
    assertNear(shoot(1).velocity, vec3(-15, 0, -15));
  }
});

Deno.test("a sliding body wedges in a sharp corner, and can leave again", () => {
  const border = createBorder(WEDGE), tight = Math.hypot(100, 2) / 2;
  const { state } = stepWithinBorder(ball(90, 0.3, -1000, 9), { dt: 1, border });
  assertNear(state.position, vec3(tight, 0, 0));
  assertEquals(state.velocity, vec3(0, 0, 0));
  assertNear(
    stepWithinBorder({ ...state, velocity: vec3(5, 0, 0) }, { dt: 1, border }).state.position,
    vec3(tight + 5, 0, 0),
  );
});

Deno.test("a corner that juts in is round to a body", () => {
  const { state, events } = stepWithinBorder(ball(5, 5, 6, 6), {
    dt: 1,
    border: createBorder(ELL, { restitution: 1 }),
  });
  assertNear(events[0].point, vec3(10, 0, 10));
  assertNear(state.velocity, vec3(-6, 0, -6));
});

Deno.test("a body that starts outside or overlapping is put back at the nearest free place", () => {
  const restore = (corners: BorderCorner[], x: number, z: number, radius = 1) =>
    stepWithinBorder(ball(x, z, 0, 0, radius), { dt: 0, border: createBorder(corners) }).state.position;
  assertNear(restore(SQUARE, 50, 3), vec3(9, 0, 3));
  assertNear(restore(SQUARE, 10, 3), vec3(9, 0, 3));
  assertNear(restore(SQUARE, -50, -70), vec3(-9, 0, -9));
  assertNear(restore(ELL, 12, 17), vec3(9, 0, 17));
  assertNear(restore(WEDGE, -5, 0), vec3(Math.hypot(100, 2) / 2, 0, 0));
  assertGreaterOrEqual(clearance(SQUARE, restore(SQUARE, 50, 3, 30)), 5, "one too large still has its centre inside");
});

Deno.test("a body is put back square to a wall, however many corners lie near", () => {
  const restore = (corners: BorderCorner[], position: Vec3) =>
    stepWithinBorder({ ...ball(0, 0, 0, 0), position }, { dt: 0, border: createBorder(corners) }).state.position;
  for (const depth of [0.9, 0.1, -3]) assertNear(restore(jointed(vec3), vec3(3.3, 0, depth)), vec3(3.3, 0, 1));
  // A circle's nearest free place is on the same ray, to within half a wall.
  for (let angle = 0; angle < 6; angle += 0.1) {
    const onRay = (reach: number) => vec3(reach * Math.cos(angle), 0, reach * Math.sin(angle));
    assertAlmostEquals(length(subtract(restore(regular(200), onRay(10.5)), onRay(9))), 0, 0.02);
  }
});

Deno.test("a body that is put back while heading out hits the wall, even with a dt of 0", () => {
  const border = createBorder(regular(7));
  for (let angle = 0; angle < 6.3; angle += 0.05) {
    const [x, z] = [12 * Math.cos(angle), 12 * Math.sin(angle)];
    const { state, events } = stepWithinBorder(ball(x, z, x, z), { dt: 0, border });
    assertAlmostEquals(clearance(border.corners, state.position), 1, 1e-6);
    assertAlmostEquals(events[0].speed, -x * events[0].normal.x - z * events[0].normal.z);
  }
});

Deno.test("a body slides over the joints of a straight wall without feeling them, near the origin or far", () => {
  for (const [base, radius] of [[0, 0], [0, 1], [1e4, 0], [1e4, 1], [1e7, 0]]) {
    const turned = (x: number, y: number, z: number) => vec3(0.6 * x - 0.8 * z, y, 0.8 * x + 0.6 * z);
    const placed = (x: number, y: number, z: number) => turned(base + x, y, z);
    const border = createBorder(jointed(placed));
    let body = { position: placed(3, 0, 2), velocity: turned(10, 0, -5), radius }, hits = 0;
    for (let frame = 0; frame < 480; frame++) {
      const { state, events } = stepWithinBorder(body, { dt: 1 / 60, border });
      body = state, hits += events.length;
    }
    assertEquals(hits, 1);
    assertNear(body.position, placed(83, 0, radius));
  }
});

Deno.test("a body that coasts round a curved wall keeps the cosine of each corner's turn, at any frame rate", () => {
  const corners = regular(60), border = createBorder(corners), turn = 2 * Math.PI / 60;
  const ends = [1, 60].map((steps) => {
    const reach = 10 * Math.cos(turn / 2) - 1, [x, z] = [Math.cos(turn / 2), Math.sin(turn / 2)];
    let body = ball(reach * x, reach * z, -100 * z, 100 * x), hits = 0;
    for (let i = 0; i < steps; i++) {
      const { state, events } = stepWithinBorder(body, { dt: 1 / steps, border });
      body = state, hits += events.length;
    }
    assertGreaterOrEqual(hits, 60);
    assertAlmostEquals(length(body.velocity), 100 * Math.cos(turn) ** hits, 1e-6);
    return body.position;
  });
  assertNear(ends[0], ends[1]);
});

Deno.test("a body that is pressed into a corner comes to rest, however blunt the corner is", () => {
  for (const count of [3, 4, 6, 12, 64]) {
    // It is driven at a set velocity, or pulled by a force against some drag.
    for (const [kept, push] of [[0, 8], [0.9, 1]]) {
      const border = createBorder(regular(count));
      let body = ball(0, 1, 0, 0);
      for (let frame = 0; frame < 300; frame++) {
        const velocity = vec3(kept * body.velocity.x + push, 0, kept * body.velocity.z + 0.01 * push);
        body = stepWithinBorder({ ...body, velocity }, { dt: 1 / 30, border }).state;
      }
      assertNear(body.position, vec3(10 - 1 / Math.cos(Math.PI / count), 0, 0));
      assertEquals(body.velocity, vec3(0, 0, 0));
    }
  }
});

Deno.test("a bouncy body that is caught between two walls reports each once, and still moves along a corridor", () => {
  const corridor = polygon([0, -1], [100, -1], [100, 1], [0, 1]);
  const hitsOf = (corners: BorderCorner[], body: ReturnType<typeof ball>, restitution: number, end: Vec3) => {
    const { state, events } = stepWithinBorder(body, { dt: 1, border: createBorder(corners, { restitution }) });
    assertNear(state.position, end);
    return events.map(({ wall }) => wall).sort();
  };
  for (const restitution of [0.5, 1]) {
    assertEquals(hitsOf(corridor, ball(10, 0, 10, 3), restitution, vec3(20, 0, 0)), [0, 2]);
  }
  assertEquals(hitsOf(WEDGE, ball(90, 0, -100, 0), 0.5, vec3(Math.hypot(100, 2) / 2, 0, 0)), [0, 2]);
});

Deno.test("no speed gets a body out of a random spiky polygon, near the origin or far from it", async () => {
  const unit = fc.integer({ min: -1000, max: 1000 }).map((n) => n / 1000);
  const scenario = fc.record({
    spikes: fc.array(fc.integer({ min: 4, max: 40 }), { minLength: 4, maxLength: 14 }),
    base: fc.constantFrom(0, 1e7),
    radius: fc.constantFrom(0, 0.01, 1),
    restitution: fc.constantFrom(0, 0.1, 1),
    shots: fc.array(fc.tuple(unit, unit, fc.constantFrom(1, 100, 1e4, 1e12), fc.option(fc.nat())), { minLength: 5 }),
  });
  const property = fc.property(scenario, ({ spikes, base, radius, restitution, shots }) => {
    const turn = 2 * Math.PI / spikes.length;
    const corners = spikes.map((reach, i) => ({ x: base + reach * Math.cos(i * turn), z: reach * Math.sin(i * turn) }));
    const border = JSON.parse(JSON.stringify(createBorder(corners, { restitution })));
    let position = vec3(base, 0, 0);
    for (const [x, z, speed, target] of shots) {
      const corner = target === null ? undefined : corners[target % corners.length];
      const aim = corner ? vec3(corner.x - position.x, 0, corner.z - position.z) : vec3(x, 0, z);
      const velocity = vec3(aim.x * speed, 0, aim.z * speed);
      const { state, events } = stepWithinBorder({ position, velocity, radius }, { dt: 1, border });
      if (events.length === 0) assertAlmostEquals(length(subtract(state.position, position)), length(velocity), 1e-4);
      position = state.position;
      assert(clearance(corners, position) > Math.max(0, radius - 1e-6));
      assert(length(state.velocity) <= length(velocity) * (1 + 1e-9));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

Deno.test("the glow rises from nothing as a body nears, on both walls of a corner", () => {
  const border = createBorder(SQUARE, { glowDistance: 4 });
  const glowsAt = (x: number, z = 0) => getBorderGlows(border, ball(x, z, 0, 0));
  assertEquals([5, 6, 7, 8, 9, 30].map((x) => glowsAt(x)[0]?.strength), [undefined, 5 / 32, 0.5, 27 / 32, 1, 1]);
  assertEquals(glowsAt(7, 8).map(({ wall, point }) => [wall, point]), [[2, vec3(7, 0, 10)], [1, vec3(10, 0, 8)]]);
});

Deno.test("createBorder() drops repeated corners, and refuses a polygon with no clear inside", () => {
  assertEquals(createBorder([...SQUARE, SQUARE[0]]).corners, SQUARE);
  assertThrows(() => createBorder(polygon([0, 0], [1, 1], [1, 1])), RangeError, "different corners must be 3 or more");
  assertThrows(() => createBorder(polygon([0, 0], [1, 1], [1, 0], [0, 1])), RangeError, "(0, 0) and (1, 0) cross");
  assertThrows(() => createBorder(polygon([0, 0], [1, 0], [2, 0])), RangeError, "cross or overlap");
  assertThrows(() => createBorder(polygon([0, 0], [1, NaN], [2, 0])), RangeError, "corners[1].z");
  assertThrows(() => createBorder(Array(2001).fill(SQUARE[0])), RangeError, "at most 2000");
});
