/**
 * Whipped cream, and other strands.
 *
 * @module
 */

export type { Mesh, Vec3 } from "../_internal/types.ts";
export { buildStrandMesh, type StrandMeshOptions } from "./build_strand_mesh.ts";
export type { StrandStyle } from "./strand_style.ts";
