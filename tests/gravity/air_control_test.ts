import { assertAlmostEquals, assertEquals, assertGreater, assertLess, assertLessOrEqual } from "@std/assert";
import { rotate } from "../../_internal/quat.ts";
import { length, subtract, vec3 } from "../../_internal/vec3.ts";
import { type AirControlInput, type AirControlOptions, type Attitude, steerInAir } from "../../gravity/mod.ts";

const UP = vec3(0, 1, 0), NOSE = vec3(0, 0, -1), STILL = vec3(0, 0, 0);
const LEVEL: Attitude = { rotation: { x: 0, y: 0, z: 0, w: 1 }, angularVelocity: STILL };
const TUMBLING: Attitude = { rotation: { x: 0.5, y: -0.5, z: 0.5, w: 0.5 }, angularVelocity: vec3(3, 1, -4) };

function fly(
  start: Attitude,
  seconds: number,
  hertz: number,
  input: Partial<AirControlInput>,
  options?: AirControlOptions,
) {
  const path = [start];
  for (let i = 0; i < seconds * hertz; i++) path.push(steerInAir(path[i], { ...input, dt: 1 / hertz }, options));
  return path;
}

Deno.test("steerInAir() follows the closed form about one axis", () => {
  const { rotation, angularVelocity } = steerInAir(LEVEL, { dt: 0.5, yaw: 0.5 }, { maxRate: 4, response: 0.25 });
  assertAlmostEquals(angularVelocity.y, 2 * (1 - Math.exp(-2)), 1e-7);
  assertAlmostEquals(2 * Math.asin(rotation.y), 2 * (0.5 - 0.25 * (1 - Math.exp(-2))), 1e-7);
});

Deno.test("positive pitch lifts the nose, yaw turns left and roll drops the left side, about the vehicle's own axes", () => {
  const turned = (input: object, v = NOSE, start = LEVEL) =>
    rotate(steerInAir(start, { ...input, dt: 0.3 }).rotation, v);
  assertGreater(turned({ pitch: 1 }).y, 0.2);
  assertLess(turned({ yaw: 1 }).x, -0.2);
  assertLess(turned({ roll: 1 }, vec3(-1, 0, 0)).y, -0.2);
  assertGreater(turned({ pitch: 1 }, NOSE, { ...LEVEL, rotation: { x: 0, y: 1, z: 0, w: 0 } }).y, 0.2);
});

Deno.test("steerInAir() caps all three axes together", () => {
  const rates = fly(LEVEL, 3, 60, { pitch: 1, yaw: -1, roll: 1 }).map(({ angularVelocity }) => length(angularVelocity));
  assertLessOrEqual(Math.max(...rates), 2.5);
  assertAlmostEquals(rates.at(-1)!, 2.5, 1e-5);
});

Deno.test("steerInAir() gives the same attitude at 1, 30, 60 and 144 Hz", () => {
  for (const options of [{}, { leveling: 1 }]) {
    const ends = [1, 30, 60, 144].map((hertz) => fly(TUMBLING, 2, hertz, { pitch: 0.3, yaw: 0.6 }, options).at(-1)!);
    for (const { rotation } of ends) {
      for (const v of [UP, NOSE]) assertLess(length(subtract(rotate(rotation, v), rotate(ends[0].rotation, v))), 1e-5);
    }
  }
});

Deno.test("steerInAir() does nothing on the ground, and keeps the caller's fields", () => {
  const buggy = { ...TUMBLING, name: "buggy" };
  assertEquals(steerInAir(buggy, { dt: 1, pitch: 1, grounded: true }, { leveling: 1 }), buggy);
  assertEquals(steerInAir(buggy, { dt: 1 }).name, "buggy");
});

Deno.test("leveling stands a vehicle upright without overshoot, even from upside down", () => {
  for (const roll of [0.5, 2, Math.PI]) {
    const rotation = { x: 0, y: 0, z: Math.sin(roll / 2), w: roll === Math.PI ? 0 : Math.cos(roll / 2) };
    const path = fly({ rotation, angularVelocity: STILL }, 5, 30, {}, { leveling: 1 });
    const heights = path.map(({ rotation }) => rotate(rotation, UP).y);
    assertEquals(heights, heights.toSorted((a, b) => a - b));
    assertAlmostEquals(heights.at(-1)!, 1, 1e-5);
  }
});

Deno.test("leveling gives way to a full stick, so a flip is still possible", () => {
  assertEquals(steerInAir(LEVEL, { dt: 2, pitch: 1 }, { leveling: 4 }), steerInAir(LEVEL, { dt: 2, pitch: 1 }));
});
