import { fieldOf, itemOf, readArray, readIndex, wrongValue } from "../_internal/check.ts";
import type { Span } from "../_internal/types.ts";
import { placeIndices, placeVertices } from "./_batch/place_mesh.ts";
import { readMeshBatch, readRange } from "./_batch/read_batch.ts";
import { readSourceMesh, type SourceMesh } from "./_batch/source_mesh.ts";
import { readTransform } from "./_batch/transform.ts";
import type { BatchMesh, BatchPlacement, BatchRange, MeshBatch } from "./_batch/types.ts";
import { MOST_PROPS } from "./_limits.ts";
import { joinSpans } from "./_spans.ts";

/** A new place for one item of a batch. */
export type BatchMove = BatchPlacement & {
  /** Which item, counted as {@linkcode buildBatch} was given them. */
  readonly index: number;
  /** The mesh it was built with, or another with as many vertices and indices. */
  readonly mesh: BatchMesh;
};

const ACTION = "update batch";

function checkFits(move: number, mesh: SourceMesh, range: BatchRange): void {
  for (const [part, count] of [["vertices", mesh.vertexCount], ["indices", mesh.indices.length]] as const) {
    if (count === range[part].count) continue;
    throw wrongValue(ACTION, `the number of ${part} in moves[${move}].mesh`, `${range[part].count}, as built`, count);
  }
}

/**
 * Moves some items of a batch, in time that follows their size alone, and sets `out.changedVertices` and
 * `out.changedIndices` to what must be uploaded again. What was painted on them stays.
 *
 * @example
 * ```ts
 * import { buildBatch, updateBatchInto } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const mesh = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] };
 * const batch = buildBatch([0, 1, 2].map((x) => ({ mesh, position: { x, y: 0, z: 0 } })));
 * updateBatchInto(batch, [{ index: 1, mesh, position: { x: 1, y: 5, z: 0 } }]);
 * assertEquals(batch.changedVertices, [{ start: 3, count: 3 }]);
 * assertEquals(batch.changedIndices, []);
 * ```
 */
export function updateBatchInto(out: MeshBatch, moves: readonly BatchMove[]): MeshBatch {
  readMeshBatch(ACTION, "out", out);
  readArray(ACTION, "moves", moves, MOST_PROPS);

  // Every move is checked before the first is written, so that a failed call changes nothing.
  const seen = new Map<BatchMesh, SourceMesh>();
  const checked = Array.from(moves, (move, i) => {
    const name = itemOf("moves", i);
    const transform = readTransform(ACTION, name, move);
    const index = readIndex(ACTION, fieldOf(name, "index"), move.index, out.ranges.length);
    const mesh = readSourceMesh(ACTION, fieldOf(name, "mesh"), move.mesh, seen);
    checkFits(i, mesh, readRange(ACTION, "out", out, index));
    return { index, mesh, transform };
  });

  const vertices: Span[] = [], indices: Span[] = [];
  for (const { index, mesh, transform } of checked) {
    const range = out.ranges[index];
    placeVertices(out, index, mesh, transform);
    vertices.push(range.vertices);
    if (placeIndices(out, index, mesh, transform.mirrored)) indices.push(range.indices);
  }
  out.changedVertices = joinSpans(vertices);
  out.changedIndices = joinSpans(indices);
  return out;
}
