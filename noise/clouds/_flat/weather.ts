// The settings of a lit sky, in the terms of its recipe.

import { hashInteger } from "../../../_internal/hash.ts";
import { STREAMS } from "../_decks.ts";
import { type Octave, type Patch, planOctaves } from "./octaves.ts";
import type { Recipe } from "../_recipes.ts";
import { DEFAULT_SCALE, type Settings } from "../_settings.ts";

export interface Weather {
  readonly recipe: Recipe;
  readonly key: number;
  readonly patch: Patch;
  readonly cover: number;
  /** The direction toward the sun, as it is seen: in textures for each unit, with v down the picture. */
  readonly sunU: number;
  readonly sunV: number;
  /** From −1, with the sun behind the clouds, to 1, with it behind the viewer. */
  readonly sunZ: number;
  readonly detail: readonly Octave[];
}

export function weatherFor(recipe: Recipe, { width, height, seed, scale, age, cover, sun }: Settings): Weather {
  // A texture shows the same area of sky whatever its shape, so clouds stay round.
  const side = scale / DEFAULT_SCALE, shape = Math.sqrt(width / height);
  const patch = { size: { width: side * shape, height: side / shape }, age };
  const key = hashInteger(0, seed);
  return {
    recipe,
    key,
    patch,
    cover: cover ?? recipe.cover,
    sunU: sun.x / patch.size.width,
    sunV: -sun.y / patch.size.height,
    sunZ: sun.z,
    detail: planOctaves(recipe.detail, hashInteger(key, STREAMS.detail), patch, width / patch.size.width),
  };
}
