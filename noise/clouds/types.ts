// The options and results of the clouds.

import type { Rgb, Vec3 } from "../../_internal/types.ts";

/**
 * A kind of cloud.
 *
 * - `"cumulus"`: separate heaps, with bright billows and grey bases.
 * - `"stratus"`: a soft grey sheet.
 * - `"cirrus"`: thin, combed streaks of ice.
 * - `"altocumulus"`: rows of small puffs, a mackerel sky.
 * - `"storm"`: dark masses in front of one another, bright where they are thin.
 * - `"classic"`: soft, unlit patches of one colour, after a C# texture generator passed around among Unity developers,
 *   which multiplies fractal value noise by tiling simplex noise.
 */
export type CloudType = "cumulus" | "stratus" | "cirrus" | "altocumulus" | "storm" | "classic";

/**
 * What a texture of clouds covers. `"classic"` clouds are always flat.
 *
 * - `"flat"`: a plane, which it tiles.
 * - `"equirectangular"`: a sphere, by longitude and latitude. The top row is +y, and the columns run from −x through
 *   +z, +x and −z, as the texture coordinates of three.js's `SphereGeometry` do.
 * - `"cube"`: the same sphere as a cube map. Its square faces lie one under another: +x, −x, +y, −y, +z and −z.
 */
export type CloudProjection = "flat" | "equirectangular" | "cube";

/** RGBA pixels, laid out as in an `ImageData`. */
export interface CloudTexture {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** Four bytes for each pixel, in rows from the top. Alpha is not premultiplied, and is 0 where the sky is clear. */
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** How fast clouds scroll. */
export interface CloudWind {
  /** Widths of the texture a second, to the right. On a sphere, turns a second to the east, about y. */
  readonly x: number;
  /** Heights of the texture a second, upward. A sphere does not use it. */
  readonly y: number;
}

/** Options for {@linkcode generateClouds} and {@linkcode generateCloudsInto}. */
export interface CloudOptions {
  /**
   * In pixels, from 1 to 16,384. For a cube, it is the side of a face. Width times height is at most 8192².
   * @default {512, or 128 for "classic"}
   */
  readonly width?: number;
  /**
   * In pixels, from 1 to 16,384. A cube's is always six times its width.
   * @default {the width, or half of it for "equirectangular"}
   */
  readonly height?: number;
  /**
   * A whole number that picks the sky.
   * @default {0}
   */
  readonly seed?: number;
  /**
   * The kind of cloud.
   * @default {"cumulus"}
   */
  readonly type?: CloudType;
  /**
   * Whether the texture tiles a plane or wraps a sphere.
   * @default {"flat"}
   */
  readonly projection?: CloudProjection;
  /**
   * The share of pixels that have any cloud, from 0 to 1. On a sphere, it is the share of the area.
   * @default {the type's own}
   */
  readonly cover?: number;
  /**
   * How much sky the texture shows, from 1 to 20. Twice the scale gives clouds of half the size.
   * @default {5}
   */
  readonly scale?: number;
  /**
   * The sRGB colour of cloud in full sun. A three.js `Color` is linear, and fits `@playstd/kit/noise/three` instead.
   * @default {white, a little warm for the lit types}
   */
  readonly color?: Rgb;
  /**
   * The sRGB colour of cloud that no sun reaches. `"classic"` is not lit, and does not use it.
   * @default {the type's own blue-grey}
   */
  readonly shadeColor?: Rgb;
  /**
   * The direction toward the sun, of any length: x is right, y is up and z is toward the viewer, so a negative z lights
   * the clouds from behind. On a sphere it is a direction in space, and the night side has `shadeColor`. `"classic"`
   * does not use it.
   * @default {{ x: -0.5, y: 0.8, z: 0.3 }}
   */
  readonly sun?: Vec3;
  /**
   * In seconds, within ±1e12. As it passes, clouds change shape and move with the wind.
   * @default {0}
   */
  readonly time?: number;
  /**
   * How fast clouds change shape, from 0 (never) to 1000. At 1, a sky is a new one after about half a minute.
   * @default {1, or 0 for "classic"}
   */
  readonly evolution?: number;
  /**
   * How fast clouds scroll, with each part within ±1000.
   * @default {{ x: 0, y: 0 }, or { x: 0.06, y: 0.03 } for "classic"}
   */
  readonly wind?: CloudWind;
  /**
   * For `"classic"`: how many levels of smoothed white noise to blend, from 1 to 16. Level k is 2^k pixels across.
   * @default {6}
   */
  readonly octaves?: number;
  /**
   * For `"classic"`: the weight of each level over that of the next coarser one, from 0 to 10.
   * @default {0.6}
   */
  readonly persistence?: number;
  /**
   * For `"classic"`: the value of the noise at which alpha starts to rise, from −1 to 1.
   * @default {0}
   */
  readonly contrastLow?: number;
  /**
   * For `"classic"`: how far alpha rises, from 0 to 1.
   * @default {1}
   */
  readonly contrastHigh?: number;
  /**
   * For `"classic"`: added to each channel of `color`, from −1 to 1.
   * @default {0}
   */
  readonly brightnessOffset?: number;
}
