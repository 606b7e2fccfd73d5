// The planet's surface, from noise at scattered points. The planet has a radius of 1, so a point is also its own "up".

import { type NoisePointsOptions, sampleNoisePoints } from "../../../noise/mod.ts";
import type { Rgb, Vec3 } from "../../../tint/mod.ts";
import { mixColors } from "../../draw/color.ts";
import { addScaled, dot, length, normalize, scale, smoothstep, vec3 } from "../../draw/math.ts";
import { linear } from "./light.ts";

export interface World {
  readonly seed: number;
  /** The value of the continents' noise at the coast. */
  readonly seaLevel: number;
  readonly mountains: number;
}

export interface Ground {
  readonly color: Rgb;
  readonly normal: Vec3;
  /** The share of the pixel that is open water. */
  readonly water: number;
  /** How brightly towns shine here at night. */
  readonly lamps: number;
}

const FIELDS = {
  continents: {
    frequency: 0.85,
    octaves: 10,
    persistence: 0.53,
    warp: { amplitude: 0.13, frequency: 1.1, octaves: 2 },
    gradient: true,
  },
  ranges: { frequency: 1.7, octaves: 2, fractal: "ridged", type: "perlin" },
  peaks: { frequency: 7, octaves: 6, fractal: "ridged", warp: { amplitude: 0.012, frequency: 6 }, gradient: true },
  rain: { frequency: 1.5, octaves: 8, persistence: 0.6 },
  towns: { frequency: 38, octaves: 3, lacunarity: 2.3, persistence: 0.9, type: "cellular" },
} satisfies Record<string, NoisePointsOptions>;

const ABYSS = linear(0x031536), SEA = linear(0x083464), LAGOON = linear(0x27a5b0);
const FOREST = linear(0x173d18), GRASS = linear(0x587a30), SAND = linear(0xd0a66c), CANYON = linear(0xb06f42);
const TUNDRA = linear(0x6d6a50), ROCK = linear(0x7a685a), SNOW = linear(0xf4f8ff);

function landColor(height: number, rain: number, warmth: number): Rgb {
  const desert = mixColors(SAND, CANYON, smoothstep(0.05, 0.3, height));
  const green = mixColors(GRASS, FOREST, smoothstep(-0.05, 0.36, rain));
  const lowland = mixColors(desert, green, smoothstep(-0.17, 0, rain));
  return mixColors(mixColors(TUNDRA, lowland, smoothstep(0.15, 0.45, warmth)), ROCK, smoothstep(0.25, 0.55, height));
}

function seaColor(depth: number): Rgb {
  return mixColors(mixColors(LAGOON, SEA, Math.sqrt(smoothstep(0, 0.07, depth))), ABYSS, smoothstep(0.03, 0.3, depth));
}

/** The gradient that follows the value at `at`, without its part along `up`. */
export function slopeOf(samples: Float32Array, at: number, up: Vec3): Vec3 {
  const gradient = vec3(samples[at + 1], samples[at + 2], samples[at + 3]);
  return addScaled(gradient, up, -dot(gradient, up));
}

/** Samples the noise at `points`, which are about `pixel` apart, and returns a function that describes each. */
export function surveyGround(points: Float32Array, pixel: number, world: World): (index: number, up: Vec3) => Ground {
  const [continents, ranges, peaks, rains, towns] = Object.values(FIELDS).map((field, n) =>
    sampleNoisePoints(points, { ...field, seed: world.seed + 1000 * n, maxFrequency: 0.35 / pixel })
  );
  return (i, up) => {
    const inland = continents[4 * i] - world.seaLevel, coastSlope = slopeOf(continents, 4 * i, up);
    const blur = 0.7 * pixel * length(coastSlope) + 1e-6, land = smoothstep(-blur, blur, inland);

    // Squaring the ridges keeps their crests and flattens the valleys. The chain rule gives the slope of that.
    const uplift = world.mountains * smoothstep(0, 0.12, inland) * (0.12 + smoothstep(0.3, 0.8, ranges[i]));
    const ridge = Math.max(0, 0.45 + peaks[4 * i] * 0.6), height = 0.35 * inland + 0.8 * uplift * ridge * ridge;
    const slope = addScaled(scale(coastSlope, 0.35), slopeOf(peaks, 4 * i, up), 0.96 * uplift * ridge);

    // Deserts lie in two belts either side of the equator.
    const latitude = Math.abs(up.y), belt = smoothstep(0.1, 0.35, latitude) * smoothstep(0.62, 0.38, latitude);
    const rain = rains[i] + 0.1 - 0.2 * belt - 0.25 * inland;
    const warmth = 1.05 - 1.2 * latitude * latitude * latitude - 1.25 * Math.max(0, height) + 0.3 * rains[i];
    const ice = smoothstep(0.14, 0.06, warmth + 0.1 * (1 - land));
    const settled = land * smoothstep(0.45, 0, inland) * smoothstep(-0.2, 0.1, rain) * smoothstep(0.25, 0.5, warmth);
    return {
      color: mixColors(mixColors(seaColor(-inland), landColor(height, rain, warmth), land), SNOW, ice),
      normal: normalize(addScaled(up, slope, -0.03 * land)),
      water: (1 - land) * (1 - ice),
      lamps: settled * (0.004 + smoothstep(0.4 + 0.1 * settled, 0.25, towns[i]) ** 2),
    };
  };
}
