// Colliders in the world: which carrier each one is, where it is part way through a step, and what a state keeps of it.

import { fieldOf, itemOf, readArray, wrongValue } from "../../_internal/check.ts";
import { conjugate, rotate } from "../../_internal/quat.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { scale, subtract } from "../../_internal/vec3.ts";
import { type Carrier, type Carriers, isMoving, isSameVector, type Rigid, turnBetween, ZERO } from "../_state/poses.ts";
import { loadVector } from "../_state/sphere.ts";
import type { CreamCollider } from "../cream_collider.ts";
import { type Collider, readCollider } from "./read_collider.ts";
import { distanceTo, makeShape, type Shape } from "./shapes.ts";

const MOST_COLLIDERS = 256;
/** In a state, a collider with a pose begins with this, its carrier and its pose, and then has its shape's numbers. */
const POSED = -1, POSED_SIZE = 9;

export interface Placed {
  readonly shape: Shape;
  /** Its place among the carriers; 0 if it has no id. */
  readonly carrier: number;
  /** Its pose at the end of the step. */
  readonly pose: Rigid | null;
}

export function readColliders(action: string, colliders: readonly CreamCollider[] = []): Collider[] {
  readArray(action, "colliders", colliders, MOST_COLLIDERS);
  let ids: Set<unknown> | undefined;
  // Spreading fills the holes of a sparse array, as `Array.from` does, and is much faster.
  return [...colliders].map((given, i) => {
    const collider = readCollider(action, itemOf("colliders", i), given), { id } = collider;
    if (id === undefined) return collider;
    if (ids?.has(id)) throw wrongValue(action, fieldOf(itemOf("colliders", i), "id"), "unlike every other's", id);
    (ids ??= new Set()).add(id);
    return collider;
  });
}

/** The carriers whose colliders are still given. The others' places are emptied. */
export function keepCarriers(carriers: Carriers, colliders: readonly Collider[]): Carriers {
  const isKept = (carrier: Carrier | null) => !carrier || colliders.some(({ id }) => id === carrier.id);
  return carriers.every(isKept) ? carriers : carriers.map((carrier) => isKept(carrier) ? carrier : null);
}

/**
 * Gives each collider with an id its place among the carriers, and returns those as they are after `seconds`.
 * Whatever has not changed is the same object. In no time, nothing moves.
 */
export function placeColliders(
  old: Carriers,
  colliders: readonly Collider[],
  seconds: number,
): { placed: Placed[]; carriers: Carriers } {
  const carriers = old.slice();
  const placed = colliders.map(({ shape, id, pose }): Placed => {
    if (id === undefined) return { shape, carrier: 0, pose };
    let carrier = old.findIndex((each) => each?.id === id);
    if (carrier < 0) {
      carrier = carriers.indexOf(null, 1);
      if (carrier < 0) carrier = carriers.length;
      carriers[carrier] = { id, ...pose!, velocity: ZERO, spin: ZERO };
    } else if (seconds > 0) carriers[carrier] = moveCarrier(old[carrier]!, pose!, seconds);
    return { shape, carrier, pose: carriers[carrier] };
  });
  return { placed, carriers: carriers.every((carrier, i) => carrier === old[i]) ? old : carriers };
}

function moveCarrier(old: Carrier, { position, rotation }: Rigid, seconds: number): Carrier {
  const spin = scale(turnBetween(old.rotation, rotation), 1 / seconds);
  if (!isMoving(old) && isSameVector(old.position, position) && isSameVector(spin, ZERO)) return old;
  return { id: old.id, position, rotation, velocity: scale(subtract(position, old.position), 1 / seconds), spin };
}

export function toLocal(pose: Rigid | null, point: Vec3): Vec3 {
  return pose ? rotate(conjugate(pose.rotation), subtract(point, pose.position)) : point;
}

/** As `distanceTo`, from a point in the world. */
export function distanceInWorld(shape: Shape, pose: Rigid | null, point: Vec3, near: number): number {
  const { x, y, z } = toLocal(pose, point);
  return distanceTo(shape, x, y, z, near);
}

export function saveCollider({ shape: { numbers }, carrier, pose }: Placed): readonly number[] {
  if (!pose) return numbers;
  const { position: p, rotation: q } = pose;
  return [POSED, carrier, p.x, p.y, p.z, q.x, q.y, q.z, q.w, ...numbers];
}

/** A function is lost, and triangles come back as the box around them. */
export function loadCollider(saved: readonly number[]): Placed {
  if (saved[0] !== POSED) return { shape: makeShape(saved), carrier: 0, pose: null };
  const pose = { position: loadVector(saved, 2), rotation: { ...loadVector(saved, 5), w: saved[8] } };
  return { shape: makeShape(saved.slice(POSED_SIZE)), carrier: saved[1], pose };
}

/** Whether two saved colliders, or the numbers of two shapes, are the same. */
export function isSameList(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((value, i) => value === b[i]);
}
