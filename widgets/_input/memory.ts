// Remembering pointers from one step to the next, and forgetting those that are lost.

import { plainVec3 } from "../_numbers.ts";
import type { WidgetTrace } from "../face.ts";
import { isTracked, type Probe, type Reading } from "./probe.ts";

/** Seconds for which a lost pointer stays where it was, less a hair so that six steps of 1/60 add up to it. */
const GRACE_SECONDS = 0.1 - 1e-9;
/** The same in steps, for a game whose clock is paused or slowed. */
const GRACE_STEPS = 100;
/** Seconds that a hand takes to open. Its index finger springs forward meanwhile, which is no poke. */
const OPENING_SECONDS = 0.25;

/** How long ago a grip opened, if that is still going on. It too ends within `GRACE_STEPS` on a paused clock. */
export function whileOpening(
  before: Pick<Reading, "grip" | "openFor"> | undefined,
  grip: boolean | undefined,
  dt: number,
): number | undefined {
  if (grip || !before) return undefined;
  const openFor = before.grip ? 0 : (before.openFor ?? Infinity) + Math.max(dt, OPENING_SECONDS / GRACE_STEPS);
  return openFor < OPENING_SECONDS ? openFor : undefined;
}

/** A record of a pointer, one step after the pointer went missing; or none, once it has been gone too long. */
export function whileLost<Record extends Pick<WidgetTrace, "lostFor" | "lostSteps">>(
  record: Record,
  dt: number,
): Record | undefined {
  const lostFor = record.lostFor + dt, lostSteps = (record.lostSteps ?? 0) + 1;
  return lostFor >= GRACE_SECONDS || lostSteps >= GRACE_STEPS ? undefined : { ...record, lostFor, lostSteps };
}

/** Gives each probe the place where it was last seen. */
export function recall(probes: readonly Probe[], traces: readonly WidgetTrace[]): Probe[] {
  const byId = new Map(traces.map((trace) => [trace.id, trace]));
  return probes.map((probe) => ({ ...probe, before: byId.get(probe.id) }));
}

/** What to remember of recalled probes after a step. A disabled panel does not wait for lost pointers. */
export function trace(
  probes: readonly Probe[],
  traces: readonly WidgetTrace[],
  dt: number,
  waits: boolean,
): WidgetTrace[] {
  const seen = probes.filter(isTracked), ids = new Set(seen.map(({ id }) => id));
  const lost = waits ? traces.flatMap((trace) => ids.has(trace.id) ? [] : whileLost(trace, dt) ?? []) : [];
  return [...seen.map((probe) => traceOf(probe, dt)), ...lost];
}

function traceOf({ id, point, vectors, trigger, grip, before }: Probe, dt: number): WidgetTrace {
  const openFor = whileOpening(before, grip, dt);
  return {
    id,
    point: plainVec3(point),
    vectors: vectors.map(plainVec3),
    lostFor: 0,
    ...trigger !== undefined && { trigger },
    ...grip !== undefined && { grip },
    ...openFor !== undefined && { openFor },
  };
}
