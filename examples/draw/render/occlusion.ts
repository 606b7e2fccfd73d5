// Screen-space ambient occlusion at half resolution. Nearness is linear across a plane, so a pixel lies in a crease by
// as much as two opposite neighbours are, on average, nearer than it.

import type { Target } from "./raster.ts";
import { scratch } from "./scratch.ts";

const PAIRS = 6;
const GOLDEN_ANGLE = 2.399963;
/** A spiral of offsets within the unit disc. Each pixel of a 2×2 block takes a quarter, and the blur joins them. */
const TAPS = Float32Array.from({ length: 4 * PAIRS * 3 }, (_, i) => {
  const tap = Math.floor(i / 3), reach = (tap + 2) / (4 * PAIRS + 1);
  return reach * [Math.cos(tap * GOLDEN_ANGLE), Math.sin(tap * GOLDEN_ANGLE), 1][i % 3];
});
const lendNearness = scratch(Float32Array), lendNoisy = scratch(Float32Array), lendOpen = scratch(Float32Array);

/** How open to the sky each block of 2×2 pixels is, from 0 to 1, in rows of `ceil(width / 2)`. */
export function measureOpenness(target: Target, focalLength: number, radius: number): Float32Array {
  const width = target.width + 1 >> 1, height = target.rows / 4 + 1 >> 1;
  const nearness = lendNearness(width * height), noisy = lendNoisy(width * height), open = lendOpen(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) nearness[y * width + x] = target.nearness[8 * y * target.width + 2 * x];
  }

  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const here = nearness[at], reach = radius * here * focalLength / 2, toRadii = 1 / (here * here * radius);
      let closed = 0;
      for (let tap = 3 * ((x & 1) + 2 * (y & 1)); here > 0 && tap < TAPS.length; tap += 12) {
        const dx = TAPS[tap] * reach | 0, dy = TAPS[tap + 1] * reach | 0;
        const spanX = Math.abs(dx), spanY = Math.abs(dy);
        if (x < spanX || x + spanX >= width || y < spanY || y + spanY >= height) continue;
        const rise = ((nearness[at + dy * width + dx] + nearness[at - dy * width - dx]) / 2 - here) * toRadii;
        // Something far in front is another object, not the wall of a crease.
        if (rise > 0 && rise < 1.5) closed += rise / (rise + 0.5 * TAPS[tap + 2]) * (1 - rise / 1.5);
      }
      noisy[at] = Math.max(0, 1 - 1.7 * closed / PAIRS);
    }
  }

  for (let y = 0, at = 0; y < height; y++) {
    const up = y > 0 ? -width : 0, down = y < height - 1 ? width : 0;
    for (let x = 0; x < width; x++, at++) {
      const left = x > 0 ? at - 1 : at, right = x < width - 1 ? at + 1 : at;
      open[at] = (4 * noisy[at] + 2 * (noisy[left] + noisy[right] + noisy[at + up] + noisy[at + down]) +
        noisy[left + up] + noisy[right + up] + noisy[left + down] + noisy[right + down]) / 16;
    }
  }
  return open;
}
