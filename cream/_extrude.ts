// Writes rings of vertices, and the bands of triangles between them.

import { wrongValue } from "../_internal/check.ts";
import type { Mesh } from "../_internal/types.ts";
import { MOST_VERTICES } from "./_limits.ts";
import { DISTANCE, NORMAL, RADIUS, SLOPE, TANGENT } from "./_ring.ts";
import { type Section, VERTEX_SIZE } from "./_section.ts";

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
    indices: vertexCount > 0xffff ? new Uint32Array(indexCount) : new Uint16Array(indexCount),
  };
}

/** Writes the vertices of the ring at `at`, from vertex `first` on. */
export function writeRing(mesh: Mesh, first: number, section: Section, rings: Float64Array, at: number): void {
  const { positions, normals, uvs } = mesh, { vertices, twist, wobble, wobbleRate } = section;
  const x = rings[at], y = rings[at + 1], z = rings[at + 2];
  const tx = rings[at + TANGENT], ty = rings[at + TANGENT + 1], tz = rings[at + TANGENT + 2];
  const nx = rings[at + NORMAL], ny = rings[at + NORMAL + 1], nz = rings[at + NORMAL + 2];
  const radius = rings[at + RADIUS], slope = rings[at + SLOPE], distance = rings[at + DISTANCE];

  // The section's axes a and b are the frame, turned by the twist and the wobble.
  const angle = twist * distance + wobble * Math.sin(wobbleRate * distance);
  const shear = radius * (twist + wobble * wobbleRate * Math.cos(wobbleRate * distance));
  const cos = Math.cos(angle), sin = Math.sin(angle);
  const ax = nx * cos + (ty * nz - tz * ny) * sin,
    ay = ny * cos + (tz * nx - tx * nz) * sin,
    az = nz * cos + (tx * ny - ty * nx) * sin;
  const bx = ty * az - tz * ay, by = tz * ax - tx * az, bz = tx * ay - ty * ax;

  for (let i = 0, p = 3 * first, uv = 2 * first; i < vertices.length; i += VERTEX_SIZE, p += 3, uv += 2) {
    const qa = radius * vertices[i], qb = radius * vertices[i + 1];
    positions[p] = x + qa * ax + qb * bx;
    positions[p + 1] = y + qa * ay + qb * by;
    positions[p + 2] = z + qa * az + qb * bz;

    const tilt = slope * vertices[i + 4] + shear * vertices[i + 5], scale = 1 / Math.sqrt(1 + tilt * tilt);
    const na = scale * vertices[i + 2], nb = scale * vertices[i + 3], nt = scale * tilt;
    normals[p] = na * ax + nb * bx - nt * tx;
    normals[p + 1] = na * ay + nb * by - nt * ty;
    normals[p + 2] = na * az + nb * bz - nt * tz;

    uvs[uv] = vertices[i + 6];
    uvs[uv + 1] = distance;
  }
}

/** How many indices `writeBand` writes. */
export function bandSize(section: Section, flags: number): number {
  return section.sides.length * ((flags & STARTS_AT_POINT ? 0 : 3) + (flags & ENDS_AT_POINT ? 0 : 3));
}

/** Joins the rings whose first vertices are `from` and `to`, writing from index `at` on. Returns where it stopped. */
export function writeBand(mesh: Mesh, at: number, section: Section, from: number, to: number, flags: number): number {
  const { indices } = mesh, { sides } = section;
  for (let i = 0; i < sides.length; i++) {
    const a = from + sides[i], b = to + sides[i];
    if (!(flags & STARTS_AT_POINT)) {
      indices[at++] = a;
      indices[at++] = a + 1;
      indices[at++] = b;
    }
    if (!(flags & ENDS_AT_POINT)) {
      indices[at++] = a + 1;
      indices[at++] = b + 1;
      indices[at++] = b;
    }
  }
  return at;
}
