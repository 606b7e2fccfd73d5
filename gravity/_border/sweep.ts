// What a circle runs into as it moves in a straight line among a border's walls.

import { dot2, shifted, type Wall } from "./walls.ts";
import type { BorderCorner } from "./types.ts";

/** A circle on its way along the unit vector `heading`. */
export interface Course {
  readonly from: BorderCorner;
  readonly heading: BorderCorner;
  readonly radius: number;
  /**
   * A gap this narrow is a touch, and an overlap this shallow is a miss. Without that, rounding would make a body that
   * slides along a wall trip over the joint with the next.
   */
  readonly slop: number;
}

export interface Hit {
  readonly wall: number;
  readonly distance: number;
  readonly normal: BorderCorner;
}

/** A heading that closes on a wall more slowly than this runs along it. */
const GRAZING = 1e-12;

function hitFace(wall: Wall, { from, heading, radius, slop }: Course): Hit | undefined {
  const offset = { x: from.x - wall.x, z: from.z - wall.z };
  const height = dot2(offset, wall.inward), gap = height - radius, closing = -dot2(heading, wall.inward);
  if (height <= 0 || closing <= GRAZING) return undefined;
  const along = dot2(shifted(offset, heading, Math.max(0, gap + slop) / closing), wall.along);
  if (along < 0 || along > wall.length) return undefined;
  return { wall: wall.index, distance: gap > slop ? gap / closing : 0, normal: wall.inward };
}

/** The corner that a wall starts at, as a circle of the body's radius. This form stays precise however small that is. */
function hitCorner(wall: Wall, { from, heading, radius, slop }: Course): Hit | undefined {
  const offset = { x: from.x - wall.x, z: from.z - wall.z }, side = { x: -heading.z, z: heading.x };
  const miss = dot2(offset, side), ahead = -dot2(offset, heading);
  if (Math.abs(miss) >= radius - slop || ahead <= GRAZING * radius) return undefined;
  const isTouching = Math.sqrt(dot2(offset, offset)) <= radius + slop;
  const depth = isTouching ? ahead : Math.sqrt(radius * radius - miss * miss);
  const reach = Math.sqrt(miss * miss + depth * depth);
  const normal = shifted({ x: side.x * miss / reach, z: side.z * miss / reach }, heading, -depth / reach);
  return { wall: wall.index, distance: Math.max(0, ahead - depth), normal };
}

/** The first wall or corner on a course. */
export function sweep(walls: readonly Wall[], course: Course): Hit | undefined {
  let first: Hit | undefined;
  for (const wall of walls) {
    const face = hitFace(wall, course), corner = hitCorner(wall, course);
    if (face && !(first && first.distance <= face.distance)) first = face;
    if (corner && !(first && first.distance <= corner.distance + course.slop)) first = corner;
  }
  return first;
}
