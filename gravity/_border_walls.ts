// The geometry of a border, on the ground plane: which side is inside, how far each wall is, and how to get clear.

import { checkBetween, checkObject, readVec3 } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import type { Border, BorderBody, BorderCorner } from "./border.ts";

type Point = BorderCorner;

export const FARTHEST = 1e15;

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

export function readBorderBody(
  action: string,
  body: Omit<BorderBody, "velocity">,
): { position: Vec3; radius: number } {
  checkObject(action, { body });
  const { radius = 0 } = body;
  checkBetween(action, { "body.radius": radius }, 0, FARTHEST);
  return { position: readVec3(action, "body.position", body.position, 1e100), radius };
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

/** The gap to each wall, nearest first. */
export function gapsAround(walls: readonly Wall[], from: Point): Gap[] {
  return walls.map((wall) => {
    const offset = { x: from.x - wall.x, z: from.z - wall.z };
    const point = shifted(wall, wall.along, Math.max(0, Math.min(wall.length, dot2(offset, wall.along))));
    const out = { x: from.x - point.x, z: from.z - point.z }, distance = Math.sqrt(dot2(out, out));
    return { wall, point, distance, away: distance > 0 ? { x: out.x / distance, z: out.z / distance } : wall.inward };
  }).sort((a, b) => a.distance - b.distance);
}

/** A point just inside the nearest wall. Where that would cross another wall, it is just inside the corner instead. */
export function justInside(walls: readonly Wall[], { wall, point }: Gap, skin: number): Point {
  const beside = shifted(point, wall.inward, skin);
  if (isInside(walls, beside) && gapsAround(walls, beside)[0].distance > skin / 2) return beside;
  const isNearStart = dot2({ x: point.x - wall.x, z: point.z - wall.z }, wall.along) < wall.length / 2;
  const after = walls[(wall.index + (isNearStart ? 0 : 1)) % walls.length], before = walls.at(after.index - 1)!;
  const middle = { x: before.inward.x + after.inward.x, z: before.inward.z + after.inward.z };
  return shifted(after, middle, 2 * skin / dot2(middle, middle));
}

/** The shortest move that clears the nearest wall and, if that runs into a second, both. */
function clearingMove([first, ...others]: readonly Gap[], radius: number): Point {
  const need = radius - first.distance, move = shifted({ x: 0, z: 0 }, first.away, need);
  const second = others.find(({ away, distance }) => distance + dot2(away, move) < radius * (1 - 1e-9));
  if (!second) return move;
  const sideways = { x: -first.away.z, z: first.away.x }, gain = dot2(sideways, second.away);
  const short = radius - second.distance - dot2(second.away, move);
  // Between parallel walls no sideways move helps, so it settles for the middle.
  return Math.abs(gain) > 1e-6 ? shifted(move, sideways, short / gain) : shifted(move, first.away, -short / 2);
}

/** Moves a point that is inside until it is `radius` from every wall, or as far from them as it can get nearby. */
export function getClear(walls: readonly Wall[], start: Point, radius: number): { point: Point; clearance: number } {
  let point = start, gaps = gapsAround(walls, point);
  for (let attempt = 0, stride = 1; attempt < 48 && gaps[0].distance < radius * (1 - 1e-9); attempt++) {
    // Where the body does not fit, it asks for less.
    const goal = gaps[0].distance + (radius - gaps[0].distance) * stride;
    const next = shifted(point, clearingMove(gaps, goal), 1), nextGaps = gapsAround(walls, next);
    if (isInside(walls, next) && nextGaps[0].distance > gaps[0].distance) point = next, gaps = nextGaps;
    else stride /= 2;
  }
  return { point, clearance: Math.min(radius, gaps[0].distance) };
}
