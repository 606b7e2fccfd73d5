// Turns a row of densities into pixels, for flat and spherical skies alike.
//
// A sky is up to four decks, one in front of another, which share their fine detail. Each is darkened by its shadow and
// by the slope of the density toward the sun. A lit edge across the shade of the deck behind gives depth.

import type { Rgb } from "../../_internal/types.ts";
import type { KernelExports } from "./_kernel.generated.ts";
import type { Recipe } from "./_recipes.ts";
import type { Settings } from "./_settings.ts";

/** The addresses of the rows that shading reads and writes. `traitRows` and `shadowRows` are one row for each deck. */
type Rows = Readonly<Record<"slopes" | "traitRows" | "shadowRows" | "alphas" | "lights" | "pixels", number>>;

export interface Palette {
  readonly color: Rgb;
  readonly shadeColor: Rgb;
  /** The alpha, from 0 to 255, of clear sky and of the thickest cloud. */
  readonly clearAlpha: number;
  readonly mostAlpha: number;
}

export function paletteFor(recipe: Recipe, settings: Settings): Palette {
  const { color = recipe.color, shadeColor = recipe.shadeColor, cover = recipe.cover } = settings;
  return { color, shadeColor, clearAlpha: cover === 1 ? 1 : 0, mostAlpha: 255 * recipe.opacity };
}

/** Fills the rows of alphas and lights. `sunZ` runs from −1, with the sun behind the clouds, to 1. */
export function shadeDecks(
  kernel: KernelExports,
  at: Rows,
  bytes: number,
  densities: number,
  recipe: Recipe,
  sunZ: number,
): void {
  // Light from behind has to cross the whole of a cloud, so thick parts are dark and thin edges shine.
  const backlight = (1 - sunZ / 2) * (1 - sunZ / 2);
  for (let n = 0; n <= recipe.front.length; n++) {
    const { edge, fray, core, gloom, shadow, depth, relief, calm } = n === 0 ? recipe.back : recipe.front[n - 1];
    // deno-fmt-ignore
    kernel.shadeDeck(
      at.alphas, at.lights, bytes, densities, at.slopes, at.traitRows + n * bytes, at.shadowRows + n * bytes,
      n === 0, edge, fray, core, gloom, shadow, depth * backlight, relief, calm,
    );
  }
}

/** Fills the row of pixels from the alphas and lights. */
export function packRow(kernel: KernelExports, at: Rows, bytes: number, palette: Palette): void {
  const { color: lit, shadeColor: shade, clearAlpha, mostAlpha } = palette;
  // deno-fmt-ignore
  kernel.packPixels(
    at.pixels, bytes, at.alphas, at.lights, clearAlpha, mostAlpha,
    255 * shade.r, 255 * shade.g, 255 * shade.b, 255 * lit.r, 255 * lit.g, 255 * lit.b,
  );
}
