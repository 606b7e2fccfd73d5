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
/** The box is this much wider than deep, so that a tremor does not carry a slow withdrawal out of its side. */
const WIDTH = 1.6;
/** Sideways movement under this share of the box is only rounding: the finger went straight in or out. */
const STRAIGHT = 0.02;
/** Sideways movement over this share of the box is more than a tremor. */
const MOVED_ON = 0.8;

/** The legs of a pressing finger's path. `size` is half the box's depth. */
export function filterSlant(
  size: number,
  slant: Slant | undefined,
  from: Point,
  to: Point,
): { legs: Leg[]; slant: Slant } {
  let { anchor, rest, heading, poking } = slant ?? { anchor: from, rest: from, heading: 0, poking: false };
  // A tremor makes single steps of a withdrawal look sideways, so the whole way from its deepest place has to as well.
  const deepest = followDeepest(size, slant?.deepest ?? from, to);
  const isSideways = !isSteep(from, to) && !isSteep(deepest, to), legs: Leg[] = [];
  let start: Place = from;
  for (const { time, inDepth } of exits(size, anchor, from, to)) {
    const exit = { x: lerp(from.x, to.x, time), y: lerp(from.y, to.y, time), depth: lerp(from.depth, to.depth, time) };
    const lastHeading = heading;
    heading = inDepth ? Math.sign(exit.depth - anchor.depth) : 0;
    if (isSideways) rest = exit;
    // A slow finger that trembles keeps moving `rest` on, but it also leaves one box after another the same way.
    if (inDepth && heading === lastHeading && isSteep(anchor, exit) && distance(exit, anchor) > distance(exit, rest)) {
      rest = anchor;
    }
    if (inDepth && !poking && distance(exit, rest) > STRAIGHT * size) {
      if (distance(start, rest) > 0) legs.push([start, exit], [exit, rest]);
      poking = true;
    } else if (!inDepth && poking) {
      legs.push([anchor, exit]);
      start = rest = exit;
      poking = false;
    }
    anchor = exit;
  }
  if (!poking) legs.push([start, to]);
  if (isSideways && distance(from, to) > 0) rest = to;
  return { legs, slant: { anchor: pointOf(anchor), deepest: pointOf(deepest), rest: placeOf(rest), heading, poking } };
}

/** The deepest place that a finger has been since it last moved sideways by more than a tremor. */
function followDeepest(size: number, deepest: Point, to: Point): Point {
  const hasMovedOn = !isSteep(deepest, to) && distance(deepest, to) > MOVED_ON * size;
  return hasMovedOn || to.depth >= deepest.depth ? to : deepest;
}

function distance(a: Place, b: Place): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function isSteep(from: Point, to: Point): boolean {
  return distance(from, to) < STEEP * Math.abs(to.depth - from.depth);
}

function placeOf({ x, y }: Place): Place {
  return { x: plain(x), y: plain(y) };
}

function pointOf(point: Point): Point {
  return { ...placeOf(point), depth: plain(point.depth) };
}

/** When a straight path leaves its boxes. All exits after the first are alike, so of those only two are listed. */
function exits(size: number, anchor: Point, from: Point, to: Point): { time: number; inDepth: boolean }[] {
  const leaves = (axis: keyof Point): number => {
    const away = to[axis] - anchor[axis], half = axis === "depth" ? size : WIDTH * size;
    return Math.abs(away) <= half ? Infinity : fractionAt(from[axis], to[axis], anchor[axis] + Math.sign(away) * half);
  };
  const deep = leaves("depth"), sideways = Math.min(leaves("x"), leaves("y")), first = Math.min(deep, sideways);
  if (first > 1) return [];
  const rise = Math.abs(to.depth - from.depth),
    run = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / WIDTH;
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
