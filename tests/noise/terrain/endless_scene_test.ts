import { assertEquals, assertGreater, assertLess } from "@std/assert";
import { length, subtract } from "../../../examples/draw/math.ts";
import scene from "../../../examples/scenes/endless.ts";
import { findRoute, placeOnRoute } from "../../../examples/scenes/endless/route.ts";

Deno.test("The endless scene's route runs from high ground to the sea, and the flight turns back smoothly", () => {
  const route = findRoute({ seed: 0, size: 768, resolution: 97 }, () => {});
  assertGreater(route[0].y, 400);
  assertLess(route.at(-1)!.y, 10);
  for (let flown = 0; flown < 300 * route.length; flown += 10) {
    const [now, next] = [flown, flown + 10].map((metres) => placeOnRoute(route, metres));
    assertLess(length(subtract(next.position, now.position)), 10.1);
    assertGreater(Math.cos(next.yaw - now.yaw), Math.cos(0.1));
  }
});

Deno.test("The endless scene's progress rises with its first tiles, and ends without a step, as when paused", () => {
  const progressWith = (count: number) =>
    scene.background!.progress!({ wanted: [{}, {}], made: { size: count }, shown: [] } as never, {} as never);
  assertGreater(progressWith(1)!, progressWith(0)!);
  assertEquals(progressWith(2), undefined);
});
