import { checkFinite, checkNotNegative, checkObject, checkPositive, wrongValue } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { addScaled, cross, dot, length, normalize, scale, vec3 } from "../_internal/vec3.ts";
import { toLocal, toWorld } from "./_orbit/frame.ts";
import { finiteState, readOrbitOptions, readUnitState, TURN } from "./_orbit/orbit.ts";
import { overflow } from "./_bodies/system.ts";

/** Where an orbiting body is and how it moves, both relative to what it orbits. */
export interface StateVectors {
  /** The offset from the centre of attraction. */
  readonly position: Vec3;
  /** The velocity, less that of the centre of attraction. */
  readonly velocity: Vec3;
}

/** The classical elements of an orbit. Angles are in radians. */
export interface OrbitalElements {
  /** Half the long axis of an ellipse. It is negative for a hyperbola. */
  readonly semiMajorAxis: number;
  /** 0 for a circle, under 1 for an ellipse, and over 1 for a hyperbola. */
  readonly eccentricity: number;
  /** The tilt from the reference plane. At 0 the orbit runs counter-clockwise about `up`, and at π clockwise. */
  readonly inclination: number;
  /** The angle in the reference plane from the x axis to where the orbit rises through that plane. */
  readonly ascendingNode: number;
  /** The angle along the orbit from the ascending node to the closest approach. */
  readonly argumentOfPeriapsis: number;
  /** The angle along the orbit from the closest approach to the body. */
  readonly trueAnomaly: number;
}

/** Elements as {@linkcode elementsToStateVectors} takes them. Give one of the two sizes; the rest default to 0. */
export interface OrbitalElementsInput extends Partial<OrbitalElements> {
  /** The distance of closest approach, in place of `semiMajorAxis`. A parabola has no other size. */
  readonly periapsis?: number;
}

/** Options for the functions that work on one orbit. */
export interface OrbitOptions {
  /**
   * The gravitational parameter: g times the sum of the two masses.
   * @default {1}
   */
  readonly mu?: number;
  /**
   * The pole of the reference plane; astronomers' tables use `"z"`. Angles in the plane start from the x axis, or from
   * the y axis where x is up.
   * @default {"y"}
   */
  readonly up?: "x" | "y" | "z" | Vec3;
}

/** An eccentricity, a tilt or an angle below this is rounding noise. */
const NOISE = 1e-14;

/** The semi-latus rectum, which is the one size that every conic has. */
function readSemiLatus(action: string, { semiMajorAxis, periapsis }: OrbitalElementsInput, e: number): number {
  if (periapsis !== undefined) {
    checkPositive(action, { periapsis });
    if (semiMajorAxis !== undefined) {
      throw wrongValue(action, "semiMajorAxis", "left out beside periapsis", semiMajorAxis);
    }
    return periapsis * (1 + e);
  }
  checkFinite(action, { semiMajorAxis });
  if (e === 1) throw wrongValue(action, "eccentricity", "other than 1, unless periapsis gives the size", e);
  const semiLatus = semiMajorAxis! * (1 - e) * (1 + e);
  if (semiLatus > 0) return semiLatus;
  throw wrongValue(
    action,
    "semiMajorAxis",
    e < 1 ? "positive for an ellipse" : "negative for a hyperbola",
    semiMajorAxis,
  );
}

/**
 * Returns the position and velocity that orbital elements describe, for any conic.
 *
 * @example A comet on a parabola
 * ```ts
 * import { elementsToStateVectors } from "@playstd/kit/gravity";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const { position, velocity } = elementsToStateVectors({ periapsis: 2, eccentricity: 1 });
 * assertAlmostEquals(position.x, 2);
 * assertAlmostEquals(velocity.z, -1);
 * ```
 */
export function elementsToStateVectors(elements: OrbitalElementsInput, options: OrbitOptions = {}): StateVectors {
  const action = "convert orbital elements";
  checkObject(action, { elements });
  const { mu, frame } = readOrbitOptions(action, options);
  const { eccentricity = 0, inclination = 0, ascendingNode = 0, argumentOfPeriapsis = 0, trueAnomaly = 0 } = elements;
  checkNotNegative(action, { eccentricity });
  checkFinite(action, { inclination, ascendingNode, argumentOfPeriapsis, trueAnomaly });
  const semiLatus = readSemiLatus(action, elements, eccentricity);
  const closeness = 1 + eccentricity * Math.cos(trueAnomaly);
  if (!(closeness > 0)) {
    throw wrongValue(action, "trueAnomaly", `between the asymptotes at ±${Math.acos(-1 / eccentricity)}`, trueAnomaly);
  }

  // The orbit's plane is spanned by the direction of the ascending node and the one a quarter of an orbit later.
  const node = vec3(Math.cos(ascendingNode), Math.sin(ascendingNode), 0);
  const summit = vec3(-node.y * Math.cos(inclination), node.x * Math.cos(inclination), Math.sin(inclination));
  const cos = Math.cos(argumentOfPeriapsis + trueAnomaly), sin = Math.sin(argumentOfPeriapsis + trueAnomaly);
  const outward = toWorld(frame, addScaled(scale(node, cos), summit, sin));
  const onward = toWorld(frame, addScaled(scale(node, -sin), summit, cos));
  const speed = Math.sqrt(mu) / Math.sqrt(semiLatus);
  const velocity = addScaled(scale(onward, speed * closeness), outward, speed * eccentricity * Math.sin(trueAnomaly));
  return finiteState(action, scale(outward, semiLatus / closeness), velocity);
}

