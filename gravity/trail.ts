import { checkInteger, checkNotNegative, checkObject, checkState, readVec3, wrongType } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { length, subtract } from "../_internal/vec3.ts";
import { largestValue, typeOf } from "./_swarm/arrays.ts";
import { getVector, setVector } from "./_bodies/system.ts";

/** Options for {@linkcode createTrail}. */
export interface TrailOptions {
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
}

/** Where something has been. It survives `structuredClone`, but not JSON. */
export interface Trail extends Required<TrailOptions> {
  /** The format of this state. */
  readonly version: 1;
  /** x, y and z of each point, oldest first, ready to draw as a line strip. */
  readonly points: Float32Array<ArrayBuffer>;
}

const MAX_CAPACITY = 1_000_000;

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
export function createTrail(options: TrailOptions = {}): Trail {
  const action = "create a trail";
  checkObject(action, { options });
  const { capacity = 256, spacing = 0 } = options;
  checkInteger(action, { capacity }, 2, MAX_CAPACITY);
  checkNotNegative(action, { spacing });
  return { version: 1, capacity, spacing, points: new Float32Array() };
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
export function extendTrail(trail: Trail, position: Vec3): Trail {
  const action = "extend a trail";
  checkState(action, trail, "trail");
  const { capacity, spacing, points: old } = trail;
  if (typeOf(old) !== "Float32Array") throw wrongType(action, "trail.points", "a Float32Array", old);
  const newest = readVec3(action, "position", position, largestValue("float32"));

  const count = old.length / 3;
  const lastIsTooNear = count > 1 && length(subtract(getVector(old, count - 1), getVector(old, count - 2))) < spacing;
  const end = lastIsTooNear ? count - 1 : count, kept = Math.min(end, capacity - 1);
  const points = new Float32Array(3 * (kept + 1));
  points.set(old.subarray(3 * (end - kept), 3 * end));
  setVector(points, kept, newest);
  return { version: 1, capacity, spacing, points };
}
