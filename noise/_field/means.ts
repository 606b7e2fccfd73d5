// The mean of one octave of each kind of noise, which stands in for an octave that `maxFrequency` leaves out.
// Each was measured at millions of points, and a test measures them again.

import type { Fractal } from "./options.ts";
import type { NoiseCellular, NoiseType } from "../types.ts";

/** The mean of the noise as it is, and of its billows. Ridges are billows upside down. */
type Means = readonly [plain: number, billow: number];

const MEANS: Record<Exclude<NoiseType, "cellular"> | NoiseCellular, Record<2 | 3, Means>> = {
  simplex: { 2: [0, -0.064], 3: [0, -0.372] },
  perlin: { 2: [0, -0.493], 3: [0, -0.472] },
  value: { 2: [0, -0.243], 3: [0, -0.34] },
  white: { 2: [0, 0], 3: [0, 0] },
  nearest: { 2: [0.429, 0.333], 3: [0.52, 0.282] },
  second: { 2: [0.696, 0.441], 3: [0.716, 0.452] },
  edge: { 2: [0.166, 0.668], 3: [0.127, 0.745] },
  id: { 2: [0.5, 0.5], 3: [0.5, 0.5] },
};

export function meanOf({ type, cellular, fractal }: Fractal, dimensions: 2 | 3): number {
  const [plain, billow] = MEANS[type === "cellular" ? cellular : type][dimensions];
  if (fractal === "fbm") return plain;
  return fractal === "billow" ? billow : (type === "cellular" ? 1 : 0) - billow;
}
