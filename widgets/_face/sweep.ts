// One pointer against one face, for one step. The pointer is swept along the straight line from where it was to where
// it is, so what happens does not depend on how often it is sampled. Times are fractions of the step.

import { vec3 } from "../../_internal/vec3.ts";
import { whileLost } from "../_input/memory.ts";
import { fractionAt, lerp, plainQuat } from "../_numbers.ts";
import { turnBetween, twistAbout } from "../_rotations.ts";
import type { WidgetTouch } from "../face.ts";
import type { WidgetPressEvent } from "../input.ts";
import {
  covers,
  type Face,
  isDragged,
  isHovering,
  isInside,
  type Point,
  remember,
  type Sighting,
  tremorOf,
} from "./sight.ts";
import { filterSlant, type Leg } from "./slant.ts";

const BISECTIONS = 24;
/** The box that tells a slanted poke from a drag, in tremors. It keeps a slip at 20° under 1% of a default slider. */
const SLANT_BOX = 0.6;

/** A moment at which one pointer starts or stops pressing. */
interface Edge extends WidgetPressEvent {
  readonly time: number;
}

/** The part of a pointer's path during which it pressed. */
export interface Drag {
  readonly from: Point;
  readonly to: Point;
  readonly start: number;
  readonly end: number;
  /** The pieces of that which move the widget. */
  readonly legs: readonly Leg[];
  /** How far a wrist that grips a dial turned about +z, in radians. */
  readonly twist?: number;
}

/** What one pointer did to one face in a step. */
export interface Stroke {
  readonly id: string | number;
  /** What to remember. A pointer that has been lost for too long is forgotten. */
  readonly touch?: WidgetTouch;
  readonly edges: readonly Edge[];
  readonly drag?: Drag;
}

/** When a pointer comes in through the face, if it does. A hand that is closed, or opening, does not poke. */
export function entryTime(face: Face, from: WidgetTouch | undefined, to: Sighting): number | undefined {
  if (from?.ray !== to.ray || to.depth <= 0 || to.hoverOnly) return undefined;
  if (!to.ray && (to.grip || from.grip || from.openFor !== undefined)) return undefined;
  if (from.depth > 0) return to.slides && covers(face, to) ? 1 : undefined;
  const time = timeAtDepth(from, to, 0);
  return covers(face, pointAt(from, to, time)) ? time : undefined;
}

/** Whether a finger's grip closes on the face. */
export function startsGrab(face: Face, from: WidgetTouch | undefined, to: Sighting): boolean {
  if (!to.grip || to.ray || to.hoverOnly || from?.ray !== false || from.grip || !isDragged(face)) return false;
  return from.phase === "press" || isHovering(face, from, to);
}

/** A ray first moves and then clicks, so it passes every depth at the end of the step. */
function timeAtDepth(from: Point, to: Sighting, depth: number): number {
  return to.ray ? 1 : fractionAt(from.depth, to.depth, depth);
}

function pointAt(from: Point, to: Sighting, time: number): Point {
  const depth = to.ray ? 0 : lerp(from.depth, to.depth, time);
  return { x: lerp(from.x, to.x, time), y: lerp(from.y, to.y, time), depth };
}

/** When a pointer that is over the face at `start`, and off it at the end, passes the margin. */
function exitTime(face: Face, from: Point, to: Sighting, start: number): number {
  let end = 1;
  for (let i = 0; i < BISECTIONS; i++) {
    const middle = (start + end) / 2;
    if (covers(face, pointAt(from, to, middle), face.edgeMargin)) start = middle;
    else end = middle;
  }
  return end;
}

/** Follows a pointer that was not seen in this step. */
export function sweepLost(from: WidgetTouch, dt: number, waits: boolean): Stroke {
  const touch = waits ? whileLost(from, dt) : undefined;
  if (!touch) return interrupt(from.id, from);
  return { id: from.id, touch, edges: [], drag: from.phase === "press" ? standStill(from, 1) : undefined };
}

/** Follows a pointer that was seen in this step, and perhaps before. */
export function sweep(face: Face, from: WidgetTouch | undefined, to: Sighting, enabled: boolean): Stroke {
  if (to.barred || to.hoverOnly && isInside(from)) return interrupt(to.id, from, remember(to, "away"));
  if (from?.ray !== to.ray) return interrupt(to.id, from, outside(face, undefined, to));
  const hasGrabbed = !to.ray && from.grip && from.phase === "press" && isDragged(face);
  if (hasGrabbed || startsGrab(face, from, to)) {
    return enabled
      ? withTwist(face, from, to, sweepGrab(face, from, to))
      : interrupt(to.id, from, outside(face, from, to));
  }
  const entry = isInside(from) ? 0 : entryTime(face, from, to);
  if (entry === undefined) return interrupt(to.id, from, outside(face, from, to));
  if (enabled && from.phase !== "spent") return withTwist(face, from, to, sweepInside(face, from, to, entry));
  return interrupt(to.id, from, insideUnlessGone(face, from, to, "spent"));
}

