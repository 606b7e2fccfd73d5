// Telling a drag on a scroll panel from a poke at one of its items. Each pointer that presses the panel has an anchor.

import { vec3 } from "../../_internal/vec3.ts";
import { advanceFace, type LeadDrag } from "../_face/advance.ts";
import { type Face, findTouch, type Point } from "../_face/sight.ts";
import { distanceAlong } from "../_face/slant.ts";
import type { Drag } from "../_face/sweep.ts";
import type { Context } from "../_input/context.ts";
import { enterShift, isRay } from "../_input/probe.ts";
import { fractionAt, lerp, plain } from "../_numbers.ts";
import type { AnyItem, AnyScrollPanel } from "../_tree/types.ts";
import type { WidgetTouch } from "../face.ts";
import { isDraggedBy } from "./window.ts";

type Anchor = AnyScrollPanel["anchors"][number];
type Place = Pick<Anchor, "along" | "depth">;

/** The part of a press that drags the content, and how far. */
interface ContentDrag extends Pick<LeadDrag, "start" | "end" | "ending" | "pointer"> {
  readonly distance: number;
}

/** Steps the panel's own face. The first pointer to drag takes charge of it, whichever landed first. */
export function advanceGestures(
  before: AnyScrollPanel,
  context: Context,
  isCoasting: boolean,
): { state: AnyScrollPanel; drag?: ContentDrag } {
  const panel = adoptFingers(before);
  const probes = context.probes.map((probe) => {
    const lift = isRay(probe) ? 0 : findAnchor(panel, probe.id)?.lift;
    return lift ? enterShift(probe, vec3(0, 0, lift)) : probe;
  });
  const { state: face, lead, strokes } = advanceFace(panel, { ...context, probes, remembersAll: true });

  let drag = panel.pressed && lead ? dragOf(panel, lead, 0, lead.pointer) : undefined;
  const anchors: Anchor[] = [];
  for (const { id, drag: path, touch } of strokes) {
    if (!path) continue;
    const known = findAnchor(panel, id), anchor = known ?? { id, ...project(panel, path.from), lift: 0 };
    const { moved, dragFrom } = panel.pressed || isDraggedBy(panel.items, id, panel.axis)
      ? { moved: project(panel, path.to), dragFrom: undefined }
      : watch(panel, anchor, path, isCoasting && !known);
    if (touch?.phase === "press") anchors.push({ ...anchor, ...moved });
    const begun = dragFrom === undefined ? undefined : dragOf(panel, path, dragFrom, id);
    if (begun && (!drag || begun.start < drag.start)) drag = begun;
  }

  const holder = anchors.find(({ id }) => id === drag?.pointer)?.id ?? face.holder;
  const touches = face.touches.map((touch) => lower(touch, findAnchor(panel, touch.id)?.lift));
  return { state: { ...face, holder, touches, anchors }, drag: drag && { ...drag, ending: lead?.ending } };
}

function findAnchor({ anchors }: AnyScrollPanel, id: string | number): Anchor | undefined {
  return anchors.find((anchor) => anchor.id === id);
}

/** A point's place along the direction in which a drag raises the value, and its depth. */
function project({ axis }: AnyScrollPanel, { x, y, depth }: Point): Place {
  return { along: plain(axis === "x" ? -x : y), depth: plain(depth) };
}

function dragOf(panel: AnyScrollPanel, path: Drag, dragFrom: number, pointer: string | number): ContentDrag {
  const distance = dragFrom === 0
    ? (panel.axis === "x" ? -1 : 1) * distanceAlong(path.legs, panel.axis)
    : (project(panel, path.to).along - project(panel, path.from).along) * (1 - dragFrom);
  return { distance, start: lerp(path.start, path.end, dragFrom), end: path.end, pointer };
}

/**
 * Watches a pointer in a square about its anchor. Leaving it sideways starts a drag, from that very fraction of the
 * path, so the content does not jump. Leaving it in depth moves the square, so a poke at a slant of up to 45° stays a
 * poke.
 */
function watch(
  panel: AnyScrollPanel,
  anchor: Place,
  path: Drag,
  catches: boolean,
): { moved: Place; dragFrom?: number } {
  if (catches) return { moved: anchor, dragFrom: 0 };
  const from = project(panel, path.from), to = project(panel, path.to);
  const exit = (center: Place, side: keyof Place): number => {
    const away = to[side] - center[side];
    if (Math.abs(away) <= panel.dragThreshold) return Infinity;
    return fractionAt(from[side], to[side], center[side] + Math.sign(away) * panel.dragThreshold);
  };
  let moved = anchor;
  const deep = exit(anchor, "depth");
  if (deep < exit(anchor, "along")) {
    if (Math.abs(to.depth - from.depth) >= Math.abs(to.along - from.along)) return { moved: to };
    moved = { along: lerp(from.along, to.along, deep), depth: lerp(from.depth, to.depth, deep) };
  }
  const dragFrom = exit(moved, "along");
  return dragFrom <= 1 ? { moved, dragFrom } : { moved };
}

/**
 * A finger can press an item without reaching the panel, if that stands proud or has a short throw. It then presses the
 * panel too, whose face is lifted for it so that both let go at the same height.
 */
function adoptFingers(panel: AnyScrollPanel): AnyScrollPanel {
  if (panel.touches.every(({ ray, phase }) => ray || phase === "press")) return panel;
  const held = heldFaces(panel.items), anchors = [...panel.anchors];
  const touches = panel.touches.map((touch): WidgetTouch => {
    const { id, ray, phase } = touch;
    const item = held.find((face) => findTouch(face, id)?.phase === "press");
    if (!item || ray || phase === "press") return touch;
    const depth = Math.max(touch.depth, findTouch(item, id)!.depth - item.releaseDepth + panel.releaseDepth);
    anchors.push({ id, ...project(panel, { ...touch, depth }), lift: depth - touch.depth });
    return { ...touch, depth, phase: "press" };
  });
  return { ...panel, touches, anchors, holder: panel.holder ?? anchors[0]?.id ?? null };
}

/** A touch as the unlifted face sees it, once its press has ended. */
function lower(touch: WidgetTouch, lift = 0): WidgetTouch {
  if (lift === 0 || touch.ray || touch.phase === "press") return touch;
  const depth = touch.depth - lift;
  return { ...touch, depth, phase: depth > 0 ? touch.phase : "away" };
}

/** The faces that a pointer presses, at any depth. */
export function heldFaces(items: readonly AnyItem[], held: Face[] = []): Face[] {
  for (const { widget } of items) {
    if ("holder" in widget && widget.holder !== null) held.push(widget);
    if ("items" in widget) heldFaces(widget.items, held);
  }
  return held;
}
