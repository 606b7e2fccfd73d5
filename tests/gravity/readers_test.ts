import { assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import {
  type Border,
  createBorder,
  createTrail,
  extendTrail,
  generatePlummerSphere,
  getBorderGlows,
  stepSwarm,
  stepSwarmInto,
  stepWithinBorder,
  swarmAccelerations,
  swarmToBodies,
  type Trail,
} from "../../gravity/mod.ts";
import { body, vec } from "./reference.ts";

const throughJson = (value: unknown) => JSON.parse(JSON.stringify(value));
const corners = [{ x: -2, z: -2 }, { x: 2, z: -2 }, { x: 0, z: 3 }], border = createBorder(corners);

Deno.test("a swarm or a trail that went through JSON gets an error that says how to save", () => {
  for (const count of [0, 3]) {
    const swarm = generatePlummerSphere({ count }), broken = throughJson(swarm);
    const trail = throughJson(count ? extendTrail(createTrail(), vec([1])) : createTrail());
    const calls = [
      () => stepSwarm(broken, 1),
      () => stepSwarm({ ...swarm, velocities: broken.velocities }, 1),
      () => stepSwarmInto(broken, swarm, 1),
      () => swarmAccelerations(broken),
      () => swarmToBodies(broken),
      () => extendTrail(trail, vec([])),
    ];
    for (const call of calls) assertThrows(call, TypeError, "JSON makes of a typed array. Save it with");
  }
});

Deno.test("a border's reader names the field that is wrong", () => {
  const cases: [unknown, string][] = [
    [{ ...border, restitution: undefined }, "border.restitution must be"],
    [{ ...border, glowDistance: 0 }, "border.glowDistance must be"],
    [createTrail(), "border.corners must be an array"],
    [{ ...border, corners: corners.slice(1) }, "border.corners.length must be 3 or more"],
    [{ ...border, corners: [...corners, null] }, "border.corners[3] must be an object"],
    [{ ...border, corners: corners.with(1, { x: 1, z: NaN }) }, "border.corners[1].z must be"],
    [{ ...border, corners: [...corners, corners[0]] }, "border.corners[3] must be apart from the next"],
    [{ ...border, corners: [0, 1, 2].map((x) => ({ x, z: 0 })) }, "the area inside border.corners"],
    [{ ...border, version: 2 }, "border.version must be 1"],
  ];
  for (const [wrong, message] of cases) {
    assertThrows(() => stepWithinBorder(body(1), { dt: 1, border: wrong as Border }), Error, message);
    assertThrows(() => getBorderGlows(wrong as Border, body(1)), Error, message);
  }
});

Deno.test("a trail's reader names the field that is wrong", () => {
  const trail = createTrail();
  const cases: [unknown, string][] = [
    [border, "trail.points must be a Float32Array or a Float64Array"],
    [{ ...trail, points: new Float32Array(4) }, "trail.points.length must be a multiple of 3"],
    [{ ...trail, capacity: undefined }, "trail.capacity must be"],
    [{ ...trail, spacing: NaN }, "trail.spacing must be"],
  ];
  for (const [wrong, message] of cases) assertThrows(() => extendTrail(wrong as Trail, vec([])), Error, message);
});

Deno.test("a Float64 trail keeps the shape of a low orbit at 1 AU, which Float32 rounds by kilometres", () => {
  const AU = 1.496e11, radius = 6.771e6;
  const [single, double] = (["float32", "float64"] as const).map((precision) => {
    let trail = createTrail({ capacity: 100, spacing: 100, precision });
    for (let i = 0; i < 300; i++) {
      trail = extendTrail(trail, vec([AU + radius * Math.cos(1 + i / 5e4), 0, radius * Math.sin(1 + i / 5e4)]));
    }
    const { points } = structuredClone(trail);
    assertEquals(points.length, 300);
    const heights = Array.from({ length: 100 }, (_, i) => Math.hypot(points[3 * i] - AU, points[3 * i + 2]) - radius);
    return Math.max(...heights.map(Math.abs));
  });
  assertGreater(single, 1000);
  assertLess(double, 1e-4);
});
