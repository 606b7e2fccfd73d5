import { checkNotNegative } from "../_internal/check.ts";
import { fade } from "./_specks.ts";

/**
 * Returns how much a speck shows at `distance` from the camera: (1 − (distance / fadeRadius)²)², and 0 beyond.
 * {@linkcode generateDust} applies it for you; it is for specks that you keep by pocket.
 *
 * @example Half-way out
 * ```ts
 * import { getDustOpacity } from "@playstd/kit/dust";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(getDustOpacity(10, 20), 0.5625);
 * assertEquals(getDustOpacity(20, 20), 0);
 * ```
 */
export function getDustOpacity(distance: number, fadeRadius: number): number {
  checkNotNegative("get dust opacity", { distance, fadeRadius });
  const share = distance / fadeRadius;
  return fade(share * share, 1);
}
