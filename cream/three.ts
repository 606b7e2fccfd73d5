/**
 * Cream, ropes and strands as three.js meshes, and models as colliders. It works with `WebGLRenderer` and
 * `WebGPURenderer`, and uses the copy of three.js that you pass it.
 *
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { createCream, stepCream } from "@playstd/kit/cream";
 * import { createCreamObject, createObjectCollider } from "@playstd/kit/cream/three";
 *
 * let cream = createCream({ budget: 2000 });
 * const cake = new THREE.Mesh(new THREE.CylinderGeometry(0.1, 0.1, 0.08)), icing = createCreamObject(THREE, cream);
 * const colliders = [createObjectCollider(THREE, cake)];
 * new THREE.Scene().add(cake, icing);
 *
 * // Each frame:
 * cake.rotation.y += 0.02;
 * cream = stepCream(cream, { dt: 1 / 60, nozzle: { position: { x: 0.07, y: 0.1, z: 0 } }, colliders }).state;
 * icing.update(cream);
 * ```
 *
 * @module
 */

export type { ThreeClass, ThreeLibrary, ThreeMaterial, ThreeObject } from "../_internal/three/types.ts";
export { type CreamObjectOptions, type CreamUpdater, createCreamObject } from "./_three/cream_object.ts";
export { createObjectCollider, type ObjectColliderOptions, type ThreeModel } from "./_three/object_collider.ts";
export { createStrandObject, type StrandObjectOptions, type StrandUpdater } from "./_three/strand_object.ts";
