import { assert, assertEquals, assertStrictEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
// @ts-types="@types/three"
import * as THREE from "three";
import { type BatchItem, buildBatch, createLooks, getLook, setLooksInto, updateBatchInto } from "../../tint/mod.ts";
import { assertFacesOutward, POSES, TETRAHEDRON, TRIANGLE } from "./meshes.ts";
import { assertAllClose, ORIGIN, SEEDED, upload } from "./support.ts";

const MIRROR = { x: -1, y: 1, z: 1 };

function row(count: number): BatchItem[] {
  return Array.from({ length: count }, (_, x) => ({ mesh: TRIANGLE, position: { x, y: 0, z: 0 } }));
}

Deno.test("buildBatch() lays items end to end, with a range for each", () => {
  const batch = buildBatch([TRIANGLE, { positions: [] }, TETRAHEDRON].map((mesh) => ({ mesh, position: ORIGIN })));
  assertEquals(batch.ranges.map(({ vertices }) => [vertices.start, vertices.count]), [[0, 3], [3, 0], [3, 12]]);
  assertEquals(batch.ranges[2].indices, { start: 3, count: 12 });
  assertEquals([...batch.indices], Array.from({ length: 15 }, (_, i) => i));
  assertEquals(batch.uvs.slice(6), TETRAHEDRON.uvs);
  assertEquals([batch.changedVertices, batch.changedIndices], [[{ start: 0, count: 15 }], [{ start: 0, count: 15 }]]);
});

Deno.test("buildBatch() of nothing is an empty mesh", () => {
  const { positions, indices, ranges, changedVertices } = buildBatch([]);
  assertEquals([positions.length, indices.length, ranges, changedVertices], [0, 0, [], []]);
});

Deno.test("buildBatch() keeps faces outward and normals true under mirroring and uneven scale", async () => {
  const property = fc.property(
    POSES,
    (pose) => assertFacesOutward(buildBatch([{ mesh: TETRAHEDRON, ...pose }]), pose.position),
  );
  await fc.assert(property, SEEDED);
  assertFacesOutward(buildBatch([{ mesh: TETRAHEDRON, position: ORIGIN, scale: -2 }]), ORIGIN);
});

Deno.test("buildBatch() keeps normals true at tiny and huge scales", () => {
  for (const size of [1e-30, 1e-6, 1e14]) {
    const scale = { x: -size, y: 2 * size, z: 3 * size };
    assertFacesOutward(buildBatch([{ mesh: TETRAHEDRON, position: ORIGIN, scale }]), ORIGIN);
  }
});

Deno.test("buildBatch() agrees with three.js on its own vectors, and on a sheared world matrix", async () => {
  const geometry = new THREE.SphereGeometry(1, 5, 4), { position, normal } = geometry.attributes;
  const mesh = { positions: position.array, normals: normal.array, indices: geometry.index!.array };
  await fc.assert(
    fc.property(fc.tuple(POSES, POSES), (poses) => {
      const [parent, child] = poses.map(({ position, rotation, scale }) => {
        const object = new THREE.Object3D();
        object.position.copy(position);
        object.quaternion.copy(rotation).normalize();
        object.scale.copy(scale);
        return object;
      });
      parent.add(child).updateMatrixWorld();
      const byPose = buildBatch([{
        mesh,
        position: parent.position,
        rotation: parent.quaternion,
        scale: parent.scale,
      }]);
      const byMatrix = buildBatch([{ mesh, matrix: child.matrixWorld.elements }]);
      for (const [batch, object] of [[byPose, parent], [byMatrix, child]] as const) {
        const { attributes } = geometry.clone().applyMatrix4(object.matrixWorld);
        assertAllClose(batch.positions, attributes.position.array, 1e-5);
        assertAllClose(batch.normals, attributes.normal.array, 1e-5);
      }
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

Deno.test("buildBatch() keeps unit normals on an item scaled flat or to nothing", () => {
  const flat = buildBatch([{ mesh: TETRAHEDRON, position: ORIGIN, scale: { x: 1, y: 0, z: 1 } }]);
  assert(flat.normals.every((part, i) => Math.abs(part) === (i % 3 === 1 ? 1 : 0)));
  for (const scale of [0, { x: 0, y: 1, z: 1 }]) {
    assertEquals([...buildBatch([{ mesh: TRIANGLE, position: ORIGIN, scale }]).normals], [0, 0, 1, 0, 0, 1, 0, 0, 1]);
  }
});

Deno.test("buildBatch() widens indices past 65,535 vertices", () => {
  const full = row(21845);
  assert(buildBatch(full).indices instanceof Uint16Array);
  assertEquals(buildBatch(full).indices.at(-1), 65534);
  const { indices } = buildBatch([{ mesh: { positions: [0, 0, 0], indices: [] }, position: ORIGIN }, ...full]);
  assert(indices instanceof Uint32Array);
  assertEquals(buildBatch(row(21846)).indices.at(-1), 65537);
});

Deno.test("buildBatch() gives missing attributes their defaults", () => {
  const batch = buildBatch([{ mesh: { positions: TETRAHEDRON.positions }, position: ORIGIN }]);
  assertFacesOutward(batch, ORIGIN);
  assertEquals(batch.indices, TETRAHEDRON.indices);
  assertEquals([batch.uvs, batch.colors, batch.looks], [
    new Float32Array(24),
    new Float32Array(36).fill(1),
    createLooks(12),
  ]);
});

Deno.test("buildBatch() weighs missing normals by area, and points a lone vertex up", () => {
  // A face of area 1.5 toward +z and one of area 2 toward +x share vertices 0 and 2.
  const mesh = { positions: [0, 0, 0, 3, 0, 0, 0, 1, 0, 0, 0, 4, 9, 9, 9], indices: [0, 1, 2, 0, 2, 3] };
  const { normals } = buildBatch([{ mesh, position: ORIGIN }]);
  assertAllClose(normals, [0.8, 0, 0.6, 0, 0, 1, 0.8, 0, 0.6, 1, 0, 0, 0, 1, 0], 1e-7);
});

Deno.test("buildBatch() sets an item's channels over its mesh's own looks", () => {
  const mesh = { ...TRIANGLE, looks: createLooks(3, { tint: 1, shininess: 0.5 }), colors: Array(9).fill(0.25) };
  const batch = buildBatch([{ mesh, position: ORIGIN }, { mesh, position: ORIGIN, look: { tint: 9, heat: 1 } }]);
  assertEquals(getLook(batch.looks, 2), { heat: 0, damage: 0, tint: 1, shininess: 0.5 });
  assertEquals(getLook(batch.looks, 3), { heat: 1, damage: 0, tint: 9, shininess: 0.5 });
  assertEquals(batch.colors, new Float32Array(18).fill(0.25));
  assertEquals(buildBatch([{ mesh: batch, position: ORIGIN }]).looks, batch.looks);
});

Deno.test("buildBatch() names the item and the attribute that is wrong", () => {
  const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  const cases: [object, typeof RangeError, string][] = [
    [{ mesh: undefined }, TypeError, "items[1].mesh must be an object"],
    [{ mesh: {} }, TypeError, "items[1].mesh.positions must be an array of numbers, received undefined"],
    [{ mesh: { positions: [0, 0] } }, RangeError, "positions.length must be a multiple of 3"],
    [{ mesh: { positions: [0, 0, 0] } }, RangeError, "a multiple of 9 when there are no indices"],
    [{ mesh: { ...TRIANGLE, normals: [0, 0, 1] } }, RangeError, "items[1].mesh.normals.length must be 9"],
    [{ mesh: { ...TRIANGLE, uvs: [0, 0, 0, NaN, 0, 0] } }, RangeError, "items[1].mesh.uvs[3]"],
    [{ mesh: { ...TRIANGLE, indices: [0, 1, 3] } }, RangeError, "indices[2] must be a whole number below"],
    [{ mesh: { ...TRIANGLE, colors: new Uint8Array(9) } }, TypeError, "items[1].mesh.colors must be floats"],
    [{ mesh: { ...TRIANGLE, uvs: new Uint16Array(6) } }, TypeError, "items[1].mesh.uvs must be floats"],
    [{ mesh: { ...TRIANGLE, looks: new Uint8Array(12) } }, TypeError, "items[1].mesh.looks must be floats"],
    [{ position: undefined }, TypeError, "items[1].position must be an object"],
    [{ rotation: new THREE.Euler() }, TypeError, "items[1].rotation.w must be a number"],
    [{ look: { tint: 256 } }, RangeError, "items[1].look.tint"],
    [{ matrix: identity }, TypeError, "items[1].matrix must be left out beside a position"],
    [{ position: undefined, matrix: [1] }, RangeError, "items[1].matrix.length must be 16"],
    [{ position: undefined, matrix: identity.with(3, 5) }, RangeError, "matrix[3] must be 0, as in a column-major"],
  ];
  for (const [fields, type, text] of cases) {
    assertThrows(() => buildBatch([...row(1), { ...row(1)[0], ...fields }]), type, text);
  }
});

Deno.test("buildBatch() refuses sizes past its limits", () => {
  const many = (mesh: BatchItem["mesh"]) => () => buildBatch(Array(10_000).fill({ mesh, position: ORIGIN }));
  assertThrows(many({ positions: new Float32Array(9000) }), RangeError, "vertices must be at most 16777216");
  assertThrows(many({ ...TRIANGLE, indices: new Uint8Array(9000) }), RangeError, "indices must be at most 67108864");
  assertThrows(many({ positions: Array(3 * 2 ** 25) }), RangeError, "positions.length must be at most");
  assertThrows(() => buildBatch(Array(2 ** 20 + 1)), RangeError, "items.length must be at most 1048576");
});

Deno.test("updateBatchInto() reports joined, ordered ranges, and indices only when they flip", () => {
  const batch = buildBatch(row(6));
  const moves = [4, 1, 2, 4].map((index) => ({
    index,
    mesh: TRIANGLE,
    position: ORIGIN,
    scale: index === 2 ? MIRROR : 1,
  }));
  assertStrictEquals(updateBatchInto(batch, moves), batch);
  assertEquals(batch.changedVertices, [{ start: 3, count: 6 }, { start: 12, count: 3 }]);
  assertEquals(batch.changedIndices, [{ start: 6, count: 3 }]);
  updateBatchInto(batch, []);
  assertEquals([batch.changedVertices, batch.changedIndices], [[], []]);
});

Deno.test("updateBatchInto() keeps what was painted", () => {
  const batch = buildBatch(row(1));
  setLooksInto(batch.looks, { damage: 0.5 });
  updateBatchInto(batch, [{ index: 0, mesh: { ...TRIANGLE, looks: createLooks(3) }, position: ORIGIN }]);
  assertEquals(batch.looks, createLooks(3, { damage: 0.5 }));
});

Deno.test("uploading only what updateBatchInto() reports matches a fresh build, through a structured clone too", async () => {
  const frames = fc.array(fc.array(fc.tuple(fc.nat(5), POSES), { maxLength: 4 }), { maxLength: 4 });
  await fc.assert(
    fc.property(frames, (frames) => {
      const items: BatchItem[] = Array(6).fill({ mesh: TETRAHEDRON, position: ORIGIN });
      let batch = buildBatch(items);
      const { positions, normals, indices } = structuredClone(batch);
      for (const frame of frames) {
        const moves = frame.map(([index, pose]) => ({ index, mesh: TETRAHEDRON, ...pose }));
        for (const move of moves) items[move.index] = move;
        batch = updateBatchInto(structuredClone(batch), moves);
        upload(positions, batch.positions, batch.changedVertices, 3);
        upload(normals, batch.normals, batch.changedVertices, 3);
        upload(indices, batch.indices, batch.changedIndices, 1);
      }
      const fresh = buildBatch(items);
      assertEquals([positions, normals, indices], [fresh.positions, fresh.normals, fresh.indices]);
    }),
    SEEDED,
  );
});

Deno.test("updateBatchInto() changes nothing when a later move is wrong", () => {
  const batch = buildBatch(row(2)), good = { index: 1, mesh: TRIANGLE, position: ORIGIN };
  assertThrows(() => updateBatchInto(batch, [good, { ...good, index: 2 }]), RangeError, "moves[1].index");
  assertThrows(
    () => updateBatchInto(batch, [good, { ...good, mesh: TETRAHEDRON }]),
    RangeError,
    "moves[1].mesh must be 3",
  );
  assertThrows(() => updateBatchInto({ ...batch, version: 2 as 1 }, [good]), RangeError, "out.version must be 1");
  assertThrows(() => updateBatchInto(JSON.parse(JSON.stringify(batch)), [good]), TypeError, "out.positions");
  assertEquals(batch, buildBatch(row(2)));
});
