// Pointers in a widget's own frame. Nothing past this file knows where in the world a widget is, or how fast it goes.

import { invalidNumber, isObject, readQuat, readVec3, wrongType } from "../_internal/check.ts";
import { conjugate, rotate } from "../_internal/quat.ts";
import type { Pose, Vec3 } from "../_internal/types.ts";
import { subtract, vec3 } from "../_internal/vec3.ts";
import { plain } from "./_numbers.ts";
import type { WidgetFace } from "./face.ts";
import type { RayPointer, WidgetPointer } from "./input.ts";
import type { PanelItemPose } from "./item.ts";

/** A pointer that is further from a widget than this is lost to it, which keeps every later product finite. */
const FURTHEST = 1e12;

export interface Probe {
  readonly id: string | number;
  /** A finger's centre, or a ray's origin. */
  readonly point: Vec3;
  /** A ray's direction; or three radii of a fingertip, since uneven scales make an ellipsoid of it. */
  readonly vectors: readonly Vec3[];
  /** Whether a ray is pressed. A finger has none. */
  readonly trigger?: boolean;
  /** Whether the pointer belongs to another widget. It is followed all the same, and has no effect. */
  readonly barred: boolean;
}

/** A place relative to a face. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly depth: number;
}

/** Where a probe is, relative to one face. */
export interface Sighting extends Point {
  readonly id: string | number;
  readonly ray: boolean;
  /** How far a ray runs to the face's plane, in lengths of its direction, which is the same in every frame. */
  readonly range: number;
  readonly barred: boolean;
}

/** Checks a caller's pose, and returns a plain copy with nothing left out. */
export function readPose(action: string, name: string, pose: Pose): PanelItemPose {
  if (!isObject(pose as unknown)) throw wrongType(action, name, "an object", pose);
  const { position, rotation = { x: 0, y: 0, z: 0, w: 1 }, scale = 1 } = pose;
  if (!isObject(scale) && !Number.isFinite(scale)) throw invalidNumber(action, `${name}.scale`, "finite", scale);
  const turn = readQuat(action, `${name}.rotation`, rotation);
  return {
    position: plainVec3(readVec3(action, `${name}.position`, position)),
    rotation: { ...plainVec3(turn), w: plain(turn.w) },
    scale: plainVec3(typeof scale === "number" ? vec3(scale, scale, scale) : readVec3(action, `${name}.scale`, scale)),
  };
}

function plainVec3({ x, y, z }: Vec3): Vec3 {
  return vec3(plain(x), plain(y), plain(z));
}

/** Reads a caller's pointers. Only a missing id is a mistake: whatever a tracker reports, it is at worst lost. */
export function readProbes(action: string, pointers: readonly WidgetPointer[]): Probe[] {
  const probes: Probe[] = [];
  for (const [index, pointer] of pointers.entries()) {
    if (!isObject(pointer)) throw wrongType(action, `pointers[${index}]`, "an object", pointer);
    if (typeof pointer.id !== "string" && !Number.isFinite(pointer.id)) {
      throw wrongType(action, `pointers[${index}].id`, "a string or a finite number", pointer.id);
    }
    if (!probes.some(({ id }) => id === pointer.id)) probes.push(toProbe(pointer));
  }
  return probes;
}

function isRay(pointer: WidgetPointer): pointer is RayPointer {
  return "origin" in pointer && isObject(pointer.origin);
}

function toProbe(pointer: WidgetPointer): Probe {
  const id = typeof pointer.id === "number" ? plain(pointer.id) : pointer.id;
  if (isRay(pointer)) {
    const { origin, direction, pressed } = pointer;
    return { id, point: tracked(origin), vectors: [tracked(direction)], trigger: Boolean(pressed), barred: false };
  }
  const radius = pointer.radius ?? 0;
  const r = typeof radius === "number" && radius >= 0 ? radius : NaN;
  const vectors = r === 0 ? [] : [vec3(r, 0, 0), vec3(0, r, 0), vec3(0, 0, r)];
  return { id, point: tracked(pointer.position), vectors, barred: false };
}

function tracked(vector: Vec3 | undefined): Vec3 {
  const read = (part: unknown) => typeof part === "number" ? part : NaN;
  return vec3(read(vector?.x), read(vector?.y), read(vector?.z));
}

/** The probes as seen from inside `pose`. A scale of 0 leaves them infinite or NaN, and so lost. */
export function enterPose(probes: readonly Probe[], { position, rotation, scale }: PanelItemPose): Probe[] {
  const inverse = conjugate(rotation);
  const toLocal = (vector: Vec3): Vec3 => {
    const { x, y, z } = rotate(inverse, vector);
    return vec3(x / scale.x, y / scale.y, z / scale.z);
  };
  // Subtracting first keeps the precision that is left far from the origin.
  return probes.map((probe) => ({
    ...probe,
    point: toLocal(subtract(probe.point, position)),
    vectors: probe.vectors.map(toLocal),
  }));
}

/** Where a probe is relative to a face, unless it is lost. So is a ray that does not meet the plane from the front. */
export function sight(face: WidgetFace, { id, point, vectors, trigger, barred }: Probe): Sighting | undefined {
  const ray = trigger !== undefined;
  let { x, y } = point, depth: number, range = 0;
  if (ray) {
    const [direction] = vectors;
    if (!(point.z >= 0 && direction.z < 0)) return undefined;
    range = point.z / -direction.z;
    x += range * direction.x;
    y += range * direction.y;
    depth = trigger ? 2 * face.travel : 0;
  } else {
    depth = Math.sqrt(vectors.reduce((sum, { z }) => sum + z * z, 0)) - point.z;
  }
  if (!(Math.abs(x) + Math.abs(y) + Math.abs(depth) < FURTHEST)) return undefined;
  return { id, ray, x: plain(x), y: plain(y), depth, range, barred };
}
