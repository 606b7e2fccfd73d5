// Moves the can by a recipe, until the user takes it.

import type { CreamNozzle, Vec3 } from "../../../cream/mod.ts";
import { addScaled, smoothstep, subtract, vec3 } from "../../draw/math.ts";
import { SCOOPS } from "./tub.ts";

const SWIRL_SECONDS = 2.3, MOVE_SECONDS = 0.9, PAUSE_SECONDS = 2.5;
export const RECIPE_SECONDS = SCOOPS.length * (SWIRL_SECONDS + MOVE_SECONDS) + PAUSE_SECONDS;

const SWIRL_RADIUS = 0.042;
/** How much a swirl rises in each turn, in radii of the strand. */
const PITCH = 1.18;
const SWIRL_HEIGHT = 0.052;
const PARKED = vec3(0.2, 0.24, 0);
export const AIM = vec3(-0.2, -1, 0.05);

function mix(from: Vec3, to: Vec3, share: number): Vec3 {
  return addScaled(from, subtract(to, from), share);
}

/** A spiral that narrows as it rises, run through at a nearly steady speed. */
function swirl(scoop: number, share: number, radius: number): Vec3 {
  const { center, radius: scoopRadius } = SCOOPS[scoop], turns = SWIRL_HEIGHT / (PITCH * radius);
  const risen = 1 - Math.sqrt(1 - 0.91 * share);
  const width = SWIRL_RADIUS * (1 - risen);
  const angle = 2 * Math.PI * turns * risen;
  const y = center.y + scoopRadius + 2.2 * radius + SWIRL_HEIGHT * risen;
  return vec3(center.x + width * Math.sin(angle), y, center.z - width * Math.cos(angle));
}

export function followRecipe(time: number, radius: number): CreamNozzle {
  const period = SWIRL_SECONDS + MOVE_SECONDS, scoop = Math.min(Math.floor(time / period), SCOOPS.length - 1);
  const elapsed = time - scoop * period;
  if (elapsed < SWIRL_SECONDS) {
    // Slower than the can moves, so that the cream is drawn out along its path.
    return { position: swirl(scoop, elapsed / SWIRL_SECONDS, radius), direction: AIM, speed: 0.1 };
  }
  const next = scoop + 1 < SCOOPS.length ? swirl(scoop + 1, 0, radius) : PARKED;
  const share = smoothstep(0, MOVE_SECONDS, elapsed - SWIRL_SECONDS);
  const position = addScaled(mix(swirl(scoop, 1, radius), next, share), vec3(0, 0.04, 0), Math.sin(Math.PI * share));
  return { position, direction: AIM, spraying: false };
}
