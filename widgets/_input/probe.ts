// Probes: pointers in a widget's own frame. Nothing past this file knows where in the world a widget is, or how fast it
// goes.

import { isObject, itemOf, readArray, readObject, wrongType } from "../../_internal/check.ts";
import { conjugate, multiply, rotate } from "../../_internal/quat.ts";
import type { Quat, Vec3 } from "../../_internal/types.ts";
import { subtract, vec3 } from "../../_internal/vec3.ts";
import { plain } from "../_numbers.ts";
import type { RayPointer, WidgetPointer } from "../input.ts";
import type { PanelItemPose } from "./pose.ts";
import type { WidgetTrace } from "./trace.ts";

const MOST_POINTERS = 256;

/** A pointer that is further from a widget than this is lost to it, which keeps every later product finite. */
export const FURTHEST = 1e12;

/** Where a pointer is at one moment. A fingertip has three radii, since uneven scales make an ellipsoid of it. */
export interface Reading
  extends Pick<WidgetTrace, "point" | "vectors" | "trigger" | "grip" | "openFor" | "forgottenBy"> {
  readonly earlier?: readonly Reading[];
}

export interface Probe extends Reading {
  readonly id: string | number;
  readonly hand?: string;
  readonly rotation?: Quat;
  /** Where it was last seen, for a widget that does not remember that itself. */
  readonly before?: Reading;
  /** Whether the pointer belongs to another widget. It is followed all the same, and has no effect. */
  readonly barred: boolean;
  /** Whether it is just outside a scroll panel's window, where it may go on hovering and start nothing. */
  readonly hoverOnly?: boolean;
  /** Whether it came in through a keyboard that is played by sliding, so that it may enter a key from the side. */
  readonly slides?: boolean;
}

/** Reads a caller's pointers. Only a missing id is a mistake: whatever a tracker reports, it is at worst lost. */
export function readProbes(action: string, pointers: readonly WidgetPointer[]): Probe[] {
  const probes = new Map<string | number, Probe>();
  for (const [index, pointer] of readArray(action, "pointers", pointers, MOST_POINTERS).entries()) {
    const { id } = readObject(action, itemOf("pointers", index), pointer);
    if (typeof id !== "string" && !Number.isFinite(id)) {
      throw wrongType(action, `pointers[${index}].id`, "a string or a finite number", id);
    }
    if (!probes.has(id)) probes.set(id, toProbe(pointer));
  }
  return [...probes.values()];
}

function isRayPointer(pointer: WidgetPointer): pointer is RayPointer {
  return "origin" in pointer && isObject(pointer.origin);
}

function toProbe(pointer: WidgetPointer): Probe {
  const isRay = isRayPointer(pointer);
  return {
    id: typeof pointer.id === "number" ? plain(pointer.id) : pointer.id,
    point: tracked(isRay ? pointer.origin : pointer.position),
    vectors: isRay ? [tracked(pointer.direction)] : radiiOf(pointer.radius ?? 0),
    trigger: isRay ? Boolean(pointer.pressed) : undefined,
    grip: typeof pointer.grip === "boolean" ? pointer.grip : undefined,
    hand: typeof pointer.hand === "string" ? pointer.hand : undefined,
    rotation: trackedRotation(pointer.rotation ?? pointer.orientation),
    before: undefined,
    barred: false,
    hoverOnly: false,
  };
}

function radiiOf(radius: number): Vec3[] {
  const r = typeof radius === "number" && radius >= 0 ? radius : NaN;
  return r === 0 ? [] : [vec3(r, 0, 0), vec3(0, r, 0), vec3(0, 0, r)];
}

function numberOrNaN(part: unknown): number {
  return typeof part === "number" ? part : NaN;
}

function tracked(vector: Vec3 | undefined): Vec3 {
  return vec3(numberOrNaN(vector?.x), numberOrNaN(vector?.y), numberOrNaN(vector?.z));
}

/** A rotation of length 1, or none where the tracker's is unusable. */
function trackedRotation(rotation: Quat | undefined): Quat | undefined {
  if (!rotation) return undefined;
  const { x, y, z } = tracked(rotation), w = numberOrNaN(rotation.w), size = Math.sqrt(x * x + y * y + z * z + w * w);
  return size > 0 && size < Infinity ? { x: x / size, y: y / size, z: z / size, w: w / size } : undefined;
}

export function isRay({ trigger }: Reading): boolean {
  return trigger !== undefined;
}

/** Whether a pointer has a usable place, and a ray a direction. */
export function isTracked({ point: { x, y, z }, vectors, trigger }: Reading): boolean {
  if (trigger !== undefined && vectors[0].x === 0 && vectors[0].y === 0 && vectors[0].z === 0) return false;
  return Math.abs(x) + Math.abs(y) + Math.abs(z) < FURTHEST && vectors.every((v) => Number.isFinite(v.x + v.y + v.z));
}

export function bar(probe: Probe): Probe {
  return probe.barred ? probe : { ...probe, barred: true };
}

/** A probe as seen from inside `pose`, which was `earlier` a step ago. A scale of 0 leaves it NaN, and so lost. */
export function enterPose(probe: Probe, pose: PanelItemPose, earlier = pose): Probe {
  const { before, rotation } = probe;
  return {
    ...probe,
    point: pointInto(pose, probe.point),
    vectors: probe.vectors.map((vector) => vectorInto(pose, vector)),
    rotation: rotation && rotationInto(pose, rotation),
    before: before && readingInto(earlier, before),
  };
}

function readingInto(pose: PanelItemPose, reading: Reading): Reading {
  return {
    ...reading,
    point: pointInto(pose, reading.point),
    vectors: reading.vectors.map((vector) => vectorInto(pose, vector)),
    earlier: reading.earlier?.map((older) => readingInto(pose, older)),
  };
}

/** A probe as seen from a frame whose origin is at `shift`, and was at `earlier` a step ago. */
export function enterShift(probe: Probe, shift: Vec3, earlier = shift): Probe {
  const { point, before } = probe;
  return {
    ...probe,
    point: subtract(point, shift),
    before: before && { ...before, point: subtract(before.point, earlier) },
  };
}

/** Subtracting first keeps the precision that is left far from the origin. */
export function pointInto(pose: PanelItemPose, point: Vec3): Vec3 {
  return vectorInto(pose, subtract(point, pose.position));
}

function vectorInto({ rotation, scale }: PanelItemPose, vector: Vec3): Vec3 {
  const { x, y, z } = rotate(conjugate(rotation), vector);
  return vec3(x / scale.x, y / scale.y, z / scale.z);
}

/** A mirror reverses turns about the two axes that lie in it. */
function rotationInto({ rotation, scale }: PanelItemPose, turn: Quat): Quat {
  const { x, y, z, w } = multiply(conjugate(rotation), turn);
  const signX = Math.sign(scale.x), signY = Math.sign(scale.y), signZ = Math.sign(scale.z);
  return { x: x * signY * signZ, y: y * signX * signZ, z: z * signX * signY, w };
}
