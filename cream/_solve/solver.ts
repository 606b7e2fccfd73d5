// Extended position-based dynamics with small substeps (Macklin and others, "Small Steps in Physics Simulation", 2019).
// A substep moves the particles, solves the strands, then their contacts, limits their strain, and pushes them out of the
// colliders. Those come last, so that nothing can pull a sphere through one afterwards.

import { findBatches, solveStrands } from "./batches.ts";
import { calmSpeed } from "./calm.ts";
import type { Particles, Run } from "./particles.ts";
import type { Winding } from "./rigging.ts";
import { findContacts, pairSegments } from "./search.ts";
import { prepareColliders } from "./solids.ts";
import type { Tick } from "./tick.ts";
import { addressOf } from "./workspace.ts";

/** In every other substep, a strand that cannot stretch is swept up to so many times while it is strained this much. */
const STRAIN_LIMIT = 0.025, MOST_SWEEPS = 8;
const SUBSTEPS_A_SEARCH = 6;
/** A strand wakes the ropes beside it at this many times the calm speed, which is above the tremor of a heap. */
const WAKING_SPEEDS = 16;
/** A sphere that is faster than this many times the calm speed is leaving its heap. */
const SETTLING_SPEEDS = 8;

/** Runs a tick's substeps on the particles, in place. */
export function solve(particles: Particles, windings: Map<Run, Winding>, tick: Tick): void {
  const { settings, substeps, duration } = tick, h = duration / substeps, pairsEnd = pairSegments(particles, tick);
  const { kernel, canCling, at } = particles;
  const obstacles = addressOf(particles, particles.end), last = addressOf(particles, particles.data.length);
  const batches = findBatches(particles, windings, tick), colliders = prepareColliders(particles, tick);
  const isSettling = particles.runs.some((run) => run.isSettling);
  const obstaclesMove = obstacles < last && particles.motions.some((motion) => motion !== null);

  for (let substep = 0, contactsEnd = at.contacts; substep < substeps; substep++) {
    if (substep % SUBSTEPS_A_SEARCH === 0) {
      contactsEnd = findContacts(particles, pairsEnd, SUBSTEPS_A_SEARCH, h);
      if (isSettling) kernel.markHeaped(at.contacts, contactsEnd, SETTLING_SPEEDS * calmSpeed(settings));
      for (const batch of batches) {
        kernel.integrate(batch.first, batch.end, h);
        kernel.findSpans(batch.first, batch.end, batch.spans);
        solveStrands(particles, batch, substep, tick);
      }
    }
    if (obstaclesMove) kernel.integrate(obstacles, last, h);
    kernel.solveContacts(at.contacts, contactsEnd, at.rounds, canCling);
    colliders.move(substep);

    // While a batch is in the cache it goes straight on into the next substep, unless that begins with a search.
    const next = substep + 1, goesOn = next < substeps && next % SUBSTEPS_A_SEARCH !== 0;
    for (const batch of batches) {
      const { first, end, spans, hasStrainLimit } = batch;
      if (hasStrainLimit && (substeps - next) % 2 === 0) kernel.limitStrain(first, end, STRAIN_LIMIT, MOST_SWEEPS);
      colliders.collide(batch.runs);
      if (goesOn) {
        if (kernel.updateAndIntegrate(first, end, h)) kernel.findSpans(first, end, spans);
        solveStrands(particles, batch, next, tick);
      } else kernel.updateVelocities(first, end, h);
    }
  }
  if (obstacles === last) return;
  kernel.markDisturbed(at.particles, obstacles, at.pairs, pairsEnd, WAKING_SPEEDS * calmSpeed(settings));
}
