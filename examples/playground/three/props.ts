// A thousand props in one draw call, each with its own tint, heat and damage.

// @ts-types="@types/three"
import * as THREE from "three";
import { buildBatch, coolLooksInto, paintBatchInto, pickTint } from "@playstd/kit/tint";
import { createBatchObject, geometryToMesh } from "@playstd/kit/tint/three";

const GOLDEN_ANGLE = 2.399963;

export function addProps(scene: THREE.Scene): { update(dt: number): void; scorch(center: THREE.Vector3): void } {
  const crate = geometryToMesh(new THREE.BoxGeometry(1, 1, 1, 2, 2, 2));
  const barrel = geometryToMesh(new THREE.CylinderGeometry(0.42, 0.42, 1.2, 12, 2));
  const palette = [0xd9a05b, 0xb97a45, 0xe8c88a, 0xd94f3d, 0x3d8fd9, 0xf2c230].map((hex) => new THREE.Color(hex));

  // A sunflower's spiral spreads the props evenly.
  const batch = buildBatch(Array.from({ length: 1000 }, (_, id) => {
    const tint = pickTint(id, { count: palette.length }), isBarrel = tint > 3;
    return {
      mesh: isBarrel ? barrel : crate,
      position: new THREE.Vector3().setFromCylindricalCoords(1.3 * Math.sqrt(id + 35), GOLDEN_ANGLE * id, 0.5),
      rotation: new THREE.Quaternion().setFromAxisAngle(THREE.Object3D.DEFAULT_UP, id),
      look: { tint, shininess: isBarrel ? 0.8 : 0 },
    };
  }));
  const props = createBatchObject(THREE, batch, { palette });
  scene.add(props);

  return {
    scorch: (center) => void paintBatchInto(batch, { center, radius: 6, heat: 1.2, damage: 0.9 }),
    update(dt): void {
      coolLooksInto(batch.looks, dt);
      props.update();
    },
  };
}
