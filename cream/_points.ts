// Checks the points that a strand is made from.

import { invalidNumber, readVec3, wrongValue } from "../_internal/check.ts";
import { arrayTypeOf, wrongArray } from "../_internal/typed_arrays.ts";
import type { Vec3 } from "../_internal/types.ts";
import { LARGEST, MOST_POINTS } from "./_limits.ts";

/** Whether a value is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || arrayTypeOf(value) !== undefined;
}

function isCoordinate(value: unknown): value is number {
  return typeof value === "number" && Math.abs(value) <= LARGEST;
}

/** Checks points, given as vectors or as x, y and z in turn, and returns them flat. */
export function readPoints(action: string, points: readonly Vec3[] | ArrayLike<number>): Float64Array {
  if (!isList(points)) throw wrongArray(action, "points", "an array of vectors or of numbers", points);
  const isFlat = typeof points[0] === "number", count = isFlat ? points.length / 3 : points.length;
  if (!Number.isInteger(count)) throw wrongValue(action, "points.length", "a multiple of 3", points.length);
  if (count > MOST_POINTS) throw wrongValue(action, "the number of points", `at most ${MOST_POINTS}`, count);

  const flat = new Float64Array(3 * count);
  if (isFlat) {
    for (let i = 0; i < flat.length; i++) {
      const value = points[i];
      if (isCoordinate(value)) flat[i] = value;
      else {
        const name = `points[${i}] (${"xyz"[i % 3]} of point ${Math.floor(i / 3)})`;
        throw invalidNumber(action, name, Number.isFinite(value) ? `within ±${LARGEST}` : "finite", value);
      }
    }
    return flat;
  }
  for (let i = 0; i < count; i++) {
    const point = points[i] as Vec3;
    const isValid = isCoordinate(point?.x) && isCoordinate(point.y) && isCoordinate(point.z);
    const { x, y, z } = isValid ? point : readVec3(action, `points[${i}]`, point, LARGEST);
    flat[3 * i] = x;
    flat[3 * i + 1] = y;
    flat[3 * i + 2] = z;
  }
  return flat;
}
