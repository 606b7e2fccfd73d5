// A ship among bodies on rails: flying a plan, and predicting what it will do. And landing, for free bodies too.

import { checkInteger, checkNotNegative, readIndex } from "../_internal/check.ts";
import type { Quat, Stepped, Vec3 } from "../_internal/types.ts";
import { overflow } from "./_bodies/system.ts";
import { fly } from "./_flight/fly.ts";
import { type FlightLeg, traceLegs } from "./_flight/legs.ts";
import { type CheckedShip, type Flight, readFlight } from "./_flight/plan.ts";
import type { Rails } from "./_flight/rail_types.ts";
import type { ApproachEvent, FlightEvent, FlightPlan, FlightPoint, Ship } from "./_flight/ship_types.ts";
import { approachAt } from "./_flight/watch.ts";
import { readMaxTurn } from "./_orbit/line.ts";
import type { PlainCopy } from "./_plain_copy.ts";

export { carryBody } from "./_flight/carry_body.ts";
export type { FlightLeg };
export type {
  ApproachEvent,
  ApsisEvent,
  Burn,
  BurnEvent,
  FlightEvent,
  FlightPlan,
  FlightPoint,
  ImpactEvent,
  LiftoffEvent,
  Ship,
  SphereEvent,
  Thrust,
} from "./_flight/ship_types.ts";

/** Your ship after a flight: a plain object with your other fields. */
export type MovedShip<T> =
  & PlainCopy<T, { time: number; parent: number; position: Vec3; velocity: Vec3; landed: boolean; rotation: Quat }>
  & Ship
  & { readonly landed: boolean };

function writeShip<T extends Ship>(ship: T, flown: CheckedShip): MovedShip<T> {
  const { time, parent, position, velocity, landed, rotation, anchor } = flown;
  const { anchor: _, ...own } = ship;
  const copy: { -readonly [Field in keyof Ship]: Ship[Field] } = { ...own, time, parent, position, velocity, landed };
  if (ship.radius !== undefined) copy.radius = ship.radius;
  if (rotation) copy.rotation = rotation;
  if (anchor) copy.anchor = { time: anchor.time, position: anchor.position, velocity: anchor.velocity };
  return copy as MovedShip<T>;
}

/**
 * Flies a ship for the time `dt` under the pull of every body on `rails`, and carries out the plan's burns and thrust.
 * It lands on any surface that it hits, and leaves it when its engine can lift it. `dt` may be a frame or a year: the
 * path has the same bits however time is divided, and is the one that {@linkcode predictFlight} gives.
 *
 * @example A hop
 * ```ts
 * import { stepFlight } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * const rails = { bodies: [{ mass: 1, radius: 1, spin: { x: 0, y: 0.1, z: 0 } }] };
 * const ship = { time: 0, parent: 0, position: { x: 1, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 0 }, landed: true };
 *
 * const { state, events } = stepFlight(ship, rails, 1e9, { burns: [{ time: 5, vertical: 0.5 }] });
 * assertEquals(events.map(({ type }) => type), ["burnStart", "burnEnd", "liftoff", "apoapsis", "impact"]);
 * assertEquals(state.landed, true);
 * ```
 */
export function stepFlight<T extends Ship>(
  ship: T,
  rails: Rails,
  dt: number,
  plan: FlightPlan = {},
): Stepped<MovedShip<T>, FlightEvent> {
  const action = "fly a ship", [flight, start] = readFlight(action, ship, rails, plan);
  checkNotNegative(action, { dt });
  const flown = fly(flight, start, start.time + dt);
  return { state: writeShip(ship, flown.ship), events: flown.events };
}

/** Options for {@linkcode predictFlight}: the plan, and how to draw its path. */
export interface PredictFlightOptions extends FlightPlan {
  /**
   * The most that the path may turn between two points, in radians, from 0.0001 to 1.
   * @default {0.05}
   */
  readonly maxTurn?: number;
  /** The index of a body to see every leg from. When left out, each leg is seen from its own parent. */
  readonly relativeTo?: number;
  /**
   * The path ends soon after it has this many points, up to 10,000,000. One turn of an orbit takes about 200.
   * @default {100000}
   */
  readonly maxPoints?: number;
}

/** What {@linkcode predictFlight} returns. */
export interface FlightPrediction<T = Ship> extends Stepped<MovedShip<T>, FlightEvent> {
  /** The path, in order. Time on the ground has none. */
  readonly legs: FlightLeg[];
  /** Why the path ends where it does. `state` is the ship there. */
  readonly endedBy: "duration" | "impact" | "maxPoints";
  /** With a `target`, the nearest that the path comes to it. That may be at an end of the path, or at a burn. */
  readonly closest?: ApproachEvent;
}

const MAX_POINTS = 10_000_000;

function findClosest(flight: Flight, points: readonly FlightPoint[]): ApproachEvent {
  const closest = points.map((point) => approachAt(flight, point)).reduce((a, b) => b.distance < a.distance ? b : a);
  if (!Number.isFinite(closest.distance + closest.speed)) throw overflow(flight.action, "the distance to the target");
  return closest;
}

/**
 * Returns the path that a ship will take in the next `duration` if it flies a plan, and the events along it, in order.
 * The points are dense where the path bends. It ends early at an impact.
 *
 * @example Raising the far side of an orbit
 * ```ts
 * import { elementsToStateVectors, predictFlight } from "@playstd/kit/gravity";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const rails = { bodies: [{ mass: 1, radius: 0.5 }] };
 * const ship = { time: 0, parent: 0, ...elementsToStateVectors({ semiMajorAxis: 1 }) };
 *
 * const { events } = predictFlight(ship, rails, 12, { burns: [{ time: 1, prograde: Math.sqrt(1.5) - 1 }] });
 * const highest = events.find((event) => event.type === "apoapsis")!;
 * assertAlmostEquals(highest.time, 1 + Math.PI * Math.sqrt(8));
 * ```
 */
export function predictFlight<T extends Ship>(
  ship: T,
  rails: Rails,
  duration: number,
  options: PredictFlightOptions = {},
): FlightPrediction<T> {
  const action = "predict a flight", [flight, start] = readFlight(action, ship, rails, options);
  const { relativeTo, maxPoints = 100_000 } = options;
  checkNotNegative(action, { duration });
  checkInteger(action, { maxPoints }, 1, MAX_POINTS);
  if (relativeTo !== undefined) readIndex(action, "relativeTo", relativeTo, flight.tracks.length);

  const tracer = traceLegs(flight, readMaxTurn(action, options), maxPoints, relativeTo), until = start.time + duration;
  const { ship: end, events } = fly(flight, start, until, tracer);
  return {
    state: writeShip(ship, end),
    events,
    legs: tracer.finish(),
    endedBy: events.at(-1)?.type === "impact" ? "impact" : end.time < until ? "maxPoints" : "duration",
    ...flight.target !== undefined && { closest: findClosest(flight, [start, ...events, end]) },
  };
}
