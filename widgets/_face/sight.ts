// Where a pointer is relative to one face, and whether that is over it.

import type { Quat, Vec3 } from "../../_internal/types.ts";
import { addScaled, dot, length, subtract, vec3 } from "../../_internal/vec3.ts";
import { FURTHEST, isRay, type Probe, type Reading } from "../_input/probe.ts";
import { plain } from "../_numbers.ts";
import type { WidgetFace, WidgetTouch } from "../face.ts";

/** A lever's face is the knob at the end of its arm. */
interface Arm {
  readonly kind: "lever";
  readonly length: number;
  readonly sweep: number;
  readonly angle: number;
}

/** A face and its widget's kind. */
export type Face =
  & WidgetFace
  & (Arm | { readonly kind: "button" | "toggle" | "slider" | "dial" | "scrollPanel" | "xyPad" | "backing" });

/** A place relative to a face. On a lever, x is the distance from the knob, and y is measured along the knob's arc. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly depth: number;
}

/** Where a probe is, relative to one face. */
export interface Sighting extends Point {
  readonly id: string | number;
  readonly ray: boolean;
  /** How far a ray runs to the face, in lengths of its direction, which is the same in every frame. */
  readonly range: number;
  readonly grip?: boolean;
  readonly rotation?: Quat;
  readonly barred?: boolean;
  readonly hoverOnly?: boolean;
  readonly slides?: boolean;
}

/**
 * Whether a face is dragged, and not just clicked. It can then be grabbed, and keeps its pointer wherever that strays.
 */
export function isDragged({ kind }: Face): boolean {
  return kind !== "button" && kind !== "toggle" && kind !== "backing";
}

/** Movements smaller than this are taken for tremor: 3 mm, unless the face is made on another scale. */
export function tremorOf({ edgeMargin, hoverDistance }: WidgetFace): number {
  return 0.6 * Math.max(edgeMargin, hoverDistance / 10);
}

/** Where a probe is relative to a face, unless it is lost. So is a ray that does not meet the plane from the front. */
export function sight(face: Face, probe: Reading & Partial<Probe>, id = probe.id!): Sighting | undefined {
  const { point, vectors, trigger, grip, rotation, barred, hoverOnly, slides } = probe;
  const ray = isRay(probe);
  let { x, y } = point, depth: number, range = 0;
  if (ray) {
    const [direction] = vectors;
    // On a plane, a ray drags a lever evenly from any side. On the knob's arc it would race where it grazed that.
    const height = face.kind === "lever" ? point.z - face.length * Math.cos(face.sweep / 4) : point.z;
    const isBlockedFromBehind = face.kind === "backing" && height < 0 && direction.z > 0;
    if (!(height >= 0 && direction.z < 0) && !isBlockedFromBehind) return undefined;
    range = height / -direction.z;
    x += range * direction.x;
    y += range * direction.y;
    if (face.kind === "lever") ({ miss: x, range } = aimAtKnob(face, point, direction));
    depth = trigger || grip && isDragged(face) ? 2 * face.travel : 0;
  } else {
    depth = Math.sqrt(vectors.reduce((sum, { z }) => sum + z * z, 0));
    if (face.kind === "lever") {
      y = face.length * Math.atan2(point.y, point.z);
      x = Math.hypot(x, y + face.length * face.angle);
      depth += face.length + face.width / 2 - Math.hypot(point.y, point.z);
    } else depth -= point.z;
  }
  if (!(Math.abs(x) + Math.abs(y) + Math.abs(depth) < FURTHEST)) return undefined;
  return { id, ray, x: plain(x), y: plain(y), depth, range, grip, rotation, barred, hoverOnly, slides };
}

/** How far a ray passes from the centre of a lever's knob, and its range to the knob's surface. */
function aimAtKnob(lever: WidgetFace & Arm, origin: Vec3, direction: Vec3): { miss: number; range: number } {
  const toKnob = subtract(vec3(0, -lever.length * Math.sin(lever.angle), lever.length * Math.cos(lever.angle)), origin);
  const nearest = Math.max(0, dot(toKnob, direction) / dot(direction, direction));
  const miss = length(addScaled(toKnob, direction, -nearest));
  const halfChord = Math.sqrt(Math.max(0, (lever.width / 2) ** 2 - miss * miss));
  return { miss, range: Math.max(0, nearest - halfChord / length(direction)) };
}

export function findTouch(face: WidgetFace, id: string | number): WidgetTouch | undefined {
  return face.touches.find((touch) => touch.id === id);
}

/** Where a probe was at the last step: as the face remembers it, or else as its panel does. */
export function lastTouch(face: Face, { id, before }: Probe): WidgetTouch | undefined {
  const known = findTouch(face, id);
  if (known || !before) return known;
  let sighting = sight(face, before, id);
  for (const older of before.earlier ?? []) sighting ??= sight(face, older, id);
  return sighting && { ...remember(sighting, "away"), openFor: before.openFor };
}

export function remember({ id, ray, x, y, depth, grip }: Sighting, phase: WidgetTouch["phase"]): WidgetTouch {
  return grip ? { id, ray, x, y, depth, phase, lostFor: 0, grip } : { id, ray, x, y, depth, phase, lostFor: 0 };
}

/** Whether a point lies over the face, grown by `margin`. */
export function covers(face: Face, { x, y }: Point, margin = 0): boolean {
  const halfWidth = face.width / 2 + margin, halfHeight = face.height / 2 + margin;
  if (face.kind === "dial") return x * x + y * y <= halfWidth * halfWidth;
  return Math.abs(x) <= halfWidth && (face.kind === "lever" || Math.abs(y) <= halfHeight);
}

/** How far a point is from being over the face. */
export function distanceBeside(face: Face, { x, y }: Point): number {
  if (face.kind === "dial") return Math.max(0, Math.hypot(x, y) - face.width / 2);
  return Math.max(0, Math.abs(x) - face.width / 2, face.kind === "lever" ? 0 : Math.abs(y) - face.height / 2);
}

/** Whether a pointer came in through the face and has not left. */
export function isInside(touch: WidgetTouch | undefined): boolean {
  return touch !== undefined && touch.phase !== "away" && touch.phase !== "hover";
}

/**
 * Whether a pointer is in the space where it hovers, grown by `slack`. A finger that could grab the face also hovers
 * behind it and beside it, since it pinches a knob by its rim.
 */
function isNear(face: Face, to: Sighting, slack: number): boolean {
  const { hoverDistance } = face;
  if (to.ray) return to.depth <= 0 && covers(face, to, slack);
  const canGrab = to.grip !== undefined && isDragged(face);
  return to.depth <= slack + (canGrab ? hoverDistance : 0) && to.depth > -hoverDistance - slack &&
    covers(face, to, slack + (canGrab ? hoverDistance / 3 : 0));
}

/** A pointer that hovered has to go a little further to stop, so that a tremor does not make the look flicker. */
export function isHovering(face: Face, from: WidgetTouch | undefined, to: Sighting): boolean {
  const wasEngaged = from !== undefined && from.phase !== "away";
  return wasEngaged ? isNear(face, to, tremorOf(face)) : !to.hoverOnly && isNear(face, to, 0);
}
