import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess } from "@std/assert";
import { hitLevel, orbitCamera, project, rayThrough } from "../../examples/draw/camera.ts";
import { hex } from "../../examples/draw/color.ts";
import { cross, dot, subtract, vec3 } from "../../examples/draw/math.ts";
import type { Pixels } from "../../examples/draw/pixels.ts";
import { type Model, renderModels } from "../../examples/draw/render.ts";
import { box, capsule, cylinder, plane, sphere } from "../../examples/draw/shapes.ts";

const SIZE = 64, viewport = { x: 0, y: 0, width: SIZE, height: SIZE };
const front = orbitCamera({ distance: 10, yaw: 0, pitch: 0 }, viewport);
const pixelAt = ({ data }: Pixels, x: number, y: number) => [...data.slice(4 * (SIZE * y + x)).subarray(0, 4)];
const alphasOf = ({ data }: Pixels) => data.filter((_, i) => i % 4 === 3);

Deno.test("rayThrough() undoes project()", () => {
  const camera = orbitCamera({ distance: 7, yaw: 1, pitch: 0.4 }, { x: 10, y: 20, width: 300, height: 500 });
  const { x, y } = project(camera, vec3(1, 0.5, -2))!, hit = hitLevel(rayThrough(camera, x, y), 0.5)!;
  assertAlmostEquals(Math.hypot(hit.x - 1, hit.z + 2), 0, 1e-12);
  assertEquals(project(front, vec3(0, 0, 11)), undefined);
});

Deno.test("the nearer model wins, in either order", () => {
  const near: Model = { mesh: sphere(1), pose: { position: vec3(0, 0, 2) }, color: hex(0xff0000), gloss: 0 };
  const far: Model = { mesh: box(4, 4, 1), color: hex(0x0000ff), gloss: 0 };
  for (const models of [[near, far], [far, near]]) {
    const [red, , blue] = pixelAt(renderModels(front, models), 32, 32);
    assert(red > 100 && blue === 0);
  }
});

Deno.test("a sphere covers its disc, with soft edges and no holes", () => {
  const alphas = alphasOf(renderModels(front, [{ mesh: sphere(2, 128) }]));
  const radius = front.focalLength * Math.tan(Math.asin(2 / 10));
  assertAlmostEquals(alphas.reduce((sum, alpha) => sum + alpha / 255, 0) / (Math.PI * radius * radius), 1, 0.01);
  assertGreater(alphas.filter((alpha) => alpha > 0 && alpha < 255).length, 3 * radius);
  alphas.forEach((alpha, i) => assert(alpha === 255 || Math.hypot(i % SIZE - 31.5, (i >> 6) - 31.5) > radius - 1));
});

Deno.test("a floor that passes behind the camera is drawn, and takes a shadow", () => {
  const camera = orbitCamera({ distance: 10, yaw: 0, pitch: 0.8 }, viewport);
  const models = [{ mesh: plane(999, 999), castsShadow: false }, {
    mesh: sphere(1),
    pose: { position: vec3(0, 3, 0) },
  }];
  const picture = renderModels(camera, models, { sun: vec3(0, 1, 0) });
  assert(alphasOf(picture).every((alpha) => alpha === 255));
  assertLess(pixelAt(picture, 32, 32)[0], 0.8 * pixelAt(picture, 5, 32)[0]);
});

Deno.test("every shape's normals agree with its winding", () => {
  for (
    const { positions, normals, indices } of [sphere(1), capsule(1, 2), cylinder(1, 2), box(1, 2, 3, 0.2), plane(1, 2)]
  ) {
    const at = (array: Float32Array, i: number) =>
      vec3(...array.slice(3 * indices[i]) as unknown as [number, number, number]);
    for (let i = 0; i < indices.length; i += 3) {
      const [a, b, c] = [i, i + 1, i + 2].map((corner) => at(positions, corner));
      assertGreater(dot(cross(subtract(b, a), subtract(c, a)), at(normals, i)), -1e-9);
    }
  }
});
