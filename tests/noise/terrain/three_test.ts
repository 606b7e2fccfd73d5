import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertGreater,
  assertLess,
  assertRejects,
  assertThrows,
} from "@std/assert";
// @ts-types="@types/three"
import * as THREE from "three";
// @ts-types="@types/three/build/three.webgpu.d.ts"
import * as WEBGPU from "three/webgpu";
import { addCreamStrand, createCream, getCreamSpheres, stepCream } from "../../../cream/mod.ts";
import {
  buildTerrainMesh,
  generateTerrain,
  generateTerrainTile,
  getTerrainHeight,
  getTerrainWeights,
} from "../../../noise/mod.ts";
import { terrainTilesAround } from "../../../noise/mod.ts";
import { createEndlessTerrainObject, createTerrainObject, serveTerrainTiles } from "../../../noise/three.ts";
import { mountains } from "./maps.ts";

const WORLD = { seed: 1, resolution: 9, distance: 3000 };
const makeMap = () => generateTerrain(mountains(24, 15), { resolution: 24, seaLevel: 120 });

/** Two ends that pass copies to each other, as a page and its worker do. */
function createChannel() {
  const [page, worker] = [new EventTarget(), new EventTarget()],
    sendTo = (to: EventTarget) => (message: unknown) => {
      const data = structuredClone(message);
      queueMicrotask(() => to.dispatchEvent(new MessageEvent("message", { data })));
    };
  return [Object.assign(page, { postMessage: sendTo(worker) }), Object.assign(worker, { postMessage: sendTo(page) })];
}

function countDisposals(object: THREE.Object3D, counter = { geometries: 0, disposed: 0 }) {
  object.traverse((child) => {
    if (!(child instanceof THREE.Mesh)) return;
    counter.geometries++;
    child.geometry.addEventListener("dispose", () => counter.disposed++);
  });
  return counter;
}

Deno.test("createTerrainObject() blends its layers' colours by the weights, and frees what it made", () => {
  const terrain = makeMap(), black = new THREE.Color(0), { rock, snow } = getTerrainWeights(terrain, { snowLine: 500 });
  const layers = {
    rock: new THREE.Color("red"),
    snow: new THREE.Color("blue"),
    water: black,
    gravel: black,
    silt: black,
    grass: black,
  };
  const object = createTerrainObject(THREE, terrain, { layers, snowLine: 500 }),
    { array } = object.geometry.attributes.color;
  assertEquals([...array], [...rock].flatMap((share, i) => [share, 0, snow[i]]));
  assert(object.children[0].visible);
  const counter = countDisposals(object);
  object.update();
  countDisposals(object, counter);
  object.dispose();
  assertEquals(counter, { geometries: 4, disposed: 4 });
});

Deno.test("Updating a region gives the whole new mesh, at any stride and up to every edge", () => {
  for (const stride of [1, 2, 5]) {
    const terrain = makeMap(),
      object = createTerrainObject(THREE, terrain, { stride }),
      { position, normal } = object.geometry.attributes;
    for (let i = 0; i < terrain.heights.length; i++) {
      terrain.heights[i] += 900 + i;
      object.update({ left: i % 24, top: Math.floor(i / 24), width: 1, height: 1 });
      const { positions, normals } = buildTerrainMesh(terrain, { stride });
      assertEquals([position.array, normal.array], [positions, normals], `sample ${i} at a stride of ${stride}`);
    }
    assertGreater(object.geometry.boundingBox!.max.y, 1500);
    assertThrows(() => object.update({ left: 23, top: 0, width: 2, height: 1 }), RangeError, "region.width");
  }
});

Deno.test("Textures repeat in step across tiles far from the origin, in both forms of shading", () => {
  const grass = new THREE.DataTexture(new Uint8Array(4), 1, 1), look = { layers: { grass }, textureSize: 30 };
  const tileAt = (column: number) => generateTerrainTile({ ...WORLD, column, row: 0 });
  const [west, east] = [5e6, 5e6 + 1].map((column) => createTerrainObject(THREE, tileAt(column), look));
  const apart = west.geometry.attributes.terrainUv.getX(8) - east.geometry.attributes.terrainUv.getX(0);
  assertAlmostEquals(apart, Math.round(apart), 1e-4);
  assertEquals([grass.wrapS, west.position.x], [THREE.RepeatWrapping, 1024 * (5e6 + 0.5)]);
  const shader = { ...THREE.ShaderLib.standard, uniforms: {} as Record<string, { value: unknown }> };
  west.material.clone().onBeforeCompile(shader as never, undefined as never);
  assertEquals(Object.values(shader.uniforms), [{ value: grass }]);
  assert("colorNode" in createTerrainObject(WEBGPU, tileAt(5e6), look).material);
});

