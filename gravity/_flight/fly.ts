// Flies a ship from one date to another, a step at a time. A step never depends on the date asked for, which is read
// off its curve. A ship that is left within a step keeps that step's start as its anchor, and the next call takes the
// same step again. So a prediction and a flight agree to the bit, however the flight is divided into frames.

import { add, length } from "../../_internal/vec3.ts";
import { overflow } from "../_bodies/system.ts";
import { finiteState } from "../_orbit/orbit.ts";
import type { StateVectors } from "../_orbit/types.ts";
import { gravityField, solveArc } from "./arc.ts";
import { fastestBody, STEP_SHARE } from "./pace.ts";
import { type CheckedShip, engineAt, type Flight, isIdle, type Motion, pushVector } from "./plan.ts";
import type { FlightEvent } from "./ship_types.ts";
import { groundAfter, rotationAfter } from "./spin.ts";
import { steer } from "./steer.ts";
import { locateAll } from "./tracks.ts";
import {
  enterSphere,
  findImpact,
  findParent,
  hit,
  ignite,
  mayRiseLater,
  pointOf,
  restOnGround,
  wouldRise,
} from "./transitions.ts";
import { type Span, watchSpan } from "./watch.ts";

/** The length of a step that nothing limits. */
const LONGEST_STEP = 1e100;
/** A step shorter than this share of the date no longer moves the clock reliably. */
const CLOCK_RESOLUTION = 4 * Number.EPSILON;
const MAX_STEPS = 10_000_000;
/** The pace is judged after this many steps, which is far more than a landing or a close pass takes. */
const PACE_INTERVAL = 8192;
/** A landed ship whose thrust is fixed in space tries to rise each time that the ground has turned by this angle. */
const TURN_BETWEEN_TRIES = 0.01;

export interface Step extends Span {
  readonly from: Motion;
  /** What happens after the start, up to and including the end. */
  readonly events: FlightEvent[];
  /** The ship at the end. A ship that rests for good has none. */
  readonly to: Motion | undefined;
}

function survey({ tracks, bodies }: Flight, { parent, time }: Motion): StateVectors[] {
  return locateAll(tracks, bodies, parent, time);
}

function reportBurnEnds({ burns }: Flight, ship: Motion, events: FlightEvent[]): void {
  burns.forEach(({ start, end }, burn) => {
    if (end === ship.time && end > start) events.push({ type: "burnEnd", ...pointOf(ship), burn });
  });
}

/** A step on the ground lasts until the engine changes. */
function stepOnGround(flight: Flight, from: Motion): Step {
  const { time: start, parent } = from, { spin } = flight.tracks[parent], { push, until } = engineAt(flight, start);
  const retry = mayRiseLater(flight, from, push) ? start + TURN_BETWEEN_TRIES / length(spin) : Infinity;
  const end = Math.min(until, retry > start ? retry : Infinity), events: FlightEvent[] = [];
  const curve = (time: number) => groundAfter(from.position, spin, time - start);
  const to = end === Infinity ? undefined : { ...from, time: end, ...curve(end) };
  if (to) reportBurnEnds(flight, to, events);
  return { parent, start, end, curve, from, events, to };
}

function stalled({ action, tracks }: Flight, { time }: Motion, body: number): RangeError {
  const advice = tracks[body].radius > 0 ? "use smaller dates or gentler values" : "give that body a radius";
  return new RangeError(
    `Cannot ${action}: at time ${time}, the ship moves about rails.bodies[${body}] faster than the clock can count; ${advice}`,
  );
}

/** A step in flight lasts as long as it is accurate, or until the engine changes, or the ship crosses a boundary. */
function stepInFlight(flight: Flight, from: Motion, states: readonly StateVectors[]): Step {
  const { time: start, parent } = from, { push, until } = engineAt(flight, start);
  const gravity = gravityField(flight, states)(from.position), steering = steer(from, push, gravity, flight.frame);
  const acceleration = add(gravity, pushVector(steering.push, from, flight.frame));
  const fastest = fastestBody(flight, states, from, acceleration, length(gravity));
  if (!Number.isFinite(length(acceleration) + length(from.position) + length(from.velocity))) {
    throw overflow(flight.action, "the ship's motion");
  }
  const longest = Math.min(STEP_SHARE / Math.max(fastest.rate, steering.rate), LONGEST_STEP);
  if (!(longest > CLOCK_RESOLUTION * Math.abs(start))) throw stalled(flight, from, fastest.body);

  // A step is the difference of two dates, so that the steps add up without rounding.
  const whole = Math.min(start + longest, until);
  const curve = solveArc(flight, from, acceleration, steering.push, whole - start);
  const { crossing, events } = watchSpan(flight, { parent, start, end: whole, curve }, states);
  const end = crossing?.time ?? whole, { position, velocity } = curve(end);
  let to: Motion = { ...from, time: end, ...finiteState(flight.action, position, velocity) };
  reportBurnEnds(flight, to, events);
  if (crossing?.kind === "impact") to = hit(flight, to, crossing.body, events);
  else if (crossing) {
    const body = crossing.kind === "enter" ? crossing.body : findParent(flight, to, survey(flight, to));
    to = enterSphere(flight, to, body, events);
  }
  return { parent, start, end, curve, from, events, to };
}

