// The quantities that gravity conserves. A pinned body counts as being at rest.

import type { Vec3 } from "../_internal/types.ts";
import { addScaled, cross, dot, vec3 } from "../_internal/vec3.ts";
import { finiteVector, getVector, type Law, overflow, readLaw, readSystem, type System } from "./_bodies/system.ts";
import type { Body, GravityOptions } from "./body.ts";

/** Σ weight × vector, over the bodies. */
function weightedSum(weights: Float64Array, vectorOf: (index: number) => Vec3): Vec3 {
  return weights.reduce((sum, weight, index) => addScaled(sum, vectorOf(index), weight), vec3(0, 0, 0));
}

function potentialEnergy({ masses, positions }: System, { g, softening }: Law): number {
  const sources = [...masses.keys()].filter((index) => masses[index] > 0);
  let energy = 0;
  sources.forEach((a, rank) => {
    let depth = 0;
    for (let earlier = 0; earlier < rank; earlier++) {
      const b = sources[earlier];
      const dx = positions[3 * b] - positions[3 * a];
      const dy = positions[3 * b + 1] - positions[3 * a + 1];
      const dz = positions[3 * b + 2] - positions[3 * a + 2];
      const square = dx * dx + dy * dy + dz * dz + softening * softening;
      if (square > 0) depth += masses[b] / Math.sqrt(square);
    }
    energy -= g * masses[a] * depth;
  });
  return energy;
}

/**
 * Returns the kinetic plus the potential energy. Give it the `g` and `softening` that you step with, and its drift
 * measures the error of the steps. Without softening, a coincident pair adds no potential, as it exerts no force.
 *
 * @example Two unit masses at rest
 * ```ts
 * import { totalEnergy } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * const rest = { x: 0, y: 0, z: 0 };
 * const bodies = [-1, 1].map((x) => ({ mass: 1, position: { x, y: 0, z: 0 }, velocity: rest }));
 * assertEquals(totalEnergy(bodies), -0.5);
 * ```
 */
export function totalEnergy(bodies: readonly Body[], options: GravityOptions = {}): number {
  const action = "compute energy";
  const system = readSystem(action, bodies);
  const kinetic = system.masses.reduce((sum, mass, index) => {
    const velocity = getVector(system.velocities, index);
    return sum + mass * dot(velocity, velocity) / 2;
  }, 0);
  const energy = kinetic + potentialEnergy(system, readLaw(action, options));
  if (!Number.isFinite(energy)) throw overflow(action, "the energy");
  return energy;
}

/**
 * Returns the sum of mass × velocity.
 *
 * @example
 * ```ts
 * import { totalMomentum } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * const body = { mass: 2, position: { x: 0, y: 0, z: 0 }, velocity: { x: 3, y: 0, z: 0 } };
 * assertEquals(totalMomentum([body]), { x: 6, y: 0, z: 0 });
 * ```
 */
export function totalMomentum(bodies: readonly Body[]): Vec3 {
  const action = "compute momentum";
  const { masses, velocities } = readSystem(action, bodies);
  return finiteVector(action, "the momentum", weightedSum(masses, (index) => getVector(velocities, index)));
}

/**
 * Returns the angular momentum about the origin.
 *
 * @example Counter-clockwise, seen from above
 * ```ts
 * import { totalAngularMomentum } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * const body = { mass: 2, position: { x: 1, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: -3 } };
 * assertEquals(totalAngularMomentum([body]), { x: 0, y: 6, z: 0 });
 * ```
 */
export function totalAngularMomentum(bodies: readonly Body[]): Vec3 {
  const action = "compute angular momentum";
  const { masses, positions, velocities } = readSystem(action, bodies);
  const sum = weightedSum(masses, (index) => cross(getVector(positions, index), getVector(velocities, index)));
  return finiteVector(action, "the angular momentum", sum);
}

/**
 * Returns the bodies taken as one: their total mass, and the position and velocity of their centre of mass. Bodies
 * that are all massless count equally, and no bodies give the origin.
 *
 * @example
 * ```ts
 * import { centerOfMass } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * const rest = { x: 0, y: 0, z: 0 };
 * const center = centerOfMass([
 *   { mass: 3, position: rest, velocity: rest },
 *   { mass: 1, position: { x: 4, y: 0, z: 0 }, velocity: rest },
 * ]);
 * assertEquals(center, { mass: 4, position: { x: 1, y: 0, z: 0 }, velocity: rest });
 * ```
 */
export function centerOfMass(bodies: readonly Body[]): Body {
  const action = "find the centre of mass";
  const { masses, positions, velocities } = readSystem(action, bodies);
  const mass = masses.reduce((sum, part) => sum + part, 0);
  if (mass === Infinity) throw overflow(action, "the total mass");
  const shares = masses.map((part) => mass > 0 ? part / mass : 1 / masses.length);
  return {
    mass,
    position: weightedSum(shares, (index) => getVector(positions, index)),
    velocity: weightedSum(shares, (index) => getVector(velocities, index)),
  };
}
