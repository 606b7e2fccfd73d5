import { checkInteger } from "../_internal/check.ts";
import { advance, readSettings } from "./_integrate/advance.ts";
import { overflow, readSystem } from "./_bodies/system.ts";
import type { Body } from "./body.ts";
import type { GravityStepOptions } from "./step.ts";

/** Options for {@linkcode predictPaths}. Give it the options that you step with. */
export interface PredictPathsOptions extends GravityStepOptions {
  /**
   * How many steps of `dt` to look ahead. All the paths together may have up to 10,000,000 points.
   * @default {256}
   */
  readonly steps?: number;
  /**
   * The index of a body to ride along with. Its motion is taken out of every path, so that a moon's path closes around
   * its planet. The paths still start at the bodies.
   */
  readonly relativeTo?: number;
}

const MAX_POINTS = 10_000_000;

/**
 * Returns the path that each body will take, as `steps + 1` points with xyz interleaved. Point 0 is where the body is
 * now, and point k is exactly, to the bit, where k calls of {@linkcode step} will put it.
 *
 * As in `step`, bodies are points whatever their `radius`. Under `"adaptive"`, two that meet throw a `RangeError` that
 * gives the time from the start of the paths. {@linkcode predictFlight} ends a ship's path at the surface instead.
 *
 * @example
 * ```ts
 * import { circularOrbit, predictPaths, step } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * const sun = { mass: 1, position: { x: 0, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 0 } };
 * const bodies = [sun, circularOrbit(sun, 1)];
 * const [, path] = predictPaths(bodies, 0.1, { steps: 60 });
 * assertEquals(path[3 * 2], step(step(bodies, 0.1), 0.1)[1].position.x);
 * ```
 */
export function predictPaths(
  bodies: readonly Body[],
  dt: number,
  options: PredictPathsOptions = {},
): Float64Array<ArrayBuffer>[] {
  const action = "predict paths";
  const system = readSystem(action, bodies), settings = readSettings(action, dt, options);
  const { steps = 256, relativeTo } = options;
  checkInteger(action, { steps }, 0, Math.floor(MAX_POINTS / Math.max(bodies.length, 1)) - 1);
  if (relativeTo !== undefined) checkInteger(action, { relativeTo }, 0, bodies.length - 1);

  const { positions } = system, start = positions.slice();
  const paths = bodies.map(() => new Float64Array(3 * (steps + 1)));
  for (let point = 0; point <= steps; point++) {
    if (point > 0) advance(action, system, dt, settings, { elapsed: (point - 1) * dt });
    for (let axis = 0; axis < 3; axis++) {
      const shift = relativeTo === undefined ? 0 : positions[3 * relativeTo + axis] - start[3 * relativeTo + axis];
      for (let body = 0; body < paths.length; body++) {
        const value = positions[3 * body + axis] - shift;
        if (!Number.isFinite(value)) throw overflow(action, `the path of body ${body}`);
        paths[body][3 * point + axis] = value;
      }
    }
  }
  return paths;
}
