import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertGreater,
  assertLess,
  assertStrictEquals,
  assertThrows,
} from "@std/assert";
import * as fc from "fast-check";
import { length, subtract, vec3 } from "../../_internal/vec3.ts";
import {
  addCreamStrand,
  buildCollisionMesh,
  buildCreamMesh,
  type Cream,
  type CreamCollider,
  createCream,
  createCreamMesh,
  cutCream,
  getCreamSpheres,
  removeCream,
  updateCreamMeshInto,
} from "../../cream/mod.ts";
import { assertClosed, assertSound, drawn, volumeOf, worstAgreement } from "./mesh_checks.ts";
import { aboutY, sheet } from "./models.ts";
import { FLOOR, level, line, positionsOf, rope, run, spheresOf } from "./worlds.ts";

const ORIGIN = vec3(0, 0, 0);
const ON_FLOOR = { colliders: FLOOR };

const across = (x: number): CreamCollider => ({ type: "plane", point: vec3(x, 0, 0), normal: vec3(1, 0, 0) });
const sizes = ({ strands }: Cream) => strands.map((strand) => getCreamSpheres(strand).length);

/** Two lines of 200 spheres, stuck to the floor along x from -1 to 1. */
function twoLines(): Cream {
  const lay = (state: Cream, z: number) => addCreamStrand(state, line(vec3(-1, 0.01, z), vec3(1, 0.01, z), 200));
  return run([0, 1].reduce(lay, createCream()), 0.3, ON_FLOOR).state;
}

Deno.test("cutCream() parts strands at a blade, closes the ends, and moves nothing", () => {
  const state = twoLines(), wall = sheet(2, 2, (u, v) => vec3(0, u - 0.5, v - 0.5));
  const blades: CreamCollider[] = [
    { type: "box", center: ORIGIN, size: vec3(0, 1, 1) },
    { type: "box", center: ORIGIN, size: vec3(1, 1, 0.001), pose: { position: ORIGIN, rotation: aboutY(Math.PI / 2) } },
    { type: "mesh", mesh: buildCollisionMesh(wall) },
    { type: "capsule", start: vec3(0, -1, 0), end: vec3(0, 1, 0), radius: 0.001 },
  ];
  for (const blade of blades) {
    const cut = cutCream(state, blade);
    assertEquals(cut.events.map((event) => ({ ...event, position: 0 })), [{
      type: "break",
      strand: 0,
      newStrand: 100,
      position: 0,
    }]);
    assertEquals(sizes(cut.state), [100, 100, 200]);
    assertStrictEquals(cut.state.strands[2], state.strands[1]);
    const mesh = buildCreamMesh(cut.state);
    assertClosed(mesh);
    assertGreater(worstAgreement(mesh), 0);
    // Less than the one segment is missing.
    assertAlmostEquals(volumeOf(mesh) / volumeOf(buildCreamMesh(state)), 1 - 0.5 / 400, 0.5 / 400);
    const later = run(cut.state, 0.2, ON_FLOOR);
    assertEquals([spheresOf(later.state), later.events], [spheresOf(state), []]);
  }
});

Deno.test("cutCream() keeps what is inside a region, and cuts once through a sphere's centre", () => {
  const state = twoLines(),
    cutter = cutCream(state, { type: "cylinder", start: vec3(0, -1, 0), end: vec3(0, 1, 0), radius: 0.1 });
  assertEquals(sizes(cutter.state), [90, 20, 90, 200]);
  const middle = cutCream(rope(level(0)), across(0));
  assertEquals([sizes(middle.state), middle.events.length], [[5, 6], 1]);
  assertEquals(cutCream(rope(level(0)), across(0.5)).events, []);
});

Deno.test("removeCream() takes exactly the spheres in a region, and reports each", () => {
  const state = twoLines(),
    center = vec3(0.3, 0, 0),
    { state: bitten, events } = removeCream(state, { type: "sphere", center, radius: 0.1 });
  const { true: eaten, false: left } = Object.groupBy(
    spheresOf(state),
    ({ position }) => `${length(subtract(position, center)) <= 0.1}`,
  );
  assertEquals(spheresOf(run(bitten, 0.2, ON_FLOOR).state), left);
  assertEquals(
    events.flatMap((event) => event.type === "remove" ? [[event.sphere, event.position]] : []),
    eaten!.map(({ id, position }) => [id, position]),
  );
  assertClosed(buildCreamMesh(bitten));

  const all = removeCream(state, { type: "plane", point: vec3(0, 1, 0) });
  assertEquals([all.state.strands, all.events.filter(({ type }) => type === "drop").length], [[], 2]);
});

