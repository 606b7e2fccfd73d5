import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertGreater,
  assertLess,
  assertStrictEquals,
  assertThrows,
} from "@std/assert";
import { parse, stringify } from "devalue";
import { rotate } from "../../_internal/quat.ts";
import { add, cross, length, subtract, vec3 } from "../../_internal/vec3.ts";
import {
  addCreamStrand,
  buildCollisionMesh,
  buildCreamMesh,
  type Cream,
  type CreamCollider,
  type CreamShape,
  createCream,
  createCreamMesh,
  cutCream,
  getCreamBounds,
  type LiveCreamMesh,
  releaseCream,
  stepCream,
  updateCreamMeshInto,
  type Vec3,
} from "../../cream/mod.ts";
import { assertClosed, vectorAt } from "./mesh_checks.ts";
import { aboutY, sheet } from "./models.ts";
import { FLOOR, level, line, positionsOf, rope, run, segmentLengths, spheresOf } from "./worlds.ts";

const ORIGIN = vec3(0, 0, 0);
/** Each has its top at y = 0. */
const TRAYS: Record<string, CreamShape> = {
  plane: { type: "plane" },
  box: { type: "box", center: ORIGIN, size: vec3(3, 0, 3) },
  cylinder: { type: "cylinder", start: vec3(0, -0.002, 0), end: ORIGIN, radius: 1.5 },
  mesh: { type: "mesh", mesh: buildCollisionMesh(sheet(9, 9, (u, v) => vec3(3 * u - 1.5, 0, 3 * v - 1.5))) },
  heightfield: { type: "heightfield", width: 2, height: 2, cellSize: 3, heights: [0, 0, 0, 0] },
  sdf: { type: "sdf", distance: (_x, y) => Math.abs(y) },
};

const tray = (position: Vec3, angle = 0, shape = TRAYS.cylinder, id = "tray"): CreamCollider => ({
  ...shape,
  id,
  pose: { position, rotation: aboutY(angle) },
});

function assertNear(actual: Vec3, expected: Vec3, tolerance: number): void {
  assertLess(length(subtract(actual, expected)), tolerance);
}

/** A ring and a dollop, piped on a table that turns at 1 rad/s, after 6 s. */
function decorate(watch?: (state: Cream) => void): Cream {
  const script = (t: number) => ({
    colliders: [tray(ORIGIN, t)],
    nozzle: [{ position: vec3(0.25, 0.06, 0), spraying: t < 4 }, { position: vec3(0, 0.15, 0), spraying: t < 3 }],
  });
  return run(createCream({ budget: 300 }), 6, script, { watch }).state;
}

for (const [name, shape] of Object.entries(TRAYS)) {
  Deno.test(`a moving ${name} carries a rope by friction, lifts it, and throws it`, () => {
    const { state } = run(rope(level(0.02), { radius: 0.02, friction: 1, drag: 0 }), 1, {
      colliders: [tray(ORIGIN, 0, shape)],
    });
    assert(state.strands[0].resting);
    const move = (seconds: number, path: (t: number) => Vec3, rate = 60) =>
      positionsOf(run(state, seconds, (t) => ({ colliders: [tray(path(t), 0, shape)] }), { rate }).state)[5];

    assertAlmostEquals(move(1.5, (t) => vec3(0, 0, 0.1 * Math.min(t, 1))).z, 0.1, 0.001);
    // Jerked to 2 m/s, it slips back by v² / 2μg.
    assertAlmostEquals(move(0.5, (t) => vec3(0, 0, 2 * t)).z, 1 - 2 ** 2 / (2 * 9.81), 0.25);
    for (const speed of [1, 30]) {
      assertAlmostEquals(move(0.5, (t) => vec3(0, speed * t, 0), 20).y, speed / 2 + 0.02, 0.002);
    }
    assertAlmostEquals(move(0.3, (t) => vec3(0, 2 * Math.min(t, 0.1), 0)).y, 0.22 + 2 * 0.2 - 9.81 * 0.02, 0.005);
  });
}

