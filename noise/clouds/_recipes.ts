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
export interface FrontDeck extends Deck {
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
  /**
   * Where vigour is positive, the detail has more billows and edges are crisp; elsewhere, it has more Perlin noise and
   * they are soft. It is `base`, plus `noise`, plus `updraft` times how much thicker the body is a little lower down.
   */
  readonly vigor: { readonly base: number; readonly updraft: number; readonly noise: readonly Fractal[] };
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

/** Each octave's frequency over the last one's. It is not a whole number, so that no two line up. */
export const LACUNARITY = 2.13;

/** How much of an octave to draw. Cells two samples wide would alias and are left out, and at three they are whole. */
export function visibilityOf(frequency: number, samplesPerUnit: number): number {
  return Math.min(1, samplesPerUnit / frequency - 2);
}

const SUNLIGHT = { r: 1, g: 0.99, b: 0.97 };
const PATCHES: Fractal = { kind: "perlin", frequency: 6, octaves: 1, amplitude: 0.8, gain: 1 };

const HEAP = { edge: 8, fray: 12, core: 19, gloom: 0, shadow: 2.4, depth: 0.38, relief: 0.62, calm: 5 };
const TURRET = {
  ...HEAP,
  edge: 14,
  fray: 30,
  core: 0,
  gloom: 0,
  follow: 0.6,
  margin: 0.1,
  lobes: [{ kind: "billow", frequency: 7.5, octaves: 2, amplitude: 0.65, gain: 0.42, stretch: 1.4 }],
} as const;

const CUMULUS: Recipe = {
  cover: 0.45,
  color: SUNLIGHT,
  shadeColor: { r: 0.47, g: 0.55, b: 0.68 },
  opacity: 1,
  warp: [{ kind: "perlin", frequency: 7, octaves: 3, amplitude: 0.007, gain: 0.6 }],
  vigor: { base: -0.35, updraft: 2.2, noise: [PATCHES] },
  shape: [
    { kind: "perlin", frequency: 3.8, octaves: 2, amplitude: 0.9, gain: 0.45, stretch: 1.6 },
    { kind: "billow", frequency: 5, octaves: 2, amplitude: 0.65, gain: 0.42, stretch: 1.4 },
  ],
  detail: [
    { kind: "billow", frequency: 21, octaves: 6, amplitude: 0.145, gain: 0.52 },
    { kind: "perlin", frequency: 57, octaves: 5, amplitude: 0.08, gain: 0.58, stretch: 1.7 },
  ],
  reach: 0.08,
  bumpReach: 0.01,
  clearance: 0.5,
  back: HEAP,
  front: [{ ...TURRET, inset: 0.1 }, { ...TURRET, inset: 0.4 }],
};

const SHEET = { edge: 2, fray: 0, core: 8, gloom: 0, shadow: 1.3, depth: 0.3, relief: 0.75, calm: 1 };
const VEIL = {
  ...SHEET,
  edge: 5,
  fray: 5,
  core: 0,
  depth: 1.2,
  follow: 0.2,
  margin: 0.3,
  lobes: [{ kind: "perlin", frequency: 6, octaves: 3, amplitude: 0.55, gain: 0.45, stretch: 3.5 }],
} as const;

const STRATUS: Recipe = {
  cover: 0.99,
  color: { r: 0.96, g: 0.96, b: 0.96 },
  shadeColor: { r: 0.4, g: 0.45, b: 0.53 },
  opacity: 1,
  warp: [{ kind: "perlin", frequency: 3, octaves: 4, amplitude: 0.014, gain: 0.5 }],
  vigor: { base: 0, updraft: 0, noise: [PATCHES] },
  shape: [{ kind: "perlin", frequency: 4.5, octaves: 2, amplitude: 0.7, gain: 0.5, stretch: 2.6 }],
  detail: [{ kind: "perlin", frequency: 18, octaves: 7, amplitude: 0.14, gain: 0.55, stretch: 2.2 }],
  reach: 0.06,
  bumpReach: 0.012,
  clearance: 0.7,
  back: SHEET,
  front: [{ ...VEIL, gloom: 0.15, inset: 0.15 }, { ...VEIL, gloom: 0.7, inset: 0.35 }],
};

const CIRRUS: Recipe = {
  cover: 0.78,
  color: { r: 1, g: 1, b: 1 },
  shadeColor: { r: 0.82, g: 0.86, b: 0.94 },
  opacity: 0.95,
  warp: [{ kind: "perlin", frequency: 2.2, octaves: 5, amplitude: 0.07, gain: 0.32 }],
  vigor: { base: 0, updraft: 0, noise: [{ ...PATCHES, amplitude: 0.4 }] },
  shape: [
    { kind: "perlin", frequency: 2.5, octaves: 2, amplitude: 0.55, gain: 0.6 },
    { kind: "perlin", frequency: 8, octaves: 2, amplitude: 0.55, gain: 0.7, stretch: 3.5, heading: 0.05 },
  ],
  detail: [
    { kind: "perlin", frequency: 32, octaves: 6, amplitude: 0.27, gain: 0.7, stretch: 12, heading: 0.09 },
    { kind: "perlin", frequency: 36, octaves: 5, amplitude: 0.11, gain: 0.72, stretch: 2.5, heading: 0.2 },
  ],
  reach: 0.03,
  bumpReach: 0.005,
  clearance: 0.6,
  back: { edge: 0.9, fray: 0, core: 0.55, gloom: 0, shadow: 0.4, depth: 0.1, relief: 0.1, calm: 0 },
  front: [],
};

const ALTOCUMULUS: Recipe = {
  cover: 0.82,
  color: SUNLIGHT,
  shadeColor: { r: 0.58, g: 0.65, b: 0.78 },
  opacity: 0.98,
  warp: [{ kind: "perlin", frequency: 2.5, octaves: 5, amplitude: 0.018, gain: 0.56 }],
  vigor: { base: 0, updraft: 0, noise: [{ ...PATCHES, frequency: 3.5 }] },
  shape: [
    { kind: "perlin", frequency: 2.2, octaves: 2, amplitude: 0.7, gain: 0.45 },
    { kind: "perlin", frequency: 15, octaves: 1, amplitude: 0.5, gain: 1, stretch: 5, heading: 0.07 },
  ],
  detail: [
    { kind: "billow", frequency: 25, octaves: 6, amplitude: 0.48, gain: 0.36, stretch: 1.2, heading: 0.07 },
    { kind: "perlin", frequency: 55, octaves: 5, amplitude: 0.2, gain: 0.66 },
  ],
  reach: 0.03,
  bumpReach: 0.009,
  clearance: 0.6,
  back: { edge: 1, fray: 0, core: 2, gloom: -0.2, shadow: 0.4, depth: 0.65, relief: 0.22, calm: 0 },
  front: [],
};

const MASS = { edge: 13, fray: 10, core: 0, gloom: 0, shadow: 4.6, depth: 1.7, relief: 1.15, calm: 6, follow: 0.15 };
const BANK = { kind: "billow", octaves: 3, amplitude: 0.72, gain: 0.46, stretch: 1.5 } as const;

const STORM: Recipe = {
  cover: 1,
  color: { r: 1, g: 0.97, b: 0.92 },
  shadeColor: { r: 0.075, g: 0.1, b: 0.155 },
  opacity: 1,
  warp: [{ kind: "perlin", frequency: 4, octaves: 4, amplitude: 0.012, gain: 0.55 }],
  vigor: { base: 0, updraft: 0, noise: [{ ...PATCHES, amplitude: 1.2 }] },
  shape: [
    { kind: "perlin", frequency: 2.4, octaves: 2, amplitude: 1, gain: 0.4, stretch: 1.4 },
    { kind: "billow", frequency: 8, octaves: 1, amplitude: 0.22, gain: 1, stretch: 1.3 },
  ],
  detail: [
    { kind: "billow", frequency: 21, octaves: 6, amplitude: 0.11, gain: 0.5, stretch: 1.15 },
    { kind: "perlin", frequency: 30, octaves: 6, amplitude: 0.07, gain: 0.58, stretch: 1.5 },
  ],
  reach: 0.09,
  bumpReach: 0.016,
  clearance: 0.7,
  back: { ...MASS, edge: 6, core: 28, gloom: -0.2, shadow: 1.6, depth: 0.72, relief: 0.8, calm: 3 },
  front: [
    { ...MASS, gloom: 0, inset: -0.06, margin: 0.04, lobes: [{ ...BANK, frequency: 5 }] },
    { ...MASS, gloom: 0.45, inset: 0.06, margin: 0.08, lobes: [{ ...BANK, frequency: 4 }] },
    { ...MASS, gloom: 1.25, inset: 0.24, margin: 0.14, lobes: [{ ...BANK, frequency: 3.2 }] },
  ],
};

export const RECIPES: Readonly<Record<Exclude<CloudType, "classic">, Recipe>> = {
  cumulus: CUMULUS,
  stratus: STRATUS,
  cirrus: CIRRUS,
  altocumulus: ALTOCUMULUS,
  storm: STORM,
};
