import { wrongValue } from "../_internal/check.ts";
import type { Mesh, Pose, Span } from "../_internal/types.ts";
import { checkIsObject, checkList, fieldOf, itemOf } from "./_fields.ts";
import { MOST_INDICES, MOST_PROPS, MOST_VERTICES } from "./_limits.ts";
import { fillLooks, readChannels, STRIDE } from "./_looks.ts";
import { placeIndices, placeVertices } from "./_place_mesh.ts";
import { readSourceMesh, type SourceMesh } from "./_source_mesh.ts";
import { joinSpans } from "./_spans.ts";
import { readTransform } from "./_transform.ts";
import type { Look } from "./look.ts";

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

/** One object of a batch. */
export type BatchItem = BatchPlacement & {
  /** Its shape. Items that share the same object share the cost of checking it. */
  readonly mesh: BatchMesh;
  /** Channels to set on all of its vertices, over those that the mesh has. */
  readonly look?: Partial<Look>;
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
  /** The vertices that the last build or update wrote, in order. */
  changedVertices: Span[];
  /** The indices that the last build or update changed, in order. */
  changedIndices: Span[];
}

const ACTION = "build batch";
/** Index 65,535 itself restarts a primitive in WebGL2, so 16 bits serve one vertex fewer than they can count. */
const MOST_16_BIT_VERTICES = 65535;

function checkTotal(name: string, total: number, most: number): void {
  if (total > most) throw wrongValue(ACTION, `the number of ${name}`, `at most ${most}`, total);
}

/** Each item's mesh, checked. */
function readMeshes(items: readonly BatchItem[]): SourceMesh[] {
  const seen = new Map<BatchMesh, SourceMesh>();
  return Array.from(items, (item, i) => {
    const about = itemOf(ACTION, "items", i);
    checkIsObject(about, item);
    return readSourceMesh(fieldOf(about, "mesh"), item.mesh, seen);
  });
}

/** A batch of zeros, with room for the meshes end to end. */
function allocate(meshes: readonly SourceMesh[]): MeshBatch {
  let vertexCount = 0, indexCount = 0;
  const ranges = meshes.map((mesh) => {
    const vertices = { start: vertexCount, count: mesh.vertexCount };
    const indices = { start: indexCount, count: mesh.indices.length };
    vertexCount += vertices.count;
    indexCount += indices.count;
    return { vertices, indices };
  });
  checkTotal("vertices", vertexCount, MOST_VERTICES);
  checkTotal("indices", indexCount, MOST_INDICES);
  return {
    version: 1,
    positions: new Float32Array(3 * vertexCount),
    normals: new Float32Array(3 * vertexCount),
    uvs: new Float32Array(2 * vertexCount),
    colors: new Float32Array(3 * vertexCount),
    looks: new Float32Array(STRIDE * vertexCount),
    indices: vertexCount > MOST_16_BIT_VERTICES ? new Uint32Array(indexCount) : new Uint16Array(indexCount),
    ranges,
    changedVertices: joinSpans([{ start: 0, count: vertexCount }]),
    changedIndices: joinSpans([{ start: 0, count: indexCount }]),
  };
}

/**
 * Merges placed meshes into one, with a range for each. Mirrored items keep their faces outward, normals stay
 * perpendicular under any scale, and indices widen to 32 bits past 65,535 vertices.
 *
 * A batch holds at most 1,048,576 items, 16,777,216 vertices and 67,108,864 indices.
 *
 * @example A thousand differently tinted triangles
 * ```ts
 * import { buildBatch, pickTint } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const mesh = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] };
 * const batch = buildBatch(
 *   Array.from({ length: 1000 }, (_, id) => ({ mesh, position: { x: id, y: 0, z: 0 }, look: { tint: pickTint(id) } })),
 * );
 * assertEquals(batch.ranges[10].vertices, { start: 30, count: 3 });
 * assertEquals([...batch.positions.subarray(90, 93)], [10, 0, 0]);
 * ```
 */
export function buildBatch(items: readonly BatchItem[]): MeshBatch {
  checkList(ACTION, "items", items, MOST_PROPS);
  const meshes = readMeshes(items), batch = allocate(meshes);
  for (let i = 0; i < items.length; i++) {
    const about = itemOf(ACTION, "items", i), { look } = items[i], mesh = meshes[i], { vertices } = batch.ranges[i];
    const transform = readTransform(about, items[i]);
    placeVertices(batch, vertices.start, mesh, transform);
    placeIndices(batch, i, mesh, transform.mirrored);
    if (mesh.looks) batch.looks.set(mesh.looks, STRIDE * vertices.start);
    if (look !== undefined) fillLooks(batch.looks, readChannels(fieldOf(about, "look"), look), vertices);
  }
  return batch;
}
