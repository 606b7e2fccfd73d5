// A heavy core inside Toomre's (1963) second disc, whose density falls as (R² + a²)^(−5/2). Its pull has a closed
// form, with softening too, so every star can start on the orbit that suits it.

import { checkBetween, checkNotNegative } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { cubeRoot } from "./_bodies/cube_root.ts";
import { readFrame, toWorld } from "./_orbit/frame.ts";
import { drawOrbit, drawsFor, moveCenter, readSeededOptions } from "./_swarm/seeded.ts";
import { createValues, toSwarm } from "./_swarm/arrays.ts";
import { setVector } from "./_bodies/system.ts";
import type { PlummerSphereOptions } from "./generate_plummer_sphere.ts";
import type { Swarm, SwarmArray, SwarmPrecision } from "./swarm.ts";

/** Options for {@linkcode generateDiscGalaxy}. */
export interface DiscGalaxyOptions<P extends SwarmPrecision = SwarmPrecision> extends PlummerSphereOptions<P> {
  /**
   * The radius of the rim. Half of the stars lie within 0.37 times this.
   * @default {1}
   */
  readonly radius?: number;
  /**
   * The share of the mass that is in the core, which is body 0. At 1 the stars are massless, and cost almost nothing
   * to step. The lower it is, the sooner the disc grows arms and a bar.
   * @default {0.8}
   */
  readonly coreShare?: number;
  /**
   * The spread of the stars' heights as a share of their distance from the axis, from 0 to 1. Their random motion
   * grows with it.
   * @default {0.04}
   */
  readonly thickness?: number;
  /**
   * The softening that you will step with, which sets the speeds near the core.
   * @default {radius / 20}
   */
  readonly softening?: number;
  /**
   * The axis, about which the disc turns counter-clockwise.
   * @default {"y"}
   */
  readonly up?: "x" | "y" | "z" | Vec3;
}

/** The rim is at two scale lengths a, within which the endless disc has 1 − 5^(−3/2) of its mass. */
const RIM = 2;
const KEPT_MASS = 0.9105572809000084;

interface Galaxy {
  /** g times the mass of the core, and g times that of the endless disc. */
  readonly corePull: number;
  readonly discPull: number;
  readonly scaleLength: number;
  readonly softening: number;
}

function circularSpeed({ corePull, discPull, scaleLength, softening }: Galaxy, distance: number): number {
  // Softening acts as if the star were that high above the disc.
  const lifted = scaleLength + softening;
  const toCore2 = distance * distance + softening * softening, toDisc2 = distance * distance + lifted * lifted;
  const core = corePull / (toCore2 * Math.sqrt(toCore2));
  const disc = discPull * (1 + 3 * scaleLength * lifted / toDisc2) / (toDisc2 * Math.sqrt(toDisc2));
  return distance * Math.sqrt(core + disc);
}

/** A star's position and velocity, with z as the axis. */
function drawStar(galaxy: Galaxy, thickness: number, draw: () => number): [Vec3, Vec3] {
  // The share of the mass outside R is c³, where c = a / √(R² + a²).
  const c = cubeRoot(1 - KEPT_MASS * draw()), distance = galaxy.scaleLength * Math.sqrt(1 - c * c) / c;
  return drawOrbit(distance, circularSpeed(galaxy, distance), thickness, draw);
}

/**
 * Makes a turning disc of stars around a heavy core. `count` includes the core. Step it with the same `g` and
 * `softening`, which by default are 1 and a twentieth of the radius.
 *
 * @example
 * ```ts
 * import { generateDiscGalaxy, swarmToBodies, totalAngularMomentum } from "@playstd/kit/gravity";
 * import { assertGreater } from "@std/assert";
 *
 * const galaxy = generateDiscGalaxy({ count: 500, up: "z" });
 * assertGreater(totalAngularMomentum(swarmToBodies(galaxy)).z, 0.1);
 * ```
 */
export function generateDiscGalaxy<P extends SwarmPrecision = "float32">(
  options: DiscGalaxyOptions<P> = {},
): Swarm<SwarmArray<P>> {
  const action = "generate a disc galaxy";
  const { count, seed, mass, radius, g, position, velocity, precision } = readSeededOptions(action, options);
  const { coreShare = 0.8, thickness = 0.04, softening = radius / 20, up = "y" } = options;
  checkBetween(action, { coreShare, thickness }, 0, 1);
  checkNotNegative(action, { softening });
  const frame = readFrame(action, up);

  const discMass = count > 1 ? mass * (1 - coreShare) : 0, coreMass = mass - discMass;
  const galaxy = { corePull: g * coreMass, discPull: g * discMass / KEPT_MASS, scaleLength: radius / RIM, softening };
  const values = createValues(count);
  values.masses.fill(coreMass, 0, 1).fill(discMass / (count - 1), 1);
  for (let body = 1; body < count; body++) {
    const [place, motion] = drawStar(galaxy, thickness, drawsFor(seed, body));
    setVector(values.positions, body, toWorld(frame, place));
    setVector(values.velocities, body, toWorld(frame, motion));
  }
  moveCenter(values, values.positions, position);
  moveCenter(values, values.velocities, velocity);
  return toSwarm(action, values, precision);
}
