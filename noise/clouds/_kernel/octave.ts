// One octave of noise on a slanted lattice that repeats with the texture; `_octaves.ts` chooses the lattice.
//
// A position within a cell is two 16-bit numbers in one lane, so that one instruction gives a dot product with a
// gradient, or a squared distance to a billow's centre.

import { add, constant, lerp, mul, mulAdd, ROUNDER, sub, VECTOR } from "./lanes";

/** The side of a cell, in those 16-bit units. */
const CELL: f32 = 15000;
/** How far a billow's centre strays from its lattice point, in cells. */
const JITTER: f32 = 4096 / CELL;
/** No billow beyond a cell's four corners comes nearer than this squared distance, so flooring there leaves no jump. */
const FLOOR: f32 = (1 - JITTER) * (1 - JITTER);
/** The mean of the squared distance, which is taken off to centre the billows on zero. */
const MEAN: f32 = 0.3;

function pair(x: v128, y: v128, rounder: v128): v128 {
  return v128.shuffle<u16>(add(x, rounder), add(y, rounder), 0, 8, 2, 10, 4, 12, 6, 14);
}

/** Brings an index under twice the period back under the period. */
function wrap(index: v128, period: v128): v128 {
  return i32x4.min_u(index, i32x4.sub(index, period));
}

function hash(index: v128, key: v128, first: v128, second: v128): v128 {
  const bits = i32x4.mul(v128.xor(index, key), first);
  return i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), second);
}

/** The squared distance to a corner's billow, plus a random amount that makes some billows smaller than others. */
function billow(bits: v128, offset: v128): v128 {
  const fromCenter = i16x8.sub(offset, i16x8.shr_s(bits, 3));
  return i32x4.add(i32x4.dot_i16x8_s(fromCenter, fromCenter), i32x4.shr_u(i32x4.shl(bits, 8), 6));
}

function ramp(bits: v128, offset: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.dot_i16x8_s(bits, offset));
}

function ease(t: v128, three: v128): v128 {
  return mul(mul(t, t), sub(three, add(t, t)));
}

/**
 * Adds an octave at the points (us, vs) to `sums`: round billows (inverted cellular noise), or Perlin noise with every
 * gradient turned by the angle of (cos, sin). A point lies at (xu·u + xv·v + x0, yu·u + yv·v + y0) on the lattice, and
 * the lattice point (i, j) has the index (i·stepX + j·stepY) mod period.
 */
export function addOctave(
  sums: usize,
  us: usize,
  vs: usize,
  bytes: usize,
  isBillow: bool,
  amplitude: f32,
  key: i32,
  xu: f32,
  xv: f32,
  x0: f32,
  yu: f32,
  yv: f32,
  y0: f32,
  stepX: i32,
  stepY: i32,
  period: i32,
  cos: f32,
  sin: f32,
): void {
  const xus = f32x4.splat(xu), xvs = f32x4.splat(xv), x0s = f32x4.splat(x0);
  const yus = f32x4.splat(yu), yvs = f32x4.splat(yv), y0s = f32x4.splat(y0);
  const perX = f32x4.splat(<f32> stepX), perY = f32x4.splat(<f32> stepY), perLap = f32x4.splat(<f32> period);
  const inverse = f32x4.splat(1 / <f32> period), periods = i32x4.splat(period), keys = i32x4.splat(key);
  const nextX = i32x4.splat((stepX % period + period) % period),
    nextY = i32x4.splat((stepY % period + period) % period);
  const first = constant(reinterpret<f32>(0x2c1b3c6d)), second = constant(reinterpret<f32>(0x297a2d39));
  const rounder = constant(ROUNDER), margin = constant(0.125), three = constant(3), cell = constant(CELL);
  const floor = constant(reinterpret<f32>(<i32> (FLOOR * CELL * CELL))), mean = constant(MEAN * CELL * CELL);
  const gain = f32x4.splat(amplitude * (isBillow ? 4 / (CELL * CELL) : 2 / (CELL * 32768)));
  const cosine = isBillow ? cell : f32x4.splat(cos * CELL), sine = f32x4.splat(isBillow ? 0 : sin * CELL);
  const sideX = pair(cosine, sine, rounder), sideY = pair(f32x4.neg(sine), cosine, rounder);

  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const u = v128.load(us + at), v = v128.load(vs + at);
    const x = mulAdd(xus, u, mulAdd(xvs, v, x0s)), y = mulAdd(yus, u, mulAdd(yvs, v, y0s));
    const i = f32x4.floor(x), j = f32x4.floor(y), inX = sub(x, i), inY = sub(y, j);

    // The margin keeps a rounding error from taking off one lap too many; `wrap` takes off the one that may be left.
    const unwrapped = mulAdd(i, perX, mul(j, perY));
    const laps = f32x4.floor(sub(mul(unwrapped, inverse), margin));
    const index00 = wrap(i32x4.sub(add(sub(unwrapped, mul(laps, perLap)), rounder), rounder), periods);
    const index10 = wrap(i32x4.add(index00, nextX), periods);
    const bits00 = hash(index00, keys, first, second);
    const bits10 = hash(index10, keys, first, second);
    const bits01 = hash(wrap(i32x4.add(index00, nextY), periods), keys, first, second);
    const bits11 = hash(wrap(i32x4.add(index10, nextY), periods), keys, first, second);

    let value: v128;
    if (isBillow) {
      const from00 = pair(mul(inX, cell), mul(inY, cell), rounder), from10 = i16x8.sub(from00, sideX);
      const below = i32x4.min_s(billow(bits00, from00), billow(bits10, from10));
      const above = i32x4.min_s(billow(bits01, i16x8.sub(from00, sideY)), billow(bits11, i16x8.sub(from10, sideY)));
      value = sub(mean, f32x4.convert_i32x4_s(i32x4.min_s(i32x4.min_s(below, above), floor)));
    } else {
      // Turning the offsets has the same effect as turning the gradients the other way.
      const from00 = pair(sub(mul(inX, cosine), mul(inY, sine)), mulAdd(inX, sine, mul(inY, cosine)), rounder);
      const from10 = i16x8.sub(from00, sideX), across = ease(inX, three);
      const below = lerp(ramp(bits00, from00), ramp(bits10, from10), across);
      const above = lerp(ramp(bits01, i16x8.sub(from00, sideY)), ramp(bits11, i16x8.sub(from10, sideY)), across);
      value = lerp(below, above, ease(inY, three));
    }
    v128.store(sums + at, mulAdd(value, gain, v128.load(sums + at)));
  }
}
