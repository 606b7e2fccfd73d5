// Changes of resolution. The corner samples of every grid lie on the corners of the map.

import type { Field, Grid } from "./_grid.ts";

type Size = Pick<Grid, "width" | "height">;

/**
 * Resizes a field, one axis after the other. It grows by a monotone cubic (Fritsch and Carlson), which passes through
 * the samples and never overshoots, so a cliff gets no moat and a flat stays flat. It shrinks by averaging.
 */
export function resize(values: Field, from: Size, to: Size): Field {
  return resizeRowsAndTranspose(resizeRowsAndTranspose(values, from.width, to.width), from.height, to.height);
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

function interpolate(row: Field, position: number): number {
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

/** Enlarges a field by Catmull-Rom cubics, reading each new sample from `shift` new cells away. */
export function enlargeWarped(values: Field, from: Size, to: Size, shift: { x: Field; y: Field }): Field {
  const enlarged = new Float32Array(to.width * to.height);
  const { width } = from, lastX = width - 1, lastY = from.height - 1;
  const scaleX = lastX / (to.width - 1), scaleY = lastY / (to.height - 1);
  for (let y = 0, i = 0; y < to.height; y++) {
    for (let x = 0; x < to.width; x++, i++) {
      const u = Math.max(0, Math.min(lastX, (x + shift.x[i]) * scaleX)), x1 = u | 0;
      const v = Math.max(0, Math.min(lastY, (y + shift.y[i]) * scaleY)), y1 = v | 0;
      const x0 = Math.max(0, x1 - 1), x2 = Math.min(lastX, x1 + 1), x3 = Math.min(lastX, x1 + 2);
      let sum = 0;
      for (let tap = -1; tap <= 2; tap++) {
        const row = Math.max(0, Math.min(lastY, y1 + tap)) * width;
        const alongRow = catmullRom(values[row + x0], values[row + x1], values[row + x2], values[row + x3], u - x1);
        sum += alongRow * catmullRomWeight(Math.abs(v - y1 - tap));
      }
      enlarged[i] = sum;
    }
  }
  return enlarged;
}

function catmullRom(a: number, b: number, c: number, d: number, t: number): number {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

function catmullRomWeight(distance: number): number {
  return distance < 1
    ? 1 + distance * distance * (1.5 * distance - 2.5)
    : 2 + distance * (distance * (2.5 - 0.5 * distance) - 4);
}
