// The forces in a swarm, and its steps without collisions.

import { checkObject } from "../_internal/check.ts";
import { checkInRange, checkMotion } from "./_bodies/system.ts";
import { SPLITTINGS, stepSplit } from "./_integrate/splitting.ts";
import {
  checkMatches,
  checkSwarmShape,
  copyArray,
  copySwarm,
  largestValue,
  loadWorkspace,
  precisionOf,
} from "./_swarm/arrays.ts";
import { stepParticles } from "./_swarm/particles.ts";
import { readSwarmLaw, readSwarmSettings, type SwarmOptions, type SwarmStepOptions } from "./_swarm/settings.ts";
import type { Swarm } from "./swarm.ts";

export type { SwarmOptions, SwarmStepOptions };

/** Returns the swarm after the step, in the kernel's memory. Its numbers fit the swarm's own precision. */
function advanceSwarm(action: string, swarm: Swarm, dt: number, options: SwarmStepOptions): Swarm {
  const settings = readSwarmSettings(action, dt, options), { integrator, substeps } = settings;
  const particles = stepParticles(swarm, dt, settings);
  if (particles) return particles;
  const workspace = loadWorkspace(action, swarm, settings);
  for (let i = 0; dt !== 0 && i < substeps; i++) {
    stepSplit(workspace, SPLITTINGS[integrator], dt / substeps, workspace.accelerate);
  }
  checkMotion(action, workspace, largestValue(precisionOf(swarm.masses)));
  return workspace;
}

/**
 * Returns the acceleration of each body of a swarm, xyz interleaved, in the swarm's own kind of array.
 *
 * @example A coincident pair exerts nothing
 * ```ts
 * import { swarmAccelerations } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * const accelerations = swarmAccelerations({
 *   masses: new Float32Array([1, 1, 1]),
 *   positions: new Float32Array([0, 0, 0, 0, 0, 0, 1, 0, 0]),
 *   velocities: new Float32Array(9),
 * });
 * assertEquals([accelerations[0], accelerations[3], accelerations[6]], [1, 1, -2]);
 * ```
 */
export function swarmAccelerations<S extends Swarm>(
  swarm: S,
  options: SwarmOptions = {},
): S["positions"] {
  const action = "compute accelerations";
  checkSwarmShape(action, swarm);
  const { accelerate, accelerations } = loadWorkspace(action, swarm, readSwarmLaw(action, options));
  const precision = precisionOf(swarm.masses);
  accelerate();
  checkInRange(action, "acceleration", accelerations, largestValue(precision));
  return copyArray(accelerations, precision);
}

/**
 * Moves a swarm under its own gravity for the time `dt`, which may be zero or negative, and returns a new swarm.
 * Give it some `softening`, or chance close passes will fling bodies out.
 *
 * @example A star cluster
 * ```ts
 * import { generatePlummerSphere, stepSwarm } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * let cluster = generatePlummerSphere({ count: 2000 });
 * for (let frame = 0; frame < 10; frame++) cluster = stepSwarm(cluster, 1 / 60, { softening: 0.05 });
 * assertEquals(cluster.positions.length, 6000);
 * ```
 */
export function stepSwarm<S extends Swarm>(
  swarm: S,
  dt: number,
  options: SwarmStepOptions = {},
): Swarm<S["positions"]> {
  const action = "step a swarm";
  checkSwarmShape(action, swarm);
  return copySwarm(advanceSwarm(action, swarm, dt, options), precisionOf(swarm.masses));
}

/**
 * Does what {@linkcode stepSwarm} does, but fills and returns `out`, and allocates no arrays. `out` has the same size
 * and precision as `swarm`, and may be `swarm` itself. If the step fails, `out` is left as it was.
 *
 * @example Stepping in place
 * ```ts
 * import { generateDiscGalaxy, stepSwarm, stepSwarmInto } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * const galaxy = generateDiscGalaxy({ count: 1000 });
 * const expected = stepSwarm(galaxy, 0.01, { softening: 0.05 });
 * stepSwarmInto(galaxy, galaxy, 0.01, { softening: 0.05 });
 * assertEquals(galaxy, expected);
 * ```
 */
export function stepSwarmInto<Out extends Swarm>(
  out: Out,
  swarm: Swarm,
  dt: number,
  options: SwarmStepOptions = {},
): Out {
  const action = "step a swarm";
  checkSwarmShape(action, swarm);
  checkObject(action, { out });
  checkMatches(action, "out.masses", out.masses, swarm, 1);
  checkMatches(action, "out.positions", out.positions, swarm, 3);
  checkMatches(action, "out.velocities", out.velocities, swarm, 3);
  const { masses, positions, velocities } = advanceSwarm(action, swarm, dt, options);
  if (out.masses !== masses) out.masses.set(masses);
  out.positions.set(positions);
  out.velocities.set(velocities);
  return out;
}
