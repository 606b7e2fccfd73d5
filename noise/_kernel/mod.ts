// Adds octaves of noise to the planes of a block. `../_fill.ts` cuts a grid into blocks and chooses the octaves.

import { is3d, OCTAVE, rowBytes, rows, sumPlane, X } from "./block";
import { setKey } from "./hash";
import { all, minus, ONE, plus, times, VECTOR } from "./lanes";
import { frequencyOf, isTiled, isWarped } from "./lattice";
import { fillBySample } from "./simplex";
import { fillByStamps } from "./stamps";
import { fillFromStrips } from "./strips";
import { Fractal, NoiseType } from "./types";

export { BLOCK_HEIGHT, BLOCK_WIDTH, placeAxis, setBlock, sumPlane } from "./block";
export { setLattice, setWarp } from "./lattice";

// The frequencies up to which stamping is the faster way to simplex noise. The two ways round differently, so the
// choice must never depend on a block's size or place, and moving these would change users' worlds by a few bits.
const STAMP_LIMIT_2: f64 = 0.15;
const STAMP_LIMIT_3: f64 = 0.15;

function fillOctave(type: NoiseType): void {
  if (type != NoiseType.Simplex) fillFromStrips(type);
  else if (isWarped() || isTiled() || frequencyOf(X) > (is3d ? STAMP_LIMIT_3 : STAMP_LIMIT_2)) fillBySample();
  else fillByStamps();
}

/** Adds one octave, on the lattice last set, to a plane. The first octave replaces what the plane held. */
export function addOctave(plane: i32, type: NoiseType, fractal: Fractal, key: i32, weight: f32, isFirst: bool): void {
  setKey(key);
  fillOctave(type);

  // Billow folds the range about its middle and stretches it back, and ridged turns that upside down.
  const lowest: f32 = type == NoiseType.Cellular ? 0 : -1;
  const low = f32x4.splat(lowest), high = all(ONE), ends = plus(low, high), share = f32x4.splat(weight);
  const sums = sumPlane(plane);
  for (let at = 0, end = rows * rowBytes; at < end; at += VECTOR) {
    let value = v128.load(at, OCTAVE);
    if (fractal != Fractal.Fbm) {
      const folded = f32x4.abs(minus(plus(value, value), ends));
      value = fractal == Fractal.Billow ? plus(low, folded) : minus(high, folded);
    }
    value = times(value, share);
    if (!isFirst) value = plus(value, v128.load(sums + at));
    // The weights sum to 1, so only rounding can take a value out of range.
    v128.store(sums + at, f32x4.pmin(f32x4.pmax(value, low), high));
  }
}
