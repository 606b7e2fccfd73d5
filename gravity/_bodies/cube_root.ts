import { exp, log } from "../../_internal/portable_math.ts";

/** The cube root of a number that is not negative, with the same bits on every engine, unlike `Math.cbrt`. */
export function cubeRoot(x: number): number {
  if (x === 0) return 0;
  const guess = exp(log(x) / 3);
  return guess + (x / (guess * guess) - guess) / 3;
}
