// The part of a live cream mesh that is in use, for a renderer that draws whole arrays.

import { type Cream, type LiveCreamMesh, updateCreamMeshInto } from "../../../cream/mod.ts";
import type { Model } from "../../draw/render.ts";

/** Meshes the cream that has moved since the last call. */
export function meshInUse(mesh: LiveCreamMesh, cream: Cream): Model["mesh"] & { colors: Float32Array } {
  const { positions, normals, colors, indices, vertexCount, indexCount } = updateCreamMeshInto(mesh, cream);
  return {
    positions: positions.subarray(0, 3 * vertexCount),
    normals: normals.subarray(0, 3 * vertexCount),
    colors: colors.subarray(0, 3 * vertexCount),
    indices: indices.subarray(0, indexCount),
  };
}
