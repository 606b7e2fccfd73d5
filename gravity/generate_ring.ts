import {
  checkBetween,
  checkInteger,
  checkNotNegative,
  checkObject,
  checkPositive,
  checkSeed,
  readNumber,
  wrongValue,
} from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { add } from "../_internal/vec3.ts";
import { getVector, MAX_BODIES, readLaw, setVector } from "./_bodies/system.ts";
import { readFrame, toWorld } from "./_orbit/frame.ts";
import { checkPrecision, createValues, readSwarmBodies, toRadii, toSwarm } from "./_swarm/arrays.ts";
import { drawOrbit, drawsFor } from "./_swarm/seeded.ts";
import type { Body, GravityOptions } from "./body.ts";
import type { SwarmArray, SwarmPrecision, SwarmWithRadii } from "./swarm.ts";

/** Options for {@linkcode generateRing}. Give it the `g` and the `softening` that you step with. */
export interface RingOptions<P extends SwarmPrecision = SwarmPrecision> extends GravityOptions {
  /**
   * How many particles. With the bodies, there may be up to 2,000,000.
   * @default {1000}
   */
  readonly count?: number;
  /**
   * Any whole number. A seed gives the same bits on every engine and in every release.
   * @default {0}
   */
  readonly seed?: number;
  /**
   * The distance from the parent's centre to the inner edge.
   * @default {1.5 times the parent's radius, or 1 if it has none}
   */
  readonly innerRadius?: number;
  /**
   * The distance from the parent's centre to the outer edge.
   * @default {1.5 * innerRadius}
   */
  readonly outerRadius?: number;
  /**
   * The spread of the particles' heights as a share of their distance from the axis, from 0 to 1. Their eccentricities
   * grow with it: 0 gives circles, and an asteroid belt has about 0.1.
   * @default {0}
   */
  readonly thickness?: number;
  /**
   * The mass of all the particles together. Massless ones cost almost nothing to step.
   * @default {0}
   */
  readonly mass?: number;
  /**
   * The radius of each particle. Above 0, they merge with each other too.
   * @default {0}
   */
  readonly particleRadius?: number;
  /**
   * The axis, about which the ring turns counter-clockwise.
   * @default {"y"}
   */
  readonly up?: "x" | "y" | "z" | Vec3;
  /**
   * The precision of the arrays. Float32 is faster, and suits a ring near the origin.
   * @default {"float64"}
   */
  readonly precision?: P;
}

/**
 * Makes a ring or a belt of particles that orbit the first of `bodies`, spread evenly over its area. The swarm begins
 * with the bodies themselves, in order and with their radii, so list the planet and then its moons.
 *
 * @example An asteroid belt, with the Sun and Jupiter
 * ```ts
 * import { circularOrbit, G_AU_YEAR as g, generateRing, stepSwarm } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * const sun = { mass: 1, position: { x: 0, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 0 } };
 * const jupiter = circularOrbit(sun, 5.2, { g, mass: 0.001 });
 * const belt = generateRing([sun, jupiter], { g, count: 10_000, innerRadius: 2.1, outerRadius: 3.3, thickness: 0.1 });
 * assertEquals(stepSwarm(belt, 0.05, { g }).masses.length, 10_002);
 * ```
 */
export function generateRing<P extends SwarmPrecision = "float64">(
  bodies: readonly Body[],
  options: RingOptions<P> = {},
): SwarmWithRadii<SwarmArray<P>> {
  const action = "generate a ring";
  const system = readSwarmBodies(action, bodies), first = bodies.length;
  if (first === 0) throw wrongValue(action, "bodies.length", "at least 1, for the body that the ring orbits", 0);
  checkObject(action, { options });
  const { count = 1000, seed = 0, innerRadius = 1.5 * (bodies[0].radius ?? 0) || 1 } = options;
  const { outerRadius = 1.5 * innerRadius, thickness = 0, mass = 0, particleRadius = 0 } = options;
  const { up = "y", precision = "float64" as P } = options, { g, softening } = readLaw(action, options);
  checkInteger(action, { count }, 0, MAX_BODIES - first);
  checkSeed(action, seed);
  checkPositive(action, { innerRadius });
  readNumber(action, "outerRadius", outerRadius, innerRadius);
  checkBetween(action, { thickness }, 0, 1);
  checkNotNegative(action, { mass, particleRadius });
  checkPrecision(action, precision);
  const frame = readFrame(action, up);

  const values = createValues(first + count), radii = new Float64Array(first + count).fill(particleRadius);
  values.masses.fill(mass / count).set(system.masses);
  values.positions.set(system.positions);
  values.velocities.set(system.velocities);
  radii.set(bodies.map(({ radius = 0 }) => radius));
  const center = getVector(system.positions, 0), drift = getVector(system.velocities, 0);
  const hole = innerRadius / outerRadius * (innerRadius / outerRadius);
  for (let particle = 0; particle < count; particle++) {
    // The share of the ring that lies further in pulls as if it were at the centre, which is right for a light ring.
    const draw = drawsFor(seed, particle), share = draw(), pull = g * (system.masses[0] + share * mass);
    const distance = outerRadius * Math.sqrt(hole + share * (1 - hole));
    const softened2 = distance * distance + softening * softening;
    const speed = Math.sqrt(pull / Math.sqrt(softened2)) * (distance / Math.sqrt(softened2));
    const [place, motion] = drawOrbit(distance, speed, thickness, draw);
    setVector(values.positions, first + particle, add(center, toWorld(frame, place)));
    setVector(values.velocities, first + particle, add(drift, toWorld(frame, motion)));
  }
  return { ...toSwarm(action, values, precision), radii: toRadii(action, radii, precision) };
}
