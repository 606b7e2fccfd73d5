import { checkBetween, checkInteger, checkObject, readVec3 } from "../_internal/check.ts";
import { LARGEST, SMALLEST } from "./_limits.ts";
import type { Cream, CreamOptions } from "./cream.ts";

const ACTION = "create cream";
const EARTH_GRAVITY = 9.81;
/** Whipped cream is half air. In kilograms a cubic metre. */
const DENSITY = 500;
/** The length in radii over which a strand's own weight bends it, (stiffness / weight a metre)^(1/3). */
const BENDING_RADII = 2;
const BREAKING_RADII = 200;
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
  const { radius = 0.01, drag = 1, stickiness = 1, friction = 0.6 } = options;
  const { budget = 10_000, dropBelow = -100, substeps = 12 } = options;
  checkBetween(ACTION, { radius }, SMALLEST, 1000);
  checkBetween(ACTION, { drag, friction }, 0, LARGEST);
  checkBetween(ACTION, { stickiness }, 0, 1);
  checkInteger(ACTION, { budget }, 2, MOST_SPHERES);
  checkBetween(ACTION, { dropBelow }, -LARGEST, LARGEST);
  checkInteger(ACTION, { substeps }, 1, 100);

  const { spacing = 1.25 * radius, taper = 3 * radius, gravity = { x: 0, y: -EARTH_GRAVITY, z: 0 } } = options;
  checkBetween(ACTION, { spacing }, radius / 4, 16 * radius);
  checkBetween(ACTION, { taper }, 0, LARGEST);
  const { mass = DENSITY * Math.PI * radius * radius * spacing } = options;
  checkBetween(ACTION, { mass }, 1e-20, 1e20);

  const weight = mass / spacing * EARTH_GRAVITY;
  const { stretchStiffness = Infinity, bendStiffness = weight * (BENDING_RADII * radius) ** 3 } = options;
  const { breakingForce = stickiness > 0 ? weight * BREAKING_RADII * radius : Infinity } = options;
  checkBetween(ACTION, { stretchStiffness, breakingForce }, 1e-30, Infinity);
  checkBetween(ACTION, { bendStiffness }, 0, Infinity);

  const finite = (value: number) => Math.min(value, Number.MAX_VALUE);
  const settings = {
    radius,
    spacing,
    taper,
    mass,
    drag,
    stretchStiffness: finite(stretchStiffness),
    bendStiffness: finite(bendStiffness),
    breakingForce: finite(breakingForce),
    stickiness,
    friction,
    gravity: readVec3(ACTION, "gravity", gravity, LARGEST),
    budget,
    dropBelow,
    substeps,
  };
  return { version: 1, settings, strands: [], nextSphere: 0, leftover: 0, colliders: [], pins: [] };
}
