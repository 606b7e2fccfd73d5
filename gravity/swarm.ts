import { checkObject, wrongValue } from "../_internal/check.ts";
import { dot } from "../_internal/vec3.ts";
import { checkPrecision, checkSwarmShape, createValues, loadSwarm, toSwarm } from "./_swarm/arrays.ts";
import { getVector, readSystem } from "./_bodies/system.ts";
import type { Swarm, SwarmArray, SwarmPrecision } from "./_swarm/types.ts";
import type { Body } from "./body.ts";

export type { Swarm, SwarmArray, SwarmPrecision };

/** Options for {@linkcode bodiesToSwarm}. */
export interface BodiesToSwarmOptions<P extends SwarmPrecision = SwarmPrecision> {
  /**
   * The precision of the arrays. The default rounds nothing.
   * @default {"float64"}
   */
  readonly precision?: P;
}

/**
 * Packs the masses, positions and velocities of bodies into a swarm. A swarm has no pins and no thrust, so a body that
 * has either is refused.
 *
 * @example
 * ```ts
 * import { bodiesToSwarm } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * const body = { mass: 2, position: { x: 1, y: 2, z: 3 }, velocity: { x: 0, y: 0, z: 0 } };
 * assertEquals(bodiesToSwarm([body], { precision: "float32" }).positions, new Float32Array([1, 2, 3]));
 * ```
 */
export function bodiesToSwarm<P extends SwarmPrecision = "float64">(
  bodies: readonly Body[],
  options: BodiesToSwarmOptions<P> = {},
): Swarm<SwarmArray<P>> {
  const action = "make a swarm";
  checkObject(action, { options });
  const { precision = "float64" as P } = options;
  checkPrecision(action, precision);
  const system = readSystem(action, bodies);
  for (const index of system.pinned) throw wrongValue(action, `bodies[${index}].pinned`, "false in a swarm", true);
  for (const [index, thrust] of system.thrusts) {
    if (dot(thrust, thrust) > 0) throw wrongValue(action, `bodies[${index}].thrust`, "zero in a swarm", thrust);
  }
  return toSwarm(action, system, precision);
}

/**
 * Unpacks a swarm into plain bodies.
 *
 * @example
 * ```ts
 * import { generatePlummerSphere, swarmToBodies, totalEnergy } from "@playstd/kit/gravity";
 * import { assertLess } from "@std/assert";
 *
 * const bodies = swarmToBodies(generatePlummerSphere({ count: 100 }));
 * assertLess(totalEnergy(bodies), 0);
 * ```
 */
export function swarmToBodies(swarm: Swarm): Body[] {
  const action = "unpack a swarm";
  checkSwarmShape(action, swarm);
  const values = createValues(swarm.masses.length);
  loadSwarm(action, swarm, values);
  return Array.from(values.masses, (mass, index) => ({
    mass,
    position: getVector(values.positions, index),
    velocity: getVector(values.velocities, index),
  }));
}
