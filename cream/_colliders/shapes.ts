// Colliders, checked and brought to one form, and their signed distances.

import {
  checkChoice,
  checkFunction,
  checkObject,
  checkRange,
  invalidNumber,
  named,
  readDirection,
  readQuat,
  readVec3,
} from "../../_internal/check.ts";
import { rotate } from "../../_internal/quat.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { subtract, vec3 } from "../../_internal/vec3.ts";
import { LARGEST } from "../_limits.ts";
import type { CreamCollider } from "../cream_collider.ts";

const TYPES = ["plane", "sphere", "capsule", "box", "sdf"];
const PLANE = 0, CAPSULE = 1, BOX = 2;
export const SDF = 3;
const MOST_TRACING_STEPS = 256;

export interface Shape {
  /**
   * The kind, an origin, and then: a plane's normal; a capsule's axis and radius; a box's half size and three axes.
   * A sphere is a capsule of no length.
   */
  readonly numbers: readonly number[];
  readonly field: ((x: number, y: number, z: number) => number) | null;
}

function shapeOf(kind: number, vectors: Vec3[], ...rest: number[]): Shape {
  const numbers = [kind];
  for (const { x, y, z } of vectors) numbers.push(x, y, z);
  numbers.push(...rest);
  return { numbers, field: null };
}

export function readShape(action: string, name: string, collider: CreamCollider): Shape {
  checkObject(action, named(name, collider));
  checkChoice(action, named(`${name}.type`, collider.type), TYPES);
  const point = (field: string, value: Vec3) => readVec3(action, `${name}.${field}`, value, LARGEST);
  const size = (field: string, value: number) => {
    checkRange(action, `${name}.${field}`, value, 0, LARGEST);
    return value;
  };
  switch (collider.type) {
    case "plane": {
      const { point: origin = vec3(0, 0, 0), normal = vec3(0, 1, 0) } = collider;
      return shapeOf(PLANE, [point("point", origin), readDirection(action, `${name}.normal`, normal)]);
    }
    case "sphere":
      return shapeOf(CAPSULE, [point("center", collider.center), vec3(0, 0, 0)], size("radius", collider.radius));
    case "capsule": {
      const start = point("start", collider.start);
      return shapeOf(CAPSULE, [start, subtract(point("end", collider.end), start)], size("radius", collider.radius));
    }
    case "box": {
      const { x, y, z } = point("size", collider.size), { rotation = { x: 0, y: 0, z: 0, w: 1 } } = collider;
      const half = vec3(size("size.x", x) / 2, size("size.y", y) / 2, size("size.z", z) / 2);
      const turn = readQuat(action, `${name}.rotation`, rotation);
      const axes = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)].map((axis) => rotate(turn, axis));
      return shapeOf(BOX, [point("center", collider.center), half, ...axes]);
    }
    case "sdf": {
      checkFunction(action, named(`${name}.distance`, collider.distance));
      const field = (x: number, y: number, z: number) => {
        const distance = collider.distance(x, y, z);
        if (typeof distance === "number" && distance > -Infinity) {
          return Math.min(Math.max(distance, -LARGEST), LARGEST);
        }
        throw invalidNumber(action, `${name}.distance(${x}, ${y}, ${z})`, "finite", distance);
      };
      return { numbers: [SDF], field };
    }
  }
}

export function isPlane({ numbers }: Shape): boolean {
  return numbers[0] === PLANE;
}

/** The signed distance from a point to a shape. */
export function distanceTo({ numbers: s, field }: Shape, x: number, y: number, z: number): number {
  if (field !== null) return field(x, y, z);
  x -= s[1];
  y -= s[2];
  z -= s[3];
  if (s[0] === PLANE) return x * s[4] + y * s[5] + z * s[6];
  if (s[0] === CAPSULE) {
    const along = (x * s[4] + y * s[5] + z * s[6]) / (s[4] * s[4] + s[5] * s[5] + s[6] * s[6] || 1);
    const t = Math.min(Math.max(along, 0), 1), dx = x - t * s[4], dy = y - t * s[5], dz = z - t * s[6];
    return Math.sqrt(dx * dx + dy * dy + dz * dz) - s[7];
  }
  const a = Math.abs(x * s[7] + y * s[8] + z * s[9]) - s[4];
  const b = Math.abs(x * s[10] + y * s[11] + z * s[12]) - s[5];
  const c = Math.abs(x * s[13] + y * s[14] + z * s[15]) - s[6];
  const outA = Math.max(a, 0), outB = Math.max(b, 0), outC = Math.max(c, 0);
  return Math.sqrt(outA * outA + outB * outB + outC * outC) + Math.min(Math.max(a, b, c), 0);
}

/** Stores the unit gradient of the distance at a point, from samples at a tetrahedron's corners, `e` to each side. */
export function normalAt(out: Float64Array, shape: Shape, x: number, y: number, z: number, e: number): void {
  const a = distanceTo(shape, x + e, y - e, z - e), b = distanceTo(shape, x - e, y + e, z - e);
  const c = distanceTo(shape, x - e, y - e, z + e), d = distanceTo(shape, x + e, y + e, z + e);
  const gx = a - b - c + d, gy = b - a - c + d, gz = c - a - b + d, length = Math.sqrt(gx * gx + gy * gy + gz * gz);
  // At the very middle of a shape there is no gradient, and up will do.
  const scale = length > 0 ? 1 / length : 0;
  out[0] = gx * scale;
  out[1] = length > 0 ? gy * scale : 1;
  out[2] = gz * scale;
}

/** Sphere tracing: the fraction of a move at which a point is first found within `near` of a shape, or 1 if never. */
export function trace(
  shape: Shape,
  x: number,
  y: number,
  z: number,
  mx: number,
  my: number,
  mz: number,
  near: number,
): number {
  const length = Math.sqrt(mx * mx + my * my + mz * mz);
  let f = 0;
  for (let step = 0; step < MOST_TRACING_STEPS; step++) {
    const distance = distanceTo(shape, x + f * mx, y + f * my, z + f * mz);
    if (distance < near) break;
    f += (distance - near / 2) / length;
    if (f >= 1) return 1;
  }
  return f;
}

/** As `trace`, but a point that starts within `near` is stopped only by getting nearer, and one inside not at all. */
export function clearShare(shape: Shape, { x, y, z }: Vec3, move: Vec3, near: number): number {
  const start = distanceTo(shape, x, y, z);
  return start > 0 ? trace(shape, x, y, z, move.x, move.y, move.z, Math.min(near, 0.9 * start)) : 1;
}
