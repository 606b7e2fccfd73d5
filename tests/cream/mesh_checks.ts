// Invariants that every strand's mesh keeps.

import { assert, assertEquals } from "@std/assert";
import type { CreamMesh, Mesh, Vec3 } from "../../cream/mod.ts";
import { add, cross, dot, length, subtract, vec3 } from "../../_internal/vec3.ts";

export function vectorAt(array: ArrayLike<number>, i: number): Vec3 {
  return vec3(array[3 * i], array[3 * i + 1], array[3 * i + 2]);
}

export function trianglesOf({ indices }: Mesh): number[][] {
  return Array.from({ length: indices.length / 3 }, (_, i) => [...indices.subarray(3 * i, 3 * i + 3)]);
}

/** What a GPU would draw, whatever the layout. */
export function drawn(mesh: CreamMesh, indexCount = mesh.indices.length): string[] {
  const describe = (i: number) =>
    [mesh.positions, mesh.normals, mesh.colors].map((array) => array.subarray(3 * i, 3 * i + 3).join()) + "," +
    mesh.uvs.subarray(2 * i, 2 * i + 2).join();
  const cache: string[] = [];
  return trianglesOf({ ...mesh, indices: mesh.indices.subarray(0, indexCount) }).filter(([a, b]) => a !== b)
    .map((triangle) => triangle.map((i) => cache[i] ??= describe(i)).join(" ")).sort();
}

/** Nothing is NaN, normals have length 1, and indices are in range. */
export function assertSound({ positions, normals, uvs, indices }: Mesh): void {
  const count = positions.length / 3;
  assertEquals([normals.length, uvs.length, indices.length % 3], [3 * count, 2 * count, 0]);
  assert(positions.every(Number.isFinite) && uvs.every(Number.isFinite), "a vertex is not finite");
  for (let i = 0; i < count; i++) assert(Math.abs(length(vectorAt(normals, i)) - 1) < 1e-5, "a normal is not unit");
  assert(indices.every((index) => index < count), "an index is out of range");
}

/** With vertices at the same place welded, each edge is crossed as often in one direction as in the other. */
export function assertClosed(mesh: Mesh): void {
  const places = new Map<string, number>(), balance = new Map<number, number>();
  const welded = Array.from({ length: mesh.positions.length / 3 }, (_, i) => {
    const key = mesh.positions.subarray(3 * i, 3 * i + 3).join();
    return places.get(key) ?? (places.set(key, i), i);
  });
  for (const triangle of trianglesOf(mesh)) {
    for (let i = 0; i < 3; i++) {
      const a = welded[triangle[i]], b = welded[triangle[(i + 1) % 3]];
      const edge = Math.min(a, b) * welded.length + Math.max(a, b);
      balance.set(edge, (balance.get(edge) ?? 0) + Math.sign(b - a));
    }
  }
  assertEquals([...balance.values()].filter((crossings) => crossings !== 0).length, 0, "open edges");
}

/** For each triangle, the cosine between the normal of its winding and its vertices' normals. */
export function agreements(mesh: Mesh): number[] {
  return trianglesOf(mesh).map((triangle) => {
    const [a, b, c] = triangle.map((i) => vectorAt(mesh.positions, i));
    const face = cross(subtract(b, a), subtract(c, a));
    const shading = triangle.map((i) => vectorAt(mesh.normals, i)).reduce(add);
    return dot(face, shading) / (length(face) * length(shading));
  });
}

export function worstAgreement(mesh: Mesh): number {
  return agreements(mesh).reduce((a, b) => Math.min(a, b), 1);
}

/** Positive when the triangles face outward. */
export function volumeOf(mesh: Mesh): number {
  return trianglesOf(mesh).reduce((sum, triangle) => {
    const [a, b, c] = triangle.map((i) => vectorAt(mesh.positions, i));
    return sum + dot(a, cross(b, c)) / 6;
  }, 0);
}
