// Writes one transformed mesh into its range of a batch.

import type { SourceMesh } from "./source_mesh.ts";
import type { Transform } from "./transform.ts";
import type { MeshBatch } from "./types.ts";

function placePositions(out: Float32Array, offset: number, points: Float32Array, { basis, origin }: Transform): void {
  const [{ x: xx, y: xy, z: xz }, { x: yx, y: yy, z: yz }, { x: zx, y: zy, z: zz }] = basis;
  const { x: ox, y: oy, z: oz } = origin;
  for (let i = 0, at = offset; i < points.length; i += 3, at += 3) {
    const x = points[i], y = points[i + 1], z = points[i + 2];
    out[at] = xx * x + yx * y + zx * z + ox;
    out[at + 1] = xy * x + yy * y + zy * z + oy;
    out[at + 2] = xz * x + yz * y + zz * z + oz;
  }
}

function placeNormals(out: Float32Array, offset: number, normals: Float32Array, { normalBasis }: Transform): void {
  const [{ x: xx, y: xy, z: xz }, { x: yx, y: yy, z: yz }, { x: zx, y: zy, z: zz }] = normalBasis;
  for (let i = 0, at = offset; i < normals.length; i += 3, at += 3) {
    const x = normals[i], y = normals[i + 1], z = normals[i + 2];
    const nx = xx * x + yx * y + zx * z, ny = xy * x + yy * y + zy * z, nz = xz * x + yz * y + zz * z;
    const factor = 1 / Math.sqrt(nx * nx + ny * ny + nz * nz);
    // A face that was scaled to no area has no normal, so it keeps the one it had.
    const hasArea = factor < Infinity;
    out[at] = hasArea ? nx * factor : x;
    out[at + 1] = hasArea ? ny * factor : y;
    out[at + 2] = hasArea ? nz * factor : z;
  }
}

/** Writes everything about the vertices but what brushes paint. */
export function placeVertices(batch: MeshBatch, item: number, mesh: SourceMesh, transform: Transform): void {
  const firstVertex = batch.ranges[item].vertices.start;
  placePositions(batch.positions, 3 * firstVertex, mesh.positions, transform);
  placeNormals(batch.normals, 3 * firstVertex, mesh.normals, transform);
  batch.uvs.set(mesh.uvs, 2 * firstVertex);
  if (!batch.colored?.[item]) batch.colors.set(mesh.colors, 3 * firstVertex);
}

/** Writes the triangles, wound the other way for a mirrored mesh. Returns whether any index differs from before. */
export function placeIndices(batch: MeshBatch, item: number, { indices }: SourceMesh, mirrored: boolean): boolean {
  const out = batch.indices, range = batch.ranges[item], firstVertex = range.vertices.start;
  const second = mirrored ? 2 : 1, third = 3 - second;
  let differences = 0;
  for (let i = 0, at = range.indices.start; i < indices.length; i += 3, at += 3) {
    const a = firstVertex + indices[i], b = firstVertex + indices[i + second], c = firstVertex + indices[i + third];
    differences |= out[at] ^ a | out[at + 1] ^ b | out[at + 2] ^ c;
    out[at] = a;
    out[at + 1] = b;
    out[at + 2] = c;
  }
  return differences !== 0;
}
