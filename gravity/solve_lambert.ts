// Lambert's problem, in the variables of Lancaster and Blanchard as Izzo (2015) uses them. λ holds the geometry, and x
// picks the conic: an ellipse from −1 to 1, the parabola at 1, and a hyperbola beyond.

import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkPositive,
  readDirection,
  wrongValue,
} from "../_internal/check.ts";
import { asinh, atan2 } from "../_internal/portable_trig.ts";
import type { Vec3 } from "../_internal/types.ts";
import { add, addScaled, cross, dot, length, normalize, scale, subtract } from "../_internal/vec3.ts";
import { finiteVector, overflow } from "./_bodies/system.ts";
import { stumpff } from "./_orbit/kepler.ts";
import { readOrbitOptions } from "./_orbit/orbit.ts";
import { findRoot } from "./_orbit/root.ts";
import type { OrbitOptions } from "./_orbit/types.ts";

/** Options for {@linkcode solveLambert}. */
export interface LambertOptions extends OrbitOptions {
  /**
   * Whether to go clockwise about `up`. Where the plane of the two positions holds `up`, this takes the long way round.
   * @default {false}
   */
  readonly retrograde?: boolean;
  /**
   * How many whole turns to make on the way, up to 1,000,000.
   * @default {0}
   */
  readonly revolutions?: number;
  /**
   * With `revolutions`, two ellipses fit. This picks the one with the smaller or the larger semi-major axis.
   * @default {"smaller"}
   */
  readonly ellipse?: "smaller" | "larger";
}

/** The velocities at the two ends of a transfer, relative to the body orbited. */
export interface LambertSolution {
  /** The velocity to leave `from` with. */
  readonly departure: Vec3;
  /** The velocity on reaching `to`. */
  readonly arrival: Vec3;
}

/** Two directions that are in line to within this angle define no plane. */
const IN_LINE = 1e-12;
const MAX_REVOLUTIONS = 1_000_000;
/** Past this x, the terms of the time of flight overflow. */
const LARGEST_X = 1e60;

function yOf(x: number, lambda: number): number {
  return Math.sqrt(1 - lambda * lambda * (1 - x) * (1 + x));
}

/** Lagrange's time of flight. Stumpff's function keeps it exact through the parabola. */
function flightTime(x: number, lambda: number, revolutions: number): number {
  const square = (1 - x) * (1 + x), root = Math.sqrt(Math.abs(square));
  if (root === 0) return x < 0 || revolutions > 0 ? Infinity : 2 / 3 * (1 - lambda * lambda * lambda);
  const term = (sine: number, cosine: number): number => {
    const s = 2 * (square > 0 ? atan2(sine, cosine) : asinh(sine)) / root;
    return s * s * s * stumpff(square * s * s).c3 / 2;
  };
  return term(root, x) - term(lambda * root, yOf(x, lambda)) + revolutions * Math.PI / (root * root * root);
}

/** The x of the quickest transfer that makes one or more revolutions, where the derivative of the time is zero. */
function quickest(lambda: number, revolutions: number): number {
  const cube = lambda * lambda * lambda;
  return findRoot((x) => (2 - 2 * cube * x / yOf(x, lambda)) / flightTime(x, lambda, revolutions) - 3 * x, 0, 1);
}

/** The direction of the transfer's angular momentum, from the directions of its ends. */
function findPole(action: string, start: Vec3, end: Vec3, up: Vec3, retrograde: boolean): Vec3 {
  const normal = cross(start, end), isInLine = length(normal) <= IN_LINE, way = retrograde ? -1 : 1;
  if (isInLine && dot(start, end) > 0) return scale(normal, 0);
  if (!isInLine) return scale(normalize(normal), dot(normal, up) < -IN_LINE * length(normal) ? -way : way);
  const level = cross(up, start);
  if (length(level) > IN_LINE) return scale(normalize(cross(start, level)), way);
  throw new RangeError(
    `Cannot ${action}: from and to are opposite and lie along up, so no plane is given; pass another up`,
  );
}

