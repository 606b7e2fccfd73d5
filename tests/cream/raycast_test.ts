import { assertAlmostEquals, assertEquals, assertGreater, assertLess } from "@std/assert";
import { addScaled, dot, length, normalize, subtract, vec3 } from "../../_internal/vec3.ts";
import {
  addCreamStrand,
  type Cream,
  createCream,
  getCreamBounds,
  getCreamSpheres,
  raycastCream,
  type Vec3,
} from "../../cream/mod.ts";
import { aboutY } from "./models.ts";
import { FLOOR, run } from "./worlds.ts";

const DOWN = vec3(0, -1, 0);

/** The distance from a point to the nearest axis, by trying every segment. */
function measure({ strands }: Cream): (point: Vec3) => number {
  const segments = strands.map(getCreamSpheres).flatMap((all) =>
    all.slice(1).map(({ position }, i) => [all[i].position, position])
  );
  return (point) =>
    Math.min(...segments.map(([a, b]) => {
      const span = subtract(b, a), offset = subtract(point, a);
      return length(addScaled(offset, span, -Math.min(Math.max(dot(offset, span) / dot(span, span), 0), 1)));
    }));
}

Deno.test("raycastCream() finds what marching along the ray does, on a table that has turned", () => {
  const script = (t: number) => ({
    colliders: [{ ...FLOOR[0], id: "table", pose: { position: vec3(0.01 * t, 0, 0), rotation: aboutY(t) } }],
    nozzle: { position: vec3(0.01 * t + 0.1 + 0.05 * Math.sin(0.6 * t), 0.13, 0) },
  });
  const { state } = run(createCream(), 16, script, { rate: 10 }), distanceAt = measure(state);
  let hits = 0;
  for (let i = 0; i < 60; i++) {
    const origin = vec3(0.16 + 0.3 * Math.cos(i), 0.2, 0.3 * Math.sin(i)),
      target = vec3(0.16 + 0.12 * Math.cos(2 * i), 0.01, 0.12 * Math.sin(2 * i));
    const direction = normalize(subtract(target, origin)), hit = raycastCream(state, { origin, direction });
    let marched = 0;
    for (let gap = 1; gap > 1e-7 && marched < 1; marched += gap) {
      gap = distanceAt(addScaled(origin, direction, marched)) - 0.01;
    }
    assertEquals(hit !== undefined, marched < 1);
    if (!hit) continue;
    hits++;
    assertAlmostEquals(hit.distance, marched, 1e-4);
    assertLess(distanceAt(addScaled(hit.point, hit.normal, -0.01)), 1e-9);
  }
  assertGreater(hits, 20);
});

Deno.test("raycastCream() names the sphere, and passes over what is too far, loose, behind or around its origin", () => {
  const stuck = run(addCreamStrand(createCream(), [0, 0.01, 0, 0.02, 0.01, 0]), 0.3, { colliders: FLOOR }).state;
  const state = addCreamStrand(stuck, [0.015, 0.4, 0, 0.015, 0.5, 0]),
    from = (y: number) => ({ origin: vec3(0.015, y, 0), direction: DOWN });
  const { distance, strand, sphere } = raycastCream(state, from(1))!;
  assertAlmostEquals(distance, 0.49);
  assertEquals([strand, sphere], [2, 3]);
  assertEquals(raycastCream(state, from(1), { stuckOnly: true })?.sphere, 1);
  assertEquals(raycastCream(state, from(0.45))?.sphere, 1);
  assertEquals([raycastCream(state, from(1), { maxDistance: 0.48 }), raycastCream(state, from(-1))], [
    undefined,
    undefined,
  ]);
  assertEquals(getCreamBounds(createCream()), undefined);
});
