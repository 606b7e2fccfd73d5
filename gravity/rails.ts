// Bodies on rails: fixed, nested orbits, on which any date costs the same and nothing drifts.

import { checkFinite, checkObject, readIndex, readVec3 } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { copyVector } from "./_bodies/system.ts";
import type { RailBody, Rails, RailState } from "./_flight/rail_types.ts";
import { rotationAfter } from "./_flight/spin.ts";
import { locateAll, readRails, smallestSphere } from "./_flight/tracks.ts";
import { finiteState } from "./_orbit/orbit.ts";
import { type PlainCopy, plainCopy } from "./_plain_copy.ts";

export type { RailBody, Rails, RailState };

/** Options for {@linkcode getRailBodies} and {@linkcode findSphereOfInfluence}. */
export interface RailViewOptions {
  /**
   * The index of the body that positions and velocities are measured from.
   * @default {0}
   */
  readonly relativeTo?: number;
}

function view(action: string, rails: Rails, time: number, options: RailViewOptions) {
  const { tracks } = readRails(action, rails);
  checkFinite(action, { time });
  checkObject(action, { options });
  const { relativeTo = 0 } = options;
  const states = locateAll(tracks, tracks.keys(), readIndex(action, "relativeTo", relativeTo, tracks.length), time);
  return { tracks, states: states.map(({ position, velocity }) => finiteState(action, position, velocity)) };
}

/**
 * Returns the bodies on `rails` as they are at `time`, which may be any date, past or future. Each keeps your fields,
 * and is also a {@linkcode Body}.
 *
 * @example A moon, seen from its planet a million turns on
 * ```ts
 * import { getRailBodies } from "@playstd/kit/gravity";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const bodies = [
 *   { name: "star", mass: 1000 },
 *   { name: "planet", mass: 1, orbit: { semiMajorAxis: 100, eccentricity: 0.1, meanAnomaly: 2 } },
 *   { name: "moon", mass: 0, parent: 1, orbit: { semiMajorAxis: 1 } },
 * ];
 * const [, , moon] = getRailBodies({ bodies }, 2e6 * Math.PI, { relativeTo: 1 });
 * assertAlmostEquals(moon.position.x, 1);
 * ```
 */
export function getRailBodies<T extends RailBody>(
  rails: Rails<T>,
  time: number,
  options: RailViewOptions = {},
): (PlainCopy<T, RailState> & RailState)[] {
  const action = "place bodies on rails", { tracks, states } = view(action, rails, time, options);
  return tracks.map(({ mu, influence, rotation, spin }, index) =>
    plainCopy<T, RailState>(rails.bodies[index], {
      position: copyVector(states[index].position),
      velocity: copyVector(states[index].velocity),
      rotation: rotationAfter(action, rotation, spin, time),
      influence,
      mu,
    })
  );
}

/**
 * Returns the index of the body whose sphere of influence `point` is in at `time`. Where it is in several, that is the
 * one with the smallest sphere. The first body's sphere holds everything.
 *
 * @example
 * ```ts
 * import { findSphereOfInfluence } from "@playstd/kit/gravity";
 * import { assertEquals } from "@std/assert";
 *
 * const rails = { bodies: [{ mass: 1000 }, { mass: 1, orbit: { semiMajorAxis: 100 } }] };
 * assertEquals(findSphereOfInfluence(rails, { x: 105, y: 0, z: 0 }, 0), 1);
 * assertEquals(findSphereOfInfluence(rails, { x: 110, y: 0, z: 0 }, 0), 0);
 * ```
 */
export function findSphereOfInfluence(rails: Rails, point: Vec3, time: number, options: RailViewOptions = {}): number {
  const action = "find a sphere of influence", { tracks, states } = view(action, rails, time, options);
  return smallestSphere(tracks, tracks.keys(), states, readVec3(action, "point", point));
}
