// Groups the runs into batches, and solves the constraints along the strands of one.

import { SPAN_BYTES } from "./_kernel.generated.ts";
import { complianceOf, type Particles, type Run } from "./particles.ts";
import type { Winding } from "./rigging.ts";
import type { Tick } from "./tick.ts";
import { addressOf, PARTICLE_SIZE } from "./workspace.ts";

/** A batch that fits the fastest cache is read from memory once for all its passes. */
const BATCH_BYTES = 24 * 1024;
/** A bending compliance above this has no effect that a double could hold. */
const LIMP = 1e60;

/** Runs of one material that follow one another, and can be solved in one call. A taut run is alone. */
export interface Batch {
  readonly runs: Run[];
  /** The byte addresses of its particles, and of its list of even spans. */
  readonly first: number;
  end: number;
  readonly spans: number;
  readonly resistsBending: boolean;
  readonly taut: boolean;
  /** Whether it cannot stretch, and is not solved as taut. */
  readonly hasStrainLimit: boolean;
  /** The factor by which a winch lengthens it in this tick. */
  readonly winding: number;
}

export function findBatches(particles: Particles, windings: Map<Run, Winding>, tick: Tick): Batch[] {
  const batches: Batch[] = [];
  for (const run of particles.runs) {
    const { material, taut } = run, first = addressOf(particles, run.first), end = addressOf(particles, run.end);
    const last = batches.at(-1);
    if (last?.runs[0].material === material && !last.taut && !taut && end - last.first <= BATCH_BYTES) {
      last.runs.push(run);
      last.end = end;
      continue;
    }
    batches.push({
      runs: [run],
      first,
      end,
      spans: particles.at.spans + run.first / PARTICLE_SIZE * SPAN_BYTES,
      resistsBending: complianceOf(material.bendStiffness, tick) < LIMP,
      taut,
      hasStrainLimit: !taut && material.stretchStiffness === Number.MAX_VALUE,
      winding: windings.get(run)?.factor ?? 1,
    });
  }
  return batches;
}

/** Winches a batch by one substep's share, and solves its bending and then its stretching. */
export function solveStrands({ kernel, at }: Particles, batch: Batch, substep: number, tick: Tick): void {
  const { first, end, spans, winding } = batch, h = tick.duration / tick.substeps;
  const growth = 1 + (winding - 1) / (tick.substeps + substep * (winding - 1));
  if (growth !== 1) kernel.scaleLengths(first, end, growth);
  if (batch.resistsBending) kernel.resistBending(first, end, spans, at.search, h);
  if (batch.taut) kernel.solveTaut(first, end, at.rows, growth, h);
  else kernel.resistStretching(first, end, spans);
}
