// A caller's mesh, checked once however many items use it, and with its missing attributes filled in.

import { invalidNumber, type Name, readObject, spell, wrongType, wrongValue } from "../../_internal/check.ts";
import { arrayTypeOf, countGroups, isTypedArray } from "../../_internal/typed_arrays.ts";
import { checkEntries } from "../_entries.ts";
import { MOST_INDICES, MOST_VERTICES } from "../_limits.ts";
import { STRIDE } from "../_looks/floats.ts";
import type { BatchMesh } from "./types.ts";

export interface SourceMesh {
  readonly vertexCount: number;
  readonly positions: Float32Array;
  /** All of length 1. */
  readonly normals: Float32Array;
  readonly indices: Uint32Array;
  readonly uvs: Float32Array;
  readonly colors: Float32Array;
  readonly looks: Float32Array | undefined;
}

function toFloats(values: ArrayLike<number>): Float32Array {
  return isTypedArray(values, "Float32Array") ? values : Float32Array.from(values);
}

function readAttribute(
  action: string,
  name: string,
  values: ArrayLike<number>,
  stride: number,
  count: number,
): Float32Array {
  if (countGroups(action, name, values, stride, MOST_VERTICES) !== count) {
    throw wrongValue(action, `${name}.length`, `${stride * count}, which is ${stride} for each vertex`, values.length);
  }
  checkEntries(action, name, values);
  return toFloats(values);
}

function readIndices(action: string, name: string, indices: ArrayLike<number>, vertexCount: number): Uint32Array {
  countGroups(action, name, indices, 3, Math.floor(MOST_INDICES / 3));
  for (let i = 0; i < indices.length; i++) {
    const index = indices[i];
    if (Number.isInteger(index) && index >= 0 && index < vertexCount) continue;
    throw invalidNumber(action, `${name}[${i}]`, `a whole number below the vertex count, ${vertexCount}`, index);
  }
  return new Uint32Array(indices);
}

/** The indices of a mesh that lists each triangle's vertices in turn. */
function countUp(action: string, name: string, vertexCount: number): Uint32Array {
  if (vertexCount % 3 !== 0) {
    throw wrongValue(action, `${name}.positions.length`, "a multiple of 9 when there are no indices", 3 * vertexCount);
  }
  return new Uint32Array(vertexCount).map((_, i) => i);
}

/** Each vertex's sum of the normals of its faces, weighted by their areas. */
function sumFaceNormals(positions: Float32Array, indices: Uint32Array): Float64Array {
  const sums = new Float64Array(positions.length);
  for (let i = 0; i < indices.length; i += 3) {
    const a = 3 * indices[i], b = 3 * indices[i + 1], c = 3 * indices[i + 2];
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3, v = (axis + 2) % 3;
      const part = (positions[b + u] - positions[a + u]) * (positions[c + v] - positions[a + v]) -
        (positions[b + v] - positions[a + v]) * (positions[c + u] - positions[a + u]);
      sums[a + axis] += part;
      sums[b + axis] += part;
      sums[c + axis] += part;
    }
  }
  return sums;
}

/** A vector of no length points up. */
function toUnitVectors(vectors: Float32Array | Float64Array): Float32Array {
  const units = new Float32Array(vectors.length);
  for (let i = 0; i < vectors.length; i += 3) {
    const x = vectors[i], y = vectors[i + 1], z = vectors[i + 2];
    const length = Math.sqrt(x * x + y * y + z * z);
    units[i] = length > 0 ? x / length : 0;
    units[i + 1] = length > 0 ? y / length : 1;
    units[i + 2] = length > 0 ? z / length : 0;
  }
  return units;
}

/** Whole numbers in these attributes stand for fractions, as in glTF or packed looks, and would be read far too large. */
function checkNotQuantized(action: string, name: string, mesh: BatchMesh): void {
  for (const field of ["uvs", "colors", "looks"] as const) {
    const values = mesh[field], type = arrayTypeOf(values);
    if (type === undefined || type === "Float32Array" || type === "Float64Array") continue;
    throw wrongType(action, `${name}.${field}`, "floats, not packed or normalised integers", values);
  }
}

function readMesh(action: string, name: string, mesh: BatchMesh): SourceMesh {
  const vertexCount = countGroups(action, `${name}.positions`, mesh.positions, 3, MOST_VERTICES);
  checkNotQuantized(action, name, mesh);
  const read = (field: keyof BatchMesh, stride: number): Float32Array | undefined => {
    const values = mesh[field];
    return values === undefined ? values : readAttribute(action, `${name}.${field}`, values, stride, vertexCount);
  };
  const positions = read("positions", 3)!;
  const indices = mesh.indices === undefined
    ? countUp(action, name, vertexCount)
    : readIndices(action, `${name}.indices`, mesh.indices, vertexCount);
  return {
    vertexCount,
    positions,
    indices,
    normals: toUnitVectors(read("normals", 3) ?? sumFaceNormals(positions, indices)),
    uvs: read("uvs", 2) ?? new Float32Array(2 * vertexCount),
    colors: read("colors", 3) ?? new Float32Array(3 * vertexCount).fill(1),
    looks: read("looks", STRIDE),
  };
}

/** Reads `mesh`, unless it is among those `seen` already in this call. */
export function readSourceMesh(
  action: string,
  name: Name,
  mesh: BatchMesh,
  seen: Map<BatchMesh, SourceMesh>,
): SourceMesh {
  let source = seen.get(mesh);
  if (source) return source;
  readObject(action, name, mesh);
  seen.set(mesh, source = readMesh(action, spell(name), mesh));
  return source;
}
