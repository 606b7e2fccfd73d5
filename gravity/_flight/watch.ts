// Finds the events within one step of a flight: where distances turn, and where the ship crosses a surface or the edge
// of a sphere of influence.

import { dot, length, subtract } from "../../_internal/vec3.ts";
import { stateAfter } from "../_orbit/kepler.ts";
import { findRoot } from "../_orbit/root.ts";
import type { StateVectors } from "../_orbit/types.ts";
import type { Curve } from "./arc.ts";
import { orbitRate, STEP_SHARE } from "./pace.ts";
import { type Flight, surfaceOf } from "./plan.ts";
import type { ApproachEvent, FlightEvent, FlightPoint } from "./ship_types.ts";
import { locate, subtractStates } from "./tracks.ts";

/** A ship leaves a sphere this much further out than it enters, so that rounding cannot send it back and forth. */
export const SPHERE_MARGIN = 1 + 1e-9;
/** A ship counts as under a surface this share of its distance below it, so that one that has just left it does not. */
const SURFACE_MARGIN = 1e-12;
/** A path within this angle of level is neither rising nor falling, so one that starts at an apsis does not report it. */
const LEVEL = 1e-12;
/** A distance that varies less than on an orbit of this eccentricity has no turning points worth reporting. */
const ROUND = 1e-6;
/** One step cannot bring the ship to a body from more than this many times the distance that it is watched for. */
const WITHIN_REACH = 4;
const FEWEST_PIECES = 2, MOST_PIECES = 4096;

/** One step: its dates, and the ship's path about its parent. */
export interface Span {
  readonly parent: number;
  readonly start: number;
  readonly end: number;
  readonly curve: Curve;
}

/** The ship's path as seen from `body`. */
export function curveAbout({ tracks }: Flight, { parent, curve }: Span, body: number): Curve {
  return body === parent ? curve : (time) => subtractStates(curve(time), locate(tracks, body, parent, time));
}

/** Dates that cut a step into pieces in which the path about `body` is simple, even if that body circles quickly. */
export function cutSpan({ tracks }: Flight, { parent, start, end }: Span, body: number, fewest: number): number[] {
  let rate = 0;
  for (let link = body; link > 0 && link !== parent; link = tracks[link].parent) {
    rate = Math.max(rate, orbitRate(tracks[link], stateAfter(tracks[link].orbit!, start)));
  }
  const count = Math.min(Math.max(Math.ceil(rate * (end - start) / STEP_SHARE) || 0, fewest), MOST_PIECES);
  const dates = [start];
  for (let i = 1; i < count; i++) dates.push(start + (end - start) * i / count);
  dates.push(end);
  return dates;
}

/** A date in a step, and the ship's distance from a body then. Between two of these, the distance only rises or falls. */
interface Mark {
  readonly time: number;
  readonly distance: number;
  readonly turn?: "periapsis" | "apoapsis";
}

function markTurns(curve: Curve, dates: readonly number[]): Mark[] {
  const slope = ({ position, velocity }: StateVectors, way: number): number =>
    way * dot(position, velocity) - LEVEL * length(position) * length(velocity);
  let before = curve(dates[0]);
  const marks: Mark[] = [{ time: dates[0], distance: length(before.position) }];
  for (let i = 1; i < dates.length; i++) {
    const after = curve(dates[i]), way = dot(before.position, before.velocity) < 0 ? -1 : 1;
    if (slope(before, way) > 0 && slope(after, way) <= 0) {
      const time = findRoot((date) => slope(curve(date), way), dates[i - 1], dates[i]);
      const change = slope(before, way) - slope(after, way);
      const isClear = change > ROUND * dot(before.velocity, before.velocity) * (dates[i] - dates[i - 1]);
      const turn = !isClear ? undefined : way < 0 ? "periapsis" : "apoapsis";
      marks.push({ time, distance: length(curve(time).position), turn });
    }
    marks.push({ time: dates[i], distance: length(after.position) });
    before = after;
  }
  return marks;
}

/** When the distance first falls to `radius`, or rises to it where `way` is −1. It is Infinity if it does not. */
function findCrossing(curve: Curve, marks: readonly Mark[], radius: number, way: number): number {
  for (let i = 1; i < marks.length; i++) {
    if (way * (marks[i - 1].distance - radius) > 0 && way * (marks[i].distance - radius) <= 0) {
      return findRoot((date) => way * (length(curve(date).position) - radius), marks[i - 1].time, marks[i].time);
    }
  }
  return Infinity;
}

/** The distance from a body, which is at `state` from the parent, within which the ship has hit it. */
export function impactRadius(flight: Flight, body: number, state: StateVectors): number {
  const surface = surfaceOf(flight, body);
  return surface - SURFACE_MARGIN * (surface + length(state.position));
}

/** How near the ship is to the target at `point`, and how fast it passes. */
export function approachAt(
  { tracks, target }: Flight,
  { time, parent, position, velocity }: FlightPoint,
): ApproachEvent {
  const gap = subtractStates({ position, velocity }, locate(tracks, target!, parent, time));
  const distance = length(gap.position), speed = length(gap.velocity);
  return { type: "approach", time, parent, position, velocity, distance, speed };
}

/** What cuts a step short. */
export interface Crossing {
  readonly time: number;
  readonly kind: "impact" | "enter" | "leave";
  readonly body: number;
}

/** Returns the step's first crossing, if any, and the apsides and approaches up to it, in order. */
export function watchSpan(
  flight: Flight,
  span: Span,
  states: readonly StateVectors[],
): { crossing: Crossing | undefined; events: FlightEvent[] } {
  const { tracks, target } = flight, { parent, curve } = span, { position } = curve(span.start);
  const pointAt = (time: number): FlightPoint => ({ time, parent, ...curve(time) });
  const events: FlightEvent[] = [];
  let first: Crossing | undefined;
  for (const body of flight.bodies) {
    const { influence } = tracks[body], surface = impactRadius(flight, body, states[body]);
    const sphere = influence < tracks[parent].influence ? influence : 0;
    const distance = length(subtract(position, states[body].position));
    if (body !== parent && distance > WITHIN_REACH * Math.max(surface, sphere)) continue;
    const path = curveAbout(flight, span, body), marks = markTurns(path, cutSpan(flight, span, body, FEWEST_PIECES));
    const consider = (kind: Crossing["kind"], radius: number, way: number): void => {
      const time = radius > 0 ? findCrossing(path, marks, radius, way) : Infinity;
      if (time < (first?.time ?? Infinity)) first = { time, kind, body };
    };
    consider("impact", surface, 1);
    consider("enter", sphere, 1);
    if (body !== parent) continue;
    consider("leave", influence * SPHERE_MARGIN, -1);
    for (const { time, distance, turn } of marks) if (turn) events.push({ type: turn, ...pointAt(time), distance });
  }
  if (target !== undefined) {
    for (
      const { time, turn } of markTurns(curveAbout(flight, span, target), cutSpan(flight, span, target, FEWEST_PIECES))
    ) {
      if (turn === "periapsis") events.push(approachAt(flight, pointAt(time)));
    }
  }
  const last = first?.time ?? span.end;
  return { crossing: first, events: events.filter(({ time }) => time <= last).sort((a, b) => a.time - b.time) };
}
