// The public types of looks that the private files need too.

import type { Rgb, Vec3 } from "../../_internal/types.ts";

/** How one vertex or instance looks. Heat, damage and shininess outside 0 to 1 are clamped. */
export interface Look {
  /** From 0, cold, to 1, glowing yellow. */
  readonly heat: number;
  /** From 0, new, to 1, charred. */
  readonly damage: number;
  /** A whole number from 0, untinted, to 255: see {@linkcode tintFromByte}. */
  readonly tint: number;
  /** From 0, matt, to 1, polished. */
  readonly shininess: number;
}

/** The channel in the red, green, blue and alpha byte. Each is named once. */
export type LookLayout = readonly [red: keyof Look, green: keyof Look, blue: keyof Look, alpha: keyof Look];

/** Chooses the order of the bytes. Give the same layout to packing, unpacking and the shader. */
export interface LookLayoutOptions {
  /**
   * The channel in each byte.
   * @default {["heat", "damage", "tint", "shininess"]}
   */
  readonly layout?: LookLayout;
}

/** How a tint byte becomes a colour. */
export interface TintOptions {
  /**
   * How far a tint strays from white, from 0 to 1. With a palette the default is 1, which gives its colours exactly.
   * @default {0.3}
   */
  readonly strength?: number;
  /** From 1 to 255 linear colours that replace the formula. Byte 1 is the first, and the list repeats. */
  readonly palette?: readonly Rgb[];
}

/**
 * How a brush or a blast fades from its centre to its radius. With n = 1 − distance / radius, the share left is
 * n for `"linear"`, 3n² − 2n³ for `"smooth"`, n² for `"quadratic"` and 1 for `"none"`. At the radius and beyond it is 0.
 */
export type RadialFalloff = "linear" | "smooth" | "quadratic" | "none";

/** A ball within which looks change. The `blast` of a {@linkcode BlastEvent} fits. */
export interface LookBrush {
  /** In the same space as the positions. */
  readonly center: Vec3;
  /** How far the brush reaches, in metres. */
  readonly radius: number;
  /**
   * The heat added at the centre. A negative amount quenches.
   * @default {0}
   */
  readonly heat?: number;
  /**
   * The damage added at the centre. A negative amount repairs.
   * @default {0}
   */
  readonly damage?: number;
  /**
   * The shininess added at the centre. A negative amount dulls.
   * @default {0}
   */
  readonly shininess?: number;
  /** A tint byte, from 0 to 255, for everything within the radius. Tints do not blend, so it does not fade. */
  readonly tint?: number;
  /**
   * How the amounts fade toward the radius.
   * @default {"smooth"}
   */
  readonly falloff?: RadialFalloff;
}
