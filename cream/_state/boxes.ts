// Axis-aligned boxes, as six numbers: the least x, y and z, then the greatest. A list may hold several in a row.

import type { Vec3 } from "../../_internal/types.ts";
import { SPHERE_SIZE } from "./sphere.ts";

export type Box = readonly number[];

export const EMPTY_BOX: Box = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];

/** The box around some spheres' centres. */
export function boxOfSpheres(spheres: Float64Array): number[] {
  let x0 = spheres[0], y0 = spheres[1], z0 = spheres[2], x1 = x0, y1 = y0, z1 = z0;
  for (let size = SPHERE_SIZE, at = size; at < spheres.length; at += size) {
    const x = spheres[at], y = spheres[at + 1], z = spheres[at + 2];
    if (x < x0) x0 = x;
    else if (x > x1) x1 = x;
    if (y < y0) y0 = y;
    else if (y > y1) y1 = y;
    if (z < z0) z0 = z;
    else if (z > z1) z1 = z;
  }
  return [x0, y0, z0, x1, y1, z1];
}

export function boxAround({ x, y, z }: Vec3, margin: number): Box {
  return [x - margin, y - margin, z - margin, x + margin, y + margin, z + margin];
}

export function growBox(box: Box, margin: number): Box {
  return [box[0] - margin, box[1] - margin, box[2] - margin, box[3] + margin, box[4] + margin, box[5] + margin];
}

/** The box around two boxes. */
export function unite(a: Box, b: Box): Box {
  const { min, max } = Math;
  return [min(a[0], b[0]), min(a[1], b[1]), min(a[2], b[2]), max(a[3], b[3]), max(a[4], b[4]), max(a[5], b[5])];
}

/** Whether `box` comes within `margin` of the box at `at` in a list. Height tells most apart, so it goes first. */
export function boxesMeet(box: Box, list: Box, at: number, margin: number): boolean {
  return box[1] - margin <= list[at + 4] && list[at + 1] - margin <= box[4] && box[0] - margin <= list[at + 3] &&
    list[at] - margin <= box[3] && box[2] - margin <= list[at + 5] && list[at + 2] - margin <= box[5];
}

export function centerOfBox(box: Box): Vec3 {
  return { x: (box[0] + box[3]) / 2, y: (box[1] + box[4]) / 2, z: (box[2] + box[5]) / 2 };
}

/** The distance from a box's centre to its corners. */
export function radiusOfBox(box: Box): number {
  return Math.hypot(box[3] - box[0], box[4] - box[1], box[5] - box[2]) / 2;
}
