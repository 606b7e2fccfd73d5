// How near two strands must be to matter to each other, in metres, from the nearest to the farthest.

import { length } from "../../_internal/vec3.ts";
import type { Settings } from "../_state/pieces.ts";

/** How far cream of stickiness 1 sinks into cream, as a share of the diameter. The stars' points interlock. */
const SINKING = 0.25;
const CLING_RADII = 0.25;
const SLACK_RADII = 0.1;

/** The gap within which cream that has touched something still clings to it. */
export function clingOf({ radius, stickiness }: Settings): number {
  return stickiness > 0 ? CLING_RADII * radius : 0;
}

/** Axes this far apart touch. */
export function thicknessOf({ radius, stickiness }: Settings): number {
  return 2 * radius * (1 - SINKING * stickiness);
}

/** Axes this far apart are watched, even if they are not closing. */
export function reachOf(settings: Settings): number {
  return thicknessOf(settings) + Math.max(clingOf(settings), SLACK_RADII * settings.radius);
}

/** Straight paths this far apart may yet meet in a tick, once gravity has bent them. */
export function pairingDistance(settings: Settings, duration: number): number {
  return reachOf(settings) + length(settings.gravity) * duration * duration / 2;
}
