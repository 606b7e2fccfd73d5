import { buildBatch, buildInstances, paintBatchInto, setLooksInto } from "../../../tint/mod.ts";
import { createBatchObject, createInstancesObject, geometryToMesh } from "../../../tint/three.ts";
import type { Exhibits } from "../exhibit.ts";

const items = Array.from({ length: 60 }, (_, i) => ({
  position: { x: i % 10 - 4.5, y: 0.5, z: Math.floor(i / 10) * 1.3 - 4 },
  look: { tint: 4 * i, heat: i % 3 / 2 * (i % 2), damage: i % 5 / 6, shininess: i % 4 / 3 },
}));

export const exhibits: Exhibits = {
  "a batch": {
    show(three) {
      const mesh = geometryToMesh(new three.SphereGeometry(0.45, 12, 8));
      const batch = buildBatch(items.map((item) => ({ ...item, mesh })));
      const object = createBatchObject(three, batch, { strength: 1 });
      const change = () => {
        paintBatchInto(batch, {
          center: items[55].position,
          radius: 0.7,
          color: { r: 0, g: 0, b: 1 },
          falloff: "none",
        });
        object.update([{ index: 52, mesh, position: { x: -2, y: 2.5, z: 3 }, scale: { x: -1, y: 2, z: 1 } }]);
      };
      return { object, idle: object.update, change };
    },
    uploadShare: 0.06,
  },
  "instances with a palette and a textured Lambert material": {
    show(three) {
      const map = new three.DataTexture(Uint8Array.of(255, 255, 255, 255, 90, 140, 90, 255), 2, 1);
      map.needsUpdate = true;
      // Up to about a thousand, `WebGPURenderer` keeps the matrices among its uniforms, where uploads are not counted.
      const unseen = Array.from({ length: 1000 }, () => ({ position: { x: 0, y: -9, z: 0 }, scale: 0.01 }));
      const instances = buildInstances([...items, ...unseen]),
        layout = ["tint", "shininess", "heat", "damage"] as const;
      const palette = [{ r: 1, g: 0.1, b: 0.1 }, { r: 0.1, g: 0.3, b: 1 }, { r: 1, g: 1, b: 0 }];
      const material = new three.MeshLambertMaterial({ map });
      const object = createInstancesObject(three, instances, new three.BoxGeometry(0.7, 1, 0.7), {
        material,
        palette,
        layout,
      });
      object.material.addEventListener("dispose", () => map.dispose());
      const change = () => {
        setLooksInto(instances.looks, { heat: 1 }, { span: { start: 54, count: 1 } });
        object.update([{ index: 52, position: { x: -2, y: 2.5, z: 3 } }]);
      };
      return { object, idle: object.update, change };
    },
    uploadShare: 0.05,
  },
};
