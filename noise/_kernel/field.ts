// The field that is being sampled: its axes, its fractals and their octaves. `../_field/upload.ts` fills them in.
// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

import { Cellular, NoiseType, Shape } from "./types";

export const X = 0;
export const Y = 1;
export const Z = 2;

/** Fractals 0 to 2 are the warp along each axis, and this one is the noise itself. */
export const MAIN_FRACTAL = 3;
export const MAX_OCTAVES = 24;

/** A position lands at `position × frequency + shift`, and cells repeat every `period`, unless that is 0. */
@unmanaged
export class LatticeAxis {
  frequency: f64;
  shift: f64;
  period: i32;
}

@unmanaged
export class Octave {
  key: i32;
  weight: f32;
}

@unmanaged
export class Fractal {
  type: NoiseType;
  shape: Shape;
  cellular: Cellular;
  octaves: i32;
  /** What stands in for the octaves that are left out. */
  base: f32;
}

/** Room for any of the records. An octave takes four slots: its axes, then itself. */
const SLOT = 32;
const FRACTALS = memory.data(4 * SLOT, 16);
const OCTAVES = memory.data(4 * MAX_OCTAVES * 4 * SLOT, 16);
/** A copy of the octave in hand, at an address that the inner loops know. */
const CURRENT = memory.data(4 * SLOT, 16);
const ORIGINS = memory.data(3 * 8, 8);
const TILE_SIZES = memory.data(3 * 8, 8);

export let dimensions: i32 = 2;
export let is3d: bool = false;
/** The farthest that the warp moves a sample, or 0. */
export let warpAmplitude: f64 = 0;

export function setField(count: i32, amplitude: f64): void {
  dimensions = count;
  is3d = count == 3;
  warpAmplitude = amplitude;
}

/** Positions count from `origin`, and repeat every `tileSize` samples, unless that is 0. */
export function setAxis(axis: i32, origin: f64, tileSize: f64): void {
  store<f64>(ORIGINS + 8 * axis, origin);
  store<f64>(TILE_SIZES + 8 * axis, tileSize);
}

export function originOf(axis: i32): f64 {
  return load<f64>(ORIGINS + 8 * axis);
}

export function tileSizeOf(axis: i32): f64 {
  return load<f64>(TILE_SIZES + 8 * axis);
}

/** Brings a position into the first tile. */
// @inline
export function wrapPosition(position: f64, tileSize: f64): f64 {
  return tileSize == 0 ? position : position - tileSize * floor(position / tileSize);
}

export function fractalAt(index: i32): Fractal {
  return changetype<Fractal>(FRACTALS + index * SLOT);
}

export function setFractal(
  index: i32,
  type: NoiseType,
  shape: Shape,
  cellular: Cellular,
  octaves: i32,
  base: f32,
): void {
  const fractal = fractalAt(index);
  fractal.type = type;
  fractal.shape = shape;
  fractal.cellular = cellular;
  fractal.octaves = octaves;
  fractal.base = base;
}

function slotsOf(fractal: i32, n: i32): usize {
  return OCTAVES + (fractal * MAX_OCTAVES + n) * 4 * SLOT;
}

export function setOctave(fractal: i32, n: i32, key: i32, weight: f32): void {
  const octave = changetype<Octave>(slotsOf(fractal, n) + 3 * SLOT);
  octave.key = key;
  octave.weight = weight;
}

export function setLattice(fractal: i32, n: i32, axis: i32, frequency: f64, shift: f64, period: i32): void {
  const lattice = changetype<LatticeAxis>(slotsOf(fractal, n) + axis * SLOT);
  lattice.frequency = frequency;
  lattice.shift = shift;
  lattice.period = period;
}

/** Takes octave `n` of a fractal in hand. The functions below describe it. */
export function selectOctave(fractal: i32, n: i32): void {
  const slots = slotsOf(fractal, n);
  for (let at = 0; at < 4 * SLOT; at += 16) v128.store(at, v128.load(slots + at), CURRENT);
}

export function latticeOf(axis: i32): LatticeAxis {
  return changetype<LatticeAxis>(CURRENT + axis * SLOT);
}

export function octaveWeight(): f32 {
  return changetype<Octave>(CURRENT + 3 * SLOT).weight;
}

/** In every lane. */
export function octaveKey(): v128 {
  return v128.load32_splat(CURRENT + 3 * SLOT + offsetof<Octave>("key"));
}

/** In every lane. */
export function periodOf(axis: i32): v128 {
  return v128.load32_splat(CURRENT + axis * SLOT + offsetof<LatticeAxis>("period"));
}

export function isTiled(): bool {
  return (latticeOf(X).period | latticeOf(Y).period | (is3d ? latticeOf(Z).period : 0)) != 0;
}
