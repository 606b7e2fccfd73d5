// deno-fmt-ignore-file: the formatter would give each of the many arguments a line.
// Directions on a sphere, and the sun's light on them. A list of directions is three rows of `bytes`: x, y and z.

import { minus, plus, square, times, VECTOR } from "../../_kernel/lanes";
import { constant, over, timesPlus } from "./lanes";

/** How far below the horizon the sun still lights a cloud, and how far it must rise for full day, as sines. */
const TWILIGHT: f32 = 0.14, MORNING: f32 = 0.6;
/** Below any sum of octaves. */
const RULED_OUT: f32 = -1e9;

// @inline
function storeUnit(directions: usize, bytes: usize, x: v128, y: v128, z: v128, one: v128): void {
  const scale = over(one, f32x4.sqrt(timesPlus(x, x, timesPlus(y, y, square(z)))));
  v128.store(directions, times(x, scale));
  v128.store(directions + bytes, times(y, scale));
  v128.store(directions + 2 * bytes, times(z, scale));
}

/** Sets each direction to a × u + b × v + w at length 1, where `columns` is a row of a and a row of b. */
export function aimRow(
  directions: usize, bytes: usize, columns: usize, ux: f32, uy: f32, uz: f32, vx: f32, vy: f32, vz: f32,
  wx: f32, wy: f32, wz: f32,
): void {
  const one = constant(1);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const a = v128.load(columns + at), b = v128.load(columns + at + bytes);
    const x = timesPlus(a, f32x4.splat(ux), timesPlus(b, f32x4.splat(vx), f32x4.splat(wx)));
    const y = timesPlus(a, f32x4.splat(uy), timesPlus(b, f32x4.splat(vy), f32x4.splat(wy)));
    const z = timesPlus(a, f32x4.splat(uz), timesPlus(b, f32x4.splat(vz), f32x4.splat(wz)));
    storeUnit(directions + at, bytes, x, y, z, one);
  }
}

/** Fills `heights` with the sine of the sun's height over each direction. */
export function measureSun(heights: usize, directions: usize, bytes: usize, sunX: f32, sunY: f32, sunZ: f32): void {
  const xs = f32x4.splat(sunX), ys = f32x4.splat(sunY), zs = f32x4.splat(sunZ);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const across = timesPlus(v128.load(directions + at), xs, times(v128.load(directions + at + bytes), ys));
    v128.store(heights + at, timesPlus(v128.load(directions + at + 2 * bytes), zs, across));
  }
}

/** Moves directions over the sphere toward the sun: by `angle` where it is on the horizon, and less where it is high. */
export function stepTowardSun(
  moved: usize, directions: usize, heights: usize, bytes: usize, sunX: f32, sunY: f32, sunZ: f32, angle: f32,
): void {
  const one = constant(1), angles = f32x4.splat(angle);
  const xs = f32x4.splat(sunX * angle), ys = f32x4.splat(sunY * angle), zs = f32x4.splat(sunZ * angle);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const kept = minus(one, times(angles, v128.load(heights + at))), from = directions + at;
    const x = timesPlus(v128.load(from), kept, xs), y = timesPlus(v128.load(from + bytes), kept, ys);
    storeUnit(moved + at, bytes, x, y, timesPlus(v128.load(from + 2 * bytes), kept, zs), one);
  }
}

/**
 * Turns three rows of offsets into positions, by adding the directions times `radius`. Given a row that says which
 * points are `wanted`, it rules out the sums of the others, which are the fourth row.
 */
export function placeOnSphere(points: usize, directions: usize, bytes: usize, radius: f32, wanted: usize): void {
  const radii = f32x4.splat(radius), ruledOut = constant(RULED_OUT);
  for (let at: usize = 0; at < 3 * bytes; at += VECTOR) {
    v128.store(points + at, timesPlus(v128.load(directions + at), radii, v128.load(points + at)));
  }
  for (let at: usize = 0; wanted && at < bytes; at += VECTOR) {
    if (!v128.any_true(v128.load(wanted + at))) v128.store(points + 3 * bytes + at, ruledOut);
  }
}

/**
 * Adds one step of a march toward the sun to the four rows of `shadows`: how far each deck `there` stands above a share
 * of itself `here`. The share is `clearance`, and more under a high sun, whose shadows fall behind what casts them.
 */
export function addShadowStep(
  shadows: usize, there: usize, here: usize, heights: usize, bytes: usize, clearance: f32, noonClearance: f32,
  weight: f32,
): void {
  const zero = constant(0), least = f32x4.splat(clearance), gain = f32x4.splat(noonClearance - clearance);
  for (let column: usize = 0; column < bytes; column += VECTOR) {
    const height = f32x4.pmax(v128.load(heights + column), zero);
    const own = timesPlus(times(square(height), height), gain, least);
    for (let at = column; at < 4 * bytes; at += bytes) {
      const excess = minus(v128.load(there + at), times(own, f32x4.pmax(v128.load(here + at), zero)));
      v128.store(shadows + at, timesPlus(f32x4.pmax(excess, zero), f32x4.splat(weight), v128.load(shadows + at)));
    }
  }
}

/** Keeps the `sums` that are above zero as `densities`, and as `sunlit` those of them that any sun reaches. */
export function keepSunlit(densities: usize, sunlit: usize, sums: usize, heights: usize, bytes: usize): void {
  const zero = constant(0), dusk = constant(-TWILIGHT);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const density = f32x4.pmax(zero, v128.load(sums + at));
    v128.store(densities + at, density);
    v128.store(sunlit + at, v128.and(density, f32x4.gt(v128.load(heights + at), dusk)));
  }
}

/** Sets `slopes` to `gain` times how much denser the cloud is at the `sums` toward the sun. */
export function measureSlopes(slopes: usize, sums: usize, densities: usize, bytes: usize, gain: f32): void {
  const zero = constant(0), gains = f32x4.splat(gain);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    v128.store(slopes + at, times(minus(f32x4.pmax(zero, v128.load(sums + at)), v128.load(densities + at)), gains));
  }
}

/** Dims `lights` smoothly through the twilight, to nothing on the night side. */
export function dimAtNight(lights: usize, heights: usize, bytes: usize): void {
  const zero = constant(0), one = constant(1), three = constant(3);
  const dusk = constant(TWILIGHT), rate = constant(1 / (TWILIGHT + MORNING));
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const day = f32x4.pmin(f32x4.pmax(times(plus(v128.load(heights + at), dusk), rate), zero), one);
    v128.store(lights + at, times(v128.load(lights + at), times(square(day), minus(three, plus(day, day)))));
  }
}
