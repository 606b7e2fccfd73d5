// The octaves of a fractal: each one's random key, its weight, and how its lattice lies over the samples.

import { hashInteger, randomAt } from "../../_internal/hash.ts";
import { MAX_OCTAVES } from "../_kernel.generated.ts";
import { meanOf } from "./means.ts";
import type { Field, Fractal, Triple } from "./options.ts";

/** Keeps cell numbers, which tiled simplex noise doubles, within 32 bits. */
const MAX_PERIOD = 0x20000000;

const UNIT_CELL: Triple = [1, 1, 1];
/** Tiled 2D simplex noise repeats after one side of a triangle along x, and after two rows of them along y. */
const TRIANGLE_CELL: Triple = [Math.sqrt(2 / 3), Math.SQRT2, 1];

/** Along one axis, a position lands at `position × frequency + shift`. */
export interface LatticeAxis {
  readonly frequency: number;
  readonly shift: number;
  /** Cells after which the lattice repeats, or 0. */
  readonly period: number;
}

export interface Octave {
  readonly key: number;
  /** The weights of a fractal sum to 1. */
  readonly weight: number;
  readonly axes: readonly LatticeAxis[];
}

export interface PlannedFractal {
  readonly noise: Fractal;
  readonly octaves: readonly Octave[];
  /** The weighted means of the octaves that are left out. */
  readonly base: number;
}

export interface Plan {
  readonly main: PlannedFractal;
  /** The fractals that push samples along each axis, if there is a warp. */
  readonly warps: readonly PlannedFractal[];
}

function fitAxis(frequency: number, shift: number, tileSize: number): LatticeAxis {
  if (tileSize === 0) return { frequency, shift, period: 0 };
  const period = Math.min(Math.max(Math.round(frequency * tileSize), 1), MAX_PERIOD);
  return { frequency: period / tileSize, shift, period };
}

/**
 * `stream` tells apart the fractals of one field. The very first octave is the point sampler's noise for the seed.
 * Every other has a key and a shift of its own, so that the zeros at the lattice points do not line up.
 */
function planFractal(field: Field, noise: Fractal, stream: number): PlannedFractal {
  const { tile, dimensions } = field;
  const cell = noise.type === "simplex" && dimensions === 2 && tile[0] + tile[1] > 0 ? TRIANGLE_CELL : UNIT_CELL;
  let total = 0;
  for (let n = 0; n < noise.octaves; n++) total = total * noise.persistence + 1;

  const octaves: Octave[] = [];
  let base = 0;
  for (let n = 0, frequency = noise.frequency, weight = 1 / total; n < noise.octaves; n++) {
    if (frequency > noise.maxFrequency) {
      base += weight * meanOf(noise, dimensions);
    } else {
      const index = stream * MAX_OCTAVES + n;
      const key = index === 0 ? field.key : hashInteger(field.key, index);
      const axes: LatticeAxis[] = [];
      for (let axis = 0; axis < dimensions; axis++) {
        axes.push(fitAxis(frequency / cell[axis], index === 0 ? 0 : randomAt(key, axis), tile[axis]));
      }
      octaves.push({ key, weight, axes });
    }
    frequency *= noise.lacunarity;
    weight *= noise.persistence;
  }
  return { noise, octaves, base };
}

export function planField(field: Field): Plan {
  const warps: PlannedFractal[] = [];
  for (let axis = 0; field.warp && axis < field.dimensions; axis++) {
    warps.push(planFractal(field, field.warp.noise, axis + 1));
  }
  return { main: planFractal(field, field.noise, 0), warps };
}
