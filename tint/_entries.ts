// Checks of long arrays of numbers.

import { invalidNumber, itemOf, type Name } from "../_internal/check.ts";
import { isTypedArray } from "../_internal/typed_arrays.ts";
import { LARGEST } from "./_limits.ts";

/** Clears a whole run at a glance: NaN, Infinity and any value that is too large all show in the sum. */
function sumOfSquares(values: Float32Array, start: number, end: number): number {
  let sum = 0, i = start;
  for (; i + 4 <= end; i += 4) {
    const a = values[i], b = values[i + 1], c = values[i + 2], d = values[i + 3];
    sum += a * a + b * b + (c * c + d * d);
  }
  for (; i < end; i++) sum += values[i] * values[i];
  return sum;
}

/** Each of `values` from `start` up to `end` is a number of a usable size. */
export function checkEntries(
  action: string,
  name: Name,
  values: ArrayLike<number>,
  start = 0,
  end = values.length,
): void {
  if (isTypedArray(values, "Float32Array") && sumOfSquares(values, start, end) <= LARGEST * LARGEST) return;
  for (let i = start; i < end; i++) {
    const value = values[i];
    if (typeof value === "number" && Math.abs(value) <= LARGEST) continue;
    throw invalidNumber(action, itemOf(name, i), `from ${-LARGEST} to ${LARGEST}`, value);
  }
}
