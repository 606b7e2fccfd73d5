import { generateNoise, type NoiseOptions } from "../../noise/mod.ts";
import { defineScene } from "../scene.ts";
import { type Look, LOOKS, paint } from "./noise/looks.ts";
import { drawSheet, type Panel, sampleSize } from "./noise/sheet.ts";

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

/** All that a sheet of swatches depends on. */
interface View {
  readonly width: number;
  readonly height: number;
  readonly seed: number;
  readonly zoom: number;
  readonly distance: number;
  readonly evolve: boolean;
  readonly travelled: number;
}

function generatePanels({ width, height, seed, zoom, distance, evolve, travelled }: View): Panel[] {
  // Every length is scaled, the origin too, so that a canvas of any size shows the same place.
  const scale = zoom * Math.sqrt(width * height) / 200, start = 10 ** distance * scale, moved = travelled * scale;
  const origin = evolve ? { x: start, y: start, z: moved / 2 } : { x: start + moved, y: start };
  return SWATCHES.map(({ label, look, noise: { frequency = 0.02, warp, ...rest } }) => {
    const repeats = rest.tile ? 2 : 1;
    const grid = generateNoise({
      ...rest,
      width: width / repeats,
      height: height / repeats,
      seed,
      origin,
      frequency: frequency / scale,
      warp: warp && { ...warp, amplitude: warp.amplitude * scale, frequency: (warp.frequency ?? frequency) / scale },
    });
    return { label, repeats, pixels: paint(grid, look, scale) };
  });
}

export default defineScene({
  title: "Noise",
  about: "Five kinds of noise, and what fractals, warp and tiling make of them.",
  parameters: {
    zoom: { about: "How large the features are", value: 1, min: 0.25, max: 4, live: true },
    distance: { about: "How far from the origin, as a power of ten", value: 0, min: 0, max: 11, step: 1, live: true },
    evolve: { about: "Move through 3D noise, instead of across 2D noise", value: false, live: true },
  },

  init: () => ({ travelled: 0, shown: undefined as View | undefined, panels: [] as Panel[] }),
  step: (state, { dt }) => ({ ...state, travelled: state.travelled + 12 * dt }),

  background: {
    onlyDrawn: true,
    next({ travelled, shown }, frame): View | undefined {
      const view = { ...sampleSize(SWATCHES.length, frame), ...frame.values, seed: frame.seed, travelled };
      return JSON.stringify(view) === JSON.stringify(shown) ? undefined : view;
    },
    run: generatePanels,
    take: (state, panels, shown) => ({ ...state, panels, shown }),
  },

  draw: (context, { panels }, frame) => drawSheet(context, panels, frame),
});
