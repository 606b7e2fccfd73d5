// Remembering pointers from one step to the next, and forgetting those that are lost.

import type { Vec3 } from "../../_internal/types.ts";
import { plainVec3 } from "../_numbers.ts";
import type { Context } from "./context.ts";
import { isRay, isTracked, type Probe, type Reading } from "./probe.ts";
import type { WidgetTrace } from "./trace.ts";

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

/** A probe as one item knows it, without the places that the item has forgotten. */
export function asKnownTo(id: string, probe: Probe): Probe {
  const { before } = probe, isForgotten = ({ forgottenBy }: Reading) => forgottenBy?.includes(id);
  if (!before) return probe;
  if (isForgotten(before)) return { ...probe, before: undefined };
  const known = before.earlier?.findIndex(isForgotten) ?? -1;
  return known < 0 ? probe : { ...probe, before: { ...before, earlier: before.earlier!.slice(0, known) } };
}

/** What to remember after a step whose probes were recalled. What is disabled does not wait for lost pointers. */
export function trace(traces: readonly WidgetTrace[], context: Context): WidgetTrace[] {
  const { probes, dt, enabled, disabled, poses } = context, forgetting = new Set([...disabled, ...poses.keys()]);
  const waiting = new Map(traces.map((trace) => [trace.id, enabled ? age(trace, dt) : undefined]));
  const seen = probes.filter(isTracked).map((probe) => {
    const last = waiting.get(probe.id), trace = traceOf(probe, dt);
    waiting.delete(probe.id);
    return last && isRay(last) && isRay(trace) ? withEarlier(trace, last, forgetting) : trace;
  });
  return [...seen, ...[...waiting.values()].flatMap((trace) => trace ? forget(trace, forgetting) : [])];
}

/** An item that forgets one place forgets those before it too, so only the latest has to name it. */
function withEarlier(ray: WidgetTrace, { earlier = [], ...last }: WidgetTrace, ids: ReadonlySet<string>): WidgetTrace {
  const isRepeat = !last.forgottenBy && isSame(last.point, ray.point) && isSame(last.vectors[0], ray.vectors[0]);
  const [latest, ...older] = isRepeat ? earlier : [last, ...earlier].slice(0, MOST_EARLIER);
  if (!latest) return ray;
  const unnamed = (place: WidgetTrace) =>
    place.forgottenBy ? { ...place, forgottenBy: place.forgottenBy.filter((id) => !ids.has(id)) } : place;
  return { ...ray, earlier: [forget(latest, ids), ...older.map(unnamed)] };
}

function forget(trace: WidgetTrace, ids: ReadonlySet<string>): WidgetTrace {
  return ids.size > 0 ? { ...trace, forgottenBy: [...new Set([...trace.forgottenBy ?? [], ...ids])] } : trace;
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
