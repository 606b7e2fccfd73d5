import { assertEquals, assertStrictEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { addScaled, normalize, scale } from "../../_internal/vec3.ts";
import {
  buildBatch,
  buildInstances,
  getLook,
  type InstanceItem,
  paintLooks,
  updateInstancesInto,
} from "../../tint/mod.ts";
import { POSES, TETRAHEDRON, vectorAt } from "./meshes.ts";
import { assertAllClose, ORIGIN, SEEDED, upload } from "./support.ts";

function row(scales: number[]): InstanceItem[] {
  return scales.map((scale, x) => ({ position: { x, y: 0, z: 0 }, scale, look: { tint: x } }));
}

Deno.test("an instance's matrices place a mesh just as merging does", async () => {
  await fc.assert(
    fc.property(POSES, (pose) => {
      const merged = buildBatch([{ mesh: TETRAHEDRON, ...pose }]);
      const { matrices, normalMatrices, mirrored } = buildInstances([{ position: ORIGIN }, pose]);
      assertAllClose(
        buildBatch([{ mesh: TETRAHEDRON, matrix: matrices.subarray(16) }]).positions,
        merged.positions,
        1e-5,
      );
      const [a, b, c] = [3, 4, 5].map((column) => vectorAt(normalMatrices, column));
      for (let vertex = 0; vertex < 12; vertex++) {
        const { x, y, z } = vectorAt(TETRAHEDRON.normals, vertex);
        const normal = normalize(addScaled(addScaled(scale(a, x), b, y), c, z));
        assertAllClose(Object.values(normal), merged.normals.subarray(3 * vertex, 3 * vertex + 3), 1e-5);
      }
      assertEquals(mirrored, pose.scale.x * pose.scale.y * pose.scale.z < 0 ? [{ start: 1, count: 1 }] : []);
    }),
    SEEDED,
  );
});

Deno.test("buildInstances() gives one look and one position each, ready to paint", () => {
  const { looks, positions } = buildInstances(row([1, 1, 1]));
  const painted = paintLooks(looks, positions, { center: ORIGIN, radius: 2, heat: 1 });
  assertEquals([0, 1, 2].map((i) => [getLook(painted, i).heat, getLook(painted, i).tint]), [[1, 0], [0.5, 1], [0, 2]]);
});

Deno.test("buildInstances() lists runs of mirrored instances", () => {
  assertEquals(buildInstances(row([-1, 1, 0, -1, -2])).mirrored, [{ start: 0, count: 1 }, { start: 3, count: 2 }]);
  assertEquals(buildInstances([]).changed, []);
});

Deno.test("uploading only what updateInstancesInto() reports matches a fresh build, through a structured clone too", async () => {
  const frames = fc.array(fc.array(fc.tuple(fc.nat(5), POSES), { maxLength: 4 }), { maxLength: 4 });
  await fc.assert(
    fc.property(frames, (frames) => {
      const items = row([1, -1, -1, -1, 1, 1]);
      let instances = buildInstances(items);
      const uploaded = instances.matrices.slice();
      for (const frame of frames) {
        for (const [index, pose] of frame) items[index] = { ...pose, look: { tint: index } };
        instances = updateInstancesInto(structuredClone(instances), frame.map(([index, pose]) => ({ index, ...pose })));
        upload(uploaded, instances.matrices, instances.changed, 16);
        assertEquals(instances.changed.reduce((sum, { count }) => sum + count, 0), new Map(frame).size);
      }
      assertEquals({ ...instances, matrices: uploaded, changed: [] }, { ...buildInstances(items), changed: [] });
    }),
    SEEDED,
  );
});

Deno.test("updateInstancesInto() rebuilds the mirrored spans only when an instance flips", () => {
  const instances = buildInstances(row([-1, -1, -1, 1, -1])), { mirrored } = instances;
  updateInstancesInto(instances, [{ index: 1, position: ORIGIN, scale: -2 }, { index: 3, position: ORIGIN }]);
  assertStrictEquals(instances.mirrored, mirrored);
  updateInstancesInto(instances, [{ index: 1, position: ORIGIN }, { index: 3, position: ORIGIN, scale: -1 }]);
  assertEquals(instances.mirrored, [{ start: 0, count: 1 }, { start: 2, count: 3 }]);
});

Deno.test("updateInstancesInto() changes nothing when a later move is wrong", () => {
  const instances = buildInstances(row([1, 1])), good = { index: 1, position: ORIGIN };
  assertThrows(() => updateInstancesInto(instances, [good, { ...good, index: 2 }]), RangeError, "moves[1].index");
  assertThrows(() => updateInstancesInto(JSON.parse(JSON.stringify(instances)), [good]), TypeError, "out.matrices");
  assertEquals(instances, buildInstances(row([1, 1])));
  assertStrictEquals(updateInstancesInto(instances, [good]), instances);
});
