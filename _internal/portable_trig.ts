// Trigonometry in radians that gives the same bits on every engine, as `portable_math.ts` does. Each function is good
// to a few units in the last place; the sine and cosine, to about 1e-16 times the angle.

import { cosTurns, log, sinTurns } from "./portable_math.ts";

export function sin(angle: number): number {
  return sinTurns(angle / (2 * Math.PI));
}

export function cos(angle: number): number {
  return cosTurns(angle / (2 * Math.PI));
}

/** x + square·x/3 + square²·x/5 + …, for `square` within ±0.18. It is atan x where `square` is −x², and atanh x at x². */
function oddSeries(x: number, square: number): number {
  let sum = 0;
  for (let n = 41; n > 1; n -= 2) sum = 1 / n + sum * square;
  return x + x * square * sum;
}

/** The arctangent of a number from 0 to 1. */
function atanOfFraction(x: number): number {
  if (x < Math.SQRT2 - 1) return oddSeries(x, -x * x);
  const rest = (x - 1) / (x + 1);
  return Math.PI / 4 + oddSeries(rest, -rest * rest);
}

/** The angle of the point (x, y), from −π to π. The origin has 0, and a zero of either sign counts as positive. */
export function atan2(y: number, x: number): number {
  const run = Math.abs(x), rise = Math.abs(y);
  if (rise === 0) return x < 0 ? Math.PI : 0;
  const acute = rise <= run ? atanOfFraction(rise / run) : Math.PI / 2 - atanOfFraction(run / rise);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

/** The inverse hyperbolic sine. */
export function asinh(x: number): number {
  const size = Math.abs(x);
  // Past this, 1 is lost beside the square, which could overflow.
  if (size > 1e9) return Math.sign(x) * (log(size) + Math.LN2);
  const cosh = Math.sqrt(1 + x * x);
  if (size > 1) return Math.sign(x) * log(size + cosh);
  const tanhOfHalf = x / (1 + cosh);
  return 2 * oddSeries(tanhOfHalf, tanhOfHalf * tanhOfHalf);
}
