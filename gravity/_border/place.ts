// Puts a body that is outside a border, or overlaps a wall, back at the nearest free place.

import { dot2, type Gap, gapTo, isInside, nearestGap, shifted, type Wall } from "./walls.ts";
import type { BorderCorner as Point } from "./types.ts";

/** Where a body starts a step. */
export interface Placement {
  readonly point: Point;
  /** Its radius, or as much of it as fits there. */
  readonly clearance: number;
  /** A length that is above rounding error and well below the clearance. */
  readonly slop: number;
}

const MOST_ATTEMPTS = 48;

/** Even a point keeps a gap far above rounding error, so that it cannot slip between two walls. */
function skinOf(walls: readonly Wall[]): number {
  let skin = 0;
  for (const { x, z, length } of walls) skin = Math.max(skin, 1e-9 * length, 1e-13 * (Math.abs(x) + Math.abs(z)));
  return skin;
}

/** A point just inside the nearest wall. Where that would cross another wall, it is just inside the corner instead. */
function justInside(walls: readonly Wall[], { wall, point }: Gap, skin: number): Point {
  const beside = shifted(point, wall.inward, skin);
  if (isInside(walls, beside) && nearestGap(walls, beside).distance > skin / 2) return beside;
  const isNearStart = dot2({ x: point.x - wall.x, z: point.z - wall.z }, wall.along) < wall.length / 2;
  const after = walls[(wall.index + (isNearStart ? 0 : 1)) % walls.length], before = walls.at(after.index - 1)!;
  const middle = { x: before.inward.x + after.inward.x, z: before.inward.z + after.inward.z };
  return shifted(after, middle, 2 * skin / dot2(middle, middle));
}

/** The gap to a wall after a move. Beyond the wall it is negative, and still points back to the side it came from. */
function gapAfterMove(wall: Wall, from: Point, to: Point): Gap {
  const gap = gapTo(wall, to), along = dot2({ x: to.x - wall.x, z: to.z - wall.z }, wall.along);
  if (along <= 0 || along >= wall.length) return gap;
  const height = dot2({ x: to.x - wall.x, z: to.z - wall.z }, wall.inward);
  const wasInFront = dot2({ x: from.x - wall.x, z: from.z - wall.z }, wall.inward) > 0;
  return wasInFront ? { ...gap, distance: height, away: wall.inward } : gap;
}

/** Moves straight out from the nearest wall and then, if that runs into a second, sideways until it clears both. */
function stepClear(walls: readonly Wall[], from: Point, first: Gap, radius: number, slop: number): Point {
  const { away } = gapAfterMove(first.wall, from, from);
  const to = shifted(from, away, radius - first.distance);
  const second = walls
    .filter((wall) => gapTo(wall, from).distance < 2 * radius)
    .map((wall) => gapAfterMove(wall, from, to))
    .reduce((worst, gap) => gap.distance < worst.distance ? gap : worst);
  const short = radius - second.distance;
  if (short <= slop) return to;
  const sideways = { x: -away.z, z: away.x }, gain = dot2(sideways, second.away);
  // Between parallel walls no sideways move helps, so it settles for the middle.
  return Math.abs(gain) > 1e-9 ? shifted(to, sideways, short / gain) : shifted(to, away, -short / 2);
}

/** Moves a point that is inside until it is `radius` from every wall, or as far from them as it can get nearby. */
function getClear(walls: readonly Wall[], start: Point, radius: number, slop: number): Omit<Placement, "slop"> {
  let point = start, gap = nearestGap(walls, point);
  for (let attempt = 0, stride = 1; attempt < MOST_ATTEMPTS && gap.distance < radius - slop; attempt++) {
    // Where the body does not fit, it asks for less.
    const goal = gap.distance + (radius - gap.distance) * stride;
    const next = stepClear(walls, point, gap, goal, slop), nextGap = nearestGap(walls, next);
    if (isInside(walls, next) && nextGap.distance > gap.distance) point = next, gap = nextGap;
    else stride /= 2;
  }
  return { point, clearance: gap.distance < radius - slop ? gap.distance : radius };
}

export function placeInside(walls: readonly Wall[], position: Point, radius: number): Placement {
  const skin = skinOf(walls), nearest = nearestGap(walls, position);
  const start = nearest.distance > skin / 2 && isInside(walls, position) ? position : justInside(walls, nearest, skin);
  const { point, clearance } = getClear(walls, start, Math.max(radius, skin), skin / 16);
  return { point, clearance, slop: Math.min(skin, clearance) / 8 };
}
