// The readers of batches, which check the arrays' types and lengths but not the numbers in them, so that moving one
// item of a million stays cheap.

import { fieldOf, itemOf, readArray, readObject, readVersion, wrongValue } from "../../_internal/check.ts";
import { countGroups, readTypedArray } from "../../_internal/typed_arrays.ts";
import { MOST_PROPS, MOST_VERTICES } from "../_limits.ts";
import { STRIDE } from "../_looks/floats.ts";
import { readSpan } from "../_spans.ts";
import type { BatchRange, InstanceBatch, MeshBatch } from "./types.ts";

/** Checks a `MeshBatch`, and returns it in today's format. `readRange` checks each range as it is used. */
export function readMeshBatch(action: string, name: string, batch: MeshBatch): MeshBatch {
  readVersion(action, name, batch);
  const positions = readTypedArray(action, fieldOf(name, "positions"), batch.positions, "Float32Array");
  const vertexCount = countGroups(action, fieldOf(name, "positions"), positions, 3, MOST_VERTICES);
  readTypedArray(action, fieldOf(name, "normals"), batch.normals, "Float32Array", 3 * vertexCount);
  readTypedArray(action, fieldOf(name, "uvs"), batch.uvs, "Float32Array", 2 * vertexCount);
  readTypedArray(action, fieldOf(name, "colors"), batch.colors, "Float32Array", 3 * vertexCount);
  readTypedArray(action, fieldOf(name, "looks"), batch.looks, "Float32Array", STRIDE * vertexCount);
  readTypedArray(action, fieldOf(name, "indices"), batch.indices, ["Uint16Array", "Uint32Array"]);
  readArray(action, fieldOf(name, "changedVertices"), batch.changedVertices);
  readArray(action, fieldOf(name, "changedIndices"), batch.changedIndices);
  const { length } = readArray(action, fieldOf(name, "ranges"), batch.ranges);
  if (batch.colored !== undefined) {
    readTypedArray(action, fieldOf(name, "colored"), batch.colored, "Uint8Array", length);
  }
  // The ranges lie end to end, so the last one shows whether they are this batch's.
  const last = length > 0 ? readRange(action, name, batch, length - 1).vertices : { start: 0, count: 0 };
  if (last.start + last.count !== vertexCount) {
    throw wrongValue(action, fieldOf(name, "ranges"), `those of ${vertexCount} vertices`, batch.ranges);
  }
  return batch;
}

export function readRange(action: string, name: string, batch: MeshBatch, index: number): BatchRange {
  const range = itemOf(fieldOf(name, "ranges"), index),
    { vertices, indices } = readObject(action, range, batch.ranges[index]);
  return {
    vertices: readSpan(action, fieldOf(range, "vertices"), vertices, batch.positions.length / 3),
    indices: readSpan(action, fieldOf(range, "indices"), indices, batch.indices.length),
  };
}

/** Checks an `InstanceBatch`, and returns it in today's format. */
export function readInstanceBatch(action: string, name: string, batch: InstanceBatch): InstanceBatch {
  readVersion(action, name, batch);
  const matrices = readTypedArray(action, fieldOf(name, "matrices"), batch.matrices, "Float32Array");
  const count = countGroups(action, fieldOf(name, "matrices"), matrices, 16, MOST_PROPS);
  readTypedArray(action, fieldOf(name, "normalMatrices"), batch.normalMatrices, "Float32Array", 9 * count);
  readTypedArray(action, fieldOf(name, "positions"), batch.positions, "Float32Array", 3 * count);
  readTypedArray(action, fieldOf(name, "looks"), batch.looks, "Float32Array", STRIDE * count);
  readArray(action, fieldOf(name, "mirrored"), batch.mirrored).forEach((span, i) =>
    readSpan(action, itemOf(fieldOf(name, "mirrored"), i), span, count)
  );
  return batch;
}
