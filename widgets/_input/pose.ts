// Reading a caller's pose.

import { fieldOf, isObject, type Name, readNumber, readObject, readQuat, readVec3 } from "../../_internal/check.ts";
import type { Quat, Vec3 } from "../../_internal/types.ts";
import { vec3 } from "../../_internal/vec3.ts";
import { plainQuat, plainVec3 } from "../_numbers.ts";
import type { WidgetPose } from "../input.ts";

/** A pose with nothing left out. */
export interface PanelItemPose {
  /** The item's origin, in the panel's frame. */
  readonly position: Vec3;
  /** Its rotation, of length 1. */
  readonly rotation: Quat;
  /** Its scale along each of its own axes. */
  readonly scale: Vec3;
}

export const UNTURNED: Quat = { x: 0, y: 0, z: 0, w: 1 };

/** Checks a caller's pose, and returns a plain copy with nothing left out. */
export function readPose(action: string, name: Name, pose: WidgetPose): PanelItemPose {
  const { position, rotation, orientation, scale = 1 } = readObject(action, name, pose);
  if (!isObject(scale)) readNumber(action, fieldOf(name, "scale"), scale);
  const turn = rotation !== undefined || orientation === undefined
    ? readQuat(action, fieldOf(name, "rotation"), rotation === undefined ? UNTURNED : rotation)
    : readQuat(action, fieldOf(name, "orientation"), orientation);
  const factors = typeof scale === "number" ? vec3(scale, scale, scale) : scale;
  return {
    position: plainVec3(readVec3(action, fieldOf(name, "position"), position)),
    rotation: plainQuat(turn),
    scale: plainVec3(readVec3(action, fieldOf(name, "scale"), factors)),
  };
}

/** An unturned, unscaled pose. */
export function poseAt(x: number, y: number, z: number): PanelItemPose {
  return { position: plainVec3({ x, y, z }), rotation: { ...UNTURNED }, scale: vec3(1, 1, 1) };
}
