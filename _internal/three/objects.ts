// Geometry that shares the library's arrays, partial uploads, and freeing an object.

import type { Mesh as Triangles, Span } from "../types.ts";
import type { Attribute, Geometry, Mesh, Numbers, Three } from "./api.ts";

/** An object that is not being drawn never has its ranges cleared, so past this many they become one. */
const MOST_RANGES = 256;

/** A geometry over the arrays of `mesh`, which are not copied. */
export function toGeometry(three: Three, { positions, normals, uvs, indices }: Triangles): Geometry {
  return new three.BufferGeometry()
    .setIndex(new three.BufferAttribute(indices, 1))
    .setAttribute("position", new three.BufferAttribute(positions, 3))
    .setAttribute("normal", new three.BufferAttribute(normals, 3))
    .setAttribute("uv", new three.BufferAttribute(uvs, 2));
}

/**
 * Has three.js upload the spans of `source` that changed, and nothing if there are none. Attributes keep their static
 * usage, because `WebGPURenderer` uploads a dynamic one whole in every frame.
 */
export function upload(attribute: Attribute, source: Numbers, spans: readonly Span[]): void {
  if (spans.length === 0) return;
  const { array, itemSize } = attribute;
  for (const { start, count } of spans) {
    const from = itemSize * start, to = itemSize * (start + count);
    if (array !== source) array.set(source.subarray(from, to), from);
    attribute.addUpdateRange(from, to - from);
  }
  if (attribute.updateRanges.length > MOST_RANGES) {
    attribute.clearUpdateRanges();
    attribute.addUpdateRange(0, array.length);
  }
  attribute.needsUpdate = true;
}

/** Widens a geometry's bounds to hold the given vertices, so that culling and ray casts stay right. */
export function growBounds(three: Three, geometry: Geometry, spans: readonly Span[]): void {
  const box = geometry.boundingBox ??= new three.Box3(), point = new three.Vector3();
  const { array } = geometry.attributes.position;
  for (const { start, count } of spans) {
    for (let i = start; i < start + count; i++) box.expandByPoint(point.fromArray(array, 3 * i));
  }
  geometry.boundingSphere = box.getBoundingSphere(geometry.boundingSphere ?? new three.Sphere());
}

/** Gives a mesh its methods, and a `dispose` that frees its geometry, the material it was made with, and `parts`. */
export function finishMesh<Result>(mesh: Mesh, methods: object = {}, parts: { dispose(): void }[] = []): Result {
  const { material, dispose: disposeObject } = mesh;
  function dispose(): void {
    mesh.removeFromParent();
    disposeObject?.call(mesh);
    mesh.geometry.dispose();
    for (const part of [material, ...parts]) part.dispose();
  }
  return Object.assign(mesh, methods, { dispose }) as Result;
}
