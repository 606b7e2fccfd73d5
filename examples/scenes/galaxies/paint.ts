// Gives each star of the two galaxies its colour.

import type { Swarm } from "../../../gravity/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { clamp, randomAt } from "../../draw/math.ts";

/** The core's and the rim's colour, for each galaxy. */
const PALETTES = [[0xffd9a0, 0x4d8dff], [0xffe0b8, 0xff5f7e]];
const REFERENCE_COUNT = 20_000;

/** Red, green and blue for each star, by its galaxy and by how far out it starts. */
export function paintStars({ masses, positions }: Swarm): Float32Array {
  const half = masses.length / 2, colors = new Float32Array(positions.length);
  for (let i = 0; i < masses.length; i++) {
    const galaxy = i < half ? 0 : 1, [inner, outer] = PALETTES[galaxy].map(hex);
    const distance = Math.hypot(
      ...[0, 1, 2].map((axis) => positions[3 * i + axis] - positions[3 * galaxy * half + axis]),
    );
    const { r, g, b } = mixColors(inner, outer, clamp(2.1 * distance - 0.15));
    const brightness = (0.6 + 0.9 * distance) * (0.7 + 3 * randomAt(5, i) ** 10) * REFERENCE_COUNT / masses.length;
    colors.set([r * brightness, g * brightness, b * brightness], 3 * i);
  }
  return colors;
}
