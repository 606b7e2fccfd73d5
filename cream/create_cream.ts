import { checkBetween, checkChoice, checkInteger, checkObject, readVec3 } from "../_internal/check.ts";
import { LARGEST } from "./_limits.ts";
import { EARTH_GRAVITY, readMaterial } from "./_state/material.ts";
import { VERSION } from "./_state/read_cream.ts";
import type { Cream, CreamOptions } from "./cream.ts";

const ACTION = "create cream";
const MOST_SPHERES = 200_000;

/**
 * Returns a world with no cream in it yet.
 *
 * @example Cream, and rope
 * ```ts
 * import { createCream } from "@playstd/kit/cream";
 * import { assertEquals } from "@std/assert";
 *
 * const cream = createCream({ radius: 0.008 });
 * const ropes = createCream({ radius: 0.05, spacing: 0.1, stickiness: 0 });
 *
 * assertEquals(cream.settings.spacing, 0.01);
 * assertEquals(ropes.strands, []);
 * ```
 */
export function createCream(options: CreamOptions = {}): Cream {
  checkObject(ACTION, { options });
  const { budget = 10_000, whenFull = "drop", dropBelow = -100, substeps = 12 } = options;
  const { gravity = { x: 0, y: -EARTH_GRAVITY, z: 0 } } = options;
  checkInteger(ACTION, { budget }, 2, MOST_SPHERES);
  checkChoice(ACTION, { whenFull }, ["drop", "stop"]);
  checkBetween(ACTION, { dropBelow }, -LARGEST, LARGEST);
  checkInteger(ACTION, { substeps }, 1, 100);
  const settings = {
    ...readMaterial(ACTION, null, options),
    gravity: readVec3(ACTION, "gravity", gravity, LARGEST),
    budget,
    whenFull,
    dropBelow,
    substeps,
  };
  const lastStep = { leftover: 0, colliders: [], pins: [], loads: [], carriers: [null] };
  return {
    version: VERSION,
    settings,
    strands: [],
    nextSphere: 0,
    ...lastStep,
    gaps: [],
    budgetGaps: [],
    cutSides: [],
  };
}
