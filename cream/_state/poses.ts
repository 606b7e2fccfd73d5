// Rigid motion: the poses of colliders, and moving spheres and boxes between their coordinates and the world's.

import { conjugate, multiply, rotate } from "../../_internal/quat.ts";
import type { Quat, Vec3 } from "../../_internal/types.ts";
import { add, addScaled, cross, length, scale, subtract, vec3 } from "../../_internal/vec3.ts";
import type { Box } from "./boxes.ts";
import { NORMAL, TANGENT } from "./ring.ts";
import { CARRIER, LANDED, loadVector, SPHERE_SIZE, type Spheres, STICKING, VELOCITY } from "./sphere.ts";

/** A rotation, and then a move. */
export interface Rigid {
  readonly position: Vec3;
  readonly rotation: Quat;
}

/** A collider with an id, which stuck cream rides on. */
export interface Carrier extends Rigid {
  readonly id: string | number;
  /** The velocity of its position, in metres a second. */
  readonly velocity: Vec3;
  /** The axis about which it turns, with a length of its radians a second. */
  readonly spin: Vec3;
}

/**
 * Each carrier keeps its place in this list, by which spheres name it. The first place stands for the world.
 * @internal
 */
export type Carriers = readonly (Carrier | null)[];
/** A rigid motion as the images of the three axes, and then of the origin. */
export type Matrix = readonly number[];

export const ZERO: Vec3 = { x: 0, y: 0, z: 0 };
export const IDENTITY: Rigid = { position: ZERO, rotation: { x: 0, y: 0, z: 0, w: 1 } };
export const NO_CARRIERS: Carriers = [null];
/** In place of a carrier's index: the spheres are not all on one. */
export const MIXED = -1;

export function applyPose({ position, rotation }: Rigid, point: Vec3): Vec3 {
  return add(rotate(rotation, point), position);
}

export function invertPose({ position, rotation }: Rigid): Rigid {
  const back = conjugate(rotation);
  return { position: scale(rotate(back, position), -1), rotation: back };
}

/** The motion in the world that takes whatever is at the pose `from` to the pose `to`. */
export function motionBetween(from: Rigid, to: Rigid): Rigid {
  const rotation = multiply(to.rotation, conjugate(from.rotation));
  return { position: subtract(to.position, rotate(rotation, from.position)), rotation };
}

export function isSameVector(a: Vec3, b: Vec3): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

/** The shorter turn from one rotation to another, as its axis times its angle. */
export function turnBetween(from: Quat, to: Quat): Vec3 {
  if (isSameVector(from, to) && from.w === to.w) return ZERO;
  const turn = multiply(to, conjugate(from)), sine = length(turn);
  return sine > 0 ? scale(turn, (turn.w < 0 ? -2 : 2) * Math.atan2(sine, Math.abs(turn.w)) / sine) : ZERO;
}

export function isMoving(carrier: Carrier | null): boolean {
  return carrier !== null && !(isSameVector(carrier.velocity, ZERO) && isSameVector(carrier.spin, ZERO));
}

/** Where a carrier was some seconds ago, if it has moved steadily since. */
export function rewind(carrier: Carrier, seconds: number): Carrier {
  if (seconds === 0 || !isMoving(carrier)) return carrier;
  const rate = length(carrier.spin), half = -rate * seconds / 2;
  const { x, y, z } = scale(carrier.spin, rate > 0 ? Math.sin(half) / rate : 0);
  const rotation = multiply({ x, y, z, w: Math.cos(half) }, carrier.rotation);
  return { ...carrier, position: addScaled(carrier.position, carrier.velocity, -seconds), rotation };
}

/** The velocity of the point of a carrier that is at `point` in the world. */
export function velocityAt(carrier: Carrier | null, point: Vec3): Vec3 {
  return carrier ? add(carrier.velocity, cross(carrier.spin, subtract(point, carrier.position))) : vec3(0, 0, 0);
}

/** The position and velocity of a sphere that is in the world's coordinates. A landed one moves with its carrier. */
export function loadMotion(spheres: Spheres, at: number, carriers: Carriers): { position: Vec3; velocity: Vec3 } {
  const position = loadVector(spheres, at), hasLanded = spheres[at + STICKING] >= LANDED;
  const velocity = hasLanded
    ? velocityAt(carriers[spheres[at + CARRIER]], position)
    : loadVector(spheres, at + VELOCITY);
  return { position, velocity };
}

export function toMatrix({ position, rotation: { x, y, z, w } }: Rigid): Matrix {
  const xx = 2 * x * x, yy = 2 * y * y, zz = 2 * z * z, xy = 2 * x * y, xz = 2 * x * z, yz = 2 * y * z;
  const wx = 2 * w * x, wy = 2 * w * y, wz = 2 * w * z;
  // deno-fmt-ignore
  return [
    1 - yy - zz, xy + wz, xz - wy,
    xy - wz, 1 - xx - zz, yz + wx,
    xz + wy, yz - wx, 1 - xx - yy,
    position.x, position.y, position.z,
  ];
}

/** Moves the point at `at` in place, or with a `w` of 0 turns the direction there. */
export function transform(m: Matrix, numbers: Float64Array, at: number, w: number): void {
  const x = numbers[at], y = numbers[at + 1], z = numbers[at + 2];
  numbers[at] = m[0] * x + m[3] * y + m[6] * z + m[9] * w;
  numbers[at + 1] = m[1] * x + m[4] * y + m[7] * z + m[10] * w;
  numbers[at + 2] = m[2] * x + m[5] * y + m[8] * z + m[11] * w;
}

export function moveRing(matrix: Matrix, rings: Float64Array, at: number): void {
  transform(matrix, rings, at, 1);
  transform(matrix, rings, at + TANGENT, 0);
  transform(matrix, rings, at + NORMAL, 0);
}

/** Moves spheres in place, and returns them. */
export function moveSpheres(pose: Rigid, spheres: Spheres): Spheres {
  const matrix = toMatrix(pose);
  for (let at = 0; at < spheres.length; at += SPHERE_SIZE) moveRing(matrix, spheres, at);
  return spheres;
}

/** A box around a box that has been moved. */
export function moveBox(pose: Rigid, box: Box): Box {
  const m = toMatrix(pose), moved = [m[9], m[10], m[11], m[9], m[10], m[11]];
  for (let from = 0; from < 3; from++) {
    for (let to = 0; to < 3; to++) {
      const a = m[3 * from + to] * box[from], b = m[3 * from + to] * box[from + 3];
      moved[to] += Math.min(a, b);
      moved[to + 3] += Math.max(a, b);
    }
  }
  return moved;
}
