// What a map shows of one orbit: its figures, and its line.

import { checkPositive } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { scale } from "../_internal/vec3.ts";
import { finiteVector, overflow } from "./_bodies/system.ts";
import { conicThrough, placeAt, pointAt, timeAt } from "./_orbit/conic.ts";
import { periodOf } from "./_orbit/kepler.ts";
import { readMaxTurn, traceCurve } from "./_orbit/line.ts";
import { readOrbitOptions, readUnitState, TURN, wrapAngle } from "./_orbit/orbit.ts";
import type { OrbitOptions, StateVectors } from "./_orbit/types.ts";

/** The figures of an orbit. Distances are from the centre of the body orbited. */
export interface OrbitDescription {
  /** The time of one turn. It is Infinity for an open orbit. */
  readonly period: number;
  /** The least distance. */
  readonly periapsis: number;
  /** The greatest distance. It is Infinity for an open orbit. */
  readonly apoapsis: number;
  /** 0 for a circle, under 1 for an ellipse, and over 1 for a hyperbola. */
  readonly eccentricity: number;
  /** From 0 to 2π on an ellipse. On a hyperbola it is negative before periapsis, and on a parabola it is 0. */
  readonly meanAnomaly: number;
  /** The time until the next periapsis. On an open orbit there is only one, and this is negative once it has passed. */
  readonly timeToPeriapsis: number;
  /** The time until the next apoapsis. It is Infinity for an open orbit. */
  readonly timeToApoapsis: number;
}

/**
 * Returns the period, the apsides and the timing of the orbit through a position and velocity. A circle has its
 * periapsis at the ascending node, as in {@linkcode stateVectorsToElements}.
 *
 * @example The transfer from a low orbit to a geostationary one, in kilometres
 * ```ts
 * import { describeOrbit } from "@playstd/kit/gravity";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const ship = { position: { x: 6678, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: -10.1516 } };
 * const { apoapsis, timeToApoapsis } = describeOrbit(ship, { mu: 398_600.44 });
 * assertAlmostEquals(apoapsis, 42_164, 5);
 * assertAlmostEquals(timeToApoapsis / 3600, 5.27, 0.01);
 * ```
 */
export function describeOrbit(state: StateVectors, options: OrbitOptions = {}): OrbitDescription {
  const action = "describe an orbit";
  const { mu, frame } = readOrbitOptions(action, options), unit = readUnitState(action, state, mu);
  const conic = conicThrough(unit, frame), { binding, eccentricity } = conic;
  const timeUnit = unit.distance / unit.circularSpeed, since = timeAt(conic, conic.place);
  const swept = since * Math.abs(binding) * Math.sqrt(Math.abs(binding));
  if (!Number.isFinite(eccentricity + swept + since * timeUnit)) throw overflow(action, "the orbit's size");

  const isClosed = binding > 0, period = periodOf(1, binding) * timeUnit;
  if (isClosed && period === Infinity) throw overflow(action, "the orbit's period");
  const meanAnomaly = isClosed ? wrapAngle(swept) : swept;
  // A pass less than rounding ago counts as now. Next to a parabola that is a long time, so the way there is not wrapped.
  const toPeriapsis = !isClosed || since <= 0 ? 0 - since * timeUnit : wrapAngle(-swept) / TURN * period;
  return {
    period,
    periapsis: conic.periapsis * unit.distance,
    apoapsis: isClosed ? (1 + eccentricity) / binding * unit.distance : Infinity,
    eccentricity,
    meanAnomaly,
    timeToPeriapsis: toPeriapsis,
    timeToApoapsis: isClosed ? wrapAngle(Math.PI - swept) / TURN * period : Infinity,
  };
}

/** Options for {@linkcode buildOrbitLine}. */
export interface OrbitLineOptions extends OrbitOptions {
  /**
   * The most that the orbit may turn between two points, in radians, from 0.0001 to 1.
   * @default {0.05}
   */
  readonly maxTurn?: number;
  /**
   * How far out to follow the orbit, such as to the edge of a sphere of influence. When left out, an ellipse is whole,
   * and an open orbit goes out to ten times the body's distance.
   */
  readonly maxDistance?: number;
}

/** How far an open orbit is followed, in units of the body's distance. */
const OPEN_REACH = 10;
/** An ellipse that is longer than this is a parabola that rounding has closed. */
const LONGEST_AXIS = 1e12;
/** Half a conic is first cut into this many pieces, so that the flat side of a narrow ellipse keeps its bulge. */
const PIECES = 16;

/**
 * Returns the orbit through a position and velocity as a line strip, xyz interleaved, relative to the body orbited.
 * The points are dense where it bends, and run the way that the body moves, with periapsis among them. A whole ellipse
 * starts and ends at apoapsis. An orbit that never comes within `maxDistance` has no points.
 *
 * @example A comet's ellipse
 * ```ts
 * import { buildOrbitLine, elementsToStateVectors } from "@playstd/kit/gravity";
 * import { assertAlmostEquals, assertEquals } from "@std/assert";
 *
 * const line = buildOrbitLine(elementsToStateVectors({ semiMajorAxis: 10, eccentricity: 0.9 }));
 * assertAlmostEquals(line[0], -19);
 * assertEquals(line.slice(-3), line.slice(0, 3));
 * ```
 */
export function buildOrbitLine(state: StateVectors, options: OrbitLineOptions = {}): Float64Array<ArrayBuffer> {
  const action = "build an orbit's line";
  const { mu, frame } = readOrbitOptions(action, options), unit = readUnitState(action, state, mu);
  const straight = readMaxTurn(action, options), { maxDistance } = options;
  if (maxDistance !== undefined && maxDistance !== Infinity) checkPositive(action, { maxDistance });
  const conic = conicThrough(unit, frame), { binding, eccentricity } = conic;
  if (!Number.isFinite(eccentricity)) throw overflow(action, "the orbit's size");
  const reach = (maxDistance ?? Infinity) < Infinity
    ? maxDistance! / unit.distance
    : binding > 1 / LONGEST_AXIS
    ? Infinity
    : OPEN_REACH;
  if (reach <= conic.periapsis) return new Float64Array();

  const points: number[] = [], end = placeAt(conic, reach), curve = (s: number) => pointAt(conic, s);
  const add = (_: number, point: Vec3): void => {
    const { x, y, z } = finiteVector(action, "a point", scale(point, unit.distance));
    points.push(x, y, z);
  };
  add(-end, curve(-end).position);
  for (let i = -PIECES; i < PIECES; i++) traceCurve(curve, end * i / PIECES, end * (i + 1) / PIECES, straight, add);
  if (reach * binding >= 1 + eccentricity) points.copyWithin(-3, 0, 3);
  return Float64Array.from(points);
}
