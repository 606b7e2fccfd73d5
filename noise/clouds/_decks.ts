// How a recipe becomes decks of cloud, on a flat sky or a sphere. A deck has a body, which changes slowly from place
// to place. Fine detail is added to it, and cloud is where the sum is above zero.

import { levelExceededBy } from "./_quantile.ts";
import type { FrontDeck, Recipe } from "./_recipes.ts";

/** Each use of noise has a stream of its own. The lobes of deck n take `lobes + n`. Only a sphere has a third warp. */
export const STREAMS = { detail: 0, warpU: 1, warpV: 2, shape: 3, vigor: 4, lobes: 5, warpW: 8 } as const;

/** Where the march toward the sun stops, in the recipe's `reach`. Near cloud matters most. */
export const SHADOW_STEPS: readonly number[] = [0.08, 0.19, 0.32, 0.47, 0.63, 0.81, 1];
/** How far below a point the body is compared with itself, to find the tops of masses. */
export const UPDRAFT_REACH = 0.04;

/** Past this cover the last gaps close, and the cloud thickens by up to this much. */
const BROKEN_COVER = 0.99, OVERCAST_DEPTH = 0.65;
/** Above any sum of octaves. */
const OUT_OF_REACH = 100;

/** The level at which to cut the back deck for a cover. `survey` draws the deck at points spread evenly over the sky. */
export function findLevel(cover: number, survey: () => Float32Array): number {
  if (cover === 0) return OUT_OF_REACH;
  // The very thinnest spot comes and goes, and would make the whole sky flicker, so an overcast thickens at a set rate.
  const closing = Math.max(0, (cover - BROKEN_COVER) / (1 - BROKEN_COVER));
  return levelExceededBy(survey(), Math.min(cover, BROKEN_COVER)) - OVERCAST_DEPTH * closing * closing;
}

/** The vigour, from −1 to 1. `rise` is how much thicker the body is a little lower down, where rising air comes from. */
export function vigorOf({ base, updraft }: Recipe["vigor"], noise: number, rise: number): number {
  const vigor = base + noise + updraft * rise;
  return vigor / (1 + Math.abs(vigor));
}

/** A front deck's body. It never reaches past the back one, so it adds nothing to the cover. */
export function frontBodyOf({ follow, inset, margin }: FrontDeck, lobes: number, back: number): number {
  const free = lobes + follow * back - inset;
  return free < back - margin ? free : back - margin;
}

/** The share of its own density that lifts a point out of shadow. A sun behind the viewer hides most shadows. */
export function clearanceOf({ clearance }: Recipe, sunZ: number): number {
  return clearance + (1 - clearance) * Math.max(0, 0.7 * sunZ * sunZ * sunZ);
}
