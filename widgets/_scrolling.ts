// One step of a scroll panel: telling a drag from a poke, moving the content, and passing pointers on to it.

import type { Stepped } from "../_internal/types.ts";
import { vec3 } from "../_internal/vec3.ts";
import { advanceFace, type Grip } from "./_core.ts";
import { advanceItems } from "./_items.ts";
import { advanceMotion, type Pull, withChange } from "./_motion.ts";
import { fractionAt, lerp, plain } from "./_numbers.ts";
import { enterContent, isDraggedBy, itemsInSight } from "./_ownership.ts";
import type { Point } from "./_probe.ts";
import type { Context } from "./_step.ts";
import type { Track } from "./_track.ts";
import type { WidgetMotion } from "./face.ts";
import type { WidgetEvent, WidgetPressEvent } from "./input.ts";
import type { ScrollPanel } from "./scroll_panel.ts";

type Anchor = NonNullable<ScrollPanel["anchor"]>;

/** A grip is either a drag from some fraction of its path on, or so far a poke about an anchor. */
type Gesture = { readonly dragFrom: number; readonly anchor?: undefined } | {
  readonly dragFrom?: undefined;
  readonly anchor?: Anchor;
};

function scrollTrack({ max, snap, coast, stretch }: ScrollPanel): Track {
  return { min: 0, max, step: snap, coast, stretch, perMetre: 1 };
}

/** The fields that follow from a scroll panel's motion. */
export function placeContent(axis: "x" | "y", motion: WidgetMotion): Pick<ScrollPanel, "motion" | "value" | "shift"> {
  const value = motion.position;
  return { motion, value, shift: axis === "x" ? vec3(plain(-value), 0, 0) : vec3(0, value, 0) };
}

export function advanceScrollPanel(panel: ScrollPanel, context: Context): Stepped<ScrollPanel, WidgetEvent> {
  const { state: face, grip } = advanceFace(panel, context);
  // A finger that lands on moving content means to stop it, and not to press what happens to be passing.
  const isCoasting = Math.abs(panel.motion.target - panel.value) > panel.dragThreshold;
  const { dragFrom, anchor } = grip ? readGesture(panel, grip, isCoasting) : {};
  const pull = grip && dragFrom !== undefined ? pullOf(panel, grip, dragFrom) : undefined;
  const placed = placeContent(panel.axis, advanceMotion(panel.motion, scrollTrack(panel), context.dt, pull));

  const isScrolling = pull !== undefined || isCoasting;
  const moved = { ...panel, ...placed };
  const probes = context.probes.map((probe) => enterContent(moved, probe, isScrolling));
  const content = advanceItems(panel.items, { ...context, probes, scrollable: true }, itemsInSight(moved));

  // The panel itself counts as pressed only while it is dragged, so that a poke at an item is that item's press alone.
  const own: WidgetPressEvent[] = [];
  if (grip && pull?.fresh) own.push({ type: "press", pointer: grip.pointer });
  if (pull?.ending) own.push(pull.ending);
  const pressed = pull !== undefined && !pull.ending;
  const look = face.look === "pressed" && !pressed ? "hover" : face.look;
  const kept = anchor && face.holder === grip?.pointer ? anchor : null;
  return {
    state: { ...face, ...placed, pressed, look, anchor: kept, items: content.state },
    events: [...content.events, ...withChange(own, panel.value, placed.value)],
  };
}

/** A point's place along the direction in which a drag raises the value, and its depth. */
function project({ axis }: ScrollPanel, { x, y, depth }: Point): Anchor {
  return { along: plain(axis === "x" ? -x : y), depth: plain(depth) };
}

function pullOf(panel: ScrollPanel, grip: Grip, dragFrom: number): Pull {
  const distance = (project(panel, grip.to).along - project(panel, grip.from).along) * (1 - dragFrom);
  const start = lerp(grip.start, grip.end, dragFrom);
  return { distance, start, end: grip.end, fresh: !panel.pressed, ending: grip.ending };
}

/**
 * Watches the finger in a square about its anchor. Leaving it sideways starts a drag, from that very point, so the
 * content does not jump. Leaving it in depth moves the square, so a poke at a slant of up to 45° stays a poke.
 */
function readGesture(panel: ScrollPanel, grip: Grip, isCoasting: boolean): Gesture {
  if (panel.pressed) return { dragFrom: 0 };
  if (isDraggedBy(panel.items, grip.pointer, panel.axis)) return {};
  if (isCoasting && grip.fresh) return { dragFrom: 0 };

  const from = project(panel, grip.from), to = project(panel, grip.to);
  const exit = (anchor: Anchor, side: keyof Anchor): number => {
    const away = to[side] - anchor[side];
    if (Math.abs(away) <= panel.dragThreshold) return Infinity;
    return fractionAt(from[side], to[side], anchor[side] + Math.sign(away) * panel.dragThreshold);
  };
  let anchor = panel.anchor ?? from;
  const deep = exit(anchor, "depth");
  if (deep < exit(anchor, "along")) {
    if (Math.abs(to.depth - from.depth) >= Math.abs(to.along - from.along)) return { anchor: to };
    anchor = { along: lerp(from.along, to.along, deep), depth: lerp(from.depth, to.depth, deep) };
  }
  const dragFrom = exit(anchor, "along");
  return dragFrom <= 1 ? { dragFrom } : { anchor };
}