/** Fingers move as they close and open, so neither of those steps drags. */
function sweepGrab(face: Face, from: WidgetTouch, to: Sighting): Stroke {
  const { id } = to;
  if (!to.grip) {
    const edges: Edge[] = [{ type: "release", pointer: id, time: 0 }];
    return { id, touch: outside(face, from, to), edges, drag: standStill(from, 0) };
  }
  const edges: Edge[] = from.phase === "press" ? [] : [{ type: "press", pointer: id, time: 0 }];
  const drag: Drag = from.grip ? { from, to, start: 0, end: 1, legs: [[from, to]] } : standStill(to, 1);
  return { id, touch: remember(to, "press"), edges, drag };
}

function sweepInside(face: Face, from: WidgetTouch, to: Sighting, entry: number): Stroke {
  const { id } = to;
  const edges: Edge[] = [];
  // The face is convex, so a path that is over it at two moments is over it in between.
  const isOver = (time: number) => covers(face, pointAt(from, to, time), face.edgeMargin);

  let start = entry;
  if (from.phase !== "press") {
    start = Math.max(entry, timeAtDepth(from, to, face.pressDepth));
    if (to.depth <= face.pressDepth || !isOver(start)) {
      return { id, touch: insideUnlessGone(face, from, to, "touch"), edges };
    }
    edges.push({ type: "press", pointer: id, time: start });
  }

  const lifted = to.depth < face.releaseDepth || to.depth <= 0;
  let end = lifted ? timeAtDepth(from, to, face.releaseDepth) : 1;
  const slidOff = !isDragged(face) && !isOver(end);
  if (slidOff) end = exitTime(face, from, to, start);
  if (slidOff || lifted) edges.push({ type: slidOff && !to.slides ? "cancel" : "release", pointer: id, time: end });

  const first = pointAt(from, to, start), last = pointAt(from, to, end);
  const filtered = isDragged(face) && !to.ray
    ? filterSlant(SLANT_BOX * tremorOf(face), from.slant, first, last)
    : undefined;
  const touch = slidOff
    ? outside(face, from, to)
    : lifted
    ? insideUnlessGone(face, from, to, "touch")
    : { ...remember(to, "press"), ...filtered && { slant: filtered.slant } };
  return { id, touch, edges, drag: { from: first, to: last, start, end, legs: filtered?.legs ?? [[first, last]] } };
}

/** A hand that grips a dial turns it by the wrist, if it reports a rotation. */
function withTwist(face: Face, from: WidgetTouch, to: Sighting, stroke: Stroke): Stroke {
  const { touch, drag } = stroke;
  if (face.kind !== "dial" || !drag || !touch) return stroke;
  const rotation = to.grip && touch.phase === "press" ? to.rotation : undefined;
  if (!rotation && !from.rotation) return stroke;
  const twist = rotation && from.rotation ? twistAbout(turnBetween(from.rotation, rotation), vec3(0, 0, 1)) : 0;
  return { ...stroke, touch: rotation ? { ...touch, rotation: plainQuat(rotation) } : touch, drag: { ...drag, twist } };
}

function standStill(at: Point, end: number): Drag {
  return { from: at, to: at, start: 0, end, legs: [] };
}

/** Cancels the pointer's press, if it has one, at the start of the step. */
function interrupt(id: string | number, from: WidgetTouch | undefined, touch?: WidgetTouch): Stroke {
  if (from?.phase !== "press") return { id, touch, edges: [] };
  return { id, touch, edges: [{ type: "cancel", pointer: id, time: 0 }], drag: standStill(from, 0) };
}

function insideUnlessGone(face: Face, from: WidgetTouch, to: Sighting, phase: "touch" | "spent"): WidgetTouch {
  return to.depth > 0 && covers(face, to, face.edgeMargin) ? remember(to, phase) : outside(face, from, to);
}

function outside(face: Face, from: WidgetTouch | undefined, to: Sighting): WidgetTouch {
  return remember(to, isHovering(face, from, to) ? "hover" : "away");
}
