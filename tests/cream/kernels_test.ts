import { assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import { vec3 } from "../../_internal/vec3.ts";
import { loadKernel } from "../../_internal/wasm.ts";
import { KERNEL } from "../../cream/_solve/_kernel.generated.ts";
import {
  buildCreamMesh,
  buildStrandMesh,
  createCream,
  createCreamMesh,
  stepCream,
  updateCreamMeshInto,
} from "../../cream/mod.ts";
import { level, rope, run, worldOfRopes } from "./worlds.ts";

const nozzle = { position: vec3(0, 0.05, 0) };

function sprayOnField(meanwhile: () => void) {
  return run(createCream(), 0.4, { nozzle, colliders: [{ type: "sdf", distance: (_x, y) => (meanwhile(), y) }] });
}

Deno.test("a distance function may build meshes, and gets a clear error if it steps cream", () => {
  const other = rope(level(0)), expected = sprayOnField(() => {});
  let calls = 0;
  assertEquals(sprayOnField(() => calls++ % 20 === 0 && [buildStrandMesh(level(0)), buildCreamMesh(other)]), expected);
  assertThrows(() => sprayOnField(() => stepCream(other, { dt: 0.1 })), Error, "called from a distance function");
  assertEquals(sprayOnField(() => {}), expected);
});

Deno.test("the solver gives back the memory that 250 ropes in one place took", () => {
  const megabytes = () => loadKernel(KERNEL).memory.buffer.byteLength / 2 ** 20;
  stepCream(worldOfRopes(Array.from({ length: 250 }, () => level(0, 40))), { dt: 1 / 720 });
  assertGreater(megabytes(), 100);
  run(rope(level(0)), 5, {});
  assertLess(megabytes(), 1);
});

Deno.test("cream and its mesh name JSON when they have been through it", () => {
  const state = rope(level(0), { budget: 11 }), throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));
  assertThrows(() => buildCreamMesh(throughJson(state)), TypeError, "what JSON makes of a typed array");
  assertThrows(() => updateCreamMeshInto(throughJson(createCreamMesh(state)), state), TypeError, "JSON");
});
