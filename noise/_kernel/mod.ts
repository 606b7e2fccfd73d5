// Adds octaves of noise to the planes of a block. `../_fill.ts` cuts a grid into blocks and chooses the octaves.

import { OCTAVE, rowBytes, rows, sumPlane, X } from "./block";
import { setKey } from "./hash";
import { all, minus, ONE, plus, times, VECTOR } from "./lanes";
import { frequencyOf, isTiled, isWarped } from "./lattice";
import { fillBySample } from "./simplex";
import { fillByStamps } from "./stamps";
import { fillFromStrips } from "./strips";
import { Fractal, NoiseType } from "./types";

export { BLOCK_HEIGHT, BLOCK_WIDTH, placeAxis, setBlock, sumPlane } from "./block";
export { setLattice, setWarp } from "./lattice";

// The frequency up to which stamping is the faster way to simplex noise. The two ways round differently, so the
// choice must never depend on a block's size or place, and moving it would change users' worlds by a few bits.
const STAMP_LIMIT: f64 = 0.2;

function fillOctave(type: NoiseType): void {
  if (type != NoiseType.Simplex) fillFromStrips(OCTAVE, type);
  else if (isWarped() || isTiled() || frequencyOf(X) > STAMP_LIMIT) fillBySample();
  else fillByStamps();
}

/** Folds the octave about the middle of its range, so that the middle lands on `crease` and both ends on `rim`. */
function fold(crease: f32, rim: f32): void {
  const ends = f32x4.splat(crease + rim), start = f32x4.splat(crease);
  const stretch = f32x4.splat(copysign<f32>(1, rim - crease));
  for (let at = 0, end = rows * rowBytes; at < end; at += VECTOR) {
    const value = v128.load(at, OCTAVE);
    v128.store(at, plus(start, times(stretch, f32x4.abs(minus(plus(value, value), ends)))), OCTAVE);
  }
}

/** The weights of a fractal sum to 1, so the clamp only takes off what rounding added. */
function accumulate(sums: usize, weight: f32, lowest: f32, isFirst: bool): void {
  const share = f32x4.splat(weight), low = f32x4.splat(lowest), high = all(ONE), kept = i32x4.splat(isFirst ? 0 : -1);
  for (let at = 0, end = rows * rowBytes; at < end; at += VECTOR) {
    const sum = plus(v128.and(v128.load(sums + at), kept), times(v128.load(at, OCTAVE), share));
    v128.store(sums + at, f32x4.pmin(f32x4.pmax(sum, low), high));
  }
}

/** Adds one octave, on the lattice last set, to a plane. The first octave replaces what the plane held. */
export function addOctave(plane: i32, type: NoiseType, fractal: Fractal, key: i32, weight: f32, isFirst: bool): void {
  setKey(key);
  // A lone octave that needs neither folding nor a clamp goes straight to the plane.
  const staysInRange = type == NoiseType.Perlin || type == NoiseType.Cellular;
  if (staysInRange && isFirst && weight == 1 && fractal == Fractal.Fbm) {
    fillFromStrips(sumPlane(plane), type);
    return;
  }
  fillOctave(type);
  const lowest: f32 = type == NoiseType.Cellular ? 0 : -1;
  if (fractal == Fractal.Ridged) fold(1, lowest);
  if (fractal == Fractal.Billow) fold(lowest, 1);
  accumulate(sumPlane(plane), weight, lowest, isFirst);
}
