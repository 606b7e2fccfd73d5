// Telling a drag from a finger that goes in or out at a slant.
//
// A finger is watched in a small box, which is centred on it anew whenever it leaves. If it leaves in depth, it is
// poking or being withdrawn: its sideways movement since it turned that way is taken back, and it drags nothing until
// it leaves a box sideways. Boxes are left at exact places on the path, so the frame rate does not matter.

import { fractionAt, lerp, plain } from "../_numbers.ts";
import type { WidgetTouch } from "../face.ts";
import type { Point } from "./sight.ts";

type Slant = NonNullable<WidgetTouch["slant"]>;
type Place = Slant["rest"];

/** A straight piece of a path that counts as dragging. */
export type Leg = readonly [from: Place, to: Place];

/** The tangent of 35°. A path that is nearer than that to the face's normal is steep. */
const STEEP = 0.7;
/** Sideways movement under this share of the box is only rounding: the finger went straight in or out. */
const STRAIGHT = 0.02;

/** The legs of a pressing finger's path. `size` is half the box's width. */
export function filterSlant(
  size: number,
  slant: Slant | undefined,
  from: Point,
  to: Point,
): { legs: Leg[]; slant: Slant } {
  let { anchor, rest, poking } = slant ?? { anchor: from, rest: from, poking: false };
  const isSteep = Math.hypot(to.x - from.x, to.y - from.y) < STEEP * Math.abs(to.depth - from.depth);
  const legs: Leg[] = [];
  let start: Place = from;
  for (const { time, inDepth } of exits(size, anchor, from, to)) {
    const exit = { x: lerp(from.x, to.x, time), y: lerp(from.y, to.y, time), depth: lerp(from.depth, to.depth, time) };
    if (!isSteep) rest = exit;
    if (inDepth && !poking && Math.hypot(exit.x - rest.x, exit.y - rest.y) > STRAIGHT * size) {
      if (rest.x !== start.x || rest.y !== start.y) legs.push([start, exit], [exit, rest]);
      poking = true;
    } else if (!inDepth && poking) {
      legs.push([anchor, exit]);
      start = rest = exit;
      poking = false;
    }
    anchor = exit;
  }
  if (!poking) legs.push([start, to]);
  if (!isSteep && (to.x !== from.x || to.y !== from.y)) rest = to;
  return { legs, slant: { anchor: { ...placeOf(anchor), depth: plain(anchor.depth) }, rest: placeOf(rest), poking } };
}

function placeOf({ x, y }: Place): Place {
  return { x: plain(x), y: plain(y) };
}

/** When a straight path leaves its boxes. All exits after the first are alike, so of those only two are listed. */
function exits(size: number, anchor: Point, from: Point, to: Point): { time: number; inDepth: boolean }[] {
  const leaves = (axis: keyof Point): number => {
    const away = to[axis] - anchor[axis];
    return Math.abs(away) <= size ? Infinity : fractionAt(from[axis], to[axis], anchor[axis] + Math.sign(away) * size);
  };
  const deep = leaves("depth"), sideways = Math.min(leaves("x"), leaves("y")), first = Math.min(deep, sideways);
  if (first > 1) return [];
  const rise = Math.abs(to.depth - from.depth), run = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const period = size / Math.max(rise, run), count = Math.floor((1 - first) / period);
  const later = [...new Set([1, count])].filter((index) => index >= 1 && index <= count);
  return [
    { time: first, inDepth: deep < sideways },
    ...later.map((index) => ({ time: first + index * period, inDepth: rise > run })),
  ];
}

/** How far some legs go along an axis. */
export function distanceAlong(legs: readonly Leg[], axis: "x" | "y"): number {
  return legs.reduce((sum, [from, to]) => sum + (to[axis] - from[axis]), 0);
}
