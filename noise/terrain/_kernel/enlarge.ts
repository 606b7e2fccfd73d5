// Enlarges four fields at once by Catmull-Rom cubics, reading each new sample from a shifted place.

import { FLOAT, least, most, read } from "./grid";

/** Bytes in a sample of the source, which holds the four fields as doubles. */
const SAMPLE = 32;
/** The source's size, and its samples for each of the result's. */
let source: usize = 0, sourceWidth: i32 = 0, sourceHeight: i32 = 0, scaleX: f64 = 0, scaleY: f64 = 0;

/** Interleaves four fields, which follow one another from `fields`, at `to`, and makes them the source. */
export function setSource(fields: usize, to: usize, width: i32, height: i32, acrossX: f64, acrossY: f64): void {
  source = to;
  sourceWidth = width;
  sourceHeight = height;
  scaleX = acrossX;
  scaleY = acrossY;
  const bytes = width * height * FLOAT;
  for (let i = 0; i < bytes; i += FLOAT, to += SAMPLE) {
    for (let n = 0; n < 4; n++) store<f64>(to + 8 * n, read(fields + n * bytes, i));
  }
}

// @inline
function times(factor: f64, a: v128): v128 {
  return f64x2.mul(f64x2.splat(factor), a);
}

// @inline
function catmullRom(row: usize, x0: i32, x1: i32, x2: i32, x3: i32, t: f64): v128 {
  const a = v128.load(row + x0), b = v128.load(row + x1), c = v128.load(row + x2), d = v128.load(row + x3);
  const cubic = f64x2.sub(f64x2.add(times(3, f64x2.sub(b, c)), d), a);
  const square = f64x2.sub(f64x2.add(f64x2.sub(f64x2.add(a, a), times(5, b)), times(4, c)), d);
  return f64x2.add(b, times(0.5 * t, f64x2.add(f64x2.sub(c, a), times(t, f64x2.add(square, times(t, cubic))))));
}

// @inline
function catmullRomWeight(distance: f64): f64 {
  return distance < 1
    ? 1 + distance * distance * (1.5 * distance - 2.5)
    : 2 + distance * (distance * (2.5 - 0.5 * distance) - 4);
}

/**
 * Writes four fields from `out` on. The shifts are in the result's cells, and the source starts `margin` of its own
 * earlier.
 */
export function enlarge(out: usize, shiftX: usize, shiftY: usize, width: i32, height: i32, margin: f64): void {
  const lastX = sourceWidth - 1, lastY = sourceHeight - 1, rowBytes = sourceWidth * SAMPLE;
  const bytes = width * height * FLOAT, from = source, acrossX = scaleX, acrossY = scaleY;
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i += FLOAT) {
      const u = most(0, least(lastX, (<f64> x + read(shiftX, i)) * acrossX + margin)), column = <i32> u;
      const v = most(0, least(lastY, (<f64> y + read(shiftY, i)) * acrossY + margin)), line = <i32> v;
      const x0 = max(0, column - 1) * SAMPLE, x1 = column * SAMPLE, t = u - column;
      const x2 = min(lastX, column + 1) * SAMPLE, x3 = min(lastX, column + 2) * SAMPLE;
      let first = f64x2.splat(0), second = first;
      for (let tap = -1; tap <= 2; tap++) {
        const row = from + max(0, min(lastY, line + tap)) * rowBytes;
        const weight = catmullRomWeight(Math.abs(v - line - tap));
        first = f64x2.add(first, times(weight, catmullRom(row, x0, x1, x2, x3, t)));
        second = f64x2.add(second, times(weight, catmullRom(row + 16, x0, x1, x2, x3, t)));
      }
      store<f32>(out + i, <f32> f64x2.extract_lane(first, 0));
      store<f32>(out + bytes + i, <f32> f64x2.extract_lane(first, 1));
      store<f32>(out + 2 * bytes + i, <f32> f64x2.extract_lane(second, 0));
      store<f32>(out + 3 * bytes + i, <f32> f64x2.extract_lane(second, 1));
    }
  }
}
