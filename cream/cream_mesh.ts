import type { Mesh, Quat, Span, Vec3 } from "../_internal/types.ts";
import type { StrandStyle } from "./strand_style.ts";

/** Options for {@linkcode createCreamMesh} and {@linkcode buildCreamMesh}. */
export interface CreamMeshOptions extends StrandStyle {
  /**
   * The rings in each segment, from 1 to 16.
   * @default {2}
   */
  readonly subdivisions?: number;
}

/** Options for {@linkcode createCreamMesh}. */
export interface LiveCreamMeshOptions extends CreamMeshOptions {
  /**
   * Whether cream that rides on a collider is drawn in that collider's coordinates, and moved by the mesh's `skin`.
   * Otherwise its vertices are rewritten whenever the collider moves.
   * @default {false}
   */
  readonly skinned?: boolean;
}

/** What an engine's skinning needs to move riding cream. Every joint's bind pose is the identity. */
export interface CreamSkin {
  /** Four joints for each vertex, of which the first counts. They change with `changedVertices`. */
  readonly joints: Uint16Array<ArrayBuffer>;
  /** Four weights for each vertex, out of 255. They never change. */
  readonly weights: Uint8Array<ArrayBuffer>;
  /** The pose of each joint. Joint 0 stays at the origin, and each collider with an `id` adds one. */
  readonly poses: readonly { readonly position: Vec3; readonly rotation: Quat }[];
}

/** A mesh of all the cream in a state. */
export interface CreamMesh extends Mesh {
  /** Red, green and blue of each vertex. */
  readonly colors: Float32Array<ArrayBuffer>;
}

/** A mesh with room for a whole budget of cream, which {@linkcode updateCreamMeshInto} keeps up to date in place. */
export interface LiveCreamMesh extends CreamMesh {
  /** The format of this object. */
  readonly version: 1 | 2;
  /** How many vertices are in use, from the first. */
  readonly vertexCount: number;
  /** How many indices to draw, from the first. Gaps among them hold triangles of no area. */
  readonly indexCount: number;
  /** The vertices that the last update wrote, in order. Multiply by 3, or 2 for `uvs`, for places in the arrays. */
  readonly changedVertices: readonly Span[];
  /** The indices that the last update wrote, in order. */
  readonly changedIndices: readonly Span[];
  /** Null unless the mesh is `skinned`. */
  readonly skin: CreamSkin | null;
  /** What has been drawn so far, in a private format. */
  readonly cache: unknown;
}
