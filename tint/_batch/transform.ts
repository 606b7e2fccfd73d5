// A placement as matrices: one for points and one for normals.

import {
  fieldOf,
  itemOf,
  type Name,
  readNumber,
  readObject,
  readQuat,
  readVec3,
  wrongType,
  wrongValue,
} from "../../_internal/check.ts";
import { countGroups } from "../../_internal/typed_arrays.ts";
import type { Pose, Vec3 } from "../../_internal/types.ts";
import { cross, dot, scale, vec3 } from "../../_internal/vec3.ts";
import { checkEntries } from "../_entries.ts";
import { LARGEST, MOST_VERTICES } from "../_limits.ts";
import type { BatchPlacement } from "./types.ts";

/** Where the x, y and z axes go: the columns of a 3 × 3 matrix. */
export type Basis = readonly [Vec3, Vec3, Vec3];

export interface Transform {
  readonly basis: Basis;
  readonly origin: Vec3;
  /** The inverse transpose of `basis`, times a positive factor that brings its largest entry to 1. */
  readonly normalBasis: Basis;
  /** Whether it turns counter-clockwise faces clockwise. */
  readonly mirrored: boolean;
}

const NO_ROTATION = { x: 0, y: 0, z: 0, w: 1 };
/** How far a matrix's last row may be from (0, 0, 0, 1): inverting and multiplying leave some rounding there. */
const AFFINE_TOLERANCE = 1e-5;

function largestPart({ x, y, z }: Vec3): number {
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
}

function toTransform(basis: Basis, origin: Vec3): Transform {
  // The cofactors are the inverse transpose times the determinant, and exist even for a flattened object.
  const [x, y, z] = basis;
  const yz = cross(y, z), zx = cross(z, x), xy = cross(x, y);
  const mirrored = dot(x, yz) < 0;
  const largest = Math.max(largestPart(yz), largestPart(zx), largestPart(xy));
  const factor = (mirrored ? -1 : 1) / largest;
  const normalBasis: Basis = Number.isFinite(factor)
    ? [scale(yz, factor), scale(zx, factor), scale(xy, factor)]
    : [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)];
  return { basis, origin, normalBasis, mirrored };
}

function readScale(action: string, name: Name, factor: number | Vec3 = 1): Vec3 {
  if (typeof factor === "object") return readVec3(action, name, factor, LARGEST);
  readNumber(action, name, factor, -LARGEST, LARGEST);
  return vec3(factor, factor, factor);
}

function readPose(action: string, name: Name, { position, rotation, scale: factor }: Pose): Transform {
  const origin = readVec3(action, fieldOf(name, "position"), position, LARGEST);
  const size = readScale(action, fieldOf(name, "scale"), factor);
  const { x, y, z, w } = rotation === undefined ? NO_ROTATION : readQuat(action, fieldOf(name, "rotation"), rotation);
  return toTransform([
    scale(vec3(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)), size.x),
    scale(vec3(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)), size.y),
    scale(vec3(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)), size.z),
  ], origin);
}

function readMatrix(action: string, name: Name, matrix: ArrayLike<number>): Transform {
  countGroups(action, name, matrix, 1, MOST_VERTICES);
  if (matrix.length !== 16) throw wrongValue(action, fieldOf(name, "length"), "16", matrix.length);
  checkEntries(action, name, matrix);
  for (let i = 3; i < 16; i += 4) {
    const expected = i === 15 ? 1 : 0;
    if (Math.abs(matrix[i] - expected) <= AFFINE_TOLERANCE) continue;
    throw wrongValue(
      action,
      itemOf(name, i),
      `${expected}, as in a column-major matrix without perspective`,
      matrix[i],
    );
  }
  const column = (at: number): Vec3 => vec3(matrix[at], matrix[at + 1], matrix[at + 2]);
  return toTransform([column(0), column(4), column(8)], column(12));
}

export function readTransform(action: string, name: Name, placement: BatchPlacement): Transform {
  readObject(action, name, placement);
  const { matrix, position, rotation, scale } = placement as Partial<Pose> & { matrix?: ArrayLike<number> };
  if (matrix === undefined) return readPose(action, name, placement as Pose);
  if (position !== undefined || rotation !== undefined || scale !== undefined) {
    throw wrongType(action, fieldOf(name, "matrix"), "left out beside a position, rotation or scale", matrix);
  }
  return readMatrix(action, fieldOf(name, "matrix"), matrix);
}