/** The same angle, from 0 up to a turn. */
function wrapAngle(angle: number): number {
  const wrapped = angle - TURN * Math.floor(angle / TURN);
  return wrapped > TURN - NOISE ? 0 : wrapped;
}

/** The pole of the least tilted plane through `direction`, for a body that has no plane of its own. */
function poleOfLine(direction: Vec3): Vec3 {
  const level = cross(vec3(0, 0, 1), direction);
  return length(level) > NOISE ? normalize(cross(direction, level)) : vec3(0, -1, 0);
}

/** The size and shape of an orbit at distance 1 with mu 1, where `binding` is 2 − v². */
function sizeAndShape(binding: number, semiLatus: number, eccentricity: number): [axis: number, eccentricity: number] {
  const isNearParabola = Math.abs(binding) < 0.01 && semiLatus > 1e-8;
  if (!isNearParabola) {
    return [1 / (binding || -Number.EPSILON), binding > 0 ? Math.min(eccentricity, 1) : Math.max(eccentricity, 1)];
  }
  // Here the axis is huge and uncertain. Deriving it from the rounded eccentricity keeps the two consistent.
  const e = eccentricity === 1 ? 1 + Number.EPSILON : eccentricity;
  return [semiLatus / ((1 - e) * (1 + e)), e];
}

/**
 * Returns the elements of the orbit through a position and velocity. They are always finite:
 *
 * - An orbit in the reference plane has its node at 0, and a circle has its periapsis at the node.
 * - An exact parabola comes back as the hyperbola next to it.
 * - A fall along a straight line has eccentricity 1 and its true `semiMajorAxis`. It does not convert back, and a path
 *   within 1e-4 radians of one loses half its digits or more. {@linkcode propagateOrbit} takes both.
 *
 * Angles run from 0 to 2π, except the inclination, from 0 to π, and a hyperbola's true anomaly, from −π to π.
 *
 * @example A retrograde orbit
 * ```ts
 * import { stateVectorsToElements } from "@playstd/kit/gravity";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const state = { position: { x: 1, y: 0, z: 0 }, velocity: { x: 0, y: -1.2, z: 0 } };
 * const { eccentricity, inclination } = stateVectorsToElements(state, { mu: 1, up: "z" });
 * assertAlmostEquals(eccentricity, 0.44);
 * assertAlmostEquals(inclination, Math.PI);
 * ```
 */
export function stateVectorsToElements(state: StateVectors, options: OrbitOptions = {}): OrbitalElements {
  const action = "find orbital elements";
  const { mu, frame } = readOrbitOptions(action, options);
  const unit = readUnitState(action, state, mu);
  const r = toLocal(frame, unit.position), v = toLocal(frame, unit.velocity);
  const spin = cross(r, v), h = length(spin);
  const pole = h > NOISE * length(v) ? normalize(spin) : poleOfLine(r), tilt = Math.hypot(pole.x, pole.y);

  const ascendingNode = tilt > NOISE ? Math.atan2(pole.x, -pole.y) : 0;
  const node = vec3(Math.cos(ascendingNode), Math.sin(ascendingNode), 0);
  const pastNode = Math.atan2(dot(r, cross(pole, node)), dot(r, node));
  const eCos = h * h - 1, eSin = h * dot(r, v);
  const [axis, eccentricity] = sizeAndShape(2 - dot(v, v), h * h, Math.hypot(eCos, eSin));
  const trueAnomaly = eccentricity > NOISE ? Math.atan2(eSin, eCos) : pastNode;
  const semiMajorAxis = axis * unit.distance;
  if (!Number.isFinite(semiMajorAxis + eccentricity)) throw overflow(action, "the orbit's size");
  return {
    semiMajorAxis,
    eccentricity,
    inclination: Math.atan2(tilt, pole.z),
    ascendingNode: wrapAngle(ascendingNode),
    argumentOfPeriapsis: wrapAngle(pastNode - trueAnomaly),
    trueAnomaly: eccentricity > 1 ? trueAnomaly : wrapAngle(trueAnomaly),
  };
}
