// Remembering pointers from one step to the next, and forgetting those that are lost.

import type { Vec3 } from "../../_internal/types.ts";
import { plainVec3 } from "../_numbers.ts";
import type { WidgetTrace } from "../face.ts";
import type { Context } from "./context.ts";
import { isRay, isTracked, type Probe, type Reading } from "./probe.ts";

/** Seconds for which a lost pointer stays where it was, less a hair so that six steps of 1/60 add up to it. */
const GRACE_SECONDS = 0.1 - 1e-9;
/** The same in steps, for a game whose clock is paused or slowed. */
const GRACE_STEPS = 100;
/** Seconds that a hand takes to open. Its index finger springs forward meanwhile, which is no poke. */
const OPENING_SECONDS = 0.25;
/** How many earlier places of a ray are kept, which covers `GRACE_SECONDS` at up to 160 steps a second. */
const MOST_EARLIER = 16;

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

/** Gives each probe the place where it was last seen. Places before that matter only to a ray that may be clicking. */
export function recall(probes: readonly Probe[], traces: readonly WidgetTrace[]): Probe[] {
  const byId = new Map(traces.map((trace) => [trace.id, trace]));
  return probes.map((probe) => {
    const before = byId.get(probe.id);
    const mayClick = probe.trigger && before?.earlier?.some(({ trigger }) => !trigger);
    return { ...probe, before: before?.earlier && !mayClick ? { ...before, earlier: undefined } : before };
  });
}

/** What to remember after a step whose probes were recalled. What is disabled does not wait for lost pointers. */
export function trace(
  traces: readonly WidgetTrace[],
  { probes, dt, enabled, disabled, poses }: Context,
): WidgetTrace[] {
  const waiting = new Map(traces.map((trace) => [trace.id, enabled ? age(trace, dt) : undefined]));
  const seen = probes.filter(isTracked).map((probe) => {
    const last = waiting.get(probe.id), trace = traceOf(probe, dt);
    waiting.delete(probe.id);
    if (!last || !isRay(last) || !isRay(probe)) return trace;
    const { earlier = [], forgottenBy: _, ...latest } = last;
    const hasMoved = !isSame(last.point, trace.point) || !isSame(last.vectors[0], trace.vectors[0]);
    const kept = hasMoved ? [latest, ...earlier].slice(0, MOST_EARLIER) : earlier;
    return kept.length > 0 ? { ...trace, earlier: kept } : trace;
  });
  const lost = [...waiting.values()].flatMap((trace) => {
    if (!trace || disabled.size + poses.size === 0) return trace ?? [];
    return { ...trace, forgottenBy: [...new Set([...trace.forgottenBy ?? [], ...disabled, ...poses.keys()])] };
  });
  return [...seen, ...lost];
}

function age(trace: WidgetTrace, dt: number): WidgetTrace | undefined {
  const aged = whileLost(trace, dt);
  return aged?.earlier ? { ...aged, earlier: aged.earlier.flatMap((older) => whileLost(older, dt) ?? []) } : aged;
}

function isSame(a: Vec3, b: Vec3): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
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
