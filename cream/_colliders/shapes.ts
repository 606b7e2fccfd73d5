// The signed distances of colliders, each in its own coordinates.

import type { Vec3 } from "../../_internal/types.ts";
import type { CollisionMesh } from "../cream_collider.ts";
import { findPlaneAbove, type Heightfield, searchHeightfield } from "./heightfield.ts";
import { searchMesh } from "./mesh_tree.ts";
import { beginSearch, PLANE_SIZE, type Search } from "./triangles.ts";

/** These are saved in states. */
export const PLANE = 0, CAPSULE = 1, BOX = 2, SDF = 3, CYLINDER = 4;
const MOST_TRACING_STEPS = 256;
/** A point in a corner touches at most so many planes. */
const MOST_PLANES = 6;

export interface Shape {
  /**
   * The kind, an origin, and then: a plane's normal; a capsule's axis and radius; a cylinder's unit axis, radius and
   * height; a box's half size and three axes. A sphere is a capsule of no length. Triangles have the box around them.
   */
  readonly numbers: readonly number[];
  readonly field: ((x: number, y: number, z: number) => number) | null;
  readonly mesh: CollisionMesh | null;
  readonly heightfield: Heightfield | null;
}

export function makeShape(numbers: readonly number[]): Shape {
  return { numbers, field: null, mesh: null, heightfield: null };
}

export function hasTriangles({ mesh, heightfield }: Shape): boolean {
  return mesh !== null || heightfield !== null;
}

/** The signed distance from a point to a shape. Beyond `near`, that of triangles may be too small, but not below it. */
export function distanceTo(shape: Shape, x: number, y: number, z: number, near: number): number {
  const { numbers: s, field } = shape;
  if (field !== null) return field(x, y, z);
  if (hasTriangles(shape)) return distanceToTriangles(shape, x, y, z, near);
  x -= s[1];
  y -= s[2];
  z -= s[3];
  if (s[0] === BOX) {
    const a = Math.abs(x * s[7] + y * s[8] + z * s[9]) - s[4];
    const b = Math.abs(x * s[10] + y * s[11] + z * s[12]) - s[5];
    const c = Math.abs(x * s[13] + y * s[14] + z * s[15]) - s[6];
    const outA = a > 0 ? a : 0, outB = b > 0 ? b : 0, outC = c > 0 ? c : 0;
    return Math.sqrt(outA * outA + outB * outB + outC * outC) || Math.max(a, b, c);
  }
  const along = x * s[4] + y * s[5] + z * s[6];
  if (s[0] === PLANE) return along;
  const t = s[0] === CYLINDER
    ? along
    : Math.min(Math.max(along / (s[4] * s[4] + s[5] * s[5] + s[6] * s[6] || 1), 0), 1);
  const dx = x - t * s[4], dy = y - t * s[5], dz = z - t * s[6], side = Math.sqrt(dx * dx + dy * dy + dz * dz) - s[7];
  if (s[0] === CAPSULE) return side;
  const end = Math.max(-along, along - s[8]);
  return side > 0 && end > 0 ? Math.sqrt(side * side + end * end) : Math.max(side, end);
}

function searchTriangles({ mesh, heightfield }: Shape, x: number, y: number, z: number, near: number): Search {
  const search = beginSearch(x, y, z, mesh ? Infinity : Math.max(2 * near, heightfield!.cellSize / 2));
  if (mesh) searchMesh(search, mesh, near);
  else searchHeightfield(search, heightfield!);
  return search;
}

function distanceToTriangles(shape: Shape, x: number, y: number, z: number, near: number): number {
  const distance = Math.sqrt(searchTriangles(shape, x, y, z, near).best);
  return shape.heightfield && findPlaneAbove(shape.heightfield, x, y, z) ? -distance : distance;
}

/** The planes that bound the free space around a point, and that point's distance, as `distanceTo` gives it. */
export interface Enclosure extends Vec3 {
  /** Each is a unit normal, and a level along it. */
  readonly planes: readonly number[];
  readonly distance: number;
}

/**
 * Stands planes in for the triangles around a point. The first touches the nearest triangle, if that is within `near`.
 * Each further one touches the nearest within `reach` that is more than `flatness` in front of those so far. So a flat
 * or rounded surface is one plane, however many triangles it has, and their shared edges catch nothing.
 */
export function enclose(shape: Shape, { x, y, z }: Vec3, near: number, reach: number, flatness: number): Enclosure {
  const above = shape.heightfield && findPlaneAbove(shape.heightfield, x, y, z);
  if (above) return { x, y, z, planes: above, distance: 0 };

  const search = searchTriangles(shape, x, y, z, near), distance = Math.sqrt(search.best), planes: number[] = [];
  while (search.isFound && search.best < near * near && planes.length < MOST_PLANES * PLANE_SIZE) {
    // A point in a triangle is on neither side, and up will do.
    const gap = Math.sqrt(search.best), scale = gap > 0 ? 1 / gap : 0;
    const nx = search.awayX * scale, ny = gap > 0 ? search.awayY * scale : 1, nz = search.awayZ * scale;
    planes.push(nx, ny, nz, nx * x + ny * y + nz * z - gap + flatness);
    if (distance >= reach) break;
    beginSearch(x, y, z, reach, planes);
    if (shape.mesh) searchMesh(search, shape.mesh, reach);
    else searchHeightfield(search, shape.heightfield!);
  }
  for (let at = PLANE_SIZE - 1; at < planes.length; at += PLANE_SIZE) planes[at] -= flatness;
  return { x, y, z, planes, distance };
}

/** Stores the unit gradient of the distance at a point, from samples at a tetrahedron's corners, `e` to each side. */
export function normalAt(
  out: Float64Array,
  at: number,
  shape: Shape,
  x: number,
  y: number,
  z: number,
  e: number,
): void {
  const a = distanceTo(shape, x + e, y - e, z - e, Infinity), b = distanceTo(shape, x - e, y + e, z - e, Infinity);
  const c = distanceTo(shape, x - e, y - e, z + e, Infinity), d = distanceTo(shape, x + e, y + e, z + e, Infinity);
  const gx = a - b - c + d, gy = b - a - c + d, gz = c - a - b + d, length = Math.sqrt(gx * gx + gy * gy + gz * gz);
  // At the very middle of a shape there is no gradient, and up will do.
  const scale = length > 0 ? 1 / length : 0;
  out[at] = gx * scale;
  out[at + 1] = length > 0 ? gy * scale : 1;
  out[at + 2] = gz * scale;
}

/** Sphere tracing: the fraction of a move at which a point is first found within `near` of a shape, or 1 if never. */
export function trace(
  shape: Shape,
  x: number,
  y: number,
  z: number,
  mx: number,
  my: number,
  mz: number,
  near: number,
): number {
  const length = Math.sqrt(mx * mx + my * my + mz * mz);
  let f = 0;
  for (let step = 0; step < MOST_TRACING_STEPS; step++) {
    const distance = distanceTo(shape, x + f * mx, y + f * my, z + f * mz, near);
    if (distance < near) break;
    f += (distance - near / 2) / length;
    if (f >= 1) return 1;
  }
  return f;
}

/** As `trace`, but a point that starts within `near` is stopped only by getting nearer, and one inside not at all. */
export function clearShare(shape: Shape, { x, y, z }: Vec3, move: Vec3, near: number): number {
  const start = distanceTo(shape, x, y, z, 2 * near);
  return start > 0 ? trace(shape, x, y, z, move.x, move.y, move.z, Math.min(near, 0.9 * start)) : 1;
}
