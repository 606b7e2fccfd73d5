// Enlarging a field through a warp.

import type { Field, Size } from "../../../../noise/terrain/_erode/grid.ts";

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
