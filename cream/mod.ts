/**
 * Whipped cream that sprays, coils, piles up and sticks; and with other settings icing, toothpaste, cables and vines.
 *
 * A strand is a rope of small spheres, drawn as a twisting star along a smooth curve through them.
 * {@linkcode buildStrandMesh} makes that shape from any points. {@linkcode stepCream} simulates it, and
 * {@linkcode updateCreamMeshInto} keeps one mesh of all the cream up to date by rewriting only what has moved.
 * Cream lands on models, rides on things that move, and can be cut and eaten; ropes carry loads.
 *
 * @example Spraying on the floor
 * ```ts
 * import { createCream, createCreamMesh, stepCream, updateCreamMeshInto } from "@playstd/kit/cream";
 * import { assertGreater } from "@std/assert";
 *
 * let cream = createCream();
 * const mesh = createCreamMesh(cream);
 *
 * for (let frame = 0; frame < 120; frame++) {
 *   const nozzle = { position: { x: 0, y: 0.15, z: 0 } };
 *   cream = stepCream(cream, { dt: 1 / 60, nozzle, colliders: [{ type: "plane" }] }).state;
 *   updateCreamMeshInto(mesh, cream);
 * }
 *
 * assertGreater(mesh.indexCount, 0);
 * ```
 *
 * @module
 */

export type { Mesh, Quat, Ray, Rgb, Span, Stepped, Vec3 } from "../_internal/types.ts";
export { addCreamStrand, type CreamStrandOptions } from "./add_cream_strand.ts";
export { buildCollisionMesh, type CollisionMeshSource } from "./build_collision_mesh.ts";
export { buildCreamMesh } from "./build_cream_mesh.ts";
export { buildStrandMesh, type StrandMeshOptions } from "./build_strand_mesh.ts";
export type { Cream, CreamEvent, CreamLoad, CreamOptions, CreamPin, CreamRemoval, CreamStrand } from "./cream.ts";
export type { CollisionMesh, CreamCollider, CreamShape } from "./cream_collider.ts";
export type { CreamInput, CreamNozzle } from "./cream_input.ts";
export type { CreamMaterial } from "./cream_material.ts";
export type { CreamMesh, CreamMeshOptions, CreamSkin, LiveCreamMesh, LiveCreamMeshOptions } from "./cream_mesh.ts";
export { createCream } from "./create_cream.ts";
export { cutCream, removeCream } from "./cut_cream.ts";
export { type CreamBounds, getCreamBounds } from "./get_cream_bounds.ts";
export { type CreamSphere, getCreamSpheres } from "./get_cream_spheres.ts";
export { type CreamHit, type CreamRayOptions, raycastCream } from "./raycast_cream.ts";
export { type CreamReleaseOptions, releaseCream } from "./release_cream.ts";
export { stepCream } from "./step_cream.ts";
export type { StrandStyle } from "./strand_style.ts";
export { createCreamMesh, updateCreamMeshInto } from "./update_cream_mesh_into.ts";
