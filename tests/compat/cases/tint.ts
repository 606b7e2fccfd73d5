import type { InstanceBatch, MeshBatch, PackedLooks } from "../../../mod.ts";
import type { Saves } from "../saves.ts";

const mesh = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], indices: [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3] };
const items = [1, -2, 3].map((scale, i) => ({
  position: { x: 3 * i, y: 1, z: -i },
  scale,
  look: { heat: 0.2 * i, damage: 0.1, tint: 40 + i, shininess: 0.7 },
}));
const move = { index: 1, position: { x: 5, y: 6, z: 7 }, rotation: { x: 0, y: 0.6, z: 0, w: 0.8 } };
const torch = { center: { x: 3, y: 1, z: -1 }, radius: 4, heat: 0.5, damage: 0.3 };

// The `…Into` functions write to their state, so they get a copy of the frozen one.
export const saves: Saves = {
  "scorched-batch": {
    play(kit) {
      const batch = kit.buildBatch(items.map((item) => ({ ...item, mesh })));
      kit.paintLooksInto(batch.looks, batch.positions, torch);
      return batch;
    },
    resume(kit, saved: MeshBatch) {
      const batch = kit.updateBatchInto(structuredClone(saved), [{ ...move, mesh }]);
      const { positions, normals, indices, changedVertices, changedIndices } = batch;
      const looks = kit.coolLooks(batch.looks, 0.5);
      return { positions, normals, indices, changedVertices, changedIndices, look: kit.getLook(looks, 5) };
    },
    tolerance: 1e-6,
  },
  "mirrored-instances": {
    play: (kit) => kit.buildInstances(items),
    resume(kit, saved: InstanceBatch) {
      const { matrices, normalMatrices, mirrored, changed, looks } = kit.updateInstancesInto(
        structuredClone(saved),
        [{ ...move, index: 2, scale: -1 }],
      );
      return { matrices, normalMatrices, mirrored, changed, look: kit.getLook(looks, 2) };
    },
    tolerance: 1e-6,
  },
  "packed-looks": {
    play(kit) {
      const { looks } = kit.buildInstances(items);
      return { looks, packed: kit.packLooks(looks, { layout: ["tint", "shininess", "heat", "damage"] }) };
    },
    resume(kit, { looks, packed }: { looks: Float32Array; packed: PackedLooks }) {
      const { bytes, changed } = kit.packLooksInto(structuredClone(packed), kit.coolLooks(looks, 1));
      return { bytes, changed, unpacked: kit.unpackLooks(packed.bytes, packed) };
    },
  },
  "tint-seed": {
    play: () => ({ seed: 12, count: 200 }),
    resume: (kit, options: { seed: number }) => [0, 1, -7, 2 ** 40, "crate"].map((id) => kit.pickTint(id, options)),
  },
};