Deno.test("a collider without an id takes its pose, and carries nothing", () => {
  const at = (z: number) => ({ colliders: [{ ...TRAYS.box, pose: { position: vec3(0, 1, z) } }] });
  const { state } = run(rope(level(1.1), { friction: 1 }), 2, (t) => at(t / 10));
  assertNear(positionsOf(state)[5], vec3(0, 1.05, 0), 1e-3);
});

Deno.test("a bat that swings through a resting rope in one step hits it", () => {
  const { state } = run(rope(level(0.05, 3), { drag: 0, friction: 0 }), 1, { colliders: FLOOR });
  const bat: CreamShape = { type: "box", center: vec3(1, 0, 0), size: vec3(2, 1, 0.01) };
  const swing = (now: Cream, angle: number) =>
    stepCream(now, { dt: 1 / 30, colliders: [...FLOOR, tray(vec3(-1, 0, 0), angle, bat)] }).state;
  const { velocity } = spheresOf(swing(swing(state, 0.5), -0.5))[1];
  // The bat has 30 m/s there, and the rope slides out along it.
  assertGreater(length(velocity), 30);
  assertLess(length(velocity), 45);
});

Deno.test("cream sticks to a turning table and to the cream on it, and rides for ten minutes without drift", () => {
  const state = decorate(), start = spheresOf(state);
  assertEquals(state.strands.map(({ resting }) => resting), [true, true]);
  assertGreater(Math.max(...start.map(({ position }) => position.y)), 0.04);
  const path = (t: number) => vec3(Math.sin(t), t, 0);
  const later = run(state, 600, (t) => ({ colliders: [tray(path(t), 6 + t)] }), { rate: 2 }).state;
  spheresOf(later).forEach(({ position, stuck, collider }, i) => {
    assertEquals([stuck, collider], [true, "tray"]);
    assertNear(position, add(rotate(aboutY(600), start[i].position), path(600)), 1e-10);
    assertNear(start[i].velocity, cross(vec3(0, 1, 0), start[i].position), 1e-9);
  });
  assertStrictEquals(later.strands[0].pieces, state.strands[0].pieces);

  const { min, max } = getCreamBounds(later)!;
  for (const { x, y, z } of positionsOf(later)) {
    assert(x > min.x && x < max.x && y > min.y && y < max.y && z > min.z && z < max.z);
  }
  assertLess(max.y - min.y, 0.2);
});

Deno.test("riding cream falls when its collider is taken away, and flies on when it is released", () => {
  const state = decorate(), below = [{ type: "plane", point: vec3(0, -1, 0) } as const];
  const fallen = run(state, 3, { colliders: below }).state;
  assert(spheresOf(fallen).every(({ stuck, position, collider }) => stuck && !collider && position.y < -0.85));
  spheresOf(releaseCream(state)).forEach(({ velocity }, i) =>
    assertNear(velocity, spheresOf(state)[i].velocity, 1e-12)
  );
});

Deno.test("cream falls where its collider's shape has shrunk from under it", () => {
  const small: CreamShape = { type: "cylinder", start: vec3(0, -1, 0), end: ORIGIN, radius: 0.12 };
  const state = decorate(), later = run(state, 0.5, { colliders: [tray(ORIGIN, 6, small)] }).state;
  assertLess(Math.max(...positionsOf({ ...later, strands: later.strands.slice(0, 1) }).map(({ y }) => y)), -0.5);
  assertStrictEquals(later.strands[1].pieces, state.strands[1].pieces);
});

Deno.test("cream falls when its mesh is swapped for another in the same box", () => {
  const ramp = (slope: number) => {
    const mesh = buildCollisionMesh(sheet(2, 2, (u, v) => vec3(2 * u - 1, slope * (2 * u - 1), 2 * v - 1)));
    return { colliders: [tray(ORIGIN, 0, { type: "mesh", mesh })] };
  };
  const { state } = run(addCreamStrand(createCream(), line(vec3(0.5, 0.07, 0), vec3(0.5, 0.07, 0.1), 9)), 1, ramp(0.1));
  assertStrictEquals(run(state, 1, ramp(0.1)).state.strands[0], state.strands[0]);
  assertAlmostEquals(positionsOf(run(state, 1, ramp(-0.1)).state)[0].y, -0.04, 0.002);
});

