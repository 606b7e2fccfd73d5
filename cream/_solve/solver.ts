// Extended position-based dynamics with small substeps (Macklin and others, "Small Steps in Physics Simulation", 2019).
// Masses are in units of a segment's of the world's material, so a compliance is multiplied by that mass.

import type { Material } from "../_state/material.ts";
import { PARTICLE_STICKING } from "./_kernel.generated.ts";
import { sagOf } from "./obstacles.ts";
import type { Particles, Run } from "./particles.ts";
import type { Winding } from "./rigging.ts";
import { calmSpeed } from "./calm.ts";
import { prepareColliders } from "./solids.ts";
import type { Tick } from "./tick.ts";
import { addressOf, pairSegments, PARTICLE_SIZE } from "./workspace.ts";

/** Bending is viscous as well as elastic. This is the ratio of the two, in seconds. */
const BEND_RELAXATION = 0.05;
/** A bending compliance above this has no effect that a double could hold. */
const LIMP = 1e60;
/** In every other substep, a strand that cannot stretch is swept up to so many times while it is strained this much. */
const STRAIN_LIMIT = 0.025, MOST_SWEEPS = 8;
const SUBSTEPS_A_SEARCH = 6;
/** A strand wakes the ropes beside it at this many times the calm speed, which is above the tremor of a heap. */
const WAKING_SPEEDS = 16;
/** A sphere that is faster than this many times the calm speed is leaving its heap. */
const SETTLING_SPEEDS = 8;
/** A strand with any stiffness bends no tighter than this many radii, so that its mesh does not fold over. */
const TIGHTEST_BEND = 1.5;

/** A batch that fits the fastest cache is read from memory once for all its passes. */
const BATCH_BYTES = 24 * 1024;

/** Runs that follow one another and can be solved in one call, as byte addresses. */
interface Batch {
  readonly first: number;
  end: number;
  readonly material: Material;
  readonly taut: boolean;
  /** The factor by which a winch lengthens it in this tick. */
  readonly winding: number;
}

function findBatches(particles: Particles, windings: Map<Run, Winding>): Batch[] {
  const batches: Batch[] = [];
  for (const run of particles.runs) {
    const { material, taut } = run, first = addressOf(particles, run.first), end = addressOf(particles, run.end);
    const last = batches.at(-1);
    if (last?.material === material && !last.taut && !taut && end - last.first <= BATCH_BYTES) last.end = end;
    else batches.push({ first, end, material, taut, winding: windings.get(run)?.factor ?? 1 });
  }
  return batches;
}

/** Runs a tick's substeps on the particles, in place. */
export function solve(particles: Particles, windings: Map<Run, Winding>, tick: Tick): void {
  const { settings, substeps, duration } = tick, { mass, gravity } = settings, h = duration / substeps;
  const pairsEnd = pairSegments(particles, sagOf(tick) / 2, duration, substeps);
  const { kernel, data, at: { particles: first, tree, pairs, contacts, rows } } = particles;
  const obstacles = addressOf(particles, particles.end), last = addressOf(particles, data.length);
  const batches = findBatches(particles, windings), collide = prepareColliders(particles, tick);
  const isSettling = particles.runs.some((run) => run.isSettling);
  let canCling = false;
  for (let p = PARTICLE_STICKING; p < data.length && !canCling; p += PARTICLE_SIZE) canCling = data[p] >= 0;
  const hasMotion = particles.motions.some((motion) => motion !== null);

  for (let substep = 0, contactsEnd = contacts; substep < substeps; substep++) {
    // The last substep's velocities are found batch by batch, unless a search needs them all first.
    const searches = substep % SUBSTEPS_A_SEARCH === 0;
    if (searches) {
      if (substep > 0) kernel.updateVelocities(first, obstacles, h);
      contactsEnd = kernel.findContacts(first, last, tree, pairs, pairsEnd, contacts, SUBSTEPS_A_SEARCH * h);
      if (isSettling) kernel.markHeaped(contacts, contactsEnd, SETTLING_SPEEDS * calmSpeed(settings));
    }
    if (hasMotion) kernel.integrate(obstacles, last, h, 0, 0, 0);
    for (const { first, end, material, taut, winding } of batches) {
      const growth = 1 + (winding - 1) / (substeps + substep * (winding - 1));
      if (!searches) kernel.updateVelocities(first, end, h);
      kernel.integrate(first, end, h, gravity.x * h, gravity.y * h, gravity.z * h);
      if (growth !== 1) kernel.scaleLengths(first, end, growth);
      const stretch = mass / (material.stretchStiffness * h * h), bend = mass / (material.bendStiffness * h * h);
      if (bend < LIMP) {
        kernel.resistBending(first, end, bend, BEND_RELAXATION, h, 1 / (TIGHTEST_BEND * material.radius));
      }
      if (taut) kernel.solveTaut(first, end, rows, stretch, growth, h);
      else kernel.resistStretching(first, end, stretch);
    }
    kernel.solveContacts(contacts, contactsEnd, h, canCling);
    for (const { first, end, material, taut } of batches) {
      const isLimited = !taut && material.stretchStiffness === Number.MAX_VALUE && (substeps - substep) % 2 === 1;
      if (isLimited) kernel.limitStrain(first, end, STRAIN_LIMIT, MOST_SWEEPS);
    }
    // Colliders come last, so that nothing can pull a sphere through one afterwards.
    collide(substep);
  }
  kernel.updateVelocities(first, obstacles, h);
  kernel.markDisturbed(first, obstacles, pairs, pairsEnd, WAKING_SPEEDS * calmSpeed(settings));
}
