import type { Mesh, Span } from "../_internal/types.ts";
import type { StrandStyle } from "./strand_style.ts";

/** Options for {@linkcode createCreamMesh} and {@linkcode buildCreamMesh}. */
export interface CreamMeshOptions extends StrandStyle {
  /**
   * The rings in each segment, from 1 to 16.
   * @default {2}
   */
  readonly subdivisions?: number;
}

/** A mesh of all the cream in a state. */
export interface CreamMesh extends Mesh {
  /** Red, green and blue of each vertex: its strand's colour. */
  readonly colors: Float32Array<ArrayBuffer>;
}

/** A mesh with room for a whole budget of cream, which {@linkcode updateCreamMeshInto} keeps up to date in place. */
export interface LiveCreamMesh extends CreamMesh {
  /** The format of this object. */
  readonly version: 1;
  /** How many vertices are in use, from the first. */
  readonly vertexCount: number;
  /** How many indices to draw, from the first. Gaps among them hold triangles of no area. */
  readonly indexCount: number;
  /** The vertices that the last update wrote, in order. Multiply by 3, or 2 for `uvs`, for places in the arrays. */
  readonly changedVertices: readonly Span[];
  /** The indices that the last update wrote, in order. */
  readonly changedIndices: readonly Span[];
  /** What has been drawn so far, in a private format. */
  readonly cache: unknown;
}
