import { assert, assertEquals, assertStrictEquals } from "@std/assert";
import * as fc from "fast-check";
import { createDustPockets, generateDust, generateDustPocket, stepDustPockets, type Vec3 } from "../../dust/mod.ts";

const AXES = ["x", "y", "z"] as const;
const startAt = (camera: Vec3) => stepDustPockets(createDustPockets({ pocketSize: 10, margin: 1 }), { camera }).state;

Deno.test("stepDustPockets() causes no churn while the camera wobbles on a corner", () => {
  const state = startAt({ x: -0.5, y: 0.5, z: 0 });
  for (let n = 0; n < 50; n++) {
    const stepped = stepDustPockets(state, { camera: { x: Math.sin(n), y: Math.cos(2 * n), z: Math.sin(3 * n) } });
    assertStrictEquals(stepped.state, state);
    assertEquals(stepped.events, []);
  }
});

Deno.test("stepDustPockets() swaps 4 pockets across a face, 6 across an edge, 7 across a corner and 8 in a teleport", () => {
  const state = startAt({ x: 5, y: 5, z: 5 });
  const cameras = [{ x: -2, y: 5, z: 5 }, { x: 12, y: -2, z: 5 }, { x: 12, y: 12, z: 12 }, { x: 1e12, y: 5, z: 5 }];
  assertEquals(
    cameras.map((camera) => stepDustPockets(state, { camera }).events.map(({ type }) => type[0]).join("")),
    [4, 6, 7, 8].map((count) => "r".repeat(count) + "a".repeat(count)),
  );
});

Deno.test("an engine that follows the events always holds the whole fade radius, even across a save", async () => {
  const part = fc.oneof(fc.integer({ min: -30, max: 30 }), fc.integer({ min: -300, max: 300 })).map((n) => n / 10);
  const property = fc.property(fc.array(fc.tuple(part, part, part), { minLength: 10 }), (moves) => {
    let state = createDustPockets({ pocketSize: 10, margin: 1 }), camera = { x: 0, y: 0, z: 0 };
    const slots: (Vec3 | undefined)[] = [];
    for (const [x, y, z] of moves) {
      camera = { x: camera.x + x, y: camera.y + y, z: camera.z + z };
      const stepped = stepDustPockets(state, { camera });
      assertEquals(stepDustPockets(JSON.parse(JSON.stringify(state)), { camera }), stepped);
      assertEquals(stepDustPockets(structuredClone(state), { camera }), stepped);
      for (const { type, pocket, slot } of stepped.events) {
        assertEquals(slots[slot], type === "add" ? undefined : pocket);
        slots[slot] = type === "add" ? pocket : undefined;
      }
      state = stepped.state;
      assertEquals(slots, [...state.pockets]);
      for (const axis of AXES) {
        const points = state.pockets.map((pocket) => 10 * pocket[axis]);
        assert(Math.min(...points) - 5 <= camera[axis] - state.fadeRadius + 1e-9);
        assert(Math.max(...points) + 5 >= camera[axis] + state.fadeRadius - 1e-9);
      }
    }
  });
  await fc.assert(property, { seed: 1 });
});

Deno.test("the slots hold the same specks, in the same order, as generateDust()", () => {
  const camera = { x: -13, y: 27, z: 4 }, options = { pocketSize: 10, density: 5 };
  const sizes = startAt(camera).pockets.flatMap((pocket) => [...generateDustPocket(pocket, options).sizes]);
  assertEquals(sizes, [...generateDust(camera, options).sizes]);
});
