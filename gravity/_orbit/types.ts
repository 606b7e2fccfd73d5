// The public types that the orbit functions share. `orbital_elements.ts` re-exports them.

import type { Vec3 } from "../../_internal/types.ts";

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
  /**
   * The time since periapsis, times the mean motion √(mu / |semiMajorAxis|³). Tables give it in place of `trueAnomaly`,
   * and it is not read where that is given too. A parabola has none.
   */
  readonly meanAnomaly?: number;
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
