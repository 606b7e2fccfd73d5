// Gaps in surveyed heights, which files mark with a value that no ground has.

import type { Field, Size } from "../_erode/grid.ts";

/** Marks that are hardly ever true heights. They count once they lie farther from the rest than the rest is tall. */
const USUAL_MARKS = [-32768, -32767, -9999, -99999, -999999];
/** Marks that a painted map may hold too. They count only as rare outliers in a large map that is not flat. */
const DOUBTFUL_MARKS = [-999, 32767, 65535];
const FEWEST_SAMPLES = 256, RAREST_SHARE = 0.05, OUTLIER_GAP = 10;
const SWEEPS = 16;

/** The first sample that seems to mark a gap, or -1. */
export function findVoidMark(data: ArrayLike<number>): number {
  let least = Infinity, most = -Infinity;
  for (let i = 0; i < data.length; i++) {
    if (data[i] < least) least = data[i];
    if (data[i] > most) most = data[i];
  }
  for (const mark of [least, most]) {
    const isUsual = USUAL_MARKS.includes(mark);
    if (!isUsual && !DOUBTFUL_MARKS.includes(mark)) continue;
    let lowest = Infinity, highest = -Infinity, first = -1, count = 0;
    for (let i = 0; i < data.length; i++) {
      if (data[i] !== mark) {
        lowest = Math.min(lowest, data[i]);
        highest = Math.max(highest, data[i]);
      } else if (count++ === 0) first = i;
    }
    const relief = highest - lowest, gap = Math.max(lowest - mark, mark - highest);
    const isRare = data.length >= FEWEST_SAMPLES && count < RAREST_SHARE * data.length;
    if (isUsual ? relief >= 0 && gap > relief : isRare && relief > 0 && gap > OUTLIER_GAP * relief) return first;
  }
  return -1;
}

/**
 * Replaces each NaN so that the gaps are as smooth as a stretched sheet, and within the range of the known heights.
 * A map of half the size, filled in the same way, gives the first guess, so a gap of any width takes a few sweeps.
 */
export function fillVoids({ width, height }: Size, values: Field): void {
  let count = 0;
  for (let i = 0; i < values.length; i++) if (Number.isNaN(values[i])) count++;
  if (count === 0) return;

  const half = { width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
  const means = new Float32Array(half.width * half.height), known = new Uint8Array(means.length);
  const halfOf = (i: number) => (Math.floor(i / width) >> 1) * half.width + (i % width >> 1);
  const voids = new Int32Array(count);
  for (let i = 0, n = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) {
      voids[n++] = i;
      continue;
    }
    means[halfOf(i)] += values[i];
    known[halfOf(i)]++;
  }
  for (let i = 0; i < means.length; i++) means[i] /= known[i];
  fillVoids(half, means);

  for (const i of voids) values[i] = means[halfOf(i)];
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const i of voids) {
      const x = i % width, left = x > 0 ? i - 1 : i, right = x < width - 1 ? i + 1 : i;
      const up = i >= width ? i - width : i, down = i + width < values.length ? i + width : i;
      values[i] = (values[left] + values[right] + values[up] + values[down]) / 4;
    }
  }
}
