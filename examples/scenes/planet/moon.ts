// A moon of radius 1. Its craters are cellular noise: a bowl and a rim at some distance from each cell's centre.

import { sampleNoisePoints } from "../../../noise/mod.ts";
import type { Rgb, Vec3 } from "../../../tint/mod.ts";
import { mixColors } from "../../draw/color.ts";
import { addScaled, dot, normalize, scale, smoothstep } from "../../draw/math.ts";
import { slopeOf } from "./ground.ts";
import { addLight, BLACK, linear } from "./light.ts";

const CRATER_FREQUENCIES = [2.3, 5, 11];
const HIGHLAND = linear(0xcfc8bd), MARE = linear(0x77767c);

/** How fast the ground rises with the distance from a crater's centre, in lattice cells. */
function craterSlope(distance: number): number {
  return smoothstep(0.08, 0.3, distance) * smoothstep(0.36, 0.3, distance) -
    0.4 * smoothstep(0.3, 0.36, distance) * smoothstep(0.52, 0.36, distance);
}

/** Samples the noise at `points`, and returns a function that gives the light from each. */
export function surveyMoon(points: Float32Array, seed: number, sun: Vec3): (index: number, up: Vec3) => Rgb {
  const plains = sampleNoisePoints(points, { seed, frequency: 0.8, octaves: 6, persistence: 0.55, gradient: true });
  const craters = CRATER_FREQUENCIES.map((frequency, n) =>
    sampleNoisePoints(points, { seed: seed + n, type: "cellular", frequency, gradient: true })
  );
  return (i, up) => {
    let slope = scale(slopeOf(plains, 4 * i, up), 0.025);
    craters.forEach((crater, n) => {
      slope = addScaled(slope, slopeOf(crater, 4 * i, up), 0.55 * craterSlope(crater[4 * i]) / CRATER_FREQUENCIES[n]);
    });
    const light = Math.max(0, dot(normalize(addScaled(up, slope, -1)), sun)) * smoothstep(-0.1, 0.1, dot(up, sun));
    return addLight(BLACK, mixColors(HIGHLAND, MARE, smoothstep(-0.05, 0.2, plains[4 * i])), 0.008 + 1.5 * light);
  };
}
