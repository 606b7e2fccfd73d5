// What lies behind the planet: a faint nebula, and a star at the centre of each cell of cellular noise.

import { sampleNoisePoints } from "../../../noise/mod.ts";
import type { Rgb, Vec3 } from "../../../tint/mod.ts";
import { mixColors } from "../../draw/color.ts";
import { smoothstep } from "../../draw/math.ts";
import { addLight, linear } from "./light.ts";

const STAR_CELLS = 130;
const VOID = linear(0x03040a), VIOLET = linear(0x3a2466), TEAL = linear(0x123f5c);
const WARM_STAR = linear(0xffd9b0), COLD_STAR = linear(0xb8d0ff);

/** Samples the noise along `rays`, which are `pixel` radians apart, and returns the light from each. */
export function surveySpace(rays: readonly Vec3[], pixel: number, seed: number): (index: number) => Rgb {
  const directions = new Float32Array(3 * rays.length);
  rays.forEach(({ x, y, z }, i) => (directions[3 * i] = x, directions[3 * i + 1] = y, directions[3 * i + 2] = z));
  const gas = sampleNoisePoints(directions, { seed, frequency: 2.2, octaves: 7, persistence: 0.58 });
  const hues = sampleNoisePoints(directions, { seed: seed + 1, frequency: 2 });
  const distances = sampleNoisePoints(directions, { seed, type: "cellular", frequency: STAR_CELLS });
  // The cells' centres lie at all depths around the sphere of directions, so some stars are bright and most are faint.
  const radius = Math.max(0.09, 1.1 * pixel * STAR_CELLS), brightness = 0.022 / (radius * radius);
  return (i) => {
    const density = smoothstep(-0.2, 0.7, gas[i]), hue = smoothstep(-0.6, 0.6, hues[i]);
    const nebula = addLight(VOID, mixColors(VIOLET, TEAL, hue), 0.4 * density * density);
    if (distances[i] > radius) return nebula;
    return addLight(
      nebula,
      mixColors(WARM_STAR, COLD_STAR, hue),
      brightness * smoothstep(radius, 0, distances[i]) ** 2,
    );
  };
}
