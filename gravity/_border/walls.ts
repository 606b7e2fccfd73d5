// The geometry of a border, on the ground plane: which side is inside, and how far each wall is.

import type { Border, BorderCorner } from "./types.ts";

type Point = BorderCorner;

/** A wall from (x, z), with unit vectors along it and toward the inside. */
export interface Wall extends Point {
  readonly index: number;
  readonly length: number;
  readonly along: Point;
  readonly inward: Point;
}

/** The nearest point of a wall, and the unit vector from it toward whatever is near. */
export interface Gap {
  readonly wall: Wall;
  readonly point: Point;
  readonly away: Point;
  readonly distance: number;
}

export function shifted(point: Point, direction: Point, distance: number): Point {
  return { x: point.x + direction.x * distance, z: point.z + direction.z * distance };
}

export function dot2(a: Point, b: Point): number {
  return a.x * b.x + a.z * b.z;
}

/** Twice the area of the triangle, with a sign that tells which side of the line from `a` to `b` the point is on. */
export function sideOfLine(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.z - a.z) - (b.z - a.z) * (point.x - a.x);
}

export function signedArea(corners: readonly Point[]): number {
  return corners.reduce((sum, corner, i) => i < 2 ? sum : sum + sideOfLine(corners[0], corners[i - 1], corner) / 2, 0);
}

export function wallsOf({ corners }: Border): Wall[] {
  const winding = Math.sign(signedArea(corners));
  return corners.map(({ x, z }, index) => {
    const end = corners[(index + 1) % corners.length], span = { x: end.x - x, z: end.z - z };
    const length = Math.sqrt(dot2(span, span)), along = { x: span.x / length, z: span.z / length };
    return { index, x, z, length, along, inward: { x: -along.z * winding, z: along.x * winding } };
  });
}

/** By the even-odd rule. */
export function isInside(walls: readonly Wall[], point: Point): boolean {
  let inside = false;
  walls.forEach((a, i) => {
    const b = walls[(i + 1) % walls.length];
    if (a.z > point.z !== b.z > point.z && sideOfLine(a, b, point) > 0 === b.z > a.z) inside = !inside;
  });
  return inside;
}

export function gapTo(wall: Wall, from: Point): Gap {
  const offset = { x: from.x - wall.x, z: from.z - wall.z };
  const point = shifted(wall, wall.along, Math.max(0, Math.min(wall.length, dot2(offset, wall.along))));
  const out = { x: from.x - point.x, z: from.z - point.z }, distance = Math.sqrt(dot2(out, out));
  return { wall, point, distance, away: distance > 0 ? { x: out.x / distance, z: out.z / distance } : wall.inward };
}

export function nearestGap(walls: readonly Wall[], from: Point): Gap {
  let nearest = walls[0], least = Infinity;
  for (const wall of walls) {
    const { distance } = gapTo(wall, from);
    if (distance < least) nearest = wall, least = distance;
  }
  return gapTo(nearest, from);
}
