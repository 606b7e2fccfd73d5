// Which items a step has to visit: those in motion or in use, and those that a pointer's path comes near. Every other
// item costs one test of a sphere, and is neither read nor copied.

import type { Vec3 } from "../../_internal/types.ts";
import { dot, subtract } from "../../_internal/vec3.ts";
import { findTouch } from "../_face/sight.ts";
import type { Context } from "../_input/context.ts";
import { asKnownTo } from "../_input/memory.ts";
import { enterPose, isRay, isTracked, type Probe } from "../_input/probe.ts";
import { readPlacedItem } from "../_read_state.ts";
import type { View } from "../_scroll/window.ts";
import { isDisabled, largestPart, reachOfFace, restingReach } from "./reach.ts";
import type { AnyItem } from "./types.ts";

/** One item that needs attention. */
export interface Visit<Item extends AnyItem = AnyItem> {
  readonly index: number;
  /** The item, at its new pose if it was given one. */
  readonly item: Item;
  /** Whether it would stay as it is without a pointer of its own. */
  readonly isResting: boolean;
  /** The step's context in the item's frame, with only the probes that can matter to it. */
  readonly context: Context;
}

/** The line from `start` along `span` that a pointer covers in a step: `limit` spans of it, `radius` thick. */
interface Path {
  readonly probe: Probe;
  readonly start: Vec3;
  readonly span: Vec3;
  readonly perSquaredSpan: number;
  readonly limit: number;
  readonly radius: number;
}

/** The context for the choices of a radio group or the keys of a keyboard, whose names are not ids. */
export function amongKeys(context: Context): Context {
  return { ...context, disabled: new Set(), poses: new Map() };
}

export function findVisits<Item extends AnyItem>(
  items: readonly Item[],
  context: Context,
  view?: View,
): Visit<Item>[] {
  const { action, probes, poses, itemsRememberAll } = context;
  const paths = probes.filter(isTracked).map(pathOf), mayBeNear = createBoxTest(paths);
  const visits: Visit<Item>[] = [];
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    const enabled = context.enabled && !isDisabled(item, context);
    const reach = itemsRememberAll ? Infinity : restingReach(item, enabled, context), isResting = reach < Infinity;
    if (isResting && !(mayBeNear(item.pose.position, reach) && passesAny(paths, item.pose.position, reach))) continue;
    // A face at rest is read only if it wins a pointer.
    if (!isResting || "items" in item.widget) readPlacedItem(action, item);

    const pose = poses.get(item.id), placed = pose ? { ...item, pose } : item;
    const hidden = context.hidden || view?.shows(placed) === false;
    if (hidden && isResting) continue;
    const near = hidden
      ? []
      : isResting
      ? passing(paths, item, reach)
      : pose || itemsRememberAll
      ? probes
      : concerning(item, paths, probes);
    const local = near.map((probe) => {
      // Where a pointer was last seen means nothing to an item that was hidden then.
      const known = view?.showed(item, probe) === false ? { ...probe, before: undefined } : asKnownTo(item.id, probe);
      return enterPose(known, placed.pose, item.pose);
    });
    visits.push({
      index,
      item: placed,
      isResting,
      context: { ...context, probes: local, enabled, hidden, remembersAll: itemsRememberAll },
    });
  }
  return visits;
}

/** The probes that can matter to an item in use. One that holds others narrows them down itself. */
function concerning(item: AnyItem, paths: readonly Path[], probes: readonly Probe[]): readonly Probe[] {
  const { widget, pose } = item;
  if ("items" in widget) return probes;
  const near = new Set(passing(paths, item, reachOfFace(widget) * largestPart(pose.scale)));
  return probes.filter((probe) => near.has(probe) || findTouch(widget, probe.id));
}

function pathOf(probe: Probe): Path {
  const { point, vectors, before } = probe, ray = isRay(probe);
  const span = ray ? vectors[0] : subtract(before?.point ?? point, point), squared = dot(span, span);
  const radius = ray ? 0 : Math.max(radiusOf(vectors), radiusOf(before?.vectors ?? []));
  return {
    probe,
    start: point,
    span,
    perSquaredSpan: squared > 0 ? 1 / squared : 0,
    limit: ray ? Infinity : 1,
    radius,
  };
}

/** At least the longest radius of a fingertip's ellipsoid. */
function radiusOf(vectors: readonly Vec3[]): number {
  return Math.sqrt(vectors.reduce((sum, vector) => sum + dot(vector, vector), 0));
}

function passes({ start, span, perSquaredSpan, limit, radius }: Path, center: Vec3, reach: number): boolean {
  const x = center.x - start.x, y = center.y - start.y, z = center.z - start.z;
  const along = Math.min(limit, Math.max(0, (x * span.x + y * span.y + z * span.z) * perSquaredSpan));
  const dx = x - along * span.x, dy = y - along * span.y, dz = z - along * span.z;
  return !(dx * dx + dy * dy + dz * dz > (reach + radius) * (reach + radius));
}

function passesAny(paths: readonly Path[], center: Vec3, reach: number): boolean {
  for (let i = 0; i < paths.length; i++) if (passes(paths[i], center, reach)) return true;
  return false;
}

function passing(paths: readonly Path[], { pose }: AnyItem, reach: number): Probe[] {
  return paths.filter((path) => passes(path, pose.position, reach)).map(({ probe }) => probe);
}

/** A test of a sphere against the one box that holds every path, which clears most items at once. A ray has no box. */
function createBoxTest(paths: readonly Path[]): (center: Vec3, reach: number) => boolean {
  if (paths.some(({ limit }) => limit > 1)) return () => true;
  const [[left, right], [bottom, top], [back, front]] = (["x", "y", "z"] as const).map((axis) => [
    Math.min(...paths.map(({ start, span, radius }) => start[axis] + Math.min(0, span[axis]) - radius)),
    Math.max(...paths.map(({ start, span, radius }) => start[axis] + Math.max(0, span[axis]) + radius)),
  ]);
  return ({ x, y, z }, reach) =>
    z + reach >= back && z - reach <= front && x + reach >= left && x - reach <= right && y + reach >= bottom &&
    y - reach <= top;
}
