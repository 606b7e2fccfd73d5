// deno-fmt-ignore-file: the formatter would give each of the many arguments a line.
// From density to pixels. `_recipes.ts` says what each coefficient does to the picture.

import { lerp, minus, plus, square, times, VECTOR } from "../../_kernel/lanes";
import { constant, over, ROUNDER, timesPlus } from "./lanes";

/** Copies `width` sums to `densities`, twice over, with zero in place of each that is negative. */
export function keepDensities(densities: usize, sums: usize, bytes: usize, width: usize): void {
  const zero = constant(0);
  for (let at: usize = 0; at < bytes; at += VECTOR) v128.store(densities + at, f32x4.pmax(zero, v128.load(sums + at)));
  memory.copy(densities + 4 * width, densities, 4 * width);
}

/** Adds a row that lies between the pixels of two others, less the row `base`, to `sums`. */
export function addTap(
  sums: usize, bytes: usize, base: usize, upper: usize, lower: usize, shareX: f32, shareY: f32,
): void {
  const across = f32x4.splat(shareX), down = f32x4.splat(shareY);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const top = lerp(v128.load(upper + at), v128.load(upper + at, 4), across);
    const bottom = lerp(v128.load(lower + at), v128.load(lower + at, 4), across);
    v128.store(sums + at, plus(v128.load(sums + at), minus(lerp(top, bottom, down), v128.load(base + at))));
  }
}

/** The share of light that crosses an optical depth of 4 × `quarter`: (1 + x/4)^−4, which is close to e^−x. */
function transmittance(quarter: v128, one: v128): v128 {
  return over(one, square(square(plus(one, quarter))));
}

/**
 * Lights one deck of cloud. The back deck sets `alphas` and `lights`, and has the vigour in `traits`. Each later one
 * paints over `lights`, and has in `traits` how much less dense it is than the back one.
 */
export function shadeDeck(
  alphas: usize, lights: usize, bytes: usize, densities: usize, slopes: usize, traits: usize, shadows: usize,
  isBack: bool, edge: f32, fray: f32, core: f32, gloom: f32, shadow: f32, depth: f32, relief: f32, calm: f32,
): void {
  const zero = constant(0), one = constant(1), half = constant(0.5), quarter = constant(0.25);
  const eighth = constant(0.125), knee = constant(0.02), thinRelief = constant(0.3), clearLight = constant(0.8);
  const edges = f32x4.splat(edge), frays = f32x4.splat(fray), cores = f32x4.splat(core), glooms = f32x4.splat(gloom);
  const perShadow = f32x4.splat(shadow), perDensity = f32x4.splat(depth);
  const perSlope = f32x4.splat(relief), calms = f32x4.splat(calm);

  for (let at: usize = 0; at < bytes; at += VECTOR) {
    let density = v128.load(densities + at), crispness = edges;
    if (isBack) {
      v128.store(alphas + at, f32x4.neg(one));
      v128.store(lights + at, clearLight);
      if (!v128.any_true(density)) continue;
      const boost = plus(one, v128.load(traits + at));
      crispness = times(edges, square(boost));
    } else {
      if (!v128.any_true(density)) continue;
      density = f32x4.pmax(zero, minus(density, v128.load(traits + at)));
      if (!v128.any_true(density)) continue;
    }
    const shade = v128.load(shadows + at);

    // Edges are crisp toward the sun and frayed in the lee, and start from nothing with no slope.
    const thickness = times(density, timesPlus(cores, density, over(crispness, timesPlus(frays, shade, one))));
    const eased = over(square(thickness), plus(thickness, half));
    const alpha = minus(one, transmittance(times(eased, quarter), one));

    // Bumps show least where the cloud is thin or already in shadow. A hyperbola keeps the depth above zero.
    const bumpiness = over(f32x4.pmin(plus(plus(density, density), thinRelief), one), timesPlus(calms, shade, one));
    const bumps = times(times(perSlope, v128.load(slopes + at)), bumpiness);
    const path = plus(timesPlus(perShadow, shade, glooms), timesPlus(perDensity, density, bumps));
    const light = transmittance(times(plus(path, f32x4.sqrt(timesPlus(path, path, knee))), eighth), one);

    if (isBack) {
      // However thin, cloud is marked as present, so that `cover` counts what the pixels show.
      const isCloud = f32x4.gt(density, zero);
      v128.store(alphas + at, v128.bitselect(alpha, f32x4.neg(one), isCloud));
      v128.store(lights + at, v128.bitselect(light, clearLight, isCloud));
    } else {
      v128.store(lights + at, lerp(v128.load(lights + at), light, alpha));
    }
  }
}

function toByte(value: v128, rounder: v128, position: i32): v128 {
  return i32x4.shl(i32x4.sub(plus(value, rounder), rounder), position);
}

/**
 * Writes RGBA bytes, blending from the shade's colour to the lit one, each from 0 to 255. A negative alpha is clear
 * sky, which comes out as `clear`; any other comes out from 1 to `most`.
 */
export function packPixels(
  pixels: usize, bytes: usize, alphas: usize, lights: usize, clear: f32, most: f32, shadeR: f32, shadeG: f32,
  shadeB: f32, litR: f32, litG: f32, litB: f32,
): void {
  const zero = constant(0), one = constant(1), rounder = constant(ROUNDER), skylight = constant(0.12);
  const clears = f32x4.splat(clear), range = f32x4.splat(most - 1);
  const fromR = f32x4.splat(shadeR), fromG = f32x4.splat(shadeG), fromB = f32x4.splat(shadeB);
  const toR = f32x4.splat(litR), toG = f32x4.splat(litG), toB = f32x4.splat(litB);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const light = v128.load(lights + at), alpha = v128.load(alphas + at);
    // Half-lit cloud takes some of its light from the sky, so red falls off sooner and blue later.
    const blueShift = times(times(light, minus(one, light)), skylight);
    const r = toByte(lerp(fromR, toR, minus(light, blueShift)), rounder, 0);
    const g = toByte(lerp(fromG, toG, light), rounder, 8);
    const b = toByte(lerp(fromB, toB, plus(light, blueShift)), rounder, 16);
    const a = toByte(v128.bitselect(clears, timesPlus(alpha, range, one), f32x4.lt(alpha, zero)), rounder, 24);
    v128.store(pixels + at, v128.or(v128.or(r, g), v128.or(b, a)));
  }
}
