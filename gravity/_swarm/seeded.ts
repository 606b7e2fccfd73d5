// What the seeded swarms share: their options, their random draws, and their placing in the world.

import { checkInteger, checkObject, checkPositive, checkSeed, readVec3 } from "../../_internal/check.ts";
import { hashInteger, randomAt } from "../../_internal/hash.ts";
import { cosTurns, log, sinTurns } from "../../_internal/portable_math.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { vec3 } from "../../_internal/vec3.ts";
import { checkPrecision, type SwarmValues } from "./arrays.ts";
import { MAX_BODIES, readLaw } from "../_bodies/system.ts";
import type { SwarmPrecision } from "./types.ts";

/** Options for {@linkcode generatePlummerSphere}. */
export interface PlummerSphereOptions<P extends SwarmPrecision = SwarmPrecision> {
  /**
   * How many bodies, up to 2,000,000.
   * @default {1000}
   */
  readonly count?: number;
  /**
   * Any whole number. A seed gives the same bits on every engine and in every release.
   * @default {0}
   */
  readonly seed?: number;
  /**
   * The mass of the whole.
   * @default {1}
   */
  readonly mass?: number;
  /**
   * The scale radius. Half of the mass lies within 1.3 times this.
   * @default {1}
   */
  readonly radius?: number;
  /**
   * The gravitational constant that you will step with, which sets the speeds.
   * @default {1}
   */
  readonly g?: number;
  /**
   * Where the centre of mass is.
   * @default {{ x: 0, y: 0, z: 0 }}
   */
  readonly position?: Vec3;
  /**
   * How fast the whole moves.
   * @default {{ x: 0, y: 0, z: 0 }}
   */
  readonly velocity?: Vec3;
  /**
   * The precision of the arrays. A Float32 body stands still if a step moves it by under 6e-8 of its distance from the
   * origin, as real time does in SI units, so choose `"float64"` for those.
   * @default {"float32"}
   */
  readonly precision?: P;
}

export function readSeededOptions<P extends SwarmPrecision>(
  action: string,
  options: PlummerSphereOptions<P>,
): Required<PlummerSphereOptions<P>> {
  checkObject(action, { options });
  const { count = 1000, seed = 0, mass = 1, radius = 1, precision = "float32" as P } = options;
  const { position = vec3(0, 0, 0), velocity = vec3(0, 0, 0) } = options;
  checkInteger(action, { count }, 0, MAX_BODIES);
  checkSeed(action, seed);
  checkPositive(action, { mass, radius });
  checkPrecision(action, precision);
  return {
    count,
    seed,
    mass,
    radius,
    precision,
    g: readLaw(action, options).g,
    position: readVec3(action, "position", position),
    velocity: readVec3(action, "velocity", velocity),
  };
}

/** Returns the draws of one body, each uniform and strictly between 0 and 1. */
export function drawsFor(seed: number, body: number): () => number {
  const key = hashInteger(hashInteger(0, seed), body);
  let index = 0;
  return () => randomAt(key, index++) + 0.5 / 0x100000000;
}

/** A standard normal number (Box and Muller). */
function drawNormal(draw: () => number): number {
  return Math.sqrt(-2 * log(draw())) * cosTurns(draw());
}

/**
 * A position and a velocity, with z as the axis, somewhere on a circle of radius `distance` that is taken at `speed`.
 * `thickness` scatters the height and the motion.
 */
export function drawOrbit(distance: number, speed: number, thickness: number, draw: () => number): [Vec3, Vec3] {
  const turns = draw(), cos = cosTurns(turns), sin = sinTurns(turns);
  const height = distance * thickness * drawNormal(draw), rise = speed * thickness * drawNormal(draw);
  // An epicycle about a point mass is half as fast along the orbit as across it.
  const outward = speed * thickness * drawNormal(draw), along = speed * (1 + thickness * drawNormal(draw) / 2);
  return [
    vec3(distance * cos, distance * sin, height),
    vec3(outward * cos - along * sin, outward * sin + along * cos, rise),
  ];
}

/** Shifts `vectors` so that their mean, weighted by mass, is `target`. */
export function moveCenter({ masses }: SwarmValues, vectors: Float64Array, target: Vec3): void {
  const total = masses.reduce((sum, mass) => sum + mass, 0);
  [target.x, target.y, target.z].forEach((wanted, axis) => {
    const mean = masses.reduce((sum, mass, i) => sum + mass / total * vectors[3 * i + axis], 0);
    for (let i = axis; i < vectors.length; i += 3) vectors[i] += wanted - mean;
  });
}
