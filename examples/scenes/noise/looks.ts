// Turns a grid of noise into pixels: a colour for each value, lit as if the values were heights.

import type { NoiseGrid } from "../../../noise/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { clamp } from "../../draw/math.ts";
import type { Pixels } from "../../draw/pixels.ts";

const SHADES = 1024;

type Stop = readonly [value: number, color: number];

export interface Look {
  /** Red, green and blue of evenly spaced values from −1 to 1. */
  readonly palette: Float32Array;
  /** How strongly slopes catch the light. */
  readonly relief: number;
  /** Values below this lie flat, as water does. */
  readonly level: number;
}

function look(stops: readonly Stop[], relief = 0, level = -1): Look {
  const palette = new Float32Array(3 * (SHADES + 1));
  for (let shade = 0, next = 1; shade <= SHADES; shade++) {
    const value = 2 * shade / SHADES - 1;
    while (next < stops.length - 1 && stops[next][0] < value) next++;
    const [from, low] = stops[next - 1], [to, high] = stops[next];
    const { r, g, b } = mixColors(hex(low), hex(high), clamp((value - from) / (to - from)));
    palette.set([255 * r, 255 * g, 255 * b], 3 * shade);
  }
  return { palette, relief, level };
}

const AGATE = [0x1b1440, 0x5b2a86, 0xe0598b, 0xffe3c2, 0xf59e5b, 0x8a2f6b];

// deno-fmt-ignore
export const LOOKS = {
  ink: look([[-1, 0x090d1f], [-0.35, 0x24407a], [0.3, 0x6fa3cf], [1, 0xf6fbff]]),
  cells: look([[0, 0xffe9b8], [0.35, 0xf5a142], [0.65, 0xa8402c], [0.95, 0x2a0f1c]], 7),
  islands: look([
    [-0.6, 0x0a2350], [-0.15, 0x155c98], [0.03, 0x4cc0cc], [0.05, 0xeedfa8], [0.1, 0x86b356], [0.35, 0x33713c],
    [0.52, 0x8a7f66], [0.65, 0xffffff],
  ], 9, 0.05),
  mountains: look([[-0.2, 0x1f3d2c], [0.25, 0x55693f], [0.5, 0x80736a], [0.62, 0x9a9594], [0.7, 0xf2f5fa]], 11),
  smoke: look([[-0.9, 0x3a3560], [-0.55, 0xa8769a], [-0.2, 0xf7bfa6], [0.2, 0xfff5e0]], 5),
  agate: look(Array.from({ length: 19 }, (_, i) => [i / 9 - 1, AGATE[i % AGATE.length]])),
  lava: look([[-0.4, 0x0c0709], [0.15, 0x2d1416], [0.4, 0xa31d0c], [0.6, 0xfb7a12], [0.8, 0xfff3b0]]),
  water: look([[0.1, 0x06568c], [0.45, 0x0d93b8], [0.68, 0x5fdbdc], [0.9, 0xf2fffb]]),
  moss: look([[0.15, 0xdcefa0], [0.35, 0x7fb548], [0.55, 0x2b6638], [0.75, 0x0b2220]], 8),
};

/** `scale` is how far the noise is magnified, so that its relief looks the same at any size. */
export function paint({ width, height, data }: NoiseGrid, { palette, relief, level }: Look, scale: number): Pixels {
  const pixels = new Uint8ClampedArray(4 * data.length).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // The light comes from the top left. The last row and column borrow the slope of the ones before.
      const i = y * width + x, from = Math.min(y, height - 2) * width + Math.min(x, width - 2);
      const slope = data[i] < level ? 0 : relief * scale * (data[from + width + 1] - data[from]);
      const light = 1 + 0.7 * slope / (1 + Math.abs(slope));
      const shade = 3 * ((data[i] + 1) * (SHADES / 2) | 0);
      pixels[4 * i] = light * palette[shade];
      pixels[4 * i + 1] = light * palette[shade + 1];
      pixels[4 * i + 2] = light * palette[shade + 2];
    }
  }
  return { width, height, data: pixels };
}
