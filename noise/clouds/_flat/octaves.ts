// Fits a fractal's octaves to the texture, and sums them.
//
// An octave's lattice is a matrix of whole numbers applied to (u, v), so it repeats with the texture at any angle and
// for any shape. Each octave has an angle of its own, which hides the grid that a stack of upright lattices shows.

import { randomAt } from "../../../_internal/hash.ts";
import { cosTurns, sinTurns } from "../../../_internal/portable_math.ts";
import { type Fractal, LACUNARITY, visibilityOf } from "../_recipes.ts";
import type { Scratch } from "./scratch.ts";
import type { Size } from "../_settings.ts";

/** The piece of sky that a texture shows. */
export interface Patch {
  /** In the units of the recipes. */
  readonly size: Size;
  /** Seconds for which the shapes have been changing. */
  readonly age: number;
}

/** The matrix [xu xv; yu yv], which takes (u, v) to cells. */
type Lattice = readonly [xu: number, xv: number, yu: number, yv: number];

export interface Octave {
  readonly isBillow: boolean;
  readonly amplitude: number;
  readonly key: number;
  readonly lattice: Lattice;
  /** How far the octave has slid, in textures. */
  readonly shiftU: number;
  readonly shiftV: number;
  /** The cosine and sine of the angle through which the gradients have turned. */
  readonly cos: number;
  readonly sin: number;
}

/** Cells slid, and turns of the gradients, in a second, over the root of the frequency: small shapes change sooner. */
const SLIDE = 0.012, SPIN = 0.0025;
/** The kernel counts lattice points in floats, and is exact up to this. */
const MOST_POINTS = 3e6;
/** The most that an octave of amplitude 1 adds. */
const BILLOW_PEAK = 1.21, PERLIN_PEAK = 2.01;
/** Headroom that rules no point out. */
const UNLIMITED = 1e9;

function areCoprime(a: number, b: number): boolean {
  while (b !== 0) [a, b] = [b, a % b];
  return Math.abs(a) === 1;
}

/** The pair of whole numbers nearest to (x, y) that passes a test. Both tests below pass one within two steps. */
function nearestPair(x: number, y: number, passes: (x: number, y: number) => boolean): [number, number] {
  let best: [number, number] = [0, 0], least = Infinity;
  for (let j = Math.round(y) - 2; j <= Math.round(y) + 2; j++) {
    for (let i = Math.round(x) - 2; i <= Math.round(x) + 2; i++) {
      const distance = (i - x) * (i - x) + (j - y) * (j - y);
      if (distance < least && passes(i, j)) [best, least] = [[i, j], distance];
    }
  }
  return best;
}

/** Rounds a lattice of `frequency` cells to the unit, stretched as the fractal asks and then turned by `turns`. */
function fitLattice({ stretch = 1, heading = 0 }: Fractal, frequency: number, turns: number, size: Size): Lattice {
  const alongU = cosTurns(heading) / stretch, alongV = -sinTurns(heading) / stretch;
  const acrossU = sinTurns(heading), acrossV = cosTurns(heading);
  const cos = frequency * cosTurns(turns), sin = frequency * sinTurns(turns);
  const { width, height } = size;
  // With xv and yv coprime, no two lattice points of a texture have the same u, so u serves as their index.
  const [xv, yv] = nearestPair(
    (cos * alongV + sin * acrossV) * height,
    (cos * acrossV - sin * alongV) * height,
    areCoprime,
  );
  const spansPlane = (xu: number, yu: number): boolean => xu * yv !== yu * xv;
  const [xu, yu] = nearestPair(
    (cos * alongU + sin * acrossU) * width,
    (cos * acrossU - sin * alongU) * width,
    spansPlane,
  );
  return [xu, xv, yu, yv];
}

function isCountable([xu, xv, yu, yv]: Lattice): boolean {
  return Math.abs(xu * yv) + Math.abs(yu * xv) + Math.abs(xv * yv) / 2 <= MOST_POINTS;
}

/** The part of `value` that is left over from the nearest whole number. */
function remainder(value: number): number {
  return value - Math.round(value);
}

/** Lays out the octaves of `fractals` that can be seen with `resolution` samples to the unit. */
export function planOctaves(fractals: readonly Fractal[], key: number, patch: Patch, resolution: number): Octave[] {
  const octaves: Octave[] = [];
  let drawn = 0;
  const random = (): number => randomAt(key, drawn++);
  for (const fractal of fractals) {
    let { frequency, amplitude } = fractal;
    for (let n = 0; n < fractal.octaves; n++, frequency *= LACUNARITY, amplitude *= fractal.gain) {
      // Every octave draws its numbers, seen or not, so that the others keep theirs at any resolution.
      const turns = random(), course = random(), u = random(), v = random(), bits = random();
      const visibility = visibilityOf(frequency, resolution);
      if (visibility <= 0) continue;
      const lattice = fitLattice(fractal, frequency, turns, patch.size);
      if (!isCountable(lattice)) continue;
      const slid = SLIDE * patch.age / Math.sqrt(frequency), spun = SPIN * patch.age * Math.sqrt(frequency);
      octaves.push({
        isBillow: fractal.kind === "billow",
        amplitude: amplitude * visibility,
        key: bits * 0x100000000 | 0,
        lattice,
        shiftU: remainder(u + slid * cosTurns(course) / patch.size.width),
        shiftV: remainder(v + slid * sinTurns(course) / patch.size.height),
        cos: cosTurns(spun),
        sin: sinTurns(spun),
      });
    }
  }
  // The strongest go first, since they rule out the most clear sky.
  return octaves.sort((a, b) => b.amplitude - a.amplitude);
}

/**
 * Adds `octaves` to the sums in a list of points: four rows of `bytes`, which hold u, v, the sum and the vigour. With
 * `cloudOnly`, a sum is left unfinished once it is sure to end below zero.
 */
export function addOctaves(
  scratch: Scratch,
  octaves: readonly Octave[],
  points: number,
  bytes: number,
  cloudOnly = false,
): void {
  let billowRoom = cloudOnly ? 0 : UNLIMITED, perlinRoom = billowRoom;
  for (const { isBillow, amplitude } of octaves) {
    if (isBillow) billowRoom += BILLOW_PEAK * amplitude;
    else perlinRoom += PERLIN_PEAK * amplitude;
  }
  for (const { isBillow, amplitude, key, lattice, shiftU, shiftV, cos, sin } of octaves) {
    const [xu, xv, yu, yv] = lattice;
    // deno-fmt-ignore
    scratch.kernel.addOctave(
      points, bytes, isBillow, amplitude, key, billowRoom + perlinRoom, billowRoom - perlinRoom,
      xu, xv, xu * shiftU + xv * shiftV, yu, yv, yu * shiftU + yv * shiftV, cos, sin,
    );
    if (isBillow) billowRoom -= BILLOW_PEAK * amplitude;
    else perlinRoom -= PERLIN_PEAK * amplitude;
  }
}
