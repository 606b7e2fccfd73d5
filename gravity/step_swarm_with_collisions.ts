import { readChoice } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { renumber } from "./_collide/outcome.ts";
import { checkMatches, checkSwarmShape } from "./_swarm/arrays.ts";
import { collideAll, collideParticles, removeAbsorbed } from "./_swarm/collide.ts";
import { readSwarmSettings } from "./_swarm/settings.ts";
import type { SwarmStepOptions } from "./step_swarm.ts";
import type { BodyMergeEvent } from "./step_with_collisions.ts";
import type { SwarmWithRadii } from "./swarm.ts";

/**
 * Does what {@linkcode stepSwarm} does, for a swarm with `radii`, and merges the bodies that touch as
 * {@linkcode stepWithCollisions} does. Their paths are swept, so nothing tunnels. A merge adds up the masses and the
 * volumes, and conserves momentum. The lighter body is removed, and the rest keep their order.
 *
 * A body of radius 0 is a point, which only larger ones can hit. A ring of massless points about a few moons is the
 * fastest case.
 *
 * @example A ring loses what hits its moon
 * ```ts
 * import { circularOrbit, generateRing, stepSwarmWithCollisions } from "@playstd/kit/gravity";
 * import { assertEquals, assertGreater } from "@std/assert";
 *
 * const planet = { mass: 1, radius: 0.5, position: { x: 0, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 0 } };
 * const moon = { ...circularOrbit(planet, 1.5, { mass: 0.001 }), radius: 0.05 };
 * const ring = generateRing([planet, moon], { count: 5000, innerRadius: 1, outerRadius: 2 });
 *
 * const { state, events } = stepSwarmWithCollisions(ring, 10, { substeps: 200 });
 * assertGreater(events.length, 10);
 * assertEquals(state.masses.length, 5002 - events.length);
 * ```
 */
export function stepSwarmWithCollisions<S extends SwarmWithRadii>(
  swarm: S,
  dt: number,
  options: SwarmStepOptions = {},
): Stepped<SwarmWithRadii<S["positions"]>, BodyMergeEvent> {
  const action = "step a swarm";
  checkSwarmShape(action, swarm);
  checkMatches(action, "swarm.radii", swarm.radii, swarm, 1);
  const settings = readSwarmSettings(action, dt, options);
  // Options shared with `stepWithCollisions` could ask for bounces, and would lose bodies instead.
  if ("response" in options) readChoice(action, "response", options.response ?? "merge", ["merge"]);
  const outcome = collideParticles(action, swarm, dt, settings) ?? collideAll(action, swarm, dt, settings);
  return { state: removeAbsorbed(outcome, swarm), events: renumber(outcome.events, swarm.masses.length) };
}
