// Reads the options of a swarm's forces and steps.

import { checkBetween, checkChoice, checkFinite } from "../../_internal/check.ts";
import { readLaw } from "../_bodies/system.ts";
import { checkSubsteps, FIXED_INTEGRATORS } from "../_integrate/splitting.ts";
import type { GravityOptions } from "../body.ts";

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

export type SwarmLaw = Required<SwarmOptions>;
export type SwarmSettings = Required<SwarmStepOptions>;

export function readSwarmLaw(action: string, options: SwarmOptions): SwarmLaw {
  const { g, softening } = readLaw(action, options), { theta = 0.5 } = options;
  checkBetween(action, { theta }, 0, MAX_THETA);
  return { g, softening, theta };
}

export function readSwarmSettings(action: string, dt: number, options: SwarmStepOptions): SwarmSettings {
  checkFinite(action, { dt });
  const { g, softening, theta } = readSwarmLaw(action, options), { integrator = "leapfrog", substeps = 1 } = options;
  checkChoice(action, { integrator }, FIXED_INTEGRATORS);
  checkSubsteps(action, substeps);
  return { g, softening, theta, integrator, substeps };
}
