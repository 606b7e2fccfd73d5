// What the three.js adapter does without a renderer. `tests/browser/three.browser.ts` draws with it.

import { assert, assertAlmostEquals, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
// @ts-types="@types/three"
import * as THREE from "three";
// @ts-types="@types/three/build/three.webgpu.d.ts"
import * as NODES from "three/webgpu";
import { buildBatch, buildInstances, paintBatchInto, setLooksInto, updateBatchInto } from "../../tint/mod.ts";
import { createBatchObject, createInstancesObject, createLookMaterial, geometryToMesh } from "../../tint/three.ts";

const at = (x: number, y = 0) => ({ x, y, z: 0 });
const mesh = geometryToMesh(new THREE.BoxGeometry());
const row = () => buildBatch([0, 10, 20].map((x) => ({ mesh, position: at(x) })));
const rangesOf = ({ geometry }: THREE.Mesh, name: string) =>
  (geometry.attributes[name] as THREE.BufferAttribute).updateRanges;

function compile(material: THREE.Material, source = THREE.ShaderLib.standard) {
  const shader = { ...source, uniforms: {} };
  material.onBeforeCompile(shader as never, undefined as never);
  return shader;
}

Deno.test("geometryToMesh() unpacks interleaved and quantised attributes", () => {
  const buffer = new THREE.InterleavedBuffer(Float32Array.of(1, 2, 3, 9, 4, 5, 6, 9, 7, 8, 9, 9), 4);
  const geometry = new THREE.BufferGeometry()
    .setAttribute("position", new THREE.InterleavedBufferAttribute(buffer, 3, 0))
    .setAttribute("color", new THREE.BufferAttribute(new Uint8Array(12).fill(255, 0, 4), 4, true));
  const { positions, colors, indices } = geometryToMesh(geometry);
  assertEquals([positions, colors, indices], [
    Float32Array.of(1, 2, 3, 4, 5, 6, 7, 8, 9),
    Float32Array.of(1, 1, 1, 0, 0, 0, 0, 0, 0),
    undefined,
  ]);
});

Deno.test("a batch object uploads the items that were painted or moved, in update() or on the batch itself", () => {
  const batch = row(), object = createBatchObject(THREE, batch);
  object.update();
  assertEquals(Object.values(object.geometry.attributes).map((it) => (it as THREE.BufferAttribute).version), [
    0,
    0,
    0,
    0,
    0,
  ]);
  paintBatchInto(batch, { center: at(10), radius: 2, color: { r: 1, g: 0, b: 0 } });
  updateBatchInto(batch, [{ index: 0, mesh, position: at(-5) }]);
  object.update([{ index: 2, mesh, position: at(20, 7) }]);
  assertEquals(rangesOf(object, "color"), [{ start: 72, count: 72 }]);
  assertEquals(rangesOf(object, "position"), [{ start: 0, count: 72 }, { start: 144, count: 72 }]);
});

Deno.test("a ray finds an item where it has moved to, far outside the first bounds", () => {
  const crates = createBatchObject(THREE, row());
  const rocks = createInstancesObject(THREE, buildInstances([{ position: at(0) }]), new THREE.BoxGeometry());
  const ray = new THREE.Raycaster(new THREE.Vector3(500.1, 300.2, 9), new THREE.Vector3(0, 0, -1));
  assertEquals(ray.intersectObjects([crates, rocks]), []);
  crates.update([{ index: 1, mesh, position: at(500, 300) }]);
  rocks.update([{ index: 0, position: at(500, 300) }]);
  for (const object of [crates, rocks]) assertAlmostEquals(ray.intersectObject(object)[0].distance, 8.5);
});

Deno.test("an object that is never drawn does not gather ranges for ever", () => {
  const batch = row(), object = createBatchObject(THREE, batch);
  for (let frame = 0; frame < 1000; frame++) {
    setLooksInto(batch.looks, { tint: frame % 200 }, { span: batch.ranges[1].vertices });
    object.update();
  }
  assert(rangesOf(object, "look").length <= 256);
  assertEquals(rangesOf(object, "look")[0], { start: 0, count: 4 * 72 });
});

Deno.test("a look material leaves the given one alone, and keeps its hook and that of looks through clones", () => {
  const given = new THREE.MeshPhongMaterial({ shininess: 7 });
  given.onBeforeCompile = (shader) => void (shader.vertexShader += "// mine");
  const clone = createLookMaterial(THREE, { material: given }).clone().clone();
  assertEquals(clone.shininess, 7);
  for (const text of ["passLook();", "// mine"]) {
    assertStringIncludes(compile(clone, THREE.ShaderLib.phong).vertexShader, text);
  }
  assert(!compile(given, THREE.ShaderLib.phong).vertexShader.includes("passLook"));
});

Deno.test("materials with different palettes do not share a program", () => {
  const keyOf = (r: number) => createLookMaterial(NODES, { palette: [{ r, g: 0, b: 0 }] }).customProgramCacheKey();
  assertEquals([keyOf(1) === keyOf(1), keyOf(1) === keyOf(0.5)], [true, false]);
});

Deno.test("dispose() frees what the object made, and not the user's geometry or material", () => {
  const geometry = new THREE.BoxGeometry(), material = new THREE.MeshStandardMaterial(), freed: string[] = [];
  const object = createInstancesObject(THREE, buildInstances([]), geometry, { material });
  const parts = { geometry, material, copy: object.geometry, look: object.material, object };
  for (const [name, part] of Object.entries(parts)) {
    (part as THREE.Material).addEventListener("dispose", () => freed.push(name));
  }
  const scene = new THREE.Scene().add(object);
  object.dispose();
  assertEquals([freed.sort(), scene.children], [["copy", "look", "object"], []]);
});

Deno.test("the adapter names what is wrong", () => {
  const box = new THREE.BoxGeometry(), mirrored = { index: 0, position: at(0), scale: -1 };
  assertThrows(() => createBatchObject(row() as never, row()), TypeError, "THREE must be all of three.js");
  assertThrows(() => createBatchObject(THREE, JSON.parse(JSON.stringify(row()))), TypeError, "JSON");
  assertThrows(() => createLookMaterial(THREE, { material: new THREE.MeshBasicMaterial() }), TypeError, "a lit one");
  assertThrows(() => geometryToMesh(new THREE.Mesh() as never), TypeError, "a three.js BufferGeometry");
  assertThrows(
    () => createInstancesObject(THREE, buildInstances([mirrored]), box),
    RangeError,
    "instance 0 is mirrored",
  );
  const instances = buildInstances([{ position: at(1) }]), object = createInstancesObject(THREE, instances, box);
  assertThrows(() => object.update([mirrored]), RangeError, "moves[0] is mirrored");
  assertEquals(instances.positions[0], 1);
  assertThrows(
    () => Reflect.apply(object.onBeforeRender, object, [{ isWebGPURenderer: true }]),
    TypeError,
    "three/webgpu",
  );
});
