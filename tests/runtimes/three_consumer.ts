// A user's three.js program, which is copied outside the checkout. Strict `tsc` must see through what adapters return.

// @ts-types="@types/three"
import * as THREE from "three";
// @ts-types="@types/three/build/three.webgpu.d.ts"
import * as NODES from "three/webgpu";
import { createCream } from "@playstd/kit/cream";
import { createCreamObject, createObjectCollider } from "@playstd/kit/cream/three";
import { createDustObject, createStarsObject } from "@playstd/kit/dust/three";
import { createPathsObject } from "@playstd/kit/gravity/three";
import { createCloudsObject, createEndlessTerrainObject } from "@playstd/kit/noise/three";
import { buildBatch, buildInstances } from "@playstd/kit/tint";
import { createBatchObject, createInstancesObject, geometryToMesh } from "@playstd/kit/tint/three";

const camera = new THREE.PerspectiveCamera(), box = new THREE.BoxGeometry(), position = new THREE.Vector3(1, 2, 3);
const batch = buildBatch([{ mesh: geometryToMesh(box), position }]);

const crates: THREE.Mesh = createBatchObject(THREE, batch);
const glossy = createBatchObject(NODES, batch, { material: new NODES.MeshPhysicalNodeMaterial() });
glossy.material.clearcoat = 1;
const rocks = createInstancesObject(THREE, buildInstances([{ position }]), box);
rocks.material.roughness = 0.5;
// @ts-expect-error A standard material has no clear coat.
rocks.material.clearcoat = 1;
const dust = createDustObject(THREE, { color: new THREE.Color("gold") }), stars = createStarsObject(NODES);
dust.update(camera, { velocity: position });
const cream = createCreamObject(THREE, createCream({ budget: 10 }));
createObjectCollider(THREE, crates);
const sky = createCloudsObject(THREE, { width: 16 }), land: THREE.Group = createEndlessTerrainObject(THREE);

const scene = new THREE.Scene().add(crates, glossy, rocks, dust, stars, cream, sky, land, createPathsObject(THREE));
stars.dispose();
console.log(JSON.stringify(scene.children.map((child) => child instanceof THREE.Object3D)));
