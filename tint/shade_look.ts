import { checkObject, readDirection, readRgb } from "../_internal/check.ts";
import type { Rgb, Vec3 } from "../_internal/types.ts";
import { add, dot, length } from "../_internal/vec3.ts";
import { readLook } from "./_looks/floats.ts";
import { decodeTint, readTinting } from "./_looks/palette.ts";
import { AMBIENT, DARKEST_GLOW, FULL_GLOW, MATT_EXPONENT, POLISHED_EXPONENT, SOOT, TINY } from "./_looks/shading.ts";
import type { Look, TintOptions } from "./_looks/types.ts";

/** What a look makes of a material, for any lighting to use. Colours are linear. */
export interface LookSurface {
  /** The base colour, tinted and scorched. */
  readonly color: Rgb;
  /** The light that heat gives off, to add after lighting. It is dimmer where the base colour is dark. */
  readonly glow: Rgb;
  /** From 0 to 1: the look's shininess, dulled by damage. */
  readonly shininess: number;
}

/** Options for {@linkcode lookToSurface}. */
export interface LookSurfaceOptions extends TintOptions {
  /**
   * The linear colour of the material or its texture.
   * @default {{ r: 1, g: 1, b: 1 }}
   */
  readonly baseColor?: Rgb;
}

/** Options for {@linkcode shadeLook}. The directions may have any length but zero. */
export interface ShadeLookOptions extends LookSurfaceOptions {
  /**
   * The way the surface faces.
   * @default {{ x: 0, y: 1, z: 0 }}
   */
  readonly normal?: Vec3;
  /**
   * From the surface toward the light.
   * @default {{ x: 0, y: 1, z: 0 }}
   */
  readonly toLight?: Vec3;
  /**
   * From the surface toward the camera.
   * @default {{ x: 0, y: 0, z: 1 }}
   */
  readonly toEye?: Vec3;
}

const WHITE: Rgb = { r: 1, g: 1, b: 1 };
const UP: Vec3 = { x: 0, y: 1, z: 0 };
const TOWARD_VIEWER: Vec3 = { x: 0, y: 0, z: 1 };

function toSurface(action: string, look: Partial<Look>, options: LookSurfaceOptions): LookSurface {
  const { heat, damage, tint: byte, shininess } = readLook(action, "look", look);
  checkObject(action, { options });
  const base = options.baseColor === undefined ? WHITE : readRgb(action, "baseColor", options.baseColor);
  const tint = decodeTint(byte, readTinting(action, options));
  // Squared, because the eye sees little of an even fade in linear light until its very end.
  const intact = (1 - damage) * (1 - damage);
  const heat2 = heat * heat, heat4 = heat2 * heat2;
  const grain = DARKEST_GLOW + (1 - DARKEST_GLOW) * Math.max(base.r, base.g, base.b);
  return {
    color: {
      r: SOOT.r * (1 - intact) + base.r * tint.r * intact,
      g: SOOT.g * (1 - intact) + base.g * tint.g * intact,
      b: SOOT.b * (1 - intact) + base.b * tint.b * intact,
    },
    glow: { r: grain * FULL_GLOW.r * heat2, g: grain * FULL_GLOW.g * heat4, b: grain * FULL_GLOW.b * heat4 * heat4 },
    shininess: shininess * intact,
  };
}

/**
 * Returns the colour, glow and shininess that a look gives a material, before any lighting. The shaders' function of
 * the same name agrees with it.
 *
 * @example Something hot and red
 * ```ts
 * import { lookToSurface } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const baseColor = { r: 1, g: 0.5, b: 0.5 };
 * const { color, glow } = lookToSurface({ heat: 0.5 }, { baseColor });
 * assertEquals(color, baseColor);
 * assertEquals(glow.r, 0.25);
 * ```
 */
export function lookToSurface(look: Partial<Look>, options: LookSurfaceOptions = {}): LookSurface {
  return toSurface("turn look into surface", look, options);
}

/**
 * Returns the linear colour of a look under one white light, by Blinn-Phong with a quarter of the light ambient.
 * Glow and highlights can take a channel past 1. The shaders' function of the same name agrees with it.
 *
 * @example A face toward the light, and one away from it
 * ```ts
 * import { shadeLook, tintFromByte } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(shadeLook({ tint: 200 }), tintFromByte(200));
 * assertEquals(shadeLook({}, { normal: { x: 0, y: -1, z: 0 } }), { r: 0.25, g: 0.25, b: 0.25 });
 * ```
 */
export function shadeLook(look: Partial<Look>, options: ShadeLookOptions = {}): Rgb {
  const action = "shade look";
  const { color, glow, shininess } = toSurface(action, look, options);
  const { normal = UP, toLight = UP, toEye = TOWARD_VIEWER } = options;
  const n = readDirection(action, "normal", normal), l = readDirection(action, "toLight", toLight);
  const halfway = add(l, readDirection(action, "toEye", toEye));
  const facing = Math.max(dot(n, l), 0);
  const alignment = Math.max(dot(n, halfway) / Math.max(length(halfway), TINY), TINY);
  const highlight = shininess * facing * alignment ** (MATT_EXPONENT + (POLISHED_EXPONENT - MATT_EXPONENT) * shininess);
  const light = AMBIENT + (1 - AMBIENT) * facing;
  return {
    r: color.r * light + highlight + glow.r,
    g: color.g * light + highlight + glow.g,
    b: color.b * light + highlight + glow.b,
  };
}
