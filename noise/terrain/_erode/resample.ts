// Changes of resolution. The corner samples of every grid lie on the corners of the map, except that a
// wrapped grid leaves out its last row and column, which would repeat the first.

import type { Field, Size } from "./grid.ts";

/**
 * Resizes a field, one axis after the other. It grows by a monotone cubic (Fritsch and Carlson), which passes through
 * the samples and never overshoots, so a cliff gets no moat and a flat stays flat. It shrinks by averaging.
 */
export function resize(values: Field, from: Size, to: Size): Field {
  const wrap = Boolean(to.wrap), wide = resizeRowsAndTranspose(values, from.width, to.width, wrap);
  return resizeRowsAndTranspose(wide, from.height, to.height, wrap);
}

function resizeRowsAndTranspose(values: Field, from: number, to: number, wrap: boolean): Field {
  const rows = values.length / from, resized = new Float32Array(rows * to);
  // A wrapped row is read from the middle one of three copies.
  const row = new Float32Array(wrap ? 3 * from : from), tangents = new Float64Array(row.length), ends = wrap ? 0 : 1;
  const positions = Float64Array.from({ length: to }, (_, x) => (wrap ? from : 0) + x * (from - ends) / (to - ends));
  for (let y = 0; y < rows; y++) {
    for (let start = 0; start < row.length; start += from) row.set(values.subarray(y * from, (y + 1) * from), start);
    if (to < from) {
      for (let x = 0; x < to; x++) {
        resized[x * rows + y] = averageAround(row, positions[x], (from - ends) / (to - ends));
      }
      continue;
    }
    for (let i = 0; i < row.length; i++) tangents[i] = getTangent(row, i);
    for (let x = 0; x < to; x++) {
      const i = positions[x] | 0, t = positions[x] - i;
      resized[x * rows + y] = t === 0 ? row[i] : hermite(row[i], row[i + 1], tangents[i], tangents[i + 1], t);
    }
  }
  return resized;
}

/** A tent filter, which narrows near the ends so that it stays centred. */
function averageAround(row: Field, position: number, radius: number): number {
  const reach = Math.max(1, Math.min(radius, position, row.length - 1 - position));
  let sum = 0, total = 0;
  for (let i = Math.floor(position - reach) + 1; i < position + reach; i++) {
    const weight = reach - Math.abs(i - position);
    sum += weight * row[i];
    total += weight;
  }
  return sum / total;
}

/** The monotone cubic through four values, at `t` of the way from the second to the third. */
export function interpolate(four: Field, t: number): number {
  return hermite(four[1], four[2], getTangent(four, 1), getTangent(four, 2), t);
}

function hermite(from: number, to: number, start: number, end: number, t: number): number {
  const rise = to - from;
  return from + t * (start + t * (3 * rise - 2 * start - end + t * (start + end - 2 * rise)));
}

function getTangent(row: Field, i: number): number {
  if (i === 0) return row[1] - row[0];
  const before = row[i] - row[i - 1];
  if (i === row.length - 1) return before;
  const after = row[i + 1] - row[i];
  if (before * after <= 0) return 0;
  return Math.sign(before) * Math.min(Math.abs(before + after) / 2, 3 * Math.abs(before), 3 * Math.abs(after));
}
