// What makes each lit type of cloud look as it does. Lengths are in units of sky: at the default scale, a square
// texture is one unit wide. Users' skies are made from these numbers, so they never change once released.

import type { Rgb } from "../../_internal/types.ts";
import type { CloudType } from "./types.ts";

/** A run of octaves, each about twice as fine as the last. */
export interface Fractal {
  /** Round bumps with creases between them, or smooth Perlin noise. */
  readonly kind: "billow" | "perlin";
  /** Cells to the unit in the first octave, across the stretch. */
  readonly frequency: number;
  readonly octaves: number;
  readonly amplitude: number;
  /** Each octave's amplitude over the last one's. */
  readonly gain: number;
  /** How many times longer than wide the cells are. */
  readonly stretch?: number;
  /** The direction of the stretch, in turns anticlockwise from the right. */
  readonly heading?: number;
}

/** How one deck turns its density into opacity and light. Light falls off with an optical depth. */
interface Deck {
  /** How fast opacity rises with density. */
  readonly edge: number;
  /** How much shadow softens the edge. */
  readonly fray: number;
  /** How fast opacity rises with the square of density, which keeps the middle solid however soft the edge. */
  readonly core: number;
  /** The optical depth of whatever lies between the deck and the sun. */
  readonly gloom: number;
  /** The optical depth for each unit of shadow, of density and of slope toward the sun. */
  readonly shadow: number;
  readonly depth: number;
  readonly relief: number;
  /** How much shadow flattens the relief. */
  readonly calm: number;
}

/** A deck whose body is `lobes + follow × back − inset`, but no more than `back − margin`. */
interface FrontDeck extends Deck {
  readonly lobes: readonly Fractal[];
  readonly follow: number;
  readonly inset: number;
  readonly margin: number;
}

export interface Recipe {
  readonly cover: number;
  readonly color: Rgb;
  readonly shadeColor: Rgb;
  /** The alpha of the thickest cloud. */
  readonly opacity: number;
  /** How far each point is moved before the other fractals are read. */
  readonly warp: readonly Fractal[];
  /** The body of the back deck. */
  readonly shape: readonly Fractal[];
  /** What is added to every deck, pixel by pixel. */
  readonly detail: readonly Fractal[];
  /** How far a body casts its shadow, and how far the detail does. */
  readonly reach: number;
  readonly bumpReach: number;
  /** The share of its own density that lifts a point out of shadow. */
  readonly clearance: number;
  readonly back: Deck;
  /** Up to three, from back to front. */
  readonly front: readonly FrontDeck[];
}

const SUNLIGHT = { r: 1, g: 0.99, b: 0.97 };

const HEAP = { edge: 13, fray: 16, core: 6, gloom: 0.03, shadow: 2.2, depth: 0.42, relief: 0.8, calm: 5 };
const LOBE = { ...HEAP, fray: 30, core: 0, gloom: 0, follow: 0.6, margin: 0.08 };

const CUMULUS: Recipe = {
  cover: 0.42,
  color: SUNLIGHT,
  shadeColor: { r: 0.5, g: 0.57, b: 0.7 },
  opacity: 1,
  warp: [{ kind: "perlin", frequency: 7, octaves: 3, amplitude: 0.008, gain: 0.5 }],
  shape: [
    { kind: "perlin", frequency: 3.6, octaves: 2, amplitude: 0.9, gain: 0.5, stretch: 1.4 },
    { kind: "billow", frequency: 5, octaves: 2, amplitude: 0.65, gain: 0.48, stretch: 1.2 },
  ],
  detail: [
    { kind: "billow", frequency: 21, octaves: 6, amplitude: 0.16, gain: 0.52 },
    { kind: "perlin", frequency: 70, octaves: 1, amplitude: 0.045, gain: 0.7 },
  ],
  reach: 0.07,
  bumpReach: 0.01,
  clearance: 0.45,
  back: HEAP,
  front: [
    {
      ...LOBE,
      inset: 0.15,
      lobes: [{ kind: "billow", frequency: 8, octaves: 2, amplitude: 0.6, gain: 0.4, stretch: 1.3 }],
    },
    {
      ...LOBE,
      inset: 0.45,
      lobes: [{ kind: "billow", frequency: 8, octaves: 2, amplitude: 0.6, gain: 0.4, stretch: 1.3 }],
    },
  ],
};

const SHEET = { edge: 1.5, fray: 0, core: 3, gloom: 0, shadow: 0.6, depth: 0.35, relief: 0.4, calm: 1 };

const STRATUS: Recipe = {
  cover: 0.99,
  color: { r: 0.96, g: 0.96, b: 0.96 },
  shadeColor: { r: 0.5, g: 0.54, b: 0.61 },
  opacity: 0.98,
  warp: [{ kind: "perlin", frequency: 3, octaves: 4, amplitude: 0.018, gain: 0.48 }],
  shape: [{ kind: "perlin", frequency: 4, octaves: 2, amplitude: 0.8, gain: 0.5, stretch: 2.5 }],
  detail: [{ kind: "perlin", frequency: 16, octaves: 6, amplitude: 0.17, gain: 0.55, stretch: 2.5 }],
  reach: 0.06,
  bumpReach: 0.012,
  clearance: 0.7,
  back: SHEET,
  front: [
    {
      ...SHEET,
      edge: 3,
      core: 0,
      gloom: 0.6,
      follow: 0.3,
      inset: 0.25,
      margin: 0.3,
      lobes: [{ kind: "perlin", frequency: 6, octaves: 2, amplitude: 0.6, gain: 0.45, stretch: 4 }],
    },
  ],
};

