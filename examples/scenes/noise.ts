import { generateNoise, type NoiseOptions } from "../../noise/mod.ts";
import { defineScene } from "../scene.ts";
import { type Look, LOOKS } from "./noise/looks.ts";
import { drawSheet, sampleSize } from "./noise/sheet.ts";

interface Swatch {
  readonly label: string;
  readonly look: Look;
  /** Frequencies and distances here are for a swatch 200 samples wide. */
  readonly noise: Partial<NoiseOptions>;
}

const SWATCHES: readonly Swatch[] = [
  { label: "simplex", look: LOOKS.ink, noise: { type: "simplex", frequency: 0.02 } },
  { label: "perlin", look: LOOKS.ink, noise: { type: "perlin", frequency: 0.03 } },
  { label: "value", look: LOOKS.ink, noise: { type: "value", frequency: 0.04 } },
  { label: "white", look: LOOKS.ink, noise: { type: "white", frequency: 0.08 } },
  { label: "cellular", look: LOOKS.cells, noise: { type: "cellular", frequency: 0.03 } },
  { label: "fbm", look: LOOKS.islands, noise: { frequency: 0.008, octaves: 6 } },
  {
    label: "ridged",
    look: LOOKS.mountains,
    noise: { type: "perlin", frequency: 0.011, octaves: 6, fractal: "ridged" },
  },
  { label: "billow", look: LOOKS.smoke, noise: { type: "perlin", frequency: 0.013, octaves: 5, fractal: "billow" } },
  {
    label: "warp",
    look: LOOKS.agate,
    noise: { frequency: 0.005, octaves: 2, warp: { amplitude: 45, frequency: 0.006, octaves: 4 } },
  },
  {
    label: "ridged + warp",
    look: LOOKS.lava,
    noise: { frequency: 0.009, octaves: 4, fractal: "ridged", warp: { amplitude: 14, octaves: 3 } },
  },
  {
    label: "cellular + warp",
    look: LOOKS.water,
    noise: { type: "cellular", frequency: 0.028, warp: { amplitude: 7, frequency: 0.015 } },
  },
  { label: "tile, 2 x 2", look: LOOKS.moss, noise: { type: "cellular", frequency: 0.04, octaves: 3, tile: true } },
];

export default defineScene({
  title: "Noise",
  about: "Five kinds of noise, and what fractals, warp and tiling make of them.",
  parameters: {
    zoom: { about: "How large the features are.", value: 1, min: 0.25, max: 4 },
    distance: { about: "How far from the origin, as a power of ten.", value: 0, min: 0, max: 11, step: 1 },
    evolve: { about: "Move through 3D noise, instead of across 2D noise.", value: false },
  },

  init: () => ({ travelled: 0 }),
  step: ({ travelled }, { dt }) => ({ travelled: travelled + 12 * dt }),

  draw(context, { travelled }, frame) {
    const { zoom, distance, evolve } = frame.values;
    const size = sampleSize(SWATCHES.length, frame);
    const scale = zoom * Math.sqrt(size.width * size.height) / 200;
    const start = 10 ** distance, moved = travelled * scale;
    const origin = evolve ? { x: start, y: start, z: moved / 2 } : { x: start + moved, y: start };

    const panels = SWATCHES.map(({ label, look, noise: { frequency = 0.02, warp, ...rest } }) => {
      const repeats = rest.tile ? 2 : 1;
      const grid = generateNoise({
        ...rest,
        width: size.width / repeats,
        height: size.height / repeats,
        seed: frame.seed,
        origin,
        frequency: frequency / scale,
        warp: warp && { ...warp, amplitude: warp.amplitude * scale, frequency: (warp.frequency ?? frequency) / scale },
      });
      return { label, look, grid, repeats, scale };
    });
    drawSheet(context, panels, frame);
  },
});
