// Whether an item is at rest, and how near a pointer has to come to wake it. This runs on every item in every step,
// ahead of the reader of states, so it allocates nothing, and takes what is not whole for awake.

import type { Vec3 } from "../../_internal/types.ts";
import { length } from "../../_internal/vec3.ts";
import { isAtRest } from "../_face/advance.ts";
import { type Face, tremorOf } from "../_face/sight.ts";
import type { Context } from "../_input/context.ts";
import type { AnyItem, AnyWidget, PanelBacking } from "./types.ts";

/** Left out for the choices of a radio group and the keys of a keyboard. */
type ItemInputs = Pick<Context, "disabled" | "poses">;

export function isDisabled(item: AnyItem, inputs?: ItemInputs): boolean {
  return inputs !== undefined && inputs.disabled.size > 0 && inputs.disabled.has(item?.id);
}

export function largestPart({ x, y, z }: Vec3): number {
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
}

/**
 * How far from a face's origin a pointer can matter to it: to the far corner of the space where it hovers, and its
 * slack.
 */
export function reachOfFace(face: Face): number {
  const { width, height, hoverDistance } = face, slack = tremorOf(face), beside = hoverDistance / 3 + slack;
  const x = width / 2 + beside, y = height / 2 + beside, z = hoverDistance + slack;
  return Math.sqrt(x * x + y * y + z * z) + (face.kind === "lever" ? face.length + width : 0);
}

/**
 * How far from its position a pointer can matter to an item at rest, in its panel's metres. For an item that has
 * something to do, or is not whole, this is Infinity or NaN.
 */
export function restingReach(item: AnyItem, enabled: boolean, inputs?: ItemInputs): number {
  const widget = item?.widget, pose = item?.pose;
  if (widget?.version !== 1 || !pose?.scale || !pose.position || !pose.rotation) return Infinity;
  if (inputs && inputs.poses.size > 0 && inputs.poses.has(item.id)) return Infinity;
  return restingReachOfWidget(widget, enabled, inputs) * largestPart(pose.scale);
}

function restingReachOfWidget(widget: AnyWidget, enabled: boolean, inputs?: ItemInputs): number {
  switch (widget.kind) {
    case "button":
    case "toggle":
      return isAtRest(widget, enabled) ? reachOfFace(widget) : Infinity;
    case "slider":
    case "dial":
    case "lever":
    case "scrollPanel": {
      const { motion } = widget;
      if (!isAtRest(widget, enabled) || motion?.velocity !== 0 || motion.position !== motion.target) return Infinity;
      if (widget.kind === "scrollPanel" && widget.lastShifts) return Infinity;
      // Rows are cut off at the window's edge, so only how far they stand proud counts.
      const rows = widget.kind === "scrollPanel" ? restingReachOfItems(widget.items, enabled, inputs, true) : 0;
      return reachOfFace(widget) + rows;
    }
    case "xyPad": {
      const isCentering = widget.spring && (widget.stick?.x !== 0 || widget.stick.y !== 0);
      return isAtRest(widget, enabled) && !isCentering ? reachOfFace(widget) : Infinity;
    }
    case "radioGroup":
      return restingReachOfItems(widget.items, enabled);
    case "keyboard":
      return Math.max(restingReachOfItems(widget.items, enabled), restingReachOfBacking(widget.backing, enabled));
    case "panel":
      return Math.max(
        restingReachOfItems(widget.items, enabled, inputs),
        restingReachOfBacking(widget.backing, enabled),
      );
    case "handle": {
      const { touches, look, value, center, size, reach } = widget;
      if (touches?.length !== 0 || look !== (enabled ? "idle" : "disabled") || !value?.position || !center || !size) {
        return Infinity;
      }
      const own = Math.max(length(center) + length(size) / 2, restingReachOfItems(widget.items, enabled, inputs));
      return length(value.position) + value.scale * own + 2 * reach;
    }
    default:
      return Infinity;
  }
}

function restingReachOfBacking(backing: PanelBacking | undefined, enabled: boolean): number {
  if (backing === undefined) return 0;
  return backing?.center && isAtRest(backing, enabled) ? length(backing.center) + reachOfFace(backing) : Infinity;
}

function restingReachOfItems(
  items: readonly AnyItem[],
  enabled: boolean,
  inputs?: ItemInputs,
  isCropped = false,
): number {
  if (!Array.isArray(items)) return Infinity;
  let most = 0;
  for (const item of items) {
    const reach = restingReach(item, enabled && !isDisabled(item, inputs), inputs);
    if (!(reach < Infinity)) return Infinity;
    most = Math.max(most, reach + (isCropped ? Math.abs(item.pose.position.z) : length(item.pose.position)));
  }
  return most;
}