/** The step that the ship was left in, unless the ship, the rails or the plan have since been changed. */
function resume(flight: Flight, { anchor, time, position, velocity }: CheckedShip): Step | undefined {
  if (!anchor || !(anchor.time < time)) return;
  if (anchor.landed && !isIdle(engineAt(flight, anchor.time).push) && wouldRise(flight, anchor)) return;
  const step = anchor.landed ? stepOnGround(flight, anchor) : stepInFlight(flight, anchor, survey(flight, anchor));
  if (step.end <= time) return;
  const expected = step.curve(time), axes = ["x", "y", "z"] as const;
  return axes.every((i) => expected.position[i] === position[i] && expected.velocity[i] === velocity[i])
    ? step
    : undefined;
}

/** Starts a new step. A ship that is under a surface lands instead, and no step is returned. */
function begin(flight: Flight, ship: Motion, events: FlightEvent[]): Step | Motion {
  if (ship.landed) {
    const ignited = ignite(flight, restOnGround(flight, ship), events);
    if (ignited.landed) return stepOnGround(flight, ignited);
    const from = enterSphere(flight, ignited, findParent(flight, ignited, survey(flight, ignited)), events);
    return stepInFlight(flight, from, survey(flight, from));
  }
  const states = survey(flight, ship), ground = findImpact(flight, ship, states);
  if (ground !== undefined) return hit(flight, ship, ground, events);
  const from = ignite(flight, enterSphere(flight, ship, findParent(flight, ship, states), events), events);
  return stepInFlight(flight, from, from.parent === ship.parent ? states : survey(flight, from));
}

/** Throws if, at the pace between the dates `from` and `to`, the engine's present setting alone needs too many steps. */
function checkPace(flight: Flight, count: number, from: number, to: number, until: number): void {
  const left = Math.min(engineAt(flight, from).until, until) - to;
  if (count + PACE_INTERVAL * Math.max(left / (to - from), 0) <= MAX_STEPS) return;
  throw new RangeError(
    `Cannot ${flight.action}: reaching time ${until} needs more than ${MAX_STEPS} steps; use a shorter dt`,
  );
}

/** Watches a flight, and may end it early. */
export interface Observer {
  /** Sees the part of a step that is flown. */
  follow(step: Step, from: number, to: number): void;
  /** Asked before each new step. */
  isDone(events: readonly FlightEvent[]): boolean;
}

/** Returns the ship at the date `until`, and what happened on the way. */
export function fly(
  flight: Flight,
  ship: CheckedShip,
  until: number,
  observer?: Observer,
): { ship: CheckedShip; events: FlightEvent[] } {
  const { action, tracks } = flight, events: FlightEvent[] = [];
  if (until === Infinity) throw overflow(action, "the date");
  if (until === ship.time) return { ship, events };
  let now: Motion = ship, { rotation } = ship, resumed = resume(flight, ship), anchor: Motion | undefined;
  for (let count = 1, judged = ship.time; now.time < until && !observer?.isDone(events); count++, resumed = undefined) {
    const step: Step | Motion = resumed ?? begin(flight, now, events);
    if (!("curve" in step)) {
      now = step;
      continue;
    }
    const end = Math.min(step.end, until);
    for (const event of step.events) if (event.time > now.time && event.time <= end) events.push(event);
    observer?.follow(step, now.time, end);
    if (rotation && step.from.landed) {
      rotation = rotationAfter(action, rotation, tracks[step.parent].spin, end - now.time);
    }
    anchor = end < step.end ? step.from : undefined;
    now = anchor ? { ...anchor, time: end, ...step.curve(end) } : step.to!;
    if (count % PACE_INTERVAL !== 0 || observer) continue;
    checkPace(flight, count, judged, end, until);
    judged = end;
  }
  finiteState(action, now.position, now.velocity);
  for (const event of events) {
    const figures = ("speed" in event ? event.speed : 0) + ("distance" in event ? event.distance : 0);
    if (!Number.isFinite(figures + length(event.position) + length(event.velocity))) throw overflow(action, "an event");
  }
  return { ship: { ...now, rotation, anchor }, events };
}
