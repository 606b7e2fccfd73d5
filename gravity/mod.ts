/**
 * Newtonian gravity as pure functions over plain data: a few bodies to the accuracy of an astronomer's code, or tens of
 * thousands in real time. Steps give the same bits on every engine.
 *
 * - Bodies: {@linkcode step}, {@linkcode stepWithCollisions}, {@linkcode predictPaths}, {@linkcode totalEnergy}.
 * - Swarms in typed arrays: {@linkcode stepSwarm}, {@linkcode stepSwarmWithCollisions},
 *   {@linkcode generatePlummerSphere}, {@linkcode generateDiscGalaxy}, {@linkcode generateRing}.
 * - Orbits: {@linkcode circularOrbit}, {@linkcode stateVectorsToElements}, {@linkcode describeOrbit}.
 * - Space flight: {@linkcode getRailBodies}, {@linkcode solveLambert}, {@linkcode predictFlight}, {@linkcode stepFlight}.
 * - Vehicles: air control, and force-field borders.
 *
 * @example A planet keeps its distance
 * ```ts
 * import { circularOrbit, step } from "@playstd/kit/gravity";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const sun = { name: "sun", mass: 1000, position: { x: 0, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 0 } };
 * let bodies = [sun, { name: "planet", ...circularOrbit(sun, 10) }];
 * for (let frame = 0; frame < 600; frame++) bodies = step(bodies, 1 / 60);
 *
 * const { x, z } = bodies[1].position;
 * assertAlmostEquals(Math.hypot(x, z), 10, 0.01);
 * ```
 *
 * @module
 */

export type { Quat, Stepped, Vec3 } from "../_internal/types.ts";
export type { PlainCopy } from "./_plain_copy.ts";
export { type AirControlInput, type AirControlOptions, type Attitude, steerInAir } from "./air_control.ts";
export { type Body, G_AU_YEAR, G_SI, type GravityOptions, type MovedBody } from "./body.ts";
export { bodyAccelerations } from "./body_accelerations.ts";
export { type Border, type BorderBody, type BorderCorner, type BorderOptions, createBorder } from "./border.ts";
export { type BorderGlow, getBorderGlows } from "./border_glow.ts";
export { type BorderEvent, type BorderInput, stepWithinBorder } from "./border_step.ts";
export { circularOrbit, type CircularOrbitOptions } from "./circular_orbit.ts";
export { buildOrbitLine, describeOrbit, type OrbitDescription, type OrbitLineOptions } from "./describe_orbit.ts";
export {
  type ApproachEvent,
  type ApsisEvent,
  type Burn,
  type BurnEvent,
  carryBody,
  type FlightEvent,
  type FlightLeg,
  type FlightPlan,
  type FlightPoint,
  type FlightPrediction,
  type ImpactEvent,
  type LiftoffEvent,
  type MovedShip,
  predictFlight,
  type PredictFlightOptions,
  type Ship,
  type SphereEvent,
  stepFlight,
  type Thrust,
} from "./flight.ts";
export { type DiscGalaxyOptions, generateDiscGalaxy } from "./generate_disc_galaxy.ts";
export { generatePlummerSphere, type PlummerSphereOptions } from "./generate_plummer_sphere.ts";
export { generateRing, type RingOptions } from "./generate_ring.ts";
export { launchBody, type LaunchOptions } from "./launch_body.ts";
export {
  elementsToStateVectors,
  type OrbitalElements,
  type OrbitalElementsInput,
  type OrbitOptions,
  type StateVectors,
  stateVectorsToElements,
} from "./orbital_elements.ts";
export { predictPaths, type PredictPathsOptions } from "./predict_paths.ts";
export { propagateOrbit } from "./propagate_orbit.ts";
export {
  findSphereOfInfluence,
  getRailBodies,
  type RailBody,
  type Rails,
  type RailState,
  type RailViewOptions,
} from "./rails.ts";
export { type LambertOptions, type LambertSolution, solveLambert } from "./solve_lambert.ts";
export { type GravityStepOptions, step } from "./step.ts";
export {
  stepSwarm,
  stepSwarmInto,
  swarmAccelerations,
  type SwarmOptions,
  type SwarmStepOptions,
} from "./step_swarm.ts";
export { stepSwarmWithCollisions } from "./step_swarm_with_collisions.ts";
export {
  type BodyBounceEvent,
  type BodyMergeEvent,
  type CollisionEvent,
  type CollisionOptions,
  stepWithCollisions,
} from "./step_with_collisions.ts";
export {
  bodiesToSwarm,
  type BodiesToSwarmOptions,
  type Swarm,
  type SwarmArray,
  type SwarmPrecision,
  swarmToBodies,
  type SwarmWithRadii,
} from "./swarm.ts";
export { centerOfMass, totalAngularMomentum, totalEnergy, totalMomentum } from "./totals.ts";
export { createTrail, extendTrail, type Trail, type TrailOptions } from "./trail.ts";
