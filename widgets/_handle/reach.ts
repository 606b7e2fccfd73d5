// Whether a pointer reaches a handle's box, and how much claim the handle has to it.

import type { Vec3 } from "../../_internal/types.ts";
import { length, vec3 } from "../../_internal/vec3.ts";
import { ENTERING, grabBid, GRABBING_HANDLE, HOVERING, NO_BID, PRESSING } from "../_input/bids.ts";
import type { PanelItemPose } from "../_input/pose.ts";
import { enterPose, enterShift, isRay, isTracked, type Probe, type Reading } from "../_input/probe.ts";
import type { HandleBody, HandleTouch } from "./types.ts";

export const AXES = ["x", "y", "z"] as const;

/** Movements smaller than this are taken for tremor: 3 mm at the default reach. */
export function tremorOfHandle({ reach }: HandleBody): number {
  return reach / 10;
}

export function poseOfHandle({ value: { position, rotation, scale } }: Pick<HandleBody, "value">): PanelItemPose {
  return { position, rotation, scale: vec3(scale, scale, scale) };
}

/** A ray holds with its trigger as well as with its grip, so that a mouse can. */
export function isClosed({ trigger, grip }: Reading): boolean {
  return Boolean(trigger || grip);
}

export function findHandleTouch({ touches }: HandleBody, { id }: Probe): HandleTouch | undefined {
  return touches.find((touch) => touch.id === id);
}

/** Whether a pointer was open at the last step, and is closed now. One that hovers is open. */
export function closes(probe: Probe, touch: HandleTouch | undefined): boolean {
  if (!isClosed(probe) || probe.hoverOnly) return false;
  if (touch) return touch.phase === "hover" && (touch.distance !== undefined) === isRay(probe);
  return probe.before !== undefined && !isClosed(probe.before) && isRay(probe.before) === isRay(probe);
}

/** A ray's range to the box, or a finger's distance from it; none if out of reach. One that hovered gets some slack. */
export function approach(handle: HandleBody, probe: Probe, touch: HandleTouch | undefined): number | undefined {
  if (!isTracked(probe) || probe.hoverOnly && !touch) return undefined;
  const { size, center, reach, value: { scale } } = handle, slack = touch ? tremorOfHandle(handle) : 0;
  const { point, vectors } = enterShift(enterPose(probe, poseOfHandle(handle)), center);
  if (isRay(probe)) return rangeToBox(point, vectors[0], size, 0) ?? rangeToBox(point, vectors[0], size, slack / scale);
  if (probe.grip === undefined) return undefined;
  const [x, y, z] = AXES.map((axis) => Math.max(0, Math.abs(point[axis]) - size[axis] / 2));
  const distance = scale * Math.max(0, length(vec3(x, y, z)) - (vectors[0] ? length(vectors[0]) : 0));
  return distance <= reach + slack ? distance : undefined;
}

/** The slab test, for a box about the origin. */
function rangeToBox(origin: Vec3, direction: Vec3, size: Vec3, margin: number): number | undefined {
  let enters = 0, leaves = Infinity;
  for (const axis of AXES) {
    const half = size[axis] / 2 + margin;
    const a = (-half - origin[axis]) / direction[axis], b = (half - origin[axis]) / direction[axis];
    enters = Math.max(enters, Math.min(a, b));
    leaves = Math.min(leaves, Math.max(a, b));
  }
  return enters <= leaves && leaves < Infinity ? enters : undefined;
}

export function bidOfHandle(handle: HandleBody, probe: Probe): number {
  const touch = findHandleTouch(handle, probe);
  if (touch?.phase === "press") return PRESSING;
  const distance = approach(handle, probe, touch);
  if (distance === undefined) return NO_BID;
  if (isRay(probe)) return ENTERING + distance;
  // The handle that is lit keeps the hand, so that it is the one that is grabbed.
  const ranked = distance + (touch ? 0 : tremorOfHandle(handle));
  return closes(probe, touch) ? grabBid(GRABBING_HANDLE, ranked) : HOVERING + ranked + tremorOfHandle(handle);
}
