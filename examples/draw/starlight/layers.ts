// The exposures that make a picture of many points of light: one sharp, and two blurred for the glow.

export interface Layer {
  /** The side of its texels, in the canvas's pixels, and how many of them cover the canvas. */
  readonly cell: number;
  readonly width: number;
  readonly height: number;
  /** How many times it is blurred, each way, by the weights 1, 2, 1. */
  readonly blurs: number;
  /** How fast it brightens, and how bright it can get. */
  readonly gain: number;
  readonly ceiling: number;
}

/** `size` is that of a layer's texels on a canvas of 480 × 480 pixels. */
const LAYERS = [
  { size: 0.6, blurs: 0, gain: 0.5, ceiling: 0.75 },
  { size: 2.5, blurs: 1, gain: 0.55, ceiling: 0.5 },
  { size: 8, blurs: 2, gain: 2.2, ceiling: 0.4 },
];

export function fitLayers(width: number, height: number): Layer[] {
  const unit = Math.max(0.6, Math.sqrt(width * height) / 480);
  return LAYERS.map(({ size, blurs, gain, ceiling }) => {
    const cell = Math.max(1, size * unit);
    const texels = { width: Math.ceil(width / cell), height: Math.ceil(height / cell) };
    return { cell, ...texels, blurs, gain: gain * (unit / cell) ** 2, ceiling };
  });
}