Deno.test("a cut rope lets its load go, and a cut stream goes on spraying", () => {
  const input = { pins: [{ sphere: 0, position: ORIGIN }], loads: [{ sphere: 10, mass: 50 }] };
  const hung = run(rope(line(ORIGIN, vec3(0, -1, 0), 11)), 2, input).state;
  const { state } = run(cutCream(hung, { type: "plane", point: vec3(0, -0.55, 0) }).state, 0.5, input);
  assertLess(positionsOf(state)[10].y, -2);

  const nozzle = { position: ORIGIN }, stream = run(createCream(), 0.5, { nozzle }).state;
  const { strands } = run(cutCream(stream, { type: "plane", point: vec3(0, -0.07, 0) }).state, 0.2, { nozzle }).state;
  assertEquals(strands.map(({ feed }) => feed !== null), [false, true]);
});

Deno.test("a nozzle stops when it is buried, and sprays again when it is lifted", () => {
  for (const circle of [0, 0.02]) {
    const script = (t: number) => ({
      ...ON_FLOOR,
      nozzle: { position: vec3(circle * Math.cos(3 * t), 0.15, circle * Math.sin(3 * t)) },
    });
    const { state } = run(createCream(), 240, script, { rate: 10 });
    assertLess(state.nextSphere, 600);
    assert(state.strands.every(({ resting }) => resting));
    assertGreater(
      run(state, 1, { ...ON_FLOOR, nozzle: { position: vec3(0, 0.3, 0) } }).state.nextSphere,
      state.nextSphere + 20,
    );
  }
});

Deno.test('with whenFull: "stop", nozzles stop at the budget, and eating makes room while the oldest cream stays', () => {
  const style = { starPoints: 2, subdivisions: 1 },
    lay = (t: number) => ({ ...ON_FLOOR, nozzle: { position: vec3(0.3 * t, 0.05, 0) } });
  let state = createCream({ budget: 60, whenFull: "stop" });
  const mesh = createCreamMesh(state, style), watch = (now: Cream) => void updateCreamMeshInto(mesh, now);
  for (let round = 0; round < 4; round++) {
    const full = run(state, 4, (t) => lay(t + (round > 0 ? 1 : 0)), { watch });
    assert(full.events.every(({ type }) => type === "stick"));
    assertAlmostEquals(spheresOf(full.state).length, 60, 1);
    assertEquals(spheresOf(full.state)[0].id, 0);
    assertEquals(drawn(mesh, mesh.indexCount), drawn(buildCreamMesh(full.state, style)));
    assertThrows(() => addCreamStrand(full.state, level(1)), RangeError, "left of the budget");
    state = removeCream(full.state, { ...across(0.2), normal: vec3(-1, 0, 0) } as CreamCollider).state;
  }
  assertGreater(state.nextSphere, 150);
});

Deno.test("cream stays whole, and its live mesh right, through any cuts and bites on a turning table", () => {
  const style = { starPoints: 2, subdivisions: 1 };
  const script = (t: number) => ({
    colliders: [
      ...FLOOR,
      {
        type: "cylinder",
        start: ORIGIN,
        end: vec3(0, 0.03, 0),
        radius: 0.08,
        id: 1,
        pose: { position: ORIGIN, rotation: aboutY(t) },
      } as const,
    ],
    nozzle: { position: vec3(0.05 + 0.04 * Math.sin(0.7 * t), 0.14, 0) },
  });
  const start = run(createCream({ budget: 200 }), 7, script).state,
    place = fc.integer({ min: -8, max: 8 }).map((n) => n / 100);
  const edit = fc.record({ x: place, y: place, z: place, cuts: fc.boolean(), frames: fc.constantFrom(0, 1, 12) });
  fc.assert(
    fc.property(fc.array(edit, { minLength: 3, maxLength: 8 }), (edits) => {
      let state = start, time = 7;
      const mesh = createCreamMesh(state, style);
      for (const { cuts, frames, ...center } of edits) {
        state = (cuts ? cutCream : removeCream)(state, { type: "sphere", center, radius: 0.06 }).state;
        state = run(state, frames / 60, (t) => script(time + t)).state;
        time += frames / 60;
        updateCreamMeshInto(mesh, state);
        const ids = spheresOf(state).map(({ id }) => id);
        assertEquals(new Set(ids).size, ids.length);
      }
      const built = buildCreamMesh(state, style);
      assertSound(built);
      assertClosed(built);
      assertEquals(drawn(mesh, mesh.indexCount), drawn(built));
    }),
    { seed: 5, numRuns: 20, endOnFailure: true },
  );
});