Deno.test("a strand over two colliders that part is torn, or goes with each if it was cut", () => {
  const half = (x: number): CreamShape => ({ type: "box", center: vec3(x, -0.05, 0), size: vec3(0.5, 0.1, 0.5) });
  const apart = (gap: number) => ({
    colliders: [tray(ORIGIN, 0, half(-0.25)), tray(vec3(gap, 0, 0), 0, half(0.25), "slice")],
  });
  const laid =
    run(addCreamStrand(createCream(), line(vec3(-0.3, 0.011, 0), vec3(0.3, 0.011, 0), 48)), 1, apart(0)).state;
  const cut = cutCream(laid, { type: "plane", normal: vec3(1, 0, 0) }).state;
  for (const start of [laid, cut]) {
    const { state, events } = run(start, 1, (t) => apart(0.2 * t));
    assertEquals(events.map(({ type }) => type), start === laid ? ["break"] : []);
    assertLess(Math.max(...segmentLengths(state)), 0.013);
    positionsOf(state).forEach(({ x }, i) => assertAlmostEquals(x, positionsOf(laid)[i].x + (i < 24 ? 0 : 0.2), 1e-9));
    assertClosed(buildCreamMesh(state));
  }
});

Deno.test("a skinned mesh shows what a plain one does, and rewrites nothing for cream that only rides", () => {
  const style = { starPoints: 2, subdivisions: 1 }, empty = createCream({ budget: 300 });
  const plain = createCreamMesh(empty, style), skinned = createCreamMesh(empty, { ...style, skinned: true });
  const drawn = ({ skin, positions }: LiveCreamMesh, i: number) => {
    const pose = skin?.poses[skin.joints[4 * i]], point = vectorAt(positions, i);
    return pose ? add(rotate(pose.rotation, point), pose.position) : point;
  };
  const watch = (state: Cream) => {
    for (const mesh of [plain, skinned]) updateCreamMeshInto(mesh, state);
    for (let i = 0; i < plain.vertexCount; i += 5) assertNear(drawn(skinned, i), drawn(plain, i), 1e-6);
  };
  const { state } = run(decorate(watch), 0.1, (t) => ({ colliders: [tray(vec3(t, 0, 0), 6 + t)] }), { watch });
  assertEquals([skinned.changedVertices, skinned.changedIndices], [[], []]);
  assertEquals(plain.positions, createCreamMesh(state, style).positions);
  run(state, 0.1, { colliders: FLOOR }, { watch });
});

Deno.test("riding cream goes on from a saved copy as from itself", () => {
  const script = (t: number) => ({ colliders: [tray(ORIGIN, 6 + t)], nozzle: { position: vec3(0.02, 0.15, 0) } });
  const { state } = run(decorate(), 1, script), goOn = (start: Cream) => run(start, 0.3, (t) => script(1 + t));
  assertEquals(goOn(parse(stringify(state))), goOn(state));
});

Deno.test("each state keeps its own poses, and its strands stay the same once the table stops", () => {
  const states: Cream[] = [], start = decorate(), [first] = positionsOf(start);
  run(start, 1, (t) => ({ colliders: [tray(ORIGIN, 6 + Math.min(t, 0.5))] }), {
    rate: 10,
    watch: (state) => states.push(state),
  });
  states.forEach((state, i) => {
    const expected = rotate(aboutY(Math.min((i + 1) / 10, 0.5)), first), far = [9, 9, 9, 9.01, 9, 9];
    for (const same of [state, structuredClone(state), addCreamStrand(state, far), releaseCream(state)]) {
      assertNear(positionsOf(same)[0], expected, 1e-12);
    }
  });
  assertStrictEquals(states[9].strands[0], states[8].strands[0]);
});

Deno.test("stepCream() refuses two colliders with one id", () => {
  const colliders = [tray(ORIGIN), tray(ORIGIN)];
  assertThrows(() => stepCream(createCream(), { dt: 0, colliders }), RangeError, "colliders[1].id must be unlike");
});
