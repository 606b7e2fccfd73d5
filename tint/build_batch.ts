import { fieldOf, itemOf, readArray, readObject, wrongValue } from "../_internal/check.ts";
import { createIndices } from "../_internal/indices.ts";
import { placeIndices, placeVertices } from "./_batch/place_mesh.ts";
import { readSourceMesh, type SourceMesh } from "./_batch/source_mesh.ts";
import { readTransform } from "./_batch/transform.ts";
import type { BatchMesh, BatchPlacement, MeshBatch } from "./_batch/types.ts";
import { MOST_INDICES, MOST_PROPS, MOST_VERTICES } from "./_limits.ts";
import { fillLooks, readChannels, STRIDE } from "./_looks/floats.ts";
import type { Look } from "./_looks/types.ts";
import { joinSpans } from "./_spans.ts";

export type { BatchMesh, BatchPlacement, BatchRange, MeshBatch } from "./_batch/types.ts";

/** One object of a batch. */
export type BatchItem = BatchPlacement & {
  /** Its shape. Items that share the same object share the cost of checking it. */
  readonly mesh: BatchMesh;
  /** Channels to set on all of its vertices, over those that the mesh has. */
  readonly look?: Partial<Look>;
};

const ACTION = "build batch";

function checkTotal(name: string, total: number, most: number): void {
  if (total > most) throw wrongValue(ACTION, `the number of ${name}`, `at most ${most}`, total);
}

/** Each item's mesh, checked. */
function readMeshes(items: readonly BatchItem[]): SourceMesh[] {
  const seen = new Map<BatchMesh, SourceMesh>();
  return Array.from(items, (item, i) => {
    const name = itemOf("items", i);
    readObject(ACTION, name, item);
    return readSourceMesh(ACTION, fieldOf(name, "mesh"), item.mesh, seen);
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
    indices: createIndices(vertexCount, indexCount),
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
  readArray(ACTION, "items", items, MOST_PROPS);
  const meshes = readMeshes(items), batch = allocate(meshes);
  for (let i = 0; i < items.length; i++) {
    const name = itemOf("items", i), { look } = items[i], mesh = meshes[i], { vertices } = batch.ranges[i];
    const transform = readTransform(ACTION, name, items[i]);
    placeVertices(batch, i, mesh, transform);
    placeIndices(batch, i, mesh, transform.mirrored);
    if (mesh.looks) batch.looks.set(mesh.looks, STRIDE * vertices.start);
    if (look !== undefined) fillLooks(batch.looks, readChannels(ACTION, fieldOf(name, "look"), look), vertices);
  }
  return batch;
}
