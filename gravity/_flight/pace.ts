// How long a step of a ship's flight may be. It comes from the time scales of the motion, so none is ever rejected, and
// none carries the ship past a body unseen.

import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, dot, length, subtract, vec3 } from "../../_internal/vec3.ts";
import type { StateVectors } from "../_orbit/types.ts";
import { type Flight, surfaceOf } from "./plan.ts";
import { subtractStates, type Track } from "./tracks.ts";

/** A step's share of the shortest time scale. */
export const STEP_SHARE = 0.25;
/** A body's orbit can be ignored where it changes the ship's acceleration by less than this share. */
const NEGLIGIBLE = 1e-11;
/** The share of the size of its orbit by which a pull that the steps do not follow may shift a ship in one step. */
const UNSEEN = 1e-15;
/** Beyond this many radii of a body's orbit, its circling can no longer bring it much closer to the ship. */
const FAR = 8;

/** The rate at which the direction or the length of `position` changes, under the given acceleration. */
function rateOf({ position, velocity }: StateVectors, acceleration: number): number {
  const distance = length(position);
  return Math.max(length(velocity) / distance, Math.sqrt(acceleration / distance));
}

/** The rate at which a body goes round its parent, where `link` is its state relative to that parent. */
export function orbitRate({ orbit }: Track, link: StateVectors): number {
  return rateOf(link, orbit!.mu / dot(link.position, link.position));
}

/** The acceleration that its rails, and those of its parents, give a body. */
function railAcceleration(tracks: readonly Track[], states: readonly StateVectors[], body: number): Vec3 {
  let sum = vec3(0, 0, 0);
  for (; body > 0; body = tracks[body].parent) {
    const offset = subtract(states[tracks[body].parent].position, states[body].position), distance = length(offset);
    sum = addScaled(sum, offset, tracks[body].orbit!.mu / (distance * distance * distance));
  }
  return sum;
}

/**
 * The rate to keep up with for a small pull that varies at the rate `circling`, where `strength` is that pull over the
 * size of the ship's orbit. A step that follows it errs by the 16th power of its length, and one that does not, by the
 * square, so the weaker the pull, the longer the step.
 */
function shakeRate(strength: number, circling: number): number {
  const share = Math.min(strength / (circling * circling), 1);
  const following = circling * Math.sqrt(Math.sqrt(Math.sqrt(Math.sqrt(share))));
  return Math.min(following, STEP_SHARE * Math.sqrt(strength / UNSEEN));
}

/**
 * The fastest rate at which any body's pull or distance changes, and that body. `states` are seen from `parent`.
 * `acceleration` is the ship's whole acceleration, and `gravity` the size of gravity's part.
 */
export function fastestBody(
  flight: Flight,
  states: readonly StateVectors[],
  ship: StateVectors & { readonly parent: number },
  acceleration: Vec3,
  gravity: number,
): { rate: number; body: number } {
  const { tracks } = flight, ofParent = railAcceleration(tracks, states, ship.parent), fastest = { rate: 0, body: 0 };
  const height = length(ship.position);
  for (const body of flight.bodies) {
    const track = tracks[body], { mu } = track, gap = subtractStates(ship, states[body]);
    // Nothing changes inside a body without mass, so its size is as fine as the steps need to get.
    const size = mu > 0 ? 0 : surfaceOf(flight, body) || track.influence;
    if (mu === 0 && size === 0) continue;
    const distance = Math.max(length(gap.position), size);
    let rate = 0, closing = acceleration;
    if (body > 0) {
      const link = subtractStates(states[body], states[track.parent]), radius = length(link.position);
      if (distance < FAR * radius) {
        closing = subtract(closing, subtract(railAcceleration(tracks, states, body), ofParent));
      }
      // The body's circling varies its pull on the ship, or on the ship's parent, by about this much.
      const nearest = Math.min(distance, length(states[body].position));
      const shake = mu / (nearest * nearest) * Math.min(radius / nearest, 1);
      if (shake > NEGLIGIBLE * gravity) rate = shakeRate(shake / height, orbitRate(track, link));
    }
    const pull = Math.max(length(closing), mu / (distance * distance));
    rate = Math.max(rate, length(gap.velocity) / distance, Math.sqrt(pull / distance));
    if (!(rate <= fastest.rate)) [fastest.rate, fastest.body] = [rate, body];
  }
  return fastest;
}
