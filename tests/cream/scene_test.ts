import { WebIO } from "@gltf-transform/core";
import { assertAlmostEquals, assertEquals, assertGreater, assertLess } from "@std/assert";
import { validateBytes } from "gltf-validator";
import { buildCreamMesh, type Mesh } from "../../cream/mod.ts";
import { project } from "../../examples/draw/camera.ts";
import { makeFrame } from "../../examples/frame.ts";
import type { Frame, Pointer } from "../../examples/scene.ts";
import cake from "../../examples/scenes/cake.ts";
import crane from "../../examples/scenes/crane.ts";
import { CRANE } from "../../examples/scenes/crane/models.ts";
import scene from "../../examples/scenes/cream.ts";
import { assertClosed, assertSound, worstAgreement } from "./mesh_checks.ts";
import { segmentLengths, spheresOf } from "./worlds.ts";

const values = { radius: 10, stickiness: 1, starPoints: 5 };

function frameAt(time: number, pointer?: Pointer) {
  const parts = { values, seed: 0, time, dt: 1 / 60, width: 640, height: 360, pointer };
  return makeFrame(parts, scene.orbit) as Frame<typeof scene.parameters>;
}

async function play(seconds: number, pointer?: Pointer) {
  let state = await scene.init({ values, seed: 0, progress() {}, warn() {} });
  for (let frame = 1; frame <= 60 * seconds; frame++) state = scene.step!(state, frameAt(frame / 60, pointer));
  return state;
}

Deno.test("the cream scene writes a valid GLB, whose cream is closed and has normals that agree with its winding", async () => {
  const { "cream.glb": bytes } = await scene.files!(await play(scene.still!), frameAt(scene.still!));
  const { issues } = await validateBytes(bytes);
  assertEquals([issues.numErrors, issues.numWarnings], [0, 0], JSON.stringify(issues.messages.slice(0, 3)));

  const meshes = (await new WebIO().readBinary(bytes)).getRoot().listMeshes().map((mesh) => {
    const [primitive] = mesh.listPrimitives();
    const [positions, normals, uvs] = ["POSITION", "NORMAL", "TEXCOORD_0"]
      .map((name) => primitive.getAttribute(name)!.getArray());
    return { positions, normals, uvs, indices: primitive.getIndices()!.getArray() } as Mesh;
  });
  meshes.forEach(assertSound);
  const cream = meshes.at(-1)!;
  assertGreater(cream.indices.length / 3, 5000);
  assertClosed(cream);
  assertGreater(worstAgreement(cream), 0);
});

Deno.test("the cream scene sprays where the pointer is held, and not otherwise", async () => {
  const place = { x: 0.24, y: 0, z: 0.02 };
  const pointer = { ...project(frameAt(0).camera, place)!, pressed: false, released: false, cancelled: false, id: 0 };
  assertEquals((await play(0.5, { ...pointer, held: false })).cream.strands, []);
  const { position } = spheresOf((await play(2.5, { ...pointer, held: true })).cream).findLast((s) => s.stuck)!;
  assertLess(Math.hypot(position.x - place.x, position.z - place.z), 0.06);
});

Deno.test("the cake scene serves a slice with its share of the cream, and the spoon eats", async () => {
  const values = { tool: "spoon", radius: 9 } as const;
  const frame = (time: number, pointer?: Pointer) =>
    makeFrame({ values, seed: 0, time, dt: 1 / 30, width: 640, height: 360, pointer }, cake.orbit) as never;
  let state = await cake.init({ values, seed: 0, progress() {}, warn() {} });
  for (let i = 1; i <= 30 * cake.still!; i++) state = cake.step!(state, frame(i / 30));
  const spheres = spheresOf(state.cream);
  assertEquals(spheres.filter(({ stuck }) => !stuck), []);
  assertGreater(spheres.filter(({ collider }) => collider === "slice").length, 20);
  assertClosed(buildCreamMesh(state.cream));

  const { camera } = frame(0) as Frame, place = project(camera, spheres[10].position)!;
  const pointer = { ...place, id: 0, held: true, pressed: true, released: false, cancelled: false };
  assertLess(spheresOf(cake.step!(state, frame(13, pointer)).cream).length, spheres.length);
});

Deno.test("the crane scene lifts its crate on a rope that keeps its length, and sets it down again", async () => {
  const values = { mass: 20_000 };
  let state = await crane.init({ values, seed: 0, progress() {}, warn() {} });
  const heights = Array.from({ length: 17 * 30 }, (_, i) => {
    const parts = { values, seed: 0, time: i / 30, dt: 1 / 30, width: 640, height: 360 };
    state = crane.step!(state, makeFrame(parts, crane.orbit) as never);
    assertLess(segmentLengths(state.rope).reduce((a, b) => a + b), 1.005 * state.controls.length);
    return state.rope.loads[0].position.y;
  });
  assertGreater(Math.max(...heights), 3.8);
  assertAlmostEquals(heights.at(-1)!, CRANE.crate + CRANE.sling, 0.01);
});
