// Between body objects and swarms, which hold many bodies in typed arrays.

import { checkBoolean, checkObject } from "../_internal/check.ts";
import { arrayTypeOf } from "../_internal/typed_arrays.ts";
import { getVector } from "./_bodies/system.ts";
import {
  checkPrecision,
  checkSwarmShape,
  createValues,
  loadSwarm,
  readRadii,
  readSwarmBodies,
  toRadii,
  toSwarm,
} from "./_swarm/arrays.ts";
import type { Swarm, SwarmArray, SwarmPrecision, SwarmWithRadii } from "./_swarm/types.ts";
import type { Body } from "./body.ts";

export type { Swarm, SwarmArray, SwarmPrecision, SwarmWithRadii };

/** Options for {@linkcode bodiesToSwarm}. */
export interface BodiesToSwarmOptions<P extends SwarmPrecision = SwarmPrecision> {
  /**
   * The precision of the arrays. The default rounds nothing.
   * @default {"float64"}
   */
  readonly precision?: P;
  /**
   * Whether to pack the bodies' radii too, for {@linkcode stepSwarmWithCollisions}.
   * @default {false}
   */
  readonly withRadii?: boolean;
}

/** Packs bodies into a swarm with their radii. A body that has none gets 0. */
export function bodiesToSwarm<P extends SwarmPrecision = "float64">(
  bodies: readonly Body[],
  options: BodiesToSwarmOptions<P> & { readonly withRadii: true },
): SwarmWithRadii<SwarmArray<P>>;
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
  options?: BodiesToSwarmOptions<P>,
): Swarm<SwarmArray<P>>;
export function bodiesToSwarm(bodies: readonly Body[], options: BodiesToSwarmOptions = {}): Swarm | SwarmWithRadii {
  const action = "make a swarm";
  checkObject(action, { options });
  const { precision = "float64", withRadii = false } = options;
  checkPrecision(action, precision);
  checkBoolean(action, { withRadii });
  const swarm = toSwarm(action, readSwarmBodies(action, bodies), precision);
  if (!withRadii) return swarm;
  return { ...swarm, radii: toRadii(action, Float64Array.from(bodies, ({ radius = 0 }) => radius), precision) };
}

/**
 * Unpacks a swarm into plain bodies. If it has `radii`, in an array like its masses, each body gets its `radius`.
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
  const { radii } = swarm as SwarmWithRadii;
  const hasRadii = arrayTypeOf(radii) === arrayTypeOf(swarm.masses) && radii.length === swarm.masses.length;
  if (hasRadii) readRadii(action, radii);
  return Array.from(values.masses, (mass, index) => ({
    mass,
    position: getVector(values.positions, index),
    velocity: getVector(values.velocities, index),
    ...hasRadii && { radius: radii[index] },
  }));
}