const CIRRUS: Recipe = {
  cover: 0.75,
  color: { r: 1, g: 1, b: 1 },
  shadeColor: { r: 0.82, g: 0.86, b: 0.94 },
  opacity: 0.9,
  warp: [{ kind: "perlin", frequency: 2.2, octaves: 5, amplitude: 0.075, gain: 0.33 }],
  shape: [
    { kind: "perlin", frequency: 2.5, octaves: 2, amplitude: 0.6, gain: 0.6 },
    { kind: "perlin", frequency: 7, octaves: 2, amplitude: 0.55, gain: 0.6, stretch: 3.5, heading: 0.06 },
  ],
  detail: [
    { kind: "perlin", frequency: 28, octaves: 5, amplitude: 0.22, gain: 0.68, stretch: 9, heading: 0.09 },
    { kind: "perlin", frequency: 30, octaves: 4, amplitude: 0.08, gain: 0.7, stretch: 2, heading: 0.2 },
  ],
  reach: 0.03,
  bumpReach: 0.005,
  clearance: 0.6,
  back: { edge: 0.8, fray: 0, core: 0.3, gloom: 0, shadow: 0.4, depth: 0.1, relief: 0.1, calm: 0 },
  front: [],
};

const ALTOCUMULUS: Recipe = {
  cover: 0.72,
  color: SUNLIGHT,
  shadeColor: { r: 0.6, g: 0.67, b: 0.8 },
  opacity: 0.97,
  warp: [{ kind: "perlin", frequency: 3, octaves: 5, amplitude: 0.025, gain: 0.52 }],
  shape: [
    { kind: "perlin", frequency: 2.2, octaves: 2, amplitude: 0.65, gain: 0.45 },
    { kind: "perlin", frequency: 13, octaves: 1, amplitude: 0.4, gain: 1, stretch: 5, heading: 0.07 },
  ],
  detail: [
    { kind: "billow", frequency: 24, octaves: 5, amplitude: 0.55, gain: 0.4, stretch: 1.25, heading: 0.07 },
    { kind: "perlin", frequency: 60, octaves: 4, amplitude: 0.17, gain: 0.65 },
  ],
  reach: 0.03,
  bumpReach: 0.009,
  clearance: 0.6,
  back: { edge: 2, fray: 0, core: 2.5, gloom: 0.05, shadow: 0.5, depth: 0.4, relief: 0.4, calm: 0 },
  front: [],
};

const MASS = { edge: 10, fray: 6, core: 0, gloom: 0, shadow: 2, depth: 1.3, relief: 0.9, calm: 2 };
const BANK = { kind: "billow", octaves: 3, amplitude: 0.75, gain: 0.42, stretch: 1.6 } as const;

const STORM: Recipe = {
  cover: 0.995,
  color: { r: 0.98, g: 0.96, b: 0.92 },
  shadeColor: { r: 0.1, g: 0.125, b: 0.18 },
  opacity: 1,
  warp: [{ kind: "perlin", frequency: 4, octaves: 4, amplitude: 0.014, gain: 0.5 }],
  shape: [
    { kind: "perlin", frequency: 2.6, octaves: 2, amplitude: 0.8, gain: 0.5, stretch: 1.4 },
    { kind: "billow", frequency: 8, octaves: 1, amplitude: 0.25, gain: 1, stretch: 1.3 },
  ],
  detail: [
    { kind: "billow", frequency: 18, octaves: 6, amplitude: 0.14, gain: 0.5, stretch: 1.2 },
    { kind: "perlin", frequency: 50, octaves: 2, amplitude: 0.04, gain: 0.6 },
  ],
  reach: 0.08,
  bumpReach: 0.012,
  clearance: 0.5,
  back: { ...MASS, core: 25, shadow: 1, depth: 0.9 },
  front: [
    { ...MASS, gloom: 0.4, follow: 0.4, inset: 0.15, margin: 0.25, lobes: [{ ...BANK, frequency: 5 }] },
    { ...MASS, gloom: 0.9, follow: 0.4, inset: 0.3, margin: 0.35, lobes: [{ ...BANK, frequency: 4 }] },
    { ...MASS, gloom: 1.6, follow: 0.4, inset: 0.55, margin: 0.45, lobes: [{ ...BANK, frequency: 3.3 }] },
  ],
};

export const RECIPES: Readonly<Record<Exclude<CloudType, "classic">, Recipe>> = {
  cumulus: CUMULUS,
  stratus: STRATUS,
  cirrus: CIRRUS,
  altocumulus: ALTOCUMULUS,
  storm: STORM,
};
