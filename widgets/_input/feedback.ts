// The events and hits that a caller gets with `feedback: true`.

import { addScaled, length } from "../../_internal/vec3.ts";
import { plainVec3 } from "../_numbers.ts";
import type { WidgetLook, WidgetTouch } from "../face.ts";
import type { WidgetHit } from "../input.ts";
import type { Context, Report } from "./context.ts";
import type { Probe } from "./probe.ts";

/** Any widget. Those that only hold others have no look and no touches. */
export interface Hoverable {
  readonly kind: string;
  readonly look?: WidgetLook;
  readonly touches?: readonly Pick<WidgetTouch, "id" | "phase">[];
}

/** Whether a pointer hovers over a widget, touches it or presses it. */
export function isEngaged({ phase }: Pick<WidgetTouch, "phase">): boolean {
  return phase !== "away" && phase !== "spent";
}

function engagedWith({ look, touches = [] }: Hoverable): (string | number)[] {
  return look === "disabled" ? [] : touches.filter(isEngaged).map(({ id }) => id);
}

/** Reports the pointers that came to a widget or left it in a step. */
export function reportHovers(
  { report, source }: Context,
  before: Hoverable,
  after: Hoverable,
  events: readonly { readonly type: string; readonly pointer?: string | number }[],
): void {
  if (!report || !after.touches) return;
  const was = engagedWith(before), is = engagedWith(after);
  // A pointer can come, press and go within one step.
  const active = events.flatMap(({ pointer, ...event }) => pointer === undefined || "target" in event ? [] : [pointer]);
  for (const pointer of new Set([...was, ...is, ...active])) {
    if (!was.includes(pointer)) report.arriving.push({ type: "hover", pointer, ...source });
    if (is.includes(pointer)) continue;
    (active.includes(pointer) ? report.closing : report.leaving).push({ type: "unhover", pointer, ...source });
  }
}

export function reportTick({ report, source }: Context, at: "detent" | "end", pointer: string | number | null): void {
  report?.closing.push({ type: "tick", at, ...pointer !== null && { pointer }, ...source });
}

/** Of two widgets that a ray meets, the one that is stepped later lies in front, as a row does on its scroll panel. */
export function reportHit({ report, source }: Context, id: string | number, range: number): void {
  report?.hits.set(id, { range, target: source.target });
}

/** The hits in world space, in the order of their rays. */
export function listHits({ hits }: Report, inWorld: readonly Probe[]): WidgetHit[] {
  return inWorld.flatMap(({ id, point, vectors: [direction] }) => {
    const hit = hits.get(id);
    if (!hit) return [];
    const { range, target } = hit, distance = range * length(direction);
    if (!Number.isFinite(distance)) return [];
    const end = plainVec3(addScaled(point, direction, range));
    return { pointer: id, ...target !== undefined && { target }, point: end, distance };
  });
}
