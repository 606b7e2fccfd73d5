// Reads the options of a step, and runs the integrator that they choose.

import { checkChoice, checkFinite } from "../../_internal/check.ts";
import { advanceAdaptively, type Prediction } from "./adaptive.ts";
import { exactForces } from "../_forces.ts";
import { checkSubsteps, SPLITTINGS, stepSplit } from "./splitting.ts";
import { checkMotion, readLaw, type System } from "../_bodies/system.ts";
import type { GravityStepOptions } from "./options.ts";
import { advanceWisdomHolman } from "./wisdom_holman.ts";

const INTEGRATORS = ["leapfrog", "euler", "yoshida4", "adaptive", "wisdom-holman"];

export type Settings = Required<GravityStepOptions>;

export function readSettings(action: string, dt: number, options: GravityStepOptions): Settings {
  checkFinite(action, { dt });
  const { g, softening } = readLaw(action, options);
  const { integrator = "leapfrog", substeps = 1 } = options;
  checkChoice(action, { integrator }, INTEGRATORS);
  checkSubsteps(action, substeps);
  return { g, softening, integrator, substeps };
}

/** Advances `system` by `dt`, in place. The result depends on nothing but the system's arrays. */
export function advance(action: string, system: System, dt: number, settings: Settings, prediction?: Prediction): void {
  const { integrator, substeps } = settings;
  if (dt === 0) return;
  if (integrator === "adaptive") return advanceAdaptively(action, system, settings, dt, prediction);
  if (integrator === "wisdom-holman") advanceWisdomHolman(system, settings, dt, substeps);
  else {
    const accelerate = exactForces(system, settings);
    for (let i = 0; i < substeps; i++) stepSplit(system, SPLITTINGS[integrator], dt / substeps, accelerate);
  }
  checkMotion(action, system);
}
