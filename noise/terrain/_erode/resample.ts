// Changes of resolution. The corner samples of every grid lie on the corners of the map, except that a
// wrapped grid leaves out its last row and column, which would repeat the first.

import type { Field, Size } from "./grid.ts";

/**
 * Resizes a field, one axis after the other. It grows by a monotone cubic (Fritsch and Carlson), which passes through
 * the samples and never overshoots, so a cliff gets no moat and a flat stays flat. It shrinks by averaging.
 */
export function resize(values: Field, from: Size, to: Size): Field {
  const resizeRows = to.wraps ? resizeWrappedRowsAndTranspose : resizeRowsAndTranspose;
  return resizeRows(resizeRows(values, from.width, to.width), from.height, to.height);
}

function resizeRowsAndTranspose(values: Field, from: number, to: number): Field {
  const rows = values.length / from;
  const resized = new Float32Array(rows * to);
  const sample = to < from ? averageAround : interpolate;
  for (let y = 0; y < rows; y++) {
    const row = values.subarray(y * from, (y + 1) * from);
    for (let x = 0; x < to; x++) resized[x * rows + y] = sample(row, x * (from - 1) / (to - 1), (from - 1) / (to - 1));
  }
  return resized;
}

function resizeWrappedRowsAndTranspose(values: Field, from: number, to: number): Field {
  const rows = values.length / from;
  const resized = new Float32Array(rows * to), thrice = new Float32Array(3 * from);
  const sample = to < from ? averageAround : interpolate;
  for (let y = 0; y < rows; y++) {
    for (let copy = 0; copy < 3; copy++) thrice.set(values.subarray(y * from, (y + 1) * from), copy * from);
    for (let x = 0; x < to; x++) resized[x * rows + y] = sample(thrice, from + x * from / to, from / to);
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

/** The monotone cubic through a row, at a position from 0 to its last index. */
export function interpolate(row: Field, position: number): number {
  const i = Math.floor(position), t = position - i;
  if (t === 0) return row[i];
  const rise = row[i + 1] - row[i];
  const start = i > 0 ? monotoneTangent(row[i] - row[i - 1], rise) : rise;
  const end = i + 2 < row.length ? monotoneTangent(rise, row[i + 2] - row[i + 1]) : rise;
  return row[i] + t * (start + t * (3 * rise - 2 * start - end + t * (start + end - 2 * rise)));
}

function monotoneTangent(before: number, after: number): number {
  if (before * after <= 0) return 0;
  return Math.sign(before) * Math.min(Math.abs(before + after) / 2, 3 * Math.abs(before), 3 * Math.abs(after));
}
