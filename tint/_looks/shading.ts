// The constants of the shading, which the TypeScript, GLSL and WGSL versions share. Colours are linear.

import type { Rgb } from "../../_internal/types.ts";

/** What full damage leaves of any colour. */
export const SOOT: Rgb = { r: 0.022, g: 0.018, b: 0.016 };
/** The glow is this times (heat², heat⁴, heat⁸), so that it runs from dull red through orange to yellow. */
export const FULL_GLOW: Rgb = { r: 1, g: 0.6, b: 0.15 };
/** The share of that glow on a black surface. Following the base colour keeps a hot object's texture in sight. */
export const DARKEST_GLOW = 0.1;
/** The share of the light that reaches a face turned away from it. */
export const AMBIENT = 0.25;
/** The Blinn-Phong exponents at no shininess and at full. */
export const MATT_EXPONENT = 8;
export const POLISHED_EXPONENT = 96;
/** Keeps a length from being divided by zero, and `pow` from a base of zero, where GPUs differ. */
export const TINY = 1e-4;

/** A number as GLSL and WGSL spell a float. Nine places are finer than 32 bits near 1. */
export function floatLiteral(value: number): string {
  return value.toFixed(9).replace(/0{1,8}$/, "");
}

/** A colour as a call of the language's vector constructor. */
export function colorLiteral(type: "vec3" | "vec3f", { r, g, b }: Rgb): string {
  return `${type}(${floatLiteral(r)}, ${floatLiteral(g)}, ${floatLiteral(b)})`;
}
