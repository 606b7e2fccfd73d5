import { checkFinite, checkNotNegative, checkPositive } from "../_internal/check.ts";
import { cosTurns, sinTurns } from "../_internal/portable_math.ts";
import type { Vec3 } from "../_internal/types.ts";
import { addScaled, vec3 } from "../_internal/vec3.ts";
import { readFrame, toWorld } from "./_orbit/frame.ts";
import { finiteState, TURN } from "./_orbit/orbit.ts";
import { checkBody, readLaw } from "./_bodies/system.ts";
import type { Body, GravityOptions } from "./body.ts";

/** Options for {@linkcode circularOrbit}. Give it the `g` and `softening` that you step with. */
export interface CircularOrbitOptions extends GravityOptions {
  /**
   * The mass of the new body.
   * @default {0}
   */
  readonly mass?: number;
  /**
   * How far round the orbit it starts, in radians from the x axis.
   * @default {0}
   */
  readonly phase?: number;
  /**
   * The orbit's tilt about the x axis, in radians. At π it runs clockwise.
   * @default {0}
   */
  readonly inclination?: number;
  /**
   * The axis about which an orbit with no tilt runs counter-clockwise. Where x is up, angles start from the y axis.
   * @default {"y"}
   */
  readonly up?: "x" | "y" | "z" | Vec3;
}

/**
 * Returns a new body that circles `parent` at `distance`. It allows for the parent's motion, for both masses and for
 * softening, and gives the same bits on every engine.
 *
 * @example A sun, a planet and its moon
 * ```ts
 * import { circularOrbit } from "@playstd/kit/gravity";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const sun = { mass: 99, position: { x: 0, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 0 } };
 * const planet = circularOrbit(sun, 25, { mass: 1 });
 * const moon = circularOrbit(planet, 1);
 * assertAlmostEquals(planet.velocity.z, -2);
 * assertAlmostEquals(moon.velocity.z, -3);
 * ```
 */
export function circularOrbit(parent: Body, distance: number, options: CircularOrbitOptions = {}): Body {
  const action = "make a circular orbit";
  checkBody(action, "parent", parent);
  checkPositive(action, { distance });
  const { g, softening } = readLaw(action, options);
  const { mass = 0, phase = 0, inclination = 0, up = "y" } = options;
  checkNotNegative(action, { mass });
  checkFinite(action, { phase, inclination });
  const frame = readFrame(action, up);

  const cos = cosTurns(phase / TURN), sin = sinTurns(phase / TURN);
  const level = cosTurns(inclination / TURN), rise = sinTurns(inclination / TURN);
  const outward = toWorld(frame, vec3(cos, sin * level, sin * rise));
  const onward = toWorld(frame, vec3(-sin, cos * level, cos * rise));
  // A pinned parent neither moves nor yields to the new body's pull.
  const [mu, drift] = parent.pinned ? [g * parent.mass, vec3(0, 0, 0)] : [g * (parent.mass + mass), parent.velocity];
  const blur = 1 + (softening / distance) * (softening / distance);
  const speed = Math.sqrt(mu / distance / (blur * Math.sqrt(blur)));
  return {
    mass,
    ...finiteState(action, addScaled(parent.position, outward, distance), addScaled(drift, onward, speed)),
  };
}
