// A swirl of cream, piped onto a turning stand. The stand's own mesh is the collider, and the cream rides on it.

// @ts-types="@types/three"
import * as THREE from "three";
import { createCream, stepCream } from "@playstd/kit/cream";
import { createCreamObject, createObjectCollider } from "@playstd/kit/cream/three";

const PIPING_SECONDS = 9, ROUND_SECONDS = 15;

export function addCream(scene: THREE.Scene): (dt: number) => void {
  const glazed = (color: number): THREE.Material => new THREE.MeshStandardMaterial({ color, roughness: 0.3 });
  const stand = new THREE.Mesh(new THREE.CylinderGeometry(5, 3.5, 1.6, 12).translate(0, 0.8, 0), glazed(0xe8718d));
  const bag = new THREE.Mesh(new THREE.CylinderGeometry(1.7, 0.45, 5, 24).translate(0, 2.4, 0), glazed(0x4ab8c4));
  stand.castShadow = stand.receiveShadow = bag.castShadow = true;

  const empty = createCream({ radius: 0.6, budget: 400, gravity: { x: 0, y: -60, z: 0 } });
  const material = new THREE.MeshStandardMaterial({ color: 0xfff6e6, emissive: 0x40362c, roughness: 0.55 });
  const swirl = createCreamObject(THREE, empty, { subdivisions: 3, material });
  const colliders = [createObjectCollider(THREE, stand)];
  scene.add(stand, bag, swirl);

  let cream = empty, time = 0;
  return (dt) => {
    if ((time += dt) > ROUND_SECONDS) cream = empty, time = 0;
    const done = time / PIPING_SECONDS, reach = 3.4 * Math.max(0, 1 - done) ** 0.8;
    stand.rotation.y += 0.8 * dt;
    bag.position.setFromCylindricalCoords(reach, -3.4 * time, 3.6 + 5.5 * done + 20 * Math.max(0, done - 1));
    // Slower than the bag moves, so that the cream is drawn out along its path.
    const nozzle = { position: bag.position, speed: 1, spraying: done < 1 };
    cream = stepCream(cream, { dt, nozzle, colliders }).state;
    swirl.update(cream);
  };
}
