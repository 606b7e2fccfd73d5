// Noise and clouds have no state. What a user saves is their options, which must give the same bits again.

import type { CloudOptions, NoiseOptions } from "../../../mod.ts";
import type { Saves } from "../saves.ts";

const TYPES = ["simplex", "perlin", "cellular", "value", "white"] as const;
const CLOUD_TYPES = ["cumulus", "stratus", "cirrus", "altocumulus", "storm", "classic"] as const;

const LAND = { seed: 2 ** 40 + 7, frequency: 0.03, octaves: 5, lacunarity: 2.1, persistence: 0.6 };
const WORLDS: NoiseOptions[] = [
  { ...LAND, width: 6, height: 4, origin: { x: 1e9, y: -64.5 } },
  { ...LAND, width: 1, height: 1, depth: 30, fractal: "billow" },
  { ...LAND, width: 1, height: 15, depth: 2, fractal: "ridged", warp: { amplitude: 20, frequency: 0.01, octaves: 2 } },
  { ...LAND, width: 5, height: 3, tile: { width: 90, height: 40 }, warp: { amplitude: 4 } },
];

const WEATHER: CloudOptions = {
  width: 24,
  height: 16,
  seed: 5,
  cover: 0.7,
  scale: 1.5,
  sun: { x: 1, y: -0.4, z: 0.2 },
  color: { r: 1, g: 0.8, b: 0.6 },
  shadeColor: { r: 0.2, g: 0.25, b: 0.4 },
  time: 100,
  evolution: 3,
  wind: { x: 0.013, y: -0.002 },
};

export const saves: Saves = {
  "worlds": {
    play: () => TYPES.flatMap((type) => WORLDS.map((world) => ({ ...world, type }))),
    resume: (kit, worlds: NoiseOptions[]) =>
      worlds.map((world) => ({
        grid: kit.generateNoise(world),
        underfoot: kit.sampleNoise({ x: 3.7, y: -1.2 }, world),
      })),
  },
  "skies": {
    play: () => CLOUD_TYPES.map((type) => ({ ...WEATHER, type })),
    resume: (kit, skies: CloudOptions[]) => skies.map((sky) => kit.generateClouds({ ...sky, time: sky.time! + 7 })),
  },
};
