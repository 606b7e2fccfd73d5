// Writes rings of vertices, and the bands of triangles between them.

import { wrongValue } from "../../_internal/check.ts";
import { createIndices } from "../../_internal/indices.ts";
import type { Mesh } from "../../_internal/types.ts";
import { openKernel } from "../../_internal/wasm.ts";
import { MOST_VERTICES } from "../_limits.ts";
import { AXES_BYTES, KERNEL, QUAD_BYTES, RING_BYTES, RING_SIZE } from "./_kernel.generated.ts";
import type { Section } from "./section.ts";

const RINGS_A_TILE = 64;

/** Flags for a band: which of its rings have shrunk to a point, so that half of its triangles would have no area. */
export const STARTS_AT_POINT = 1, ENDS_AT_POINT = 2;

/** Refuses a mesh that is too large, naming the settings that would make it smaller. */
export function checkVertexCount(action: string, vertexCount: number, remedy: string): void {
  if (vertexCount <= MOST_VERTICES) return;
  throw wrongValue(action, "the number of vertices", `at most ${MOST_VERTICES} (lower ${remedy})`, vertexCount);
}

export function allocateMesh(vertexCount: number, indexCount: number): Mesh {
  return {
    positions: new Float32Array(3 * vertexCount),
    normals: new Float32Array(3 * vertexCount),
    uvs: new Float32Array(2 * vertexCount),
    indices: createIndices(vertexCount, indexCount),
  };
}

/** Writes the vertices of some rings, from vertex `first` on. */
export function writeRings(mesh: Mesh, first: number, section: Section, rings: Float64Array): void {
  const { vertices, vertexCount, twist, wobble, wobbleRate } = section, tileVertices = RINGS_A_TILE * vertexCount;
  const { kernel, at } = openKernel(KERNEL, {
    rings: RINGS_A_TILE * RING_BYTES,
    axes: RINGS_A_TILE * AXES_BYTES,
    table: vertices.byteLength,
    quads: Math.ceil(vertexCount / 4) * QUAD_BYTES,
    positions: 12 * (tileVertices + 3),
    normals: 12 * (tileVertices + 3),
    uvs: 8 * (tileVertices + 3),
  });
  const { buffer } = kernel.memory, { axes, quads, positions, normals, uvs } = at;
  new Float32Array(buffer, at.table).set(vertices);
  kernel.groupVertices(at.table, vertexCount, quads);
  for (let from = 0; from < rings.length; from += RINGS_A_TILE * RING_SIZE, first += tileVertices) {
    const tile = rings.subarray(from, from + RINGS_A_TILE * RING_SIZE), count = tile.length / RING_SIZE * vertexCount;
    new Float64Array(buffer, at.rings).set(tile);
    const end = at.rings + tile.byteLength;
    kernel.writeRings(at.rings, end, axes, quads, vertexCount, twist, wobble, wobbleRate, positions, normals, uvs);
    mesh.positions.set(new Float32Array(buffer, positions, 3 * count), 3 * first);
    mesh.normals.set(new Float32Array(buffer, normals, 3 * count), 3 * first);
    mesh.uvs.set(new Float32Array(buffer, uvs, 2 * count), 2 * first);
  }
}

/** How many indices `writeBand` writes. */
export function bandSize(section: Section, flags: number): number {
  return section.sides.length * ((flags & STARTS_AT_POINT ? 0 : 3) + (flags & ENDS_AT_POINT ? 0 : 3));
}

/** Joins the rings whose first vertices are `from` and `to`, writing from index `at` on. Returns where it stopped. */
export function writeBand(mesh: Mesh, at: number, section: Section, from: number, to: number, flags: number): number {
  const { indices } = mesh, { sides } = section;
  const hasLower = !(flags & STARTS_AT_POINT), hasUpper = !(flags & ENDS_AT_POINT);
  for (let i = 0; i < sides.length; i++) {
    const a = from + sides[i], b = to + sides[i];
    if (hasLower) {
      indices[at++] = a;
      indices[at++] = a + 1;
      indices[at++] = b;
    }
    if (hasUpper) {
      indices[at++] = a + 1;
      indices[at++] = b + 1;
      indices[at++] = b;
    }
  }
  return at;
}
