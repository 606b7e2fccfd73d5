// In the order of `NOISE_TYPES` and `NOISE_FRACTALS` in `../_field.ts`.

export const enum NoiseType {
  Simplex,
  Perlin,
  Cellular,
  Value,
  White,
}

export const enum Fractal {
  Fbm,
  Ridged,
  Billow,
}
