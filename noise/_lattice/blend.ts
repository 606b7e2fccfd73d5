// How Perlin and value noise blend the corners of a cell.

/** Perlin's quintic, 6t⁵ − 15t⁴ + 10t³. It is flat to the second derivative at 0 and 1, so cells leave no creases. */
export function fade(t: number): number {
  return t * t * t * (t * (t * 6 - 15) + 10);
}

/** The derivative of {@linkcode fade}. */
export function fadeSlope(t: number): number {
  const both = t * (1 - t);
  return 30 * both * both;
}

export function lerp(from: number, to: number, weight: number): number {
  return from + (to - from) * weight;
}
