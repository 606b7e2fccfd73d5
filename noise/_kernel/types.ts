// The choices that the options make. The build gives the TypeScript side their numbers.

export enum NoiseType {
  Simplex,
  Perlin,
  Cellular,
  Value,
  White,
}

export enum Shape {
  Fbm,
  Ridged,
  Billow,
}

export enum Cellular {
  Nearest,
  Second,
  Edge,
  Id,
}
