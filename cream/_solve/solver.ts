// Extended position-based dynamics with small substeps (Macklin and others, "Small Steps in Physics Simulation", 2019).

import { SPAN_BYTES } from "./_kernel.generated.ts";
import { sagOf } from "./obstacles.ts";
import { complianceOf, type Particles, type Run } from "./particles.ts";
import type { Winding } from "./rigging.ts";
import { calmSpeed } from "./calm.ts";
import { prepareColliders } from "./solids.ts";
import type { Tick } from "./tick.ts";
import { addressOf, findContacts, pairSegments, PARTICLE_SIZE } from "./workspace.ts";

/** A bending compliance above this has no effect that a double could hold. */
const LIMP = 1e60;
/** In every other substep, a strand that cannot stretch is swept up to so many times while it is strained this much. */
const STRAIN_LIMIT = 0.025, MOST_SWEEPS = 8;
const SUBSTEPS_A_SEARCH = 6;
/** A strand wakes the ropes beside it at this many times the calm speed, which is above the tremor of a heap. */
const WAKING_SPEEDS = 16;
/** A sphere that is faster than this many times the calm speed is leaving its heap. */
const SETTLING_SPEEDS = 8;

/** A batch that fits the fastest cache is read from memory once for all its passes. */
const BATCH_BYTES = 24 * 1024;

/** Runs of one material that follow one another, and can be solved in one call. */
interface Batch {
  readonly runs: Run[];
  /** The byte addresses of its particles, and of its list of spans. */
  readonly first: number;
  end: number;
  readonly spans: number;
  readonly isStiff: boolean;
  readonly taut: boolean;
  /** Whether its strain is limited. */
  readonly isLimited: boolean;
  /** The factor by which a winch lengthens it in this tick. */
  readonly winding: number;
}

function findBatches(particles: Particles, windings: Map<Run, Winding>, tick: Tick): Batch[] {
  const batches: Batch[] = [];
  for (const run of particles.runs) {
    const { material, taut } = run, first = addressOf(particles, run.first), end = addressOf(particles, run.end);
    const last = batches.at(-1);
    if (last?.runs[0].material === material && !last.taut && !taut && end - last.first <= BATCH_BYTES) {
      last.runs.push(run);
      last.end = end;
      continue;
    }
    const isStiff = complianceOf(material.bendStiffness, tick) < LIMP;
    const spans = particles.at.spans + run.first / PARTICLE_SIZE * SPAN_BYTES;
    const isLimited = !taut && material.stretchStiffness === Number.MAX_VALUE;
    batches.push({ runs: [run], first, end, spans, isStiff, taut, isLimited, winding: windings.get(run)?.factor ?? 1 });
  }
  return batches;
}

/** Runs a tick's substeps on the particles, in place. */
export function solve(particles: Particles, windings: Map<Run, Winding>, tick: Tick): void {
  const { settings, substeps, duration } = tick, h = duration / substeps;
  let pairsEnd = pairSegments(particles, sagOf(tick) / 2, duration, substeps);
  const { kernel, data, canCling, at: { particles: first, pairs, contacts, rounds, rows, search } } = particles;
  const obstacles = addressOf(particles, particles.end), last = addressOf(particles, data.length);
  if (particles.runs.some((run) => tick.strands[run.strand].pieces.length > 1)) {
    pairsEnd = kernel.dropNeighbors(first, pairs, pairsEnd);
  }
  const batches = findBatches(particles, windings, tick), colliders = prepareColliders(particles, tick);
  const isSettling = particles.runs.some((run) => run.isSettling);
  const hasMotion = obstacles < last && particles.motions.some((motion) => motion !== null);

  const begin = ({ first, end, spans, isStiff, taut, winding }: Batch, substep: number, hasChanged: boolean) => {
    const growth = 1 + (winding - 1) / (substeps + substep * (winding - 1));
    if (growth !== 1) kernel.scaleLengths(first, end, growth);
    if (hasChanged) kernel.findSpans(first, end, spans);
    if (isStiff) kernel.resistBending(first, end, spans, search, h);
    if (taut) kernel.solveTaut(first, end, rows, growth, h);
    else kernel.resistStretching(first, end, spans);
  };
  let contactsEnd = contacts;
  for (let substep = 0; substep < substeps; substep++) {
    if (substep % SUBSTEPS_A_SEARCH === 0) {
      contactsEnd = findContacts(particles, pairsEnd, SUBSTEPS_A_SEARCH, h);
      if (isSettling) kernel.markHeaped(contacts, contactsEnd, SETTLING_SPEEDS * calmSpeed(settings));
      for (const batch of batches) {
        kernel.integrate(batch.first, batch.end, h);
        begin(batch, substep, true);
      }
    }
    if (hasMotion) kernel.integrate(obstacles, last, h);
    kernel.solveContacts(contacts, contactsEnd, rounds, canCling);
    colliders.move(substep);
    // While a batch is in the cache it goes straight on into the next substep, unless that begins with a search.
    const next = substep + 1, goesOn = next < substeps && next % SUBSTEPS_A_SEARCH !== 0;
    for (const batch of batches) {
      const { first, end, isLimited, runs } = batch;
      if (isLimited && (substeps - substep) % 2 === 1) kernel.limitStrain(first, end, STRAIN_LIMIT, MOST_SWEEPS);
      // Colliders come last, so that nothing can pull a sphere through one afterwards.
      colliders.collide(runs);
      if (goesOn) begin(batch, next, kernel.updateAndIntegrate(first, end, h) === 1);
      else kernel.updateVelocities(first, end, h);
    }
  }
  if (obstacles < last) kernel.markDisturbed(first, obstacles, pairs, pairsEnd, WAKING_SPEEDS * calmSpeed(settings));
}