/**
 * Returns the velocities of the two-body orbit that leads from one position to another in a given time. Positions are
 * relative to the body orbited. The orbit may be any conic, and goes counter-clockwise about `up` unless `retrograde`
 * is set. Positions that are exactly opposite use the least tilted plane about `up`.
 *
 * It throws a `RangeError` that gives the least time, if `time` is too short for the `revolutions` asked for.
 *
 * @example A Hohmann transfer from radius 1 to radius 3
 * ```ts
 * import { solveLambert } from "@playstd/kit/gravity";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const { departure, arrival } = solveLambert({ x: 1, y: 0, z: 0 }, { x: -3, y: 0, z: 0 }, Math.PI * Math.sqrt(8));
 * assertAlmostEquals(departure.z, -Math.sqrt(1.5));
 * assertAlmostEquals(arrival.z, Math.sqrt(1.5) / 3);
 * ```
 */
export function solveLambert(from: Vec3, to: Vec3, time: number, options: LambertOptions = {}): LambertSolution {
  const action = "solve Lambert's problem";
  const start = readDirection(action, "from", from), end = readDirection(action, "to", to);
  checkPositive(action, { time });
  const { mu, frame } = readOrbitOptions(action, options);
  const { retrograde = false, revolutions = 0, ellipse = "smaller" } = options;
  checkBoolean(action, { retrograde });
  checkInteger(action, { revolutions }, 0, MAX_REVOLUTIONS);
  checkChoice(action, { ellipse }, ["smaller", "larger"]);

  // The triangle of the centre and the two ends. The sum and difference of the directions give the half angle.
  const r1 = dot(start, from), r2 = dot(end, to), mean = Math.sqrt(r1) * Math.sqrt(r2);
  const chord = length(subtract(to, from)), semiperimeter = (r1 + r2 + chord) / 2;
  const pole = findPole(action, start, end, frame.z, retrograde);
  if (length(pole) === 0 && (revolutions > 0 || chord === 0)) {
    const place = chord === 0 ? "are the same" : "lie in the same direction";
    throw new RangeError(
      `Cannot ${action}: from and to ${place}, so no one orbit goes round to join them`,
    );
  }
  const isLongWay = dot(cross(start, end), pole) < 0;
  const lambda = (isLongWay ? -1 : 1) * Math.min(mean * length(add(start, end)) / (2 * semiperimeter), 1);
  const timeUnit = semiperimeter * Math.sqrt(semiperimeter / (2 * mu)), wanted = time / timeUnit;
  if (!(wanted > 0 && wanted < Infinity)) throw overflow(action, "time, measured in orbits,");

  // The time is infinite at the open end of each bracket, so its reciprocal is the better behaved.
  const slowness = (x: number) => 1 - wanted / flightTime(x, lambda, revolutions);
  let fast = revolutions > 0 ? quickest(lambda, revolutions) : 1;
  while (revolutions === 0 && slowness(fast) > 0 && fast < LARGEST_X) fast *= 2;
  if (!(slowness(fast) <= 0)) {
    if (revolutions === 0) throw overflow(action, "the speed");
    const least = flightTime(fast, lambda, revolutions) * timeUnit;
    throw wrongValue(action, "time", `at least ${least} for ${revolutions} revolution(s)`, time);
  }
  const x = findRoot(slowness, revolutions > 0 && ellipse === "larger" ? 1 : -1, fast), y = yOf(x, lambda);

  const gamma = Math.sqrt(mu * semiperimeter / 2), rho = (r1 - r2) / chord;
  const momentum = gamma * mean * length(subtract(start, end)) / chord * (y + lambda * x);
  const less = gamma * (lambda * y - x), more = gamma * rho * (lambda * y + x);
  const departure = addScaled(scale(start, (less - more) / r1), cross(pole, start), momentum / r1);
  const arrival = addScaled(scale(end, -(less + more) / r2), cross(pole, end), momentum / r2);
  return {
    departure: finiteVector(action, "the speed", departure),
    arrival: finiteVector(action, "the speed", arrival),
  };
}
