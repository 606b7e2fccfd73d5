import { checkBetween, checkChoice, readChoice } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { checkMotion, readSystem, writeBody } from "./_bodies/system.ts";
import { collideAdaptively } from "./_collide/adaptive.ts";
import type { BodyBounceEvent, BodyMergeEvent, CollisionEvent } from "./_collide/events.ts";
import { collideInSteps } from "./_collide/fixed.ts";
import type { SolidSystem } from "./_collide/impacts.ts";
import { checkOutcome, renumber } from "./_collide/outcome.ts";
import { exactForces } from "./_forces.ts";
import { advance, readSettings } from "./_integrate/advance.ts";
import type { Body, MovedBody } from "./body.ts";
import type { GravityStepOptions } from "./step.ts";

export type { BodyBounceEvent, BodyMergeEvent, CollisionEvent };

const INTEGRATORS = ["leapfrog", "euler", "yoshida4", "adaptive"] as const;

/** Options for {@linkcode stepWithCollisions}, which takes any `integrator` but `"wisdom-holman"`. */
export interface CollisionOptions extends GravityStepOptions {
  /**
   * What bodies do when they touch.
   * @default {"merge"}
   */
  readonly response?: "merge" | "bounce";
  /**
   * The share of the closing speed that a bounce gives back, from 0 to 1.
   * @default {1}
   */
  readonly restitution?: number;
}

/**
 * Does what {@linkcode step} does, for bodies that have a `radius` and collide. Their paths are swept, so that no speed
 * lets one tunnel through another, and momentum is conserved. A body with no radius is a point, which larger ones can
 * hit.
 *
 * A merge adds up the masses and the volumes. The heavier body's other fields survive, the absorbed one is removed,
 * and the rest keep their order. Bodies that bounce have no friction, and come to rest on each other once their hops
 * are too low to follow. A pinned body counts as infinitely heavy, and two pinned bodies never collide.
 *
 * @example A bullet that would have passed right through
 * ```ts
 * import { stepWithCollisions } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * const { state, events } = stepWithCollisions([
 *   { name: "bullet", mass: 1, radius: 0, position: { x: -50, y: 0, z: 0 }, velocity: { x: 1000, y: 0, z: 0 } },
 *   { name: "rock", mass: 9, radius: 1, position: { x: 0, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 0 } },
 * ], 1);
 *
 * assertEquals(state.map(({ name, mass, velocity }) => [name, mass, velocity.x]), [["rock", 10, 100]]);
 * assertEquals(events.map(({ type }) => type), ["merge"]);
 * ```
 */
export function stepWithCollisions<T extends Body>(
  bodies: readonly T[],
  dt: number,
  options: CollisionOptions = {},
): Stepped<MovedBody<T>[], CollisionEvent> {
  const action = "step bodies";
  const system = readSystem(action, bodies), settings = readSettings(action, dt, options);
  const integrator = readChoice(action, "integrator", settings.integrator, INTEGRATORS), { substeps } = settings;
  const { response = "merge", restitution = 1 } = options;
  checkChoice(action, { response }, ["merge", "bounce"]);
  checkBetween(action, { restitution }, 0, 1);
  const radii = Float64Array.from(bodies, ({ radius = 0 }) => radius);
  const solids: SolidSystem = { system, radii, response, restitution, events: [] };
  if (!radii.some((radius) => radius > 0)) advance(action, system, dt, settings);
  else if (integrator === "adaptive") collideAdaptively(action, solids, dt, settings);
  else collideInSteps(solids, dt, { integrator, substeps }, exactForces(system, settings));
  checkMotion(action, system);
  checkOutcome(action, solids);

  const state = bodies.flatMap((body, index): MovedBody<T>[] => {
    if (radii[index] < 0) return [];
    const moved = writeBody(body, system, index);
    return radii[index] > 0 ? [{ ...moved, radius: radii[index] }] : [moved];
  });
  return { state, events: renumber(solids.events, bodies.length) };
}
