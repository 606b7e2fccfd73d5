// Reads orbital elements, and turns them into a position and velocity or into a fixed orbit.

import { fieldOf, type Name, readNumber, readObject, readPositive, wrongValue } from "../../_internal/check.ts";
import { atan2, cos, sin } from "../../_internal/portable_trig.ts";
import { addScaled, scale, vec3 } from "../../_internal/vec3.ts";
import { type Frame, toWorld } from "./frame.ts";
import { type KeplerOrbit, orbitThrough } from "./kepler.ts";
import type { OrbitalElements, OrbitalElementsInput, StateVectors } from "./types.ts";

/** Checked elements. Where `meanAnomaly` gives the place, `trueAnomaly` is 0. */
export interface Elements extends Omit<OrbitalElements, "semiMajorAxis"> {
  /** The semi-latus rectum, which is the one size that every conic has. */
  readonly semiLatus: number;
  readonly meanAnomaly: number | undefined;
}

function readSemiLatus(action: string, name: Name, elements: OrbitalElementsInput, e: number): number {
  const { semiMajorAxis, periapsis } = elements, axisName = fieldOf(name, "semiMajorAxis");
  if (periapsis !== undefined) {
    readPositive(action, fieldOf(name, "periapsis"), periapsis);
    if (semiMajorAxis !== undefined) throw wrongValue(action, axisName, "left out beside periapsis", semiMajorAxis);
    return periapsis * (1 + e);
  }
  const semiLatus = readNumber(action, axisName, semiMajorAxis) * (1 - e) * (1 + e);
  if (semiLatus > 0) return semiLatus;
  throw e === 1
    ? wrongValue(action, fieldOf(name, "eccentricity"), "other than 1, unless periapsis gives the size", e)
    : wrongValue(action, axisName, e < 1 ? "positive for an ellipse" : "negative for a hyperbola", semiMajorAxis);
}

/** The engine's sine and cosine, which `elementsToStateVectors` keeps for a true anomaly, or the portable ones. */
type Trig = Pick<Math, "sin" | "cos">;

export function readElements(
  action: string,
  name: Name,
  elements: OrbitalElementsInput,
  trig: Trig = { sin, cos },
): Elements {
  readObject(action, name, elements);
  const { eccentricity: e = 0, inclination = 0, ascendingNode = 0, argumentOfPeriapsis = 0 } = elements;
  const { trueAnomaly = 0 } = elements,
    meanAnomaly = elements.trueAnomaly === undefined ? elements.meanAnomaly : undefined;
  readNumber(action, fieldOf(name, "eccentricity"), e, 0);
  readNumber(action, fieldOf(name, "inclination"), inclination);
  readNumber(action, fieldOf(name, "ascendingNode"), ascendingNode);
  readNumber(action, fieldOf(name, "argumentOfPeriapsis"), argumentOfPeriapsis);
  readNumber(action, fieldOf(name, "trueAnomaly"), trueAnomaly);
  const semiLatus = readSemiLatus(action, name, elements, e);
  if (trueAnomaly !== 0 && !(1 + e * trig.cos(trueAnomaly) > 0)) {
    const asymptote = atan2(Math.sqrt(e - 1) * Math.sqrt(e + 1), -1);
    throw wrongValue(action, fieldOf(name, "trueAnomaly"), `between the asymptotes at ±${asymptote}`, trueAnomaly);
  }
  if (meanAnomaly !== undefined && readNumber(action, fieldOf(name, "meanAnomaly"), meanAnomaly) !== 0 && e === 1) {
    throw wrongValue(action, fieldOf(name, "meanAnomaly"), "replaced by trueAnomaly on a parabola", meanAnomaly);
  }
  return { semiLatus, eccentricity: e, inclination, ascendingNode, argumentOfPeriapsis, trueAnomaly, meanAnomaly };
}

/** The state at `elements.trueAnomaly`. */
export function stateAtAngle(
  { semiLatus, eccentricity, inclination, ascendingNode, argumentOfPeriapsis, trueAnomaly }: Elements,
  mu: number,
  frame: Frame,
  { sin, cos }: Trig,
): StateVectors {
  // The orbit's plane is spanned by the direction of the ascending node and the one a quarter of an orbit later.
  const node = vec3(cos(ascendingNode), sin(ascendingNode), 0), level = cos(inclination);
  const summit = vec3(-node.y * level, node.x * level, sin(inclination));
  const along = cos(argumentOfPeriapsis + trueAnomaly), across = sin(argumentOfPeriapsis + trueAnomaly);
  const outward = toWorld(frame, addScaled(scale(node, along), summit, across));
  const onward = toWorld(frame, addScaled(scale(node, -across), summit, along));
  const closeness = 1 + eccentricity * cos(trueAnomaly), speed = Math.sqrt(mu) / Math.sqrt(semiLatus);
  return {
    position: scale(outward, semiLatus / closeness),
    velocity: addScaled(scale(onward, speed * closeness), outward, speed * eccentricity * sin(trueAnomaly)),
  };
}

/** The orbit of a body that has these elements at time 0. It is the same on every engine. */
export function orbitOfElements(elements: Elements, mu: number, frame: Frame): KeplerOrbit {
  const { semiLatus, eccentricity: e, meanAnomaly } = elements;
  const { position, velocity } = stateAtAngle(elements, mu, frame, { sin, cos });
  // The elements give the energy without the cancellation that a state next to a parabola has.
  const binding = mu / semiLatus * (1 - e) * (1 + e), size = Math.abs(binding);
  const epoch = meanAnomaly ? -meanAnomaly * (mu / size) / Math.sqrt(size) : 0;
  return { ...orbitThrough(position, velocity, mu), binding, epoch };
}