for (const hasWorker of [false, true]) {
  Deno.test(`Endless terrain follows a camera ${hasWorker ? "from a worker" : "by itself"}, and swaps its tiles all at once`, async () => {
    const [worker, scope] = createChannel(), camera = new THREE.PerspectiveCamera();
    serveTerrainTiles(scope);
    const land = createEndlessTerrainObject(THREE, { ...WORLD, worker: hasWorker ? worker : undefined });
    const centers = () => land.children.map(({ position }) => `${position.x} ${position.z}`).sort();
    const expected = (x: number) =>
      terrainTilesAround({ x, y: 0, z: 0 }, WORLD)
        .map(({ level, column, row }) => [column, row].map((index) => (index + 0.5) * 1024 * 2 ** level).join(" "))
        .sort();
    assertEquals(land.getHeight(0, 0), undefined);
    await land.load(camera);
    assertEquals(centers(), expected(0));
    assertEquals(
      land.getHeight(-30, 40),
      getTerrainHeight(generateTerrainTile({ ...WORLD, column: -1, row: 0 }), -30, 40),
    );

    // Moving the world under the camera is the same as moving the camera.
    const counter = countDisposals(land);
    Object.assign(land, { castShadow: true }).position.x = -2500;
    for (let frames = 0; centers().join() !== expected(2500).join(); frames++) {
      assertEquals(centers(), expected(0));
      assertLess(frames, 1000);
      await land.update(camera);
    }
    assert(land.children.every(({ castShadow }) => castShadow));
    const down = new THREE.Raycaster(new THREE.Vector3(10, 5000, 20), new THREE.Vector3(0, -1, 0));
    land.updateMatrixWorld();
    assertAlmostEquals(down.intersectObject(land).at(-1)!.point.y, land.getHeight(2510, 20)!, 1e-3);

    camera.position.z = 9000;
    const loading = land.load(camera);
    land.dispose();
    await loading;
    assertEquals([land.children.length, counter.disposed], [0, counter.geometries]);
  });
}

Deno.test("Endless terrain gives a collider for each tile in reach, and a rope across their corner lies on them", async () => {
  const land = createEndlessTerrainObject(THREE, WORLD);
  assertEquals(land.getColliders(0, 0, 5), []);
  await land.load(new THREE.PerspectiveCamera());
  assertEquals([0, 2.9, 3, 4, 5].map((radius) => land.getColliders(3, -4, radius).length), [1, 1, 2, 3, 4]);
  assertEquals(land.getColliders(0, 0, 1e6).length, land.children.length);
  assertThrows(() => land.getColliders(0, 0, -1), RangeError, "radius");
  assertThrows(() => land.getColliders(NaN, 0, 1), RangeError, "x");

  const points = [-2, -1, 0, 1, 2].map((x) => ({ x, y: land.getHeight(x, 0.5 - x)! + 0.3, z: 0.5 - x }));
  const rope = addCreamStrand(createCream({ radius: 0.05, stickiness: 0 }), points);
  const { state } = stepCream(rope, { dt: 1, colliders: land.getColliders(0, 0, 5) });
  for (const { position: { x, y, z } } of getCreamSpheres(state.strands[0])) {
    assertAlmostEquals(y - land.getHeight(x, z)!, 0.05, 0.03);
  }
});

Deno.test("Endless terrain refuses bad options at once, and reports a worker's failure", async () => {
  for (
    const options of [{ resolution: 8 }, { detail: -1 }, { rockAngle: 9 }, { worker: {} }, { layers: { rock: "red" } }]
  ) {
    assertThrows(() => createEndlessTerrainObject(THREE, options as never), Error, Object.keys(options)[0]);
  }
  const [worker] = createChannel(),
    land = createEndlessTerrainObject(THREE, { ...WORLD, worker }),
    camera = new THREE.PerspectiveCamera();
  const loading = land.load(camera);
  worker.dispatchEvent(new Event("error"));
  await assertRejects(() => loading, Error, "must call serveTerrainTiles(self)");
  assertThrows(() => land.update(camera), Error, "the worker failed");
});
