import { checkBetween, checkChoice, checkFinite, checkObject } from "../_internal/check.ts";
import { openWorkspace, type Workspace } from "./_forces.ts";
import { checkSubsteps, FIXED_INTEGRATORS, SPLITTINGS, stepSplit } from "./_integrate/splitting.ts";
import {
  checkMatches,
  checkSwarmShape,
  copyArray,
  largestValue,
  loadSwarm,
  precisionOf,
  toSwarm,
} from "./_swarm/arrays.ts";
import { checkInRange, checkMotion, readLaw } from "./_bodies/system.ts";
import type { GravityOptions } from "./body.ts";
import type { Swarm } from "./swarm.ts";

/** Options for {@linkcode swarmAccelerations}. */
export interface SwarmOptions extends GravityOptions {
  /**
   * Trades accuracy for speed, from 0 to 2. At 0 every pair is summed exactly. Above 0, a tree lumps distant bodies
   * together, and the default keeps the RMS error of the forces under 0.3%. A swarm with so few masses that the exact
   * sum is the faster always gets the exact sum.
   * @default {0.5}
   */
  readonly theta?: number;
}

/** Options for {@linkcode stepSwarm} and {@linkcode stepSwarmInto}. */
export interface SwarmStepOptions extends SwarmOptions {
  /**
   * How to move the bodies through time, as in {@linkcode step}.
   * @default {"leapfrog"}
   */
  readonly integrator?: "leapfrog" | "euler" | "yoshida4";
  /**
   * How many equal parts to take `dt` in, up to 10,000,000.
   * @default {1}
   */
  readonly substeps?: number;
}

const MAX_THETA = 2;

function loadWorkspace(action: string, swarm: Swarm, options: SwarmOptions): Workspace {
  checkSwarmShape(action, swarm);
  const law = readLaw(action, options);
  const { theta = 0.5 } = options;
  checkBetween(action, { theta }, 0, MAX_THETA);
  const workspace = openWorkspace(swarm.masses.length, law, theta, precisionOf(swarm.masses) === "float32");
  loadSwarm(action, swarm, workspace);
  return workspace;
}

function advanceSwarm(action: string, swarm: Swarm, dt: number, options: SwarmStepOptions): Workspace {
  checkFinite(action, { dt });
  checkObject(action, { options });
  const { integrator = "leapfrog", substeps = 1 } = options;
  checkChoice(action, { integrator }, FIXED_INTEGRATORS);
  checkSubsteps(action, substeps);
  const workspace = loadWorkspace(action, swarm, options);
  for (let i = 0; dt !== 0 && i < substeps; i++) {
    stepSplit(workspace, SPLITTINGS[integrator], dt / substeps, workspace.accelerate);
  }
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
  const { accelerate, accelerations } = loadWorkspace(action, swarm, options), precision = precisionOf(swarm.masses);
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
  return toSwarm(action, advanceSwarm(action, swarm, dt, options), precisionOf(swarm.masses));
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
  const workspace = advanceSwarm(action, swarm, dt, options);
  checkMotion(action, workspace, largestValue(precisionOf(swarm.masses)));
  out.masses.set(workspace.masses);
  out.positions.set(workspace.positions);
  out.velocities.set(workspace.velocities);
  return out;
}
