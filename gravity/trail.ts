// Trails: the recent path of something that moves, as a line to draw.

import {
  checkInteger,
  checkNotNegative,
  checkObject,
  readInteger,
  readNumber,
  readVec3,
  readVersion,
} from "../_internal/check.ts";
import { countGroups, FLOAT_ARRAYS, readTypedArray } from "../_internal/typed_arrays.ts";
import type { Vec3 } from "../_internal/types.ts";
import { length, subtract } from "../_internal/vec3.ts";
import { getVector, setVector } from "./_bodies/system.ts";
import { checkPrecision, createArray, largestValue, precisionOf } from "./_swarm/arrays.ts";
import type { SwarmArray, SwarmPrecision } from "./swarm.ts";

/** Options for {@linkcode createTrail}. */
export interface TrailOptions<P extends SwarmPrecision = "float32"> {
  /**
   * The most points to keep, from 2 to 1,000,000. The oldest go first.
   * @default {256}
   */
  readonly capacity?: number;
  /**
   * The least distance between kept points. The newest point always follows the body, so the line never lags, and with
   * a spacing its length no longer depends on the frame rate.
   * @default {0}
   */
  readonly spacing?: number;
  /**
   * The precision of the points. Float32 rounds each by up to 6e-8 of its distance from the origin, which is 8 km at
   * 1 AU, so choose `"float64"` for a path whose details are not far larger than that.
   * @default {"float32"}
   */
  readonly precision?: P;
}

/** Where something has been. It survives `structuredClone`, but not JSON. */
export interface Trail<Points extends SwarmArray<SwarmPrecision> = Float32Array<ArrayBuffer>> {
  /** The format of this state. */
  readonly version: 1;
  /** The most points that it keeps. */
  readonly capacity: number;
  /** The least distance between kept points. */
  readonly spacing: number;
  /** x, y and z of each point, oldest first, ready to draw as a line strip. */
  readonly points: Points;
}

const MAX_CAPACITY = 1_000_000;

/** The reader of trails. It leaves the points' values alone, which a step only copies. */
function checkTrail(action: string, trail: Trail<SwarmArray<SwarmPrecision>>): void {
  readVersion(action, "trail", trail);
  countGroups(
    action,
    "trail.points",
    readTypedArray(action, "trail.points", trail.points, FLOAT_ARRAYS),
    3,
    MAX_CAPACITY,
  );
  readInteger(action, "trail.capacity", trail.capacity, 2, MAX_CAPACITY);
  readNumber(action, "trail.spacing", trail.spacing, 0);
}

/**
 * Returns an empty trail.
 *
 * @example
 * ```ts
 * import { createTrail } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(createTrail({ capacity: 100, spacing: 0.1 }).points.length, 0);
 * ```
 */
export function createTrail<P extends SwarmPrecision = "float32">(
  options: TrailOptions<P> = {},
): Trail<SwarmArray<NoInfer<P>>> {
  const action = "create a trail";
  checkObject(action, { options });
  const { capacity = 256, spacing = 0, precision = "float32" as P } = options;
  checkInteger(action, { capacity }, 2, MAX_CAPACITY);
  checkNotNegative(action, { spacing });
  checkPrecision(action, precision);
  return { version: 1, capacity, spacing, points: createArray(0, precision) };
}

/**
 * Returns the trail with `position` as its newest point.
 *
 * @example
 * ```ts
 * import { createTrail, extendTrail } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * let trail = createTrail({ capacity: 2 });
 * for (const x of [1, 2, 3]) trail = extendTrail(trail, { x, y: 0, z: 0 });
 * assertEquals([...trail.points], [2, 0, 0, 3, 0, 0]);
 * ```
 */
export function extendTrail<Points extends SwarmArray<SwarmPrecision> = Float32Array<ArrayBuffer>>(
  trail: Trail<Points>,
  position: Vec3,
): Trail<Points> {
  const action = "extend a trail";
  checkTrail(action, trail);
  const { capacity, spacing, points: old } = trail, precision = precisionOf(old);
  const newest = readVec3(action, "position", position, largestValue(precision));

  const count = old.length / 3;
  const lastIsTooNear = count > 1 && length(subtract(getVector(old, count - 1), getVector(old, count - 2))) < spacing;
  const end = lastIsTooNear ? count - 1 : count, kept = Math.min(end, capacity - 1);
  const points = createArray(3 * (kept + 1), precision) as Points;
  points.set(old.subarray(3 * (end - kept), 3 * end));
  setVector(points, kept, newest);
  return { version: 1, capacity, spacing, points };
}
