// The public types of batches that the private files need too.

import type { Mesh, Pose, Span } from "../../_internal/types.ts";

/**
 * A mesh to merge. A {@linkcode Mesh} fits, and so does another batch. Each attribute has an array of its own, and
 * `uvs`, `colors` and `looks` are floats: typed arrays of integers are refused.
 */
export interface BatchMesh {
  /** x, y and z of each vertex. */
  readonly positions: ArrayLike<number>;
  /** x, y and z of each vertex's normal. When left out, they are averaged from the faces around each vertex. */
  readonly normals?: ArrayLike<number>;
  /** u and v of each vertex. 0 when left out. */
  readonly uvs?: ArrayLike<number>;
  /** Linear red, green and blue of each vertex before any tint, from 0 to 1. White when left out. */
  readonly colors?: ArrayLike<number>;
  /** Each vertex's look, as {@linkcode createLooks} makes them. 0 when left out. */
  readonly looks?: ArrayLike<number>;
  /** Three vertices for each triangle, counter-clockwise from outside. When left out, the vertices in order. */
  readonly indices?: ArrayLike<number>;
}

/** Where an object stands: either a pose or a matrix. A negative scale mirrors it, and a scale of 0 hides it. */
export type BatchPlacement = Pose | {
  /** Sixteen numbers, column by column, such as three.js's `matrixWorld.elements`. It may shear. */
  readonly matrix: ArrayLike<number>;
};

/** Where one item lies in a batch. */
export interface BatchRange {
  /** Its vertices: the `span` with which to set or paint this item alone. */
  readonly vertices: Span;
  /** Its indices. */
  readonly indices: Span;
}

/** Many objects as one mesh, for one draw call. */
export interface MeshBatch extends Mesh {
  /** The format of this object. */
  readonly version: 1;
  /** Red, green and blue of each vertex before any tint. */
  readonly colors: Float32Array<ArrayBuffer>;
  /** Each vertex's look, to set, paint, cool and pack. */
  readonly looks: Float32Array<ArrayBuffer>;
  /** One for each item, in the order given. */
  readonly ranges: readonly BatchRange[];
  /**
   * 1 for each item that a brush has coloured, which then keeps its colours when it moves. Absent until then.
   * @internal
   */
  colored?: Uint8Array<ArrayBuffer>;
  /** The vertices that the last build or update wrote, in order. */
  changedVertices: Span[];
  /** The indices that the last build or update changed, in order. */
  changedIndices: Span[];
}

/** One record for each instance, in the order given, as per-instance attributes. */
export interface InstanceBatch {
  /** The format of this object. */
  readonly version: 1;
  /** Sixteen numbers each, column by column, as three.js's `instanceMatrix` and Babylon.js's thin instances take. */
  readonly matrices: Float32Array<ArrayBuffer>;
  /** Nine numbers each, column by column. Multiply a normal by it, then normalise; it holds under any scale. */
  readonly normalMatrices: Float32Array<ArrayBuffer>;
  /** x, y and z of each instance's origin, for {@linkcode paintLooks}. */
  readonly positions: Float32Array<ArrayBuffer>;
  /** Each instance's look, to set, paint, cool and pack. */
  readonly looks: Float32Array<ArrayBuffer>;
  /**
   * The mirrored instances. Instances share their triangles, so draw these with clockwise front faces to keep them
   * outward. Listing them last makes them one span.
   */
  mirrored: Span[];
  /** The instances that the last build or update wrote, in order. */
  changed: Span[];
}
