import { checkBoolean, checkObject, readDirection, readNumber, readVec3 } from "../_internal/check.ts";
import { conjugate, rotate } from "../_internal/quat.ts";
import type { Ray, Vec3 } from "../_internal/types.ts";
import { addScaled, dot, normalize, subtract } from "../_internal/vec3.ts";
import { toLocal } from "./_colliders/placed.ts";
import { LARGEST } from "./_limits.ts";
import type { Box } from "./_state/boxes.ts";
import { BLOCK_SEGMENTS, isFused } from "./_state/pieces.ts";
import { readCream } from "./_state/read_cream.ts";
import { ID, loadVector, SPHERE_SIZE, STICKING, STUCK } from "./_state/sphere.ts";
import type { Cream } from "./cream.ts";

const ACTION = "raycast cream";

/** Options for {@linkcode raycastCream}. */
export interface CreamRayOptions {
  /**
   * How far the ray reaches, in metres.
   * @default {Infinity}
   */
  readonly maxDistance?: number;
  /**
   * Whether to pass through cream that has not stuck, such as the stream from a nozzle that is being aimed.
   * @default {false}
   */
  readonly stuckOnly?: boolean;
}

/** Where a ray first meets cream. */
export interface CreamHit {
  /** Metres from the ray's origin. */
  readonly distance: number;
  /** The point that was hit. */
  readonly point: Vec3;
  /** The unit normal there. */
  readonly normal: Vec3;
  /** The strand's id. */
  readonly strand: number;
  /** The id of the nearer sphere of the segment that was hit. */
  readonly sphere: number;
}

/**
 * Returns where a ray first meets cream, if it does. Each segment counts as a capsule of its strand's full radius, and
 * one that the ray starts inside is passed over.
 *
 * @example Finding the top of a pile
 * ```ts
 * import { addCreamStrand, createCream, raycastCream } from "@playstd/kit/cream";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const cream = addCreamStrand(createCream({ radius: 0.01 }), [-0.02, 0.01, 0, 0.02, 0.01, 0]);
 * const hit = raycastCream(cream, { origin: { x: 0, y: 1, z: 0 }, direction: { x: 0, y: -1, z: 0 } });
 *
 * assertAlmostEquals(hit!.point.y, 0.02);
 * ```
 */
export function raycastCream(state: Cream, ray: Ray, options: CreamRayOptions = {}): CreamHit | undefined {
  const { strands, settings, carriers } = readCream(ACTION, state);
  checkObject(ACTION, { ray, options });
  const origin = readVec3(ACTION, "ray.origin", ray.origin, LARGEST);
  const direction = readDirection(ACTION, "ray.direction", ray.direction);
  const { maxDistance = Infinity, stuckOnly = false } = options;
  checkBoolean(ACTION, { stuckOnly });
  let nearest = readNumber(ACTION, "maxDistance", maxDistance, 0, Infinity), hit: CreamHit | undefined;
  const rays = carriers.map((pose) => ({
    origin: toLocal(pose, origin),
    direction: pose ? rotate(conjugate(pose.rotation), direction) : direction,
  }));

  const block = BLOCK_SEGMENTS * SPHERE_SIZE;
  for (const { id: strand, material, pieces } of strands) {
    const { radius } = material ?? settings;
    for (const piece of pieces) {
      const { spheres, bounds } = piece, carrier = Math.max(piece.carrier, 0), local = rays[carrier];
      if (!meetsBox(local, bounds, 0, radius, nearest)) continue;
      for (let at = 0; at < spheres.length - SPHERE_SIZE; at += SPHERE_SIZE) {
        if (isFused(piece) && at % block === 0 && !meetsBox(local, bounds, 6 + 6 * at / block, radius, nearest)) {
          at += block - SPHERE_SIZE;
          continue;
        }
        if (stuckOnly && Math.min(spheres[at + STICKING], spheres[at + SPHERE_SIZE + STICKING]) !== STUCK) continue;
        const start = loadVector(spheres, at), span = subtract(loadVector(spheres, at + SPHERE_SIZE), start);
        const from = subtract(local.origin, start), distance = enterCapsule(from, local.direction, span, radius);
        if (!(distance < nearest)) continue;
        const offset = addScaled(from, local.direction, nearest = distance), share = shareAlong(offset, span);
        const normal = normalize(addScaled(offset, span, -share)), pose = carriers[carrier];
        hit = {
          distance,
          point: addScaled(origin, direction, distance),
          normal: pose ? rotate(pose.rotation, normal) : normal,
          strand,
          sphere: spheres[at + (share > 0.5 ? SPHERE_SIZE : 0) + ID],
        };
      }
    }
  }
  return hit;
}

/** Whether a ray comes within `margin` of the box at `at` in a list, before it has gone `far`. */
function meetsBox({ origin, direction }: Ray, boxes: Box, at: number, margin: number, far: number): boolean {
  let near = 0;
  const clip = (axis: number, start: number, rate: number) => {
    const a = (boxes[at + axis] - margin - start) / rate, b = (boxes[at + axis + 3] + margin - start) / rate;
    near = Math.max(near, Math.min(a, b));
    far = Math.min(far, Math.max(a, b));
    return near <= far;
  };
  return clip(0, origin.x, direction.x) && clip(1, origin.y, direction.y) && clip(2, origin.z, direction.z);
}

/** The share of the way along a segment from the origin at which it is nearest to a point. */
function shareAlong(point: Vec3, span: Vec3): number {
  return Math.min(Math.max(dot(point, span) / (dot(span, span) || 1), 0), 1);
}

/** How far a line goes at some velocity before it enters a ball at the origin; Infinity if it does not do so ahead. */
function enterBall(from: Vec3, velocity: Vec3, radius: number): number {
  const squared = dot(velocity, velocity),
    closest = -dot(from, velocity) / squared,
    miss = addScaled(from, velocity, closest);
  const time = closest - Math.sqrt((radius * radius - dot(miss, miss)) / squared);
  return time >= 0 ? time : Infinity;
}

function enterCapsule(from: Vec3, direction: Vec3, span: Vec3, radius: number): number {
  const offset = addScaled(from, span, -shareAlong(from, span));
  if (dot(offset, offset) < radius * radius) return Infinity;
  // Seen along the axis, the side is a ball too.
  const axis = normalize(span), across = (vector: Vec3) => addScaled(vector, axis, -dot(vector, axis));
  const side = enterBall(across(from), across(direction), radius),
    share = shareAlong(addScaled(from, direction, side), span);
  if (side < Infinity && share > 0 && share < 1) return side;
  return Math.min(enterBall(from, direction, radius), enterBall(subtract(from, span), direction, radius));
}
