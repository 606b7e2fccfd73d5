// Who owns a pointer. Each widget bids for it, the lowest bid wins, and the others are barred from it for the step.

import { length, subtract } from "../_internal/vec3.ts";
import { enterPose, type Probe, sight } from "./_probe.ts";
import { covers, entryTime, type Face, findTouch, isHovering, isInside } from "./_sweep.ts";
import type { PanelItem, Widget } from "./item.ts";
import type { ScrollPanel } from "./scroll_panel.ts";

// Holding a pointer beats being entered by it, which beats being hovered over. Within each, sooner or nearer wins.
const HOLDING = 0;
const ENTERED = 1;
const HOVERED = 3;
const NO_BID = Infinity;

/** The probes in each item's frame, barred for all but their owners. Of equal bids, the later item's wins. */
export function shareProbes(items: readonly PanelItem[], probes: readonly Probe[]): Probe[][] {
  const shares = items.map(({ pose }) => enterPose(probes, pose));
  const owners = probes.map((_, index) => {
    const bids = items.map(({ widget }, item) => bid(widget, shares[item][index]));
    return bids.lastIndexOf(lowest(bids));
  });
  return shares.map((share, item) =>
    share.map((probe, index) => owners[index] === item ? probe : { ...probe, barred: true })
  );
}

/** A probe as a scroll panel's content sees it: shifted, and barred outside the window or while the content moves. */
export function enterContent(panel: ScrollPanel, probe: Probe, isScrolling: boolean): Probe {
  const barred = probe.barred || isScrolling || !isInWindow(panel, probe);
  return { ...probe, point: subtract(probe.point, panel.shift), barred };
}

/** Whether one of the items needs a pointer's movement along `axis` for itself. */
export function isDraggedBy(items: readonly PanelItem[], id: string | number, axis?: "x" | "y"): boolean {
  return items.some(({ widget }) => {
    if (widget.kind === "button" || widget.kind === "toggle" || widget.kind === "radioGroup") return false;
    if (widget.kind === "panel") return isDraggedBy(widget.items, id, axis);
    const isGripped = findTouch(widget, id)?.phase === "press";
    if (widget.kind !== "scrollPanel") return isGripped;
    return isGripped && (widget.pressed || widget.axis === axis) || isDraggedBy(widget.items, id, axis);
  });
}

/** The items that may show in a scroll panel's window. Only they need pointers, which keeps long lists cheap. */
export function itemsInSight({ items, axis, shift, width, height }: ScrollPanel): PanelItem[] {
  const half = (axis === "x" ? width : height) / 2;
  return items.filter((item) => Math.abs(item.pose.position[axis] + shift[axis]) <= half + boundingRadius(item));
}

function boundingRadius({ widget, pose: { scale } }: PanelItem): number {
  const radius = widget.kind === "panel" || widget.kind === "radioGroup"
    ? widget.items.reduce((most, item) => Math.max(most, length(item.pose.position) + boundingRadius(item)), 0)
    : (widget.width + widget.height) / 2;
  return radius * Math.max(Math.abs(scale.x), Math.abs(scale.y), Math.abs(scale.z));
}

function isInWindow(panel: ScrollPanel, probe: Probe): boolean {
  const from = findTouch(panel, probe.id), to = sight(panel, probe);
  if (isInside(from) || isDraggedBy(panel.items, probe.id)) return true;
  if (!to) return false;
  return entryTime(panel, from, to) !== undefined || covers(panel, to) && (to.ray || !from || covers(panel, from));
}

function lowest(bids: readonly number[]): number {
  return bids.reduce((a, b) => Math.min(a, b), NO_BID);
}

function bid(widget: Widget, probe: Probe): number {
  if (widget.kind === "panel" || widget.kind === "radioGroup") return bidOfItems(widget.items, probe);
  if (widget.kind !== "scrollPanel") return bidOfFace(widget, probe);
  const inContent = enterContent(widget, probe, false);
  return Math.min(bidOfFace(widget, probe), inContent.barred ? NO_BID : bidOfItems(itemsInSight(widget), inContent));
}

function bidOfItems(items: readonly PanelItem[], probe: Probe): number {
  return lowest(items.map(({ widget, pose }) => bid(widget, enterPose([probe], pose)[0])));
}

function bidOfFace(face: Face, probe: Probe): number {
  const from = findTouch(face, probe.id);
  if (isInside(from)) return HOLDING;
  const to = sight(face, probe);
  if (!to) return NO_BID;
  if (to.ray) return covers(face, to) ? ENTERED + to.range : NO_BID;
  const entry = entryTime(face, from, to);
  if (entry !== undefined) return ENTERED + entry;
  return isHovering(face, to) ? HOVERED - to.depth : NO_BID;
}
