// deno-fmt-ignore-file: the formatter would give each of the many arguments a line.
// Maps: coarse grids that wrap at their edges, with four channels, and so one vector, in each texel.

import { lerp, minus, plus, times, VECTOR } from "../../_kernel/lanes";
import { storeTransposed, timesPlus } from "./lanes";

/** The quadratic B-spline through three vectors, by the weights that follow the index in a sample's record. */
function spline(sample: usize, before: usize, middle: usize, after: usize): v128 {
  const sides = timesPlus(
    v128.load(before),
    v128.load32_splat(sample, 4),
    times(v128.load(after), v128.load32_splat(sample, 12)),
  );
  return timesPlus(v128.load(middle), v128.load32_splat(sample, 8), sides);
}

function sampleLine(line: usize, column: usize): v128 {
  const texel = line + <usize> load<i32>(column) * VECTOR;
  return spline(column, texel, texel + VECTOR, texel + 2 * VECTOR);
}

/**
 * Enlarges a map to one row of pixels, and writes its channels as four rows of `bytes` each. `row`, and each record in
 * `columns`, holds the nearest texel's index and three weights. `line` is scratch for a row of the map and two texels.
 * Given a row of `densities`, it passes over clear sky.
 */
export function enlargeRow(
  channels: usize, bytes: usize, map: usize, width: i32, height: i32, row: usize, columns: usize, line: usize,
  densities: usize,
): void {
  const stride = <usize> width * VECTOR, y = load<i32>(row);
  const before = map + <usize> ((y + height - 1) % height) * stride;
  const middle = map + <usize> y * stride, after = map + <usize> ((y + 1) % height) * stride;
  for (let at: usize = 0; at < stride; at += VECTOR) {
    v128.store(line + at, spline(row, before + at, middle + at, after + at), VECTOR);
  }
  v128.store(line, v128.load(line + stride));
  v128.store(line + stride, v128.load(line, VECTOR), VECTOR);

  for (let at: usize = 0; at < bytes; at += VECTOR) {
    if (densities && !v128.any_true(v128.load(densities + at))) continue;
    const column = columns + 4 * at;
    const a = sampleLine(line, column), b = sampleLine(line, column + VECTOR);
    const c = sampleLine(line, column + 2 * VECTOR), d = sampleLine(line, column + 3 * VECTOR);
    storeTransposed(channels + at, bytes, a, b, c, d);
  }
}

/** Turns the first two rows of `channels` from offsets into positions, by adding the row `us` and the number `v`. */
export function displaceRow(channels: usize, bytes: usize, us: usize, v: f32): void {
  const vs = f32x4.splat(v);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    v128.store(channels + at, plus(v128.load(channels + at), v128.load(us + at)));
    v128.store(channels + at + bytes, plus(v128.load(channels + at + bytes), vs));
  }
}

/**
 * Adds one step of a march toward the sun to `shadows`: how far the cloud there stands above `own` times the cloud
 * here. The step is (dx, dy) texels, neither negative and each less than the map's side.
 */
export function castShadows(
  shadows: usize, bodies: usize, width: i32, height: i32, dx: f32, dy: f32, own: f32, weight: f32,
): void {
  const stride = <usize> width * VECTOR, zero = f32x4.splat(0);
  const shareX = f32x4.splat(dx - floor(dx)), shareY = f32x4.splat(dy - floor(dy));
  const owns = f32x4.splat(own), weights = f32x4.splat(weight);
  for (let y = 0; y < height; y++) {
    const upper = bodies + <usize> ((y + <i32> dy) % height) * stride;
    const lower = bodies + <usize> ((y + <i32> dy + 1) % height) * stride;
    let there = <usize> (<i32> dx % width) * VECTOR;
    let left = lerp(v128.load(upper + there), v128.load(lower + there), shareY);
    for (let here = <usize> y * stride, end = here + stride; here < end; here += VECTOR) {
      there = there + VECTOR == stride ? 0 : there + VECTOR;
      const right = lerp(v128.load(upper + there), v128.load(lower + there), shareY);
      const excess = minus(lerp(left, right, shareX), times(owns, f32x4.pmax(v128.load(bodies + here), zero)));
      v128.store(shadows + here, plus(v128.load(shadows + here), times(weights, f32x4.pmax(excess, zero))));
      left = right;
    }
  }
}
