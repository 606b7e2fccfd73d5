// Steps a swarm whose bodies merge, by the code that merges body objects, with the swarm's own force sums.

import { applyControls, checkMotion, type System } from "../_bodies/system.ts";
import type { BodyMergeEvent } from "../_collide/events.ts";
import { collideInSteps } from "../_collide/fixed.ts";
import type { SolidSystem } from "../_collide/impacts.ts";
import { checkOutcome } from "../_collide/outcome.ts";
import { SPLITTINGS, stepSplit } from "../_integrate/splitting.ts";
import { copyArray, createArray, largestValue, loadWorkspace, precisionOf, readRadii } from "./arrays.ts";
import { stepParticles } from "./particles.ts";
import type { SwarmSettings } from "./settings.ts";
import type { SwarmWithRadii } from "./types.ts";

const FIELDS = [["masses", 1], ["positions", 3], ["velocities", 3], ["radii", 1]] as const;

/** A swarm after a step, with the absorbed bodies still in their places. It may be in the kernel's memory. */
export interface Outcome {
  readonly swarm: SwarmWithRadii;
  readonly events: BodyMergeEvent[];
}

/** Looks for collisions among all the bodies. */
export function collideAll(action: string, swarm: SwarmWithRadii, dt: number, settings: SwarmSettings): Outcome {
  const workspace = loadWorkspace(action, swarm, settings), radii = readRadii(action, swarm.radii);
  const { masses, positions, velocities, accelerations } = workspace, { integrator, substeps } = settings;
  const system: System = { masses, positions, velocities, accelerations, pinned: new Set(), thrusts: new Map() };
  const solids: SolidSystem = { system, radii, response: "merge", restitution: 0, sharesTree: true, events: [] };
  const accelerate = (): void => {
    workspace.accelerate();
    applyControls(system, accelerations);
  };
  if (radii.some((radius) => radius > 0)) {
    collideInSteps(solids, dt, settings, accelerate);
  } else if (dt !== 0) {
    for (let i = 0; i < substeps; i++) stepSplit(system, SPLITTINGS[integrator], dt / substeps, accelerate);
  }
  const limit = largestValue(precisionOf(swarm.masses));
  checkMotion(action, system, limit);
  checkOutcome(action, solids, limit);
  return { swarm: { masses, positions, velocities, radii }, events: solids.events as BodyMergeEvent[] };
}

function pickBodies(swarm: SwarmWithRadii, bodies: readonly number[]): SwarmWithRadii {
  const [masses, positions, velocities, radii] = FIELDS.map(([field, size]) => {
    const all = swarm[field], picked = createArray(size * bodies.length, precisionOf(all));
    for (let i = 0; i < picked.length; i++) picked[i] = all[size * bodies[Math.floor(i / size)] + i % size];
    return picked;
  });
  return { masses, positions, velocities, radii };
}

/**
 * The short way for a ring, whose particles are massless points and so change nothing that they hit. All are stepped
 * without collisions, and then the masses are stepped again with the few particles that may have hit them. Returns
 * nothing for any other swarm, and if two masses merge.
 */
export function collideParticles(
  action: string,
  swarm: SwarmWithRadii,
  dt: number,
  settings: SwarmSettings,
): Outcome | undefined {
  // Yoshida's method gives way to leapfrog for all the bodies in a step that has a collision.
  const stepped = settings.integrator === "yoshida4" ? undefined : stepParticles(swarm, dt, settings, swarm.radii);
  if (!stepped) return undefined;
  const { hits } = stepped, bodies: number[] = [];
  for (let body = hits.indexOf(1); body >= 0; body = hits.indexOf(1, body + 1)) bodies.push(body);
  const precision = precisionOf(swarm.masses);
  const positions = copyArray(stepped.positions, precision), velocities = copyArray(stepped.velocities, precision);

  const { swarm: picked, events } = collideAll(action, pickBodies(swarm, bodies), dt, settings);
  if (events.some(({ absorbed }) => swarm.masses[bodies[absorbed]] > 0)) return undefined;
  for (let i = 0; i < 3 * bodies.length; i++) {
    const at = 3 * bodies[Math.floor(i / 3)] + i % 3;
    positions[at] = picked.positions[i];
    velocities[at] = picked.velocities[i];
  }
  return {
    swarm: { masses: swarm.masses, positions, velocities, radii: swarm.radii },
    events: events.map((event) => ({ ...event, survivor: bodies[event.survivor], absorbed: bodies[event.absorbed] })),
  };
}

/** Copies the bodies that are left to a new swarm, with arrays of the same kind as `like`. */
export function removeAbsorbed({ swarm, events }: Outcome, like: SwarmWithRadii): SwarmWithRadii {
  const count = swarm.masses.length, gone = Int32Array.from(events, ({ absorbed }) => absorbed).sort();
  const [masses, positions, velocities, radii] = FIELDS.map(([field, size]) => {
    const all = swarm[field], left = createArray(size * (count - gone.length), precisionOf(like.masses));
    for (let run = 0; run <= gone.length; run++) {
      const first = run === 0 ? 0 : gone[run - 1] + 1, end = run === gone.length ? count : gone[run];
      if (end > first) left.set(all.subarray(size * first, size * end), size * (first - run));
    }
    return left;
  });
  return { masses, positions, velocities, radii };
}
