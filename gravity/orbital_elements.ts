// Orbital elements to position and velocity, and back.

import type { Vec3 } from "../_internal/types.ts";
import { cross, dot, length, normalize, vec3 } from "../_internal/vec3.ts";
import { overflow } from "./_bodies/system.ts";
import { orbitOfElements, readElements, stateAtAngle } from "./_orbit/elements.ts";
import { toLocal } from "./_orbit/frame.ts";
import { stateAfter } from "./_orbit/kepler.ts";
import { finiteState, NOISE, readOrbitOptions, readUnitState, wrapAngle } from "./_orbit/orbit.ts";
import type { OrbitalElements, OrbitalElementsInput, OrbitOptions, StateVectors } from "./_orbit/types.ts";

export type { OrbitalElements, OrbitalElementsInput, OrbitOptions, StateVectors };

/**
 * Returns the position and velocity that orbital elements describe, for any conic. The place on the orbit is
 * given by `trueAnomaly` or by `meanAnomaly`.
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
  const checked = readElements(action, "elements", elements, Math), { mu, frame } = readOrbitOptions(action, options);
  const { position, velocity } = checked.meanAnomaly === undefined
    ? stateAtAngle(checked, mu, frame, Math)
    : stateAfter(orbitOfElements(checked, mu, frame), 0);
  return finiteState(action, position, velocity);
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
 * {@linkcode describeOrbit} gives the mean anomaly.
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
