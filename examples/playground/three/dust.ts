// Motes that hang in the air wherever the camera goes, and drift on the wind.

// @ts-types="@types/three"
import * as THREE from "three";
import { createDustObject } from "@playstd/kit/dust/three";

export function addDust(scene: THREE.Scene, camera: THREE.Camera): (dt: number) => void {
  const color = new THREE.Color(0xfff6d8);
  const dust = createDustObject(THREE, { layout: "wrap", density: 1500, minSize: 0.05, maxSize: 0.14, color });
  scene.add(dust);
  const offset = new THREE.Vector3();
  return (dt) => dust.update(camera, { offset: offset.setX(offset.x - 1.5 * dt) });
}
