import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
// @ts-types="@types/three"
import { Triangle, Vector3 } from "three";
import { randomAt } from "../../_internal/hash.ts";
import { length, vec3 } from "../../_internal/vec3.ts";
import { readCollider } from "../../cream/_colliders/read_collider.ts";
import { distanceTo } from "../../cream/_colliders/shapes.ts";
import {
  addCreamStrand,
  buildCollisionMesh,
  type CollisionMeshSource,
  type Cream,
  type CreamCollider,
  createCream,
  removeCream,
  stepCream,
} from "../../cream/mod.ts";
import { buildTerrainMesh, generateTerrain } from "../../noise/mod.ts";
import { ball, sheet, soup } from "./models.ts";
import { level, positionsOf, rope, run, spheresOf } from "./worlds.ts";

const meshOf = (source: CollisionMeshSource): CreamCollider => ({ type: "mesh", mesh: buildCollisionMesh(source) });
const floor = (cells: number, size = 10) => sheet(cells, cells, (u, v) => vec3(size * (u - 0.5), 0, size * (v - 0.5)));
const flatField = (cells: number, size = 10): CreamCollider => {
  const width = cells + 1;
  return {
    type: "heightfield",
    width,
    height: width,
    cellSize: size / cells,
    heights: new Float32Array(width * width),
  };
};

Deno.test("a collision mesh finds the distance that three.js finds by trying every triangle", () => {
  // Large, tiny, needle-like and repeated triangles, and one far away that puts the rest in a single cell of the grid.
  const random = (i: number) => Math.fround(randomAt(7, i) - 0.5);
  const positions = Array.from({ length: 9 * 400 }, (_, i) => {
    const triangle = Math.floor(i / 9) % 390,
      size = [1, 0.1, 1e-4][triangle % 3] * (triangle % 5 === 0 && i % 3 ? 1e-4 : 1);
    return Math.fround(
      random(9000 + 3 * triangle + i % 3) + size * random(9 * triangle + i % 9) + (triangle === 50 ? 1e5 : 0),
    );
  });
  const { shape } = readCollider("test", "mesh", meshOf({ positions })), nearest = new Vector3();
  const corner = (at: number) => new Vector3().fromArray(positions, at);
  const triangles = Array.from(
    { length: 400 },
    (_, i) => new Triangle(corner(9 * i), corner(9 * i + 3), corner(9 * i + 6)),
  );
  for (let i = 0; i < 200; i++) {
    const point = new Vector3(random(2e4 + i), random(3e4 + i), random(4e4 + i)).multiplyScalar(3);
    const expected = Math.min(
      ...triangles.map((each) => each.closestPointToPoint(point, nearest).distanceTo(point) || 9),
    );
    assertAlmostEquals(distanceTo(shape, point.x, point.y, point.z, Infinity), expected, 1e-7);
    const rough = distanceTo(shape, point.x, point.y, point.z, 0.05);
    assert(rough <= expected + 1e-7 && rough >= Math.min(expected, 0.05) - 1e-7);
  }
});

Deno.test("buildCollisionMesh() leaves out triangles with no area, and takes none at all", () => {
  const positions = [0, 0, 0, 1, 0, 0, 2, 0, 0, 0, 0, 1];
  assertEquals([...buildCollisionMesh({ positions, indices: [0, 1, 2, 3, 3, 0, 0, 1, 3] }).indices], [0, 1, 3]);
  const { state } = run(rope(level(0.1)), 0.5, { colliders: [meshOf({ positions: [] })] });
  assertLess(positionsOf(state)[0].y, -0.5);
});

Deno.test("cream piped on a ball of triangles lies as it does on a sphere", () => {
  const pipe = (collider: CreamCollider) => {
    const script = (t: number) => ({
      colliders: [collider],
      nozzle: { position: vec3(0.14 * Math.sin(2 * t - 1), 0.14 * Math.cos(2 * t - 1), 0), spraying: t < 1 },
    });
    return spheresOf(run(createCream(), 2.5, script).state);
  };
  const expected = pipe({ type: "sphere", center: vec3(0, 0, 0), radius: 0.1 }), actual = pipe(meshOf(ball(0.1, 100)));
  assert(actual.every(({ stuck }) => stuck));
  assertGreater(Math.min(...actual.map(({ position }) => length(position))), 0.1095);
  actual.forEach(({ position }, i) => assertAlmostEquals(position.x, expected[i].position.x, 0.01));
});

Deno.test("a rope slides over the inner edges of triangles as over a plane", () => {
  const overlapping = soup(floor(7), floor(11));
  for (
    const collider of [meshOf(floor(1)), meshOf(floor(150, 3)), meshOf(overlapping), flatField(3), flatField(150, 3)]
  ) {
    const watch = (state: Cream) => positionsOf(state).forEach(({ y }) => assertAlmostEquals(y, 0.05, 1e-4));
    const { state } = run(
      rope(level(0.05), { friction: 0.4, drag: 0 }, vec3(0, 0, 2)),
      0.7,
      { colliders: [collider] },
      { watch },
    );
    assertAlmostEquals(positionsOf(state)[5].z, 2 ** 2 / (2 * 0.4 * 9.81), 0.02);
  }
});

