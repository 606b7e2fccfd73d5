// deno-fmt-ignore-file: the formatter would give each of the many arguments a line.
// Maps of a sphere: grids of longitude and latitude with a border of one texel, and one vector in each texel.

import { minus, plus, square, times, VECTOR } from "../../_kernel/lanes";
import { constant, over, ROUNDER, storeTransposed, timesPlus } from "./lanes";

/** For each four directions: the offset of the first of their nine texels, then three weights across and three down. */
const ACROSS = VECTOR, DOWN = 4 * VECTOR;
export const SPOT_VECTORS = 7;
const SPOT = SPOT_VECTORS * VECTOR;

const TURN: f32 = 6.2831853;
/** The arc tangent on [0, 1] to 1e-5 radians (Abramowitz and Stegun, 4.4.47), in turns: the odd powers' factors. */
const ARC_TANGENT = memory.data<f32>([
  0.999866 / TURN, -0.3302995 / TURN, 0.180141 / TURN, -0.085133 / TURN, 0.0208351 / TURN,
]);

/** The angle of (x, |y|) from the x axis, in turns from 0 to a half. */
// @inline
function angleOf(x: v128, y: v128, half: v128, tiny: v128): v128 {
  const across = f32x4.abs(x), up = f32x4.abs(y);
  const t = over(f32x4.pmin(across, up), plus(f32x4.pmax(across, up), tiny)), squared = square(t);
  let sum = timesPlus(v128.load32_splat(ARC_TANGENT, 16), squared, v128.load32_splat(ARC_TANGENT, 12));
  sum = timesPlus(timesPlus(sum, squared, v128.load32_splat(ARC_TANGENT, 8)), squared, v128.load32_splat(ARC_TANGENT, 4));
  const small = times(timesPlus(sum, squared, v128.load32_splat(ARC_TANGENT)), t);
  const acute = v128.bitselect(minus(square(half), small), small, f32x4.gt(up, across));
  return v128.bitselect(minus(half, acute), acute, i32x4.shr_s(x, 31));
}

/** Stores the weights of the quadratic B-spline at a position among `texels`, and returns the nearest texel. */
// @inline
function storeWeights(weights: usize, position: v128, texels: v128, one: v128, half: v128): v128 {
  const nearest = f32x4.pmin(f32x4.floor(position), minus(texels, one)), past = minus(position, nearest);
  v128.store(weights, times(square(minus(one, past)), half));
  v128.store(weights, timesPlus(past, minus(one, past), half), VECTOR);
  v128.store(weights, times(square(past), half), 2 * VECTOR);
  return nearest;
}

/** Finds where directions fall on maps of `width` by `height` texels, border aside: all of them, or those `wanted`. */
export function findSpots(spots: usize, directions: usize, bytes: usize, width: i32, height: i32, wanted: usize): void {
  const one = constant(1), half = constant(0.5), tiny = constant(1e-30), rounder = constant(ROUNDER);
  const widths = f32x4.splat(<f32> width), heights = f32x4.splat(<f32> height), stride = f32x4.splat(<f32> (width + 2));
  for (let at: usize = 0, spot = spots; at < bytes; at += VECTOR, spot += SPOT) {
    if (wanted && !v128.any_true(v128.load(wanted + at))) continue;
    const x = v128.load(directions + at), y = v128.load(directions + at + bytes);
    const z = v128.load(directions + at + 2 * bytes), east = angleOf(f32x4.neg(x), z, half, tiny);
    const u = v128.bitselect(minus(one, east), east, i32x4.shr_s(z, 31));
    const south = angleOf(y, f32x4.sqrt(timesPlus(x, x, square(z))), half, tiny);
    const column = storeWeights(spot + ACROSS, times(u, widths), widths, one, half);
    const row = storeWeights(spot + DOWN, times(plus(south, south), heights), heights, one, half);
    v128.store(spot, i32x4.shl(i32x4.sub(plus(timesPlus(row, stride, column), rounder), rounder), 4));
  }
}

// @inline
function blendThree(texels: usize, before: v128, middle: v128, after: v128): v128 {
  const sides = timesPlus(v128.load(texels), before, times(v128.load(texels, 2 * VECTOR), after));
  return timesPlus(v128.load(texels, VECTOR), middle, sides);
}

/** `lane` is the address of one direction's part of a spot. */
// @inline
function blendNine(map: usize, stride: usize, lane: usize): v128 {
  const first = map + load<u32>(lane), left = v128.load32_splat(lane, ACROSS);
  const middle = v128.load32_splat(lane, ACROSS + VECTOR), right = v128.load32_splat(lane, ACROSS + 2 * VECTOR);
  let sum = times(blendThree(first, left, middle, right), v128.load32_splat(lane, DOWN));
  sum = timesPlus(blendThree(first + stride, left, middle, right), v128.load32_splat(lane, DOWN + VECTOR), sum);
  return timesPlus(blendThree(first + 2 * stride, left, middle, right), v128.load32_splat(lane, DOWN + 2 * VECTOR), sum);
}

/** Writes a map's four channels at the spots as four rows of `bytes`: everywhere, or where they are `wanted`. */
export function readSpots(channels: usize, bytes: usize, map: usize, width: i32, spots: usize, wanted: usize): void {
  const stride = <usize> (width + 2) * VECTOR;
  for (let at: usize = 0, spot = spots; at < bytes; at += VECTOR, spot += SPOT) {
    if (wanted && !v128.any_true(v128.load(wanted + at))) continue;
    const a = blendNine(map, stride, spot), b = blendNine(map, stride, spot + 4);
    storeTransposed(channels + at, bytes, a, b, blendNine(map, stride, spot + 8), blendNine(map, stride, spot + 12));
  }
}

/** Turns four rows of `bytes` into one row of a map's texels. */
export function writeTexels(texels: usize, channels: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const from = channels + at, a = v128.load(from), b = v128.load(from + bytes);
    storeTransposed(texels + 4 * at, VECTOR, a, b, v128.load(from + 2 * bytes), v128.load(from + 3 * bytes));
  }
}

/** Turns one row of a map's texels into four rows of `bytes`. */
export function readTexels(channels: usize, texels: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const from = texels + 4 * at, a = v128.load(from), b = v128.load(from, VECTOR);
    storeTransposed(channels + at, bytes, a, b, v128.load(from, 2 * VECTOR), v128.load(from, 3 * VECTOR));
  }
}
