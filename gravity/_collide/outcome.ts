// Checks the outcome of a step with collisions, and numbers its events for the caller.

import { finiteVector, overflow } from "../_bodies/system.ts";
import type { BodyMergeEvent, CollisionEvent } from "./events.ts";
import type { SolidSystem } from "./impacts.ts";

/** Points each merge at the place, among the bodies that are left, of the one that ended up with its mass. */
export function renumber<Event extends CollisionEvent>(events: Event[], count: number): Event[] {
  const merges = events.filter((event) => event.type === "merge") as (Event & BodyMergeEvent)[];
  if (merges.length === 0) return events;
  const places = new Int32Array(count);
  for (const { absorbed } of merges) places[absorbed] = -1;
  for (let body = 0, next = 0; body < count; body++) if (places[body] === 0) places[body] = next++;
  for (const { absorbed, survivor } of merges.reverse()) places[absorbed] = places[survivor];
  return events.map((event) => event.type === "merge" ? { ...event, index: places[event.survivor] } : event);
}

/** Throws if a collision has overflowed, or has made a mass or a radius past `limit`. */
export function checkOutcome(action: string, { system, radii, events }: SolidSystem, limit = Number.MAX_VALUE): void {
  for (const event of events) {
    finiteVector(action, "the point of a collision", event.point);
    if (!Number.isFinite(event.speed)) throw overflow(action, "the speed of a collision");
    if (event.type === "merge" && !(Math.max(system.masses[event.survivor], radii[event.survivor]) <= limit)) {
      throw overflow(action, `the size of body ${event.survivor}`);
    }
  }
}
