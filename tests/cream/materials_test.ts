import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import { vec3 } from "../../_internal/vec3.ts";
import {
  addCreamStrand,
  buildCreamMesh,
  type Cream,
  createCream,
  createCreamMesh,
  getCreamSpheres,
  stepCream,
} from "../../cream/mod.ts";
import { drawn, vectorAt } from "./mesh_checks.ts";
import { FLOOR, level, line, positionsOf, ROPE, run, spheresOf } from "./worlds.ts";

const BLACK = { r: 0, g: 0, b: 0 };

Deno.test("a strand of its own material moves as it would in a world of that material", () => {
  const material = { ...ROPE, mass: 0.3, drag: 2, friction: 0.1, stretchStiffness: 900, bendStiffness: 0.02 };
  const input = { colliders: FLOOR, pins: [{ sphere: 0, position: level(0.6)[0] }] };
  const own = run(addCreamStrand(createCream(), level(0.6), { material }), 0.6, input).state;
  const world = run(addCreamStrand(createCream(material), level(0.6)), 0.6, input).state;
  positionsOf(own).forEach(({ x, y }, i) => {
    assertAlmostEquals(x, positionsOf(world)[i].x, 1e-6);
    assertAlmostEquals(y, positionsOf(world)[i].y, 1e-6);
  });
  assertAlmostEquals(own.pins[0].force.y, world.pins[0].force.y, 1e-3);
});

Deno.test("thin sauce lands on thick cream, and is drawn thin", () => {
  const thick = run(
    addCreamStrand(createCream({ radius: 0.02 }), line(vec3(0, 0.02, -0.1), vec3(0, 0.02, 0.1), 9)),
    0.3,
    { colliders: FLOOR },
  );
  const script = (t: number) => ({
    colliders: FLOOR,
    nozzle: { position: vec3(0.06 * t - 0.06, 0.055, 0), spraying: t < 2, material: { radius: 0.003 } },
  });
  const { state } = run(thick.state, 3, script), sauce = getCreamSpheres(state.strands[1]);
  assert(sauce.every(({ stuck }) => stuck));
  // Each sinks into the other by a quarter of its radius.
  assertAlmostEquals(Math.min(...sauce.map(({ position: { x, y } }) => Math.hypot(x, y - 0.02))), 0.75 * 0.023, 5e-4);
  assertAlmostEquals(Math.min(...sauce.map(({ position }) => position.y)), 0.003, 1e-4);
  const { positions } = buildCreamMesh({ ...state, strands: [state.strands[1]] }, { innerRatio: 1 });
  assertAlmostEquals(Math.min(...positions.filter((_, i) => i % 3 === 1)), 0, 5e-4);
});

Deno.test("strands of different masses exchange momentum by those masses", () => {
  const still = addCreamStrand(createCream({ ...ROPE, gravity: vec3(0, 0, 0), drag: 0, mass: 1 }), [
    -0.1,
    0,
    0,
    0.1,
    0,
    0,
  ]);
  const thrown = addCreamStrand(still, [0, 0.2, -0.1, 0, 0.2, 0.1], {
    velocity: vec3(0, -1, 0),
    material: { mass: 3 },
  });
  for (const { velocity } of spheresOf(run(thrown, 0.3, {}).state)) assertAlmostEquals(velocity.y, -0.75, 0.01);
});

Deno.test("a change of material starts a new strand", () => {
  const spray = (state: Cream, radius: number) =>
    stepCream(state, { dt: 0.1, nozzle: { position: vec3(0, 0, 0), material: { radius } } }).state;
  assertEquals([0.004, 0.004, 0.005].reduce(spray, createCream()).strands.map(({ material }) => material?.spacing), [
    0.005,
    0.00625,
  ]);
  assertThrows(() => spray(createCream(), -1), RangeError, "nozzle.material.radius must be");
});

Deno.test("colour fades along one strand, from a nozzle or from a list", () => {
  const script = (t: number) => ({
    nozzle: { position: vec3(0, 0, 0), fade: 0.1, color: t < 0.5 ? undefined : BLACK },
  });
  const { state } = run(createCream({ budget: 50 }), 1, script), { colors, uvs } = buildCreamMesh(state);
  assertEquals(state.strands.length, 1);
  const fading = Array.from({ length: uvs.length / 2 }, (_, i) => [uvs[2 * i + 1], colors[3 * i]]).filter(([, r]) =>
    r > 0 && r < 1
  );
  assertGreater(fading.length, 100);
  for (const [metres, red] of fading) assertAlmostEquals(red, fading[0][1] - (metres - fading[0][0]) / 0.1, 1e-5);
  const live = createCreamMesh(state);
  assertEquals(drawn(live, live.indexCount), drawn(buildCreamMesh(state)));

  const listed = addCreamStrand(createCream(), [0, 0, 0, 1, 0, 0], { color: [BLACK, { r: 1, g: 0.5, b: 0 }] });
  assertEquals(vectorAt(buildCreamMesh(listed).colors, 15), vec3(0.5, 0.25, 0));
  assertThrows(
    () => addCreamStrand(createCream(), [0, 0, 0, 1, 0, 0], { color: [BLACK] }),
    RangeError,
    "color.length must be 2",
  );
});

Deno.test("a dollop is one strand at any radius", () => {
  for (const radius of [0.001, 0.3, 0.5, 1, 10, 1000]) {
    for (const height of radius < 0.5 ? [10, 15] : [6, 7, 10, 15]) {
      const { state } = run(
        createCream({ radius }),
        5,
        (t) => ({ colliders: FLOOR, nozzle: { position: vec3(0, height * radius, 0), spraying: t < 3 } }),
      );
      assertEquals(state.strands.length, 1);
      assertLess(Math.max(...positionsOf(state).map(({ y }) => y)), 15 * radius);
    }
  }
});
