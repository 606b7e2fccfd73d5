// Cream in one mesh, of which only the parts that moved are uploaded.

// @ts-types="@types/three"
import * as THREE from "three";
import { createCream, createCreamMesh, stepCream, updateCreamMeshInto } from "../../../cream/mod.ts";
import { upload } from "./upload.ts";

const SECONDS_A_SWIRL = 7, SECONDS_OF_REST = 5, TURNS = 6, PLATE_HEIGHT = 1.2;

export function createPiping(): { object: THREE.Object3D; update(dt: number): { uploaded: number; total: number } } {
  const empty = createCream({ radius: 0.6, budget: 400, gravity: { x: 0, y: -60, z: 0 } });
  const mesh = createCreamMesh(empty, { subdivisions: 3 });
  const attribute = (array: THREE.TypedArray, size: number): THREE.BufferAttribute =>
    new THREE.BufferAttribute(array, size).setUsage(THREE.DynamicDrawUsage);
  const position = attribute(mesh.positions, 3),
    normal = attribute(mesh.normals, 3),
    index = attribute(mesh.indices, 1);
  const geometry = new THREE.BufferGeometry().setIndex(index).setAttribute("position", position).setAttribute(
    "normal",
    normal,
  );
  const strands = new THREE.Mesh(
    geometry,
    new THREE.MeshStandardMaterial({ color: 0xfff6e6, emissive: 0x40362c, roughness: 0.55 }),
  );
  // Its bounds change every frame.
  strands.frustumCulled = false;

  const plate = new THREE.Mesh(
    new THREE.CylinderGeometry(5, 3.5, PLATE_HEIGHT, 48).translate(0, PLATE_HEIGHT / 2, 0),
    new THREE.MeshStandardMaterial({ color: 0xe8718d, roughness: 0.3 }),
  );
  const bag = new THREE.Mesh(
    new THREE.CylinderGeometry(1.7, 0.45, 5, 24).translate(0, 2.4, 0),
    new THREE.MeshStandardMaterial({ color: 0x4ab8c4, roughness: 0.3 }),
  );
  const colliders = [{ type: "plane", point: { x: 0, y: PLATE_HEIGHT, z: 0 } }] as const;
  let cream = empty, time = 0;

  function update(dt: number): { uploaded: number; total: number } {
    time += dt;
    if (time > SECONDS_A_SWIRL + SECONDS_OF_REST) cream = empty, time = 0;
    const done = time / SECONDS_A_SWIRL, reach = 3.4 * Math.max(0, 1 - done) ** 0.8, angle = 2 * Math.PI * TURNS * done;
    bag.position.set(
      reach * Math.cos(angle),
      PLATE_HEIGHT + 2 + 5.5 * done + 20 * Math.max(0, done - 1),
      reach * Math.sin(angle),
    );
    // Slower than the bag moves, so that the cream is drawn out along its path.
    const nozzle = { position: bag.position, speed: 1, spraying: done < 1 };
    cream = stepCream(cream, { dt, nozzle, colliders }).state;

    const { changedVertices, changedIndices, vertexCount, indexCount } = updateCreamMeshInto(mesh, cream);
    upload(position, changedVertices);
    upload(normal, changedVertices);
    upload(index, changedIndices);
    geometry.setDrawRange(0, indexCount);
    return { uploaded: changedVertices.reduce((sum, { count }) => sum + count, 0), total: vertexCount };
  }
  return { object: new THREE.Group().add(strands, plate, bag), update };
}
