/**
 * Newtonian gravity as pure functions over plain data: a few bodies to the accuracy of an astronomer's code, or tens of
 * thousands in real time. Steps give the same bits on every engine.
 *
 * - Bodies: {@linkcode step}, {@linkcode stepWithCollisions}, {@linkcode predictPaths}, {@linkcode totalEnergy}.
 * - Swarms in typed arrays: {@linkcode stepSwarm}, {@linkcode generatePlummerSphere}, {@linkcode generateDiscGalaxy}.
 * - Orbits: {@linkcode circularOrbit}, {@linkcode stateVectorsToElements}, {@linkcode propagateOrbit}.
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
export * from "./air_control.ts";
export * from "./body.ts";
export * from "./body_accelerations.ts";
export * from "./border.ts";
export * from "./border_glow.ts";
export * from "./border_step.ts";
export * from "./circular_orbit.ts";
export * from "./generate_disc_galaxy.ts";
export * from "./generate_plummer_sphere.ts";
export * from "./launch_body.ts";
export * from "./orbital_elements.ts";
export * from "./predict_paths.ts";
export * from "./propagate_orbit.ts";
export * from "./step.ts";
export * from "./step_swarm.ts";
export * from "./step_with_collisions.ts";
export * from "./swarm.ts";
export * from "./totals.ts";
export * from "./trail.ts";
