// What a scroll panel's window lets through: which items show in it, and which pointers reach them.

import type { Vec3 } from "../../_internal/types.ts";
import { length } from "../../_internal/vec3.ts";
import { covers, isInside, lastTouch, sight, tremorOf } from "../_face/sight.ts";
import { entryTime } from "../_face/sweep.ts";
import { bar, enterShift, type Probe } from "../_input/probe.ts";
import type { AnyItem, AnyScrollPanel } from "../_tree/types.ts";

/** Which of a scroll panel's items may show in its window, now and when a pointer was last seen. */
export interface View {
  shows(item: AnyItem): boolean;
  showed(item: AnyItem, probe: Probe): boolean;
}

/** The view of a panel whose content moves to `shift` in this step. */
export function viewOf(panel: AnyScrollPanel, shift: Vec3): View {
  const { axis } = panel, half = (axis === "x" ? panel.width : panel.height) / 2;
  const showsAt = (item: AnyItem, shift: Vec3) =>
    Math.abs(item.pose.position[axis] + shift[axis]) <= half + boundingRadius(item);
  return { shows: (item) => showsAt(item, shift), showed: (item, { id }) => showsAt(item, lastShift(panel, id)) };
}

/** Where the content stood when a pointer was last seen. */
function lastShift({ lastShifts, shift }: AnyScrollPanel, id: string | number): Vec3 {
  return lastShifts?.find((last) => last.id === id)?.shift ?? shift;
}

/** Notes in `after` where the content stood for some pointers that did not see it move on from `before`. */
export function withLastShifts(
  before: AnyScrollPanel,
  after: AnyScrollPanel,
  ids: readonly (string | number)[],
): AnyScrollPanel {
  const lastShifts = ids.map((id) => ({ id, shift: lastShift(before, id) }))
    .filter(({ shift }) => shift[after.axis] !== after.shift[after.axis]);
  if (lastShifts.length > 0) return { ...after, lastShifts };
  if (!after.lastShifts) return after;
  const { lastShifts: _, ...rest } = after;
  return rest;
}

function boundingRadius({ widget, pose: { scale } }: AnyItem): number {
  const radius = widget.kind === "handle"
    ? Infinity
    : "width" in widget
    ? (widget.width + widget.height) / 2 + (widget.kind === "lever" ? widget.length : 0)
    : widget.items.reduce((most, item) => Math.max(most, length(item.pose.position) + boundingRadius(item)), 0);
  return radius * Math.max(Math.abs(scale.x), Math.abs(scale.y), Math.abs(scale.z));
}

/** A probe as the content sees it once that has moved to `shift`. The window goes by where the pointer was before. */
export function enterContent(panel: AnyScrollPanel, probe: Probe, shift: Vec3): Probe {
  const shifted = enterShift(probe, shift, lastShift(panel, probe.id));
  if (probe.barred) return shifted;
  const from = lastTouch(panel, probe), to = sight(panel, probe);
  const isInWindow = isInside(from) ||
    to && (entryTime(panel, from, to) !== undefined || covers(panel, to) && (to.ray || !from || covers(panel, from)));
  if (isInWindow || isDraggedBy(panel.items, probe.id)) return shifted;
  return to && covers(panel, to, tremorOf(panel)) ? { ...shifted, hoverOnly: true } : bar(shifted);
}

/** Whether one of the items needs a pointer's movement along `axis` for itself. */
export function isDraggedBy(items: readonly AnyItem[], id: string | number, axis?: "x" | "y"): boolean {
  return items.some(({ widget }) => {
    const { kind } = widget;
    if (kind === "button" || kind === "toggle" || kind === "radioGroup" || kind === "keyboard") return false;
    if (kind === "panel") return isDraggedBy(widget.items, id, axis);
    const isHeld = widget.touches.some((touch) => touch.id === id && touch.phase === "press");
    const needsIt = isHeld && (kind !== "scrollPanel" || widget.pressed || widget.axis === axis);
    return needsIt || "items" in widget && isDraggedBy(widget.items, id, axis);
  });
}
