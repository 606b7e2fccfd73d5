// What the three.js adapter does without a renderer. `tests/browser/three.browser.ts` draws with it.

import { assert, assertAlmostEquals, assertEquals, assertGreater, assertThrows } from "@std/assert";
// @ts-types="@types/three"
import * as THREE from "three";
import { createCream, getCreamSpheres, stepCream } from "../../cream/mod.ts";
import { createCreamObject, createObjectCollider, createStrandObject } from "../../cream/three.ts";

const DOWN = new THREE.Vector3(0, -1, 0);
const versionOf = ({ geometry }: THREE.Mesh) => (geometry.attributes.position as THREE.BufferAttribute).version;

Deno.test("cream lands on a scaled part of a model, rides with it, and is found there by a ray with no upload", () => {
  const tray = new THREE.Mesh(new THREE.BoxGeometry(1, 1, 1)), model = new THREE.Group().add(tray);
  tray.position.y = 0.25;
  model.scale.set(0.4, 0.2, 0.4);
  new THREE.Group().add(model).position.set(5, 1, 0);
  const colliders = [createObjectCollider(THREE, model)], top = 1 + 0.2 * 0.75;

  let cream = createCream({ budget: 300 });
  const object = createCreamObject(THREE, cream);
  for (let frame = 0; frame < 120; frame++) {
    const nozzle = { position: { x: 5.1, y: top + 0.05, z: 0 }, spraying: frame < 30 };
    object.update(cream = stepCream(cream, { dt: 1 / 60, nozzle, colliders }).state);
  }
  const spheres = () => cream.strands.flatMap((strand) => getCreamSpheres(strand)).map(({ position }) => position);
  assertAlmostEquals(Math.min(...spheres().map(({ y }) => y)), top + cream.settings.radius, 0.002);

  const version = versionOf(object);
  model.position.z = 30;
  model.rotation.y = Math.PI / 2;
  object.update(cream = stepCream(cream, { dt: 1, colliders }).state);
  const { x, y, z } = spheres()[2];
  assertAlmostEquals(z, 30 - 0.1, 0.05);
  const [hit] = new THREE.Raycaster(new THREE.Vector3(x, 9, z), DOWN).intersectObject(object);
  assertAlmostEquals(hit.point.y, y, 0.05);
  assertEquals(versionOf(object), version);
});

Deno.test("a collider has every instance, and only the triangles in a geometry's draw range", () => {
  const posts = new THREE.InstancedMesh(new THREE.BoxGeometry().toNonIndexed(), undefined, 3);
  for (const i of [0, 1, 2]) posts.setMatrixAt(i, new THREE.Matrix4().makeTranslation(10 * i, 0, 0));
  posts.geometry.setDrawRange(6, 12);
  const collider = createObjectCollider(THREE, new THREE.Group().add(posts, new THREE.PointLight()), { id: 7 });
  assert(collider.type === "mesh");
  assertEquals([collider.id, collider.mesh.indices.length, collider.mesh.boxes[3]], [7, 36, 20.5]);
});

Deno.test("a skinned model that has not been drawn yet collides at its own size, and the collider is plain data", () => {
  const geometry = new THREE.BoxGeometry(2, 2, 2), bone = new THREE.Bone(), { count } = geometry.attributes.position;
  geometry.setAttribute("skinIndex", new THREE.BufferAttribute(new Uint16Array(4 * count), 4));
  geometry.setAttribute("skinWeight", new THREE.BufferAttribute(new Float32Array(4 * count).fill(0.25), 4));
  const body = new THREE.SkinnedMesh(geometry).add(bone), model = new THREE.Group().add(body);
  body.bind(new THREE.Skeleton([bone]));
  bone.position.y = 2;
  model.scale.setScalar(0.25);
  model.position.x = 7;
  const collider = structuredClone(createObjectCollider(THREE, model));
  assert(collider.type === "mesh");
  assertEquals([...collider.mesh.boxes.subarray(0, 6)], [-0.25, 0.25, -0.25, 0.25, 0.75, 0.25]);
  assertEquals(collider.pose, { position: { x: 7, y: 0, z: 0 }, rotation: { x: 0, y: 0, z: 0, w: 1 } });
});

Deno.test("the joints are worked out again only when a collider has moved", () => {
  const plate = new THREE.Mesh(new THREE.BoxGeometry()), colliders = [createObjectCollider(THREE, plate)];
  const step = (cream = createCream()) => stepCream(cream, { dt: 0.1, colliders }).state;
  const cream = step(), object = createCreamObject(THREE, cream), { skeleton } = object as unknown as THREE.SkinnedMesh;
  const versionAfter = (
    state: typeof cream,
  ) => (object.update(state), skeleton.update(), skeleton.boneTexture!.version);
  skeleton.computeBoneTexture();
  const first = versionAfter(cream);
  assertEquals(versionAfter(step(cream)), first);
  plate.position.x = 1;
  assertGreater(versionAfter(step(cream)), first);
});

Deno.test("a strand follows its points, of any number, and uploads nothing while they stay", () => {
  const material = new THREE.MeshLambertMaterial({ color: "red" }), line = [0, 0, 0, 1, 0, 0];
  const strand = createStrandObject(THREE, line, { material, subdivisions: 4 }), { geometry } = strand;
  assert(strand.material !== material && strand.material.color.equals(material.color));
  strand.update(line);
  assertEquals(versionOf(strand), 0);
  strand.update([0, 0, 0, 2, 0, 0]);
  assertEquals([strand.geometry === geometry, versionOf(strand)], [true, 1]);
  strand.update([0, 0, 0, 2, 0, 0, 4, 0, 0, 6, 0, 0]);
  assertAlmostEquals(
    new THREE.Raycaster(new THREE.Vector3(5, 1, 0.001), DOWN).intersectObject(strand)[0].distance,
    1,
    0.011,
  );
});

Deno.test("the adapter names what is wrong", () => {
  const object = createCreamObject(THREE, createCream({ budget: 10 }));
  assertThrows(() => object.update(createCream({ budget: 20 })), RangeError, "budget must be 10");
  assertThrows(
    () => createObjectCollider(THREE, new THREE.Group()),
    RangeError,
    "triangles in object must be at least 1",
  );
  const batch = new THREE.BatchedMesh(1, 24, 36);
  batch.addInstance(batch.addGeometry(new THREE.BoxGeometry()));
  assertThrows(() => createObjectCollider(THREE, batch), RangeError, "another kind than BatchedMesh");
  assertThrows(() => createObjectCollider(THREE, new THREE.BoxGeometry() as never), TypeError, "a three.js Object3D");
});
