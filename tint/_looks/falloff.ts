// How brushes and blasts fade from their centre.

import type { RadialFalloff } from "./types.ts";

/** The coefficients of a cubic in nearness, which is 1 at the centre and 0 at the radius. */
export type Curve = readonly [constant: number, linear: number, square: number, cube: number];

export const CURVES: Readonly<Record<RadialFalloff, Curve>> = {
  linear: [0, 1, 0, 0],
  smooth: [0, 0, 3, -2],
  quadratic: [0, 0, 1, 0],
  none: [1, 0, 0, 0],
};

export const FALLOFFS: readonly RadialFalloff[] = ["linear", "smooth", "quadratic", "none"];

/** The share that is left at `distance`, which is less than `radius`. */
export function fade(curve: Curve, distance: number, radius: number): number {
  const nearness = 1 - distance / radius;
  return curve[0] + nearness * (curve[1] + nearness * (curve[2] + nearness * curve[3]));
}
