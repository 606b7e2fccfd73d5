import { checkBetween, checkInteger, checkObject, checkSeed } from "../_internal/check.ts";
import { hashInteger, randomAt } from "../_internal/hash.ts";
import { cosTurns, exp, log, sinTurns } from "../_internal/portable_math.ts";

/** Options for {@linkcode generateStars}. */
export interface StarOptions {
  /**
   * Any whole number. Each gives another sky.
   * @default {0}
   */
  readonly seed?: number;
  /**
   * How many stars, up to 1,000,000. More stars add to the same sky.
   * @default {4000}
   */
  readonly count?: number;
  /**
   * The share of stars, from 0 to 1, that crowd into a Milky Way around y = 0. The rest are spread evenly.
   * @default {0.4}
   */
  readonly band?: number;
}

/** A backdrop of stars, infinitely far away. */
export interface Stars {
  /** x, y and z of the unit vector toward each star. */
  readonly directions: Float32Array<ArrayBuffer>;
  /** Each star's light, from 0.04 to 1. Faint ones far outnumber bright ones. */
  readonly brightnesses: Float32Array<ArrayBuffer>;
  /** r, g and b of each star in sRGB, from orange through white to blue. */
  readonly colors: Float32Array<ArrayBuffer>;
}

const STAR_STREAM = 0x73746172, DRAWS_PER_STAR = 5;
const MOST_STARS = 1_000_000, FAINTEST = 0.04;
/** The band's density falls by e over about this height. */
const BAND_THICKNESS = 0.09;

/**
 * Returns a sky of stars. Draw them at the camera's position plus any large multiple of their directions.
 *
 * @example An even sky
 * ```ts
 * import { generateStars } from "@playstd/kit/dust";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const { directions } = generateStars({ seed: 3, count: 500, band: 0 });
 * assertAlmostEquals(Math.hypot(...directions.subarray(0, 3)), 1, 1e-6);
 * ```
 */
export function generateStars(options: StarOptions = {}): Stars {
  const action = "generate stars";
  checkObject(action, { options });
  const { seed = 0, count = 4000, band = 0.4 } = options;
  checkSeed(action, seed);
  checkInteger(action, { count }, 0, MOST_STARS);
  checkBetween(action, { band }, 0, 1);

  const key = hashInteger(STAR_STREAM, seed);
  const directions = new Float32Array(3 * count), colors = new Float32Array(3 * count);
  const brightnesses = new Float32Array(count);
  for (let i = 0; i < count; i++) {
    const draw = (n: number): number => randomAt(key, DRAWS_PER_STAR * i + n);
    // An even height gives an even sphere (Archimedes). The band's heights fall off exponentially instead.
    const even = 2 * draw(0) - 1;
    const banded = Math.sign(even) * Math.min(1, -BAND_THICKNESS * log(1 - Math.abs(even)));
    const y = draw(1) < band ? banded : even, ring = Math.sqrt(1 - y * y);
    directions.set([ring * cosTurns(draw(2)), y, ring * sinTurns(draw(2))], 3 * i);
    // Among stars spread evenly through space, the number brighter than b falls as b^−1.5.
    brightnesses[i] = Math.min(1, FAINTEST * exp(-log(1 - draw(3)) / 1.5));
    const warmth = Math.max(0, 2 * draw(4) - 1), chill = Math.max(0, 1 - 2 * draw(4));
    colors.set([1 - 0.35 * chill, 1 - 0.22 * (warmth * warmth + chill), 1 - 0.45 * warmth], 3 * i);
  }
  return { directions, brightnesses, colors };
}
