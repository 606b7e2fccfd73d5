// Most loose cream on a table is nowhere near its edges. For such a run the table is a plane, which the kernel can test
// several times faster than it can probes.

import { rotate } from "../../_internal/quat.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, dot, length, scale, subtract } from "../../_internal/vec3.ts";
import { toLocal } from "../_colliders/placed.ts";
import { BOX, CYLINDER, hasTriangles, type Shape } from "../_colliders/shapes.ts";
import { applyPose, type Rigid } from "../_state/poses.ts";
import { loadVector } from "../_state/sphere.ts";
import type { Run } from "./particles.ts";
import { MOTION, PARTICLE_SIZE } from "./workspace.ts";

/** How far from an edge a run must be, in radii, besides twice as far as its speed would take it. */
const EDGE_RADII = 4;

/** In the world. */
export interface Plane {
  readonly normal: Vec3;
  readonly level: number;
}

export function placePlane(pose: Rigid | null, point: Vec3, normal: Vec3): Plane {
  if (pose) [point, normal] = [applyPose(pose, point), rotate(pose.rotation, normal)];
  return { normal, level: dot(normal, point) };
}

/** The plane of the flat face of a still shape that a run is over, if it will stay well within that for `duration`. */
export function findFace(
  shape: Shape,
  pose: Rigid | null,
  data: Float64Array,
  run: Run,
  duration: number,
): Plane | undefined {
  const s = shape.numbers;
  if (hasTriangles(shape) || (s[0] !== BOX && s[0] !== CYLINDER)) return;
  let fastest = 0;
  for (let p = run.first + MOTION; p < run.end; p += PARTICLE_SIZE) {
    fastest = Math.max(fastest, Math.abs(data[p]) + Math.abs(data[p + 1]) + Math.abs(data[p + 2]));
  }
  const margin = EDGE_RADII * run.material.radius + 2 * fastest * duration, { bounds } = run.piece;
  const origin = loadVector(s, 1);
  const corners = Array.from({ length: 8 }, (_, i) => {
    const corner = { x: bounds[3 * (i & 1)], y: bounds[1 + 3 * (i >> 1 & 1)], z: bounds[2 + 3 * (i >> 2)] };
    return subtract(toLocal(pose, corner), origin);
  });
  const isOver = (normal: Vec3, height: number) => corners.every((corner) => dot(corner, normal) > height);

  if (s[0] === CYLINDER) {
    const axis = loadVector(s, 4);
    const isWithin = corners.every((corner) => length(addScaled(corner, axis, -dot(corner, axis))) < s[7] - margin);
    if (!isWithin) return;
    if (isOver(axis, s[8])) return placePlane(pose, addScaled(origin, axis, s[8]), axis);
    return isOver(scale(axis, -1), 0) ? placePlane(pose, origin, scale(axis, -1)) : undefined;
  }
  // A run is over a face of a box if it is beyond the box along one axis only.
  const axes = [0, 1, 2].map((i) => loadVector(s, 7 + 3 * i));
  const beyond = [0, 1, 2].filter((i) => corners.some((corner) => Math.abs(dot(corner, axes[i])) > s[4 + i] - margin));
  if (beyond.length !== 1) return;
  const half = s[4 + beyond[0]], normal = scale(axes[beyond[0]], Math.sign(dot(corners[0], axes[beyond[0]])));
  return isOver(normal, half) ? placePlane(pose, addScaled(origin, normal, half), normal) : undefined;
}