Deno.test("triangles stop a rope at any speed, and a mesh from either side", () => {
  for (const speed of [1, 3, 30, 200]) {
    for (
      const [collider, side] of [[meshOf(floor(1)), 1], [meshOf(floor(60, 2)), -1], [flatField(60, 2), 1]] as const
    ) {
      const thrown = rope(
        level(0.1 * side),
        { radius: 0.008, gravity: vec3(0, -10 * side, 0) },
        vec3(0, -speed * side, 0),
      );
      const { state } = run(thrown, 0.2, { colliders: [collider] }, { rate: 30 });
      for (const { y } of positionsOf(state)) assertAlmostEquals(y, 0.008 * side, 1e-4);
    }
  }
});

Deno.test("a rope thrown about inside a closed mesh stays inside", () => {
  for (const sides of [4, 30]) {
    const colliders = [meshOf(ball(1, sides))];
    for (let i = 0; i < 8; i++) {
      const velocity = vec3(Math.cos(i) * 12 * i, Math.cos(3 * i) * 12 * i, Math.sin(i) * 12 * i);
      const watch = (state: Cream) => assertLess(Math.max(...positionsOf(state).map(length)), 1);
      run(rope(level(0, 6), { radius: 0.02, friction: 0.1 }, velocity), 0.4, { colliders }, { watch });
    }
  }
});

Deno.test("a rope comes to rest in the crease of two sheets that pass through each other", () => {
  const slope = (rise: number) => sheet(3, 3, (u, v) => vec3(4 * u - 2, rise * (2 * v - 1), 2 * v - 1));
  for (const rise of [0.3, 1, 3]) {
    const dropped = rope(level(0.4), { friction: 0 }, vec3(0, 0, 0.1));
    const { state } = run(dropped, 4, { colliders: [meshOf(soup(slope(rise), slope(-rise)))] });
    assert(state.strands[0].resting);
    for (const { y } of positionsOf(state)) assertAlmostEquals(y, 0.05 * Math.hypot(1, rise), 0.002);
  }
});

Deno.test("a rope hangs on the open edge of a mesh that passes between its spheres", () => {
  const fin = meshOf(sheet(1, 1, (u, v) => vec3(0, -u, 2 * v - 1)));
  const [left, right] = positionsOf(run(rope(level(0.3, 12), { radius: 0.01 }), 1, { colliders: [fin] }).state).slice(
    5,
    7,
  );
  assertGreater(Math.max(left.y, right.y), -0.05);
  assertLess(left.x * right.x, 0);
});

Deno.test("a terrain is the same ground as a heightfield and as its mesh", () => {
  const terrain = generateTerrain({ width: 2, height: 2, data: [0, 10, 20, 50] }, { resolution: 33 });
  const field = readCollider("test", "field", { type: "heightfield", ...terrain }).shape;
  const { positions } = buildTerrainMesh(terrain),
    mesh = readCollider("test", "mesh", meshOf(buildTerrainMesh(terrain))).shape;
  for (let at = 3 * 40; at < 3 * 900; at += 3 * 67) {
    const [x, y, z] = positions.subarray(at).slice(0, 3), aside = 0.3 * terrain.cellSize;
    for (const lift of [30, -30]) {
      const [signed, unsigned] = [field, mesh].map((shape) =>
        distanceTo(shape, x + aside, y + lift, z + 2 * aside, 100)
      );
      assertAlmostEquals(signed, Math.sign(lift) * unsigned, 1e-3);
    }
  }
});

Deno.test("a heightfield lifts a rope that starts under it", () => {
  const { state } = run(rope(level(-0.5)), 1.5, { colliders: [flatField(4)] });
  for (const { y } of positionsOf(state)) assertAlmostEquals(y, 0.05, 1e-3);
});

Deno.test("meshes and heightfields name what is wrong", () => {
  const state = addCreamStrand(createCream(), [0, 0.01, 0, 0.02, 0.01, 0]), mesh = buildCollisionMesh(floor(1));
  const step = (collider: object) => () => stepCream(state, { dt: 0.1, colliders: [collider as CreamCollider] });
  const cases: [() => unknown, typeof TypeError, string][] = [
    [() => buildCollisionMesh({ positions: [0, 0, 0] }), RangeError, "positions.length must be a multiple of 9"],
    [() => buildCollisionMesh({ positions: [0, NaN, 0], indices: [] }), RangeError, "positions[1] must be"],
    [() => buildCollisionMesh({ positions: [0, 0, 0], indices: [0, 0, 1] }), RangeError, "indices[2] must be an index"],
    [step({ type: "mesh", mesh: floor(1) }), TypeError, "colliders[0].mesh must be what buildCollisionMesh returned"],
    [step({ type: "mesh", mesh: JSON.parse(JSON.stringify(mesh)) }), TypeError, "JSON"],
    [step({ ...flatField(1), heights: [0, 0, 0] }), RangeError, "heights.length must be width × height, 4"],
    [step({ ...flatField(1), heights: [0, 0, NaN, 0] }), RangeError, "colliders[0].heights[2] must be"],
    [step({ type: "cylinder", start: vec3(0, 0, 0), end: vec3(0, 0, 0), radius: 1 }), RangeError, "start to its end"],
    [() => removeCream(state, { type: "mesh", mesh }), RangeError, "region.type must be a shape that has an inside"],
  ];
  for (const [call, type, message] of cases) assertThrows(call, type, message);
});
