// Samples Plummer's model by the method of Aarseth, Hénon and Wielen (1974).

import { cosTurns, sinTurns } from "../_internal/portable_math.ts";
import type { Vec3 } from "../_internal/types.ts";
import { vec3 } from "../_internal/vec3.ts";
import { cubeRoot } from "./_bodies/cube_root.ts";
import { drawsFor, moveCenter, type PlummerSphereOptions, readSeededOptions } from "./_swarm/seeded.ts";
import { createValues, toSwarm } from "./_swarm/arrays.ts";
import { setVector } from "./_bodies/system.ts";
import type { Swarm, SwarmArray, SwarmPrecision } from "./swarm.ts";

export type { PlummerSphereOptions };

/** The model reaches to infinity. Leaving out its last thousandth keeps every body within 39 scale radii. */
const KEPT_MASS = 0.999;
/** Just above the peak of q² (1 − q²)^(7/2). */
const DENSITY_BOUND = 0.1;

function randomVector(draw: () => number, length: number): Vec3 {
  const height = 2 * draw() - 1, turns = draw(), across = length * Math.sqrt(1 - height * height);
  return vec3(across * cosTurns(turns), length * height, across * sinTurns(turns));
}

/** Draws a speed, as a share q of the escape speed, by rejection. */
function drawEscapeShare(draw: () => number): number {
  while (true) {
    const q = draw(), rest = 1 - q * q;
    if (DENSITY_BOUND * draw() < q * q * rest * rest * rest * Math.sqrt(rest)) return q;
  }
}

/**
 * Makes a round star cluster of equal masses that is in equilibrium: its stars swarm about, and it keeps its shape.
 *
 * @example
 * ```ts
 * import { centerOfMass, generatePlummerSphere, swarmToBodies } from "@playstd/kit/gravity";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const cluster = generatePlummerSphere({ count: 500, seed: 7, position: { x: 10, y: 0, z: 0 } });
 * assertAlmostEquals(centerOfMass(swarmToBodies(cluster)).position.x, 10, 1e-5);
 * ```
 */
export function generatePlummerSphere<P extends SwarmPrecision = "float32">(
  options: PlummerSphereOptions<P> = {},
): Swarm<SwarmArray<P>> {
  const action = "generate a Plummer sphere";
  const { count, seed, mass, radius, g, position, velocity, precision } = readSeededOptions(action, options);
  const values = createValues(count);
  values.masses.fill(mass / count);
  for (let body = 0; body < count; body++) {
    const draw = drawsFor(seed, body);
    // The share of the mass within r is s³, where s = r / √(r² + radius²).
    const s = cubeRoot(KEPT_MASS * draw()), depth = Math.sqrt(1 - s * s);
    const escapeSpeed = Math.sqrt(2 * g * mass / radius * depth);
    setVector(values.positions, body, randomVector(draw, radius * s / depth));
    setVector(values.velocities, body, randomVector(draw, escapeSpeed * drawEscapeShare(draw)));
  }
  moveCenter(values, values.positions, position);
  moveCenter(values, values.velocities, velocity);
  return toSwarm(action, values, precision);
}
