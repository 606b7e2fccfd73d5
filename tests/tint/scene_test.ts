import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess } from "@std/assert";
import { cross, dot, subtract } from "../../_internal/vec3.ts";
import { orbitCamera, project } from "../../examples/draw/camera.ts";
import { toLinear } from "../../examples/draw/color.ts";
import type { Pointer } from "../../examples/scene.ts";
import scene from "../../examples/scenes/props.ts";
import { buildBarrel, buildCrate } from "../../examples/scenes/props/meshes.ts";
import { batchToModel } from "../../examples/scenes/props/model.ts";
import { buildBatch, lookToSurface, packLooks } from "../../tint/mod.ts";
import { vectorAt } from "./meshes.ts";
import { ORIGIN } from "./support.ts";

const values = { strength: 0.5, fuse: 0.4, halfLife: 0.7 };
const camera = orbitCamera(scene.orbit!, { x: 0, y: 0, width: 640, height: 360 });
const START = { values, seed: 0, progress() {}, warn() {} };
const RESTING = { id: 0, held: false, pressed: false, cancelled: false };
type Yard = Awaited<ReturnType<typeof scene.init>>;

function play(yard: Yard, seconds: number, pointer?: Pick<Pointer, "x" | "y" | "released">): Yard {
  for (let frame = 0; frame < 20 * seconds; frame++) {
    const now = pointer && { ...RESTING, ...pointer, released: pointer.released && frame === 0 };
    yard = scene.step!(yard, { values, seed: 0, time: 0, dt: 1 / 20, width: 640, height: 360, camera, pointer: now });
  }
  return yard;
}

function mostOf(looks: Float32Array, channel: number): number {
  return looks.reduce((most, value, i) => i % 4 === channel ? Math.max(most, value) : most, 0);
}

Deno.test("the props scene sets off every barrel by itself, scorches, cools and comes to rest", async () => {
  const { props, blasts, batch } = play(await scene.init(START), 13);
  assert(props.every(({ explosive }, i) => !explosive || blasts.damage[i] === 1));
  assert(props.every(({ velocity }) => !velocity));
  assertLess(mostOf(batch.looks, 0), 0.05);
  assertEquals(mostOf(batch.looks, 1), 1);
});

Deno.test("the props scene waits for the pointer, and sets off the barrel under it", async () => {
  const yard = await scene.init(START), target = yard.props.findLastIndex(({ explosive }) => explosive);
  const { x, y } = project(camera, yard.props[target].position)!, pointer = { x, y };
  const waited = play(yard, 5, { ...pointer, released: false });
  assertEquals(mostOf(waited.batch.looks, 0), 0);
  assertEquals(play(waited, 0.6, { ...pointer, released: true }).explosions.map(({ prop }) => prop), [target]);
});

Deno.test("the props scene drops a grenade on the yard, and nothing in the sky", async () => {
  const click = async (at: { x: number; y: number }) =>
    play(await scene.init(START), 0.05, { x: at.x, y: at.y, released: true }).explosions;
  assertEquals((await click(project(camera, { x: 0, y: 0.4, z: 4 })!)).map(({ prop }) => prop), [null]);
  assertEquals(await click({ x: 320, y: 0 }), []);
});

Deno.test("the props scene restocks the yard once it is spent", async () => {
  const spent = play(await scene.init(START), 12);
  assertLess(play(spent, 3).blasts.time, 3);
});

Deno.test("the crate and the barrel are wound as their normals point", () => {
  const { positions, normals, indices } = buildBatch(
    [buildCrate(), buildBarrel()].map((mesh) => ({ mesh, position: ORIGIN })),
  );
  for (let i = 0; i < indices.length; i += 3) {
    const face = [...indices.subarray(i, i + 3)], [a, b, c] = face.map((index) => vectorAt(positions, index));
    const out = cross(subtract(b, a), subtract(c, a));
    assertGreater(face.reduce((sum, index) => sum + dot(out, vectorAt(normals, index)), 0), -1e-9);
  }
});

Deno.test("the scene's colours are those of lookToSurface()", () => {
  const look = { damage: 0.2, tint: 90 }, batch = buildBatch([{ mesh: buildCrate(), position: ORIGIN, look }]);
  const [r, g, b] = batch.colors, { colors } = batchToModel(batch, packLooks(batch.looks).bytes);
  Object.values(lookToSurface(look, { baseColor: { r, g, b } }).color)
    .forEach((expected, part) => assertAlmostEquals(toLinear(colors![part]), expected, 0.003));
});
