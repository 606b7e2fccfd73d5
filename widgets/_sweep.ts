// One pointer against one face, for one step. The pointer is swept along the straight line from where it was to where
// it is, so what happens does not depend on how often it is sampled. Times are fractions of the step.

import { fractionAt, lerp } from "./_numbers.ts";
import type { Point, Sighting } from "./_probe.ts";
import type { WidgetFace, WidgetTouch } from "./face.ts";
import type { WidgetPressEvent } from "./input.ts";

/** Seconds for which a lost pointer stays where it was, less a hair so that six steps of 1/60 add up to it. */
const GRACE = 0.1 - 1e-9;
const BISECTIONS = 24;

/** A face and its widget's kind. */
export type Face = WidgetFace & { readonly kind: "button" | "toggle" | "slider" | "dial" | "scrollPanel" };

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
}

export interface Stroke {
  readonly id: string | number;
  /** What to remember. A pointer that has been lost for too long is forgotten. */
  readonly touch?: WidgetTouch;
  readonly edges: readonly Edge[];
  readonly drag?: Drag;
}

/** Whether a point lies over the face, grown by `margin`. */
export function covers(face: Face, { x, y }: Point, margin = 0): boolean {
  const halfWidth = face.width / 2 + margin, halfHeight = face.height / 2 + margin;
  if (face.kind === "dial") return x * x + y * y <= halfWidth * halfWidth;
  return Math.abs(x) <= halfWidth && Math.abs(y) <= halfHeight;
}

export function findTouch(face: Face, id: string | number): WidgetTouch | undefined {
  return face.touches.find((touch) => touch.id === id);
}

/** Whether a pointer came in through the face and has not left. */
export function isInside(touch: WidgetTouch | undefined): boolean {
  return touch !== undefined && touch.phase !== "away" && touch.phase !== "hover";
}

export function isHovering(face: Face, point: Point): boolean {
  return point.depth <= 0 && point.depth > -face.hoverDistance && covers(face, point);
}

/** When a pointer comes in through the face from the front, if it does. */
export function entryTime(face: Face, from: WidgetTouch | undefined, to: Sighting): number | undefined {
  if (from?.ray !== to.ray || from.depth > 0 || to.depth <= 0) return undefined;
  const time = timeAtDepth(from, to, 0);
  return covers(face, pointAt(from, to, time)) ? time : undefined;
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
  const lostFor = from.lostFor + dt;
  if (lostFor >= GRACE || !waits) return interrupt(from.id, from);
  const drag = from.phase === "press" ? { from, to: from, start: 0, end: 1 } : undefined;
  return { id: from.id, touch: { ...from, lostFor }, edges: [], drag };
}

/** Follows a pointer that was seen in this step, and perhaps before. */
export function sweep(face: Face, from: WidgetTouch | undefined, to: Sighting, enabled: boolean): Stroke {
  if (to.barred) return interrupt(to.id, from, remember(to, "away"));
  const entry = isInside(from) ? 0 : entryTime(face, from, to);
  if (from?.ray !== to.ray || entry === undefined) return interrupt(to.id, from, outside(face, to));
  if (enabled && from.phase !== "spent") return sweepInside(face, from, to, entry);
  return interrupt(to.id, from, insideUnlessGone(face, to, "spent"));
}

function sweepInside(face: Face, from: WidgetTouch, to: Sighting, entry: number): Stroke {
  const { id } = to;
  const edges: Edge[] = [];
  // What is dragged keeps its finger wherever that strays. The face is convex, so a path that is over it at two
  // moments is over it in between.
  const keepsFinger = face.kind !== "button" && face.kind !== "toggle";
  const isOver = (time: number) => covers(face, pointAt(from, to, time), face.edgeMargin);

  let start = entry;
  if (from.phase !== "press") {
    start = timeAtDepth(from, to, face.pressDepth);
    if (to.depth <= face.pressDepth || !isOver(start)) return { id, touch: insideUnlessGone(face, to, "touch"), edges };
    edges.push({ type: "press", pointer: id, time: start });
  }

  const lifted = to.depth < face.releaseDepth || to.depth <= 0;
  let end = lifted ? timeAtDepth(from, to, face.releaseDepth) : 1;
  const slidOff = !keepsFinger && !isOver(end);
  if (slidOff) end = exitTime(face, from, to, start);
  if (slidOff || lifted) edges.push({ type: slidOff ? "cancel" : "release", pointer: id, time: end });

  const touch = slidOff ? outside(face, to) : lifted ? insideUnlessGone(face, to, "touch") : remember(to, "press");
  return { id, touch, edges, drag: { from: pointAt(from, to, start), to: pointAt(from, to, end), start, end } };
}

/** Cancels the pointer's press, if it has one, at the start of the step. */
function interrupt(id: string | number, from: WidgetTouch | undefined, touch?: WidgetTouch): Stroke {
  if (from?.phase !== "press") return { id, touch, edges: [] };
  return { id, touch, edges: [{ type: "cancel", pointer: id, time: 0 }], drag: { from, to: from, start: 0, end: 0 } };
}

function insideUnlessGone(face: Face, to: Sighting, phase: "touch" | "spent"): WidgetTouch {
  return to.depth > 0 && covers(face, to, face.edgeMargin) ? remember(to, phase) : outside(face, to);
}

function outside(face: Face, to: Sighting): WidgetTouch {
  return remember(to, isHovering(face, to) ? "hover" : "away");
}

function remember({ id, ray, x, y, depth }: Sighting, phase: WidgetTouch["phase"]): WidgetTouch {
  return { id, ray, x, y, depth, phase, lostFor: 0 };
}
