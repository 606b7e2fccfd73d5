// The readers of batches, which check the arrays' types and lengths but not the numbers in them, so that moving one
// item of a million stays cheap.

import { fieldOf, itemOf, readArray, readObject, readVersion, wrongValue } from "../../_internal/check.ts";
import { countGroups, readTypedArray } from "../../_internal/typed_arrays.ts";
import { MOST_PROPS, MOST_VERTICES } from "../_limits.ts";
import { STRIDE } from "../_looks/floats.ts";
import { readSpan } from "../_spans.ts";
import type { BatchRange, InstanceBatch, MeshBatch } from "./types.ts";

/** Checks a `MeshBatch`, and returns it in today's format. `readRange` checks each range as it is used. */
export function readMeshBatch(action: string, out: MeshBatch): MeshBatch {
  readVersion(action, "out", out);
  const positions = readTypedArray(action, "out.positions", out.positions, "Float32Array");
  const vertexCount = countGroups(action, "out.positions", positions, 3, MOST_VERTICES);
  readTypedArray(action, "out.normals", out.normals, "Float32Array", 3 * vertexCount);
  readTypedArray(action, "out.uvs", out.uvs, "Float32Array", 2 * vertexCount);
  readTypedArray(action, "out.colors", out.colors, "Float32Array", 3 * vertexCount);
  readTypedArray(action, "out.looks", out.looks, "Float32Array", STRIDE * vertexCount);
  readTypedArray(action, "out.indices", out.indices, ["Uint16Array", "Uint32Array"]);
  readArray(action, "out.changedVertices", out.changedVertices);
  readArray(action, "out.changedIndices", out.changedIndices);
  const { length } = readArray(action, "out.ranges", out.ranges);
  if (out.colored !== undefined) readTypedArray(action, "out.colored", out.colored, "Uint8Array", length);
  // The ranges lie end to end, so the last one shows whether they are this batch's.
  const last = length > 0 ? readRange(action, out, length - 1).vertices : { start: 0, count: 0 };
  if (last.start + last.count !== vertexCount) {
    throw wrongValue(action, "out.ranges", `those of ${vertexCount} vertices`, out.ranges);
  }
  return out;
}

export function readRange(action: string, out: MeshBatch, index: number): BatchRange {
  const name = itemOf("out.ranges", index), { vertices, indices } = readObject(action, name, out.ranges[index]);
  return {
    vertices: readSpan(action, fieldOf(name, "vertices"), vertices, out.positions.length / 3),
    indices: readSpan(action, fieldOf(name, "indices"), indices, out.indices.length),
  };
}

/** Checks an `InstanceBatch`, and returns it in today's format. */
export function readInstanceBatch(action: string, out: InstanceBatch): InstanceBatch {
  readVersion(action, "out", out);
  const matrices = readTypedArray(action, "out.matrices", out.matrices, "Float32Array");
  const count = countGroups(action, "out.matrices", matrices, 16, MOST_PROPS);
  readTypedArray(action, "out.normalMatrices", out.normalMatrices, "Float32Array", 9 * count);
  readTypedArray(action, "out.positions", out.positions, "Float32Array", 3 * count);
  readTypedArray(action, "out.looks", out.looks, "Float32Array", STRIDE * count);
  readArray(action, "out.mirrored", out.mirrored).forEach((span, i) =>
    readSpan(action, itemOf("out.mirrored", i), span, count)
  );
  return out;
}
