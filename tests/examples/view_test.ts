import { assertAlmostEquals, assertEquals } from "@std/assert";
import { orbitCamera, project } from "../../examples/draw/camera.ts";
import { addScaled, vec3 } from "../../examples/draw/math.ts";
import { createView } from "../../examples/playground/input/view.ts";

Deno.test("a zoom keeps what is under its focus in place, also at the limit, and without one keeps the target", () => {
  const home = { target: vec3(1, 2, 3), distance: 10, yaw: 0.4, pitch: 0.7 }, view = createView(home, () => {});
  const canvas = { x: 0, y: 0, width: 300, height: 400 }, camera = orbitCamera(home, canvas);
  const point = addScaled(addScaled(home.target, camera.right, 2), camera.up, -1), spot = project(camera, point)!;
  for (const factor of [0.5, 1e-6]) {
    view.zoom(factor, { ...canvas, x: spot.x / canvas.width, y: spot.y / canvas.height });
    const { x, y } = project(orbitCamera(view.orbit()!, canvas), point)!;
    assertAlmostEquals(Math.hypot(x - spot.x, y - spot.y), 0, 1e-6);
  }
  view.reset();
  view.zoom(0.5);
  assertEquals(view.orbit(), { ...home, distance: 5 });
});
