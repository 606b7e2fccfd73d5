// Turns samples into pixels. Each triangle in a pixel is shaded once, and weighed by its share of the four samples.

import type { Target } from "./raster.ts";
import { probe, shaded } from "./shade.ts";

/** Light up to `KNEE` is shown as it is. Brighter light rolls off toward white, up to `BRIGHTEST`. */
const KNEE = 0.7, BRIGHTEST = 3, STEPS_PER_UNIT = 2048;
const LIGHT_TO_BYTE = Float32Array.from({ length: BRIGHTEST * STEPS_PER_UNIT + 1 }, (_, i) => {
  const light = i / STEPS_PER_UNIT;
  const shown = light < KNEE ? light : 1 - (1 - KNEE) * Math.exp((KNEE - light) / (1 - KNEE));
  return 255 * (shown < 0.0031308 ? 12.92 * shown : 1.055 * shown ** (1 / 2.4) - 0.055);
});

function toByte(light: number): number {
  return LIGHT_TO_BYTE[light > 0 ? light < BRIGHTEST ? light * STEPS_PER_UNIT + 0.5 | 0 : LIGHT_TO_BYTE.length - 1 : 0];
}

/** Blends the triangles in `target` over the RGBA bytes of `picture`. */
export function resolve(
  picture: Uint8ClampedArray,
  target: Required<Target>,
  focalLength: number,
  shade: (owner: number) => void,
  openness?: Float32Array,
): void {
  const { width, rows, shifts, owners } = target;
  for (let y = 0; 4 * y < rows; y++) {
    for (let x = 0; x < width; x++) {
      const first = 4 * y * width + x;
      let red = 0, green = 0, blue = 0, alpha = 0;
      for (let sample = 0, waiting = 15; waiting !== 0; sample++) {
        if (!(waiting >> sample & 1)) continue;
        // Shading at the centre of its own samples keeps a sliver from being read outside itself.
        const owner = owners[first + sample * width];
        let count = 0, sumX = 0, sumY = 0;
        for (let other = sample; other < 4; other++) {
          if (owners[first + other * width] !== owner) continue;
          waiting &= ~(1 << other), count++, sumX += shifts[other], sumY += other;
        }
        if (owner < 0) continue;
        probe[0] = (x + sumX / count - width / 2) / focalLength;
        probe[1] = (rows / 2 - 4 * y - 0.5 - sumY / count) / 4 / focalLength;
        probe[2] = openness ? openness[(y >> 1) * (width + 1 >> 1) + (x >> 1)] : 1;
        shade(owner);
        const weight = shaded[3] * count / 4;
        red += weight * toByte(shaded[0]), green += weight * toByte(shaded[1]), blue += weight * toByte(shaded[2]);
        alpha += weight;
      }
      if (!(alpha > 0)) continue;
      const at = 4 * (y * width + x), behind = picture[at + 3] / 255 * (1 - alpha), toUnit = 1 / (alpha + behind);
      picture[at] = (red + picture[at] * behind) * toUnit;
      picture[at + 1] = (green + picture[at + 1] * behind) * toUnit;
      picture[at + 2] = (blue + picture[at + 2] * behind) * toUnit;
      picture[at + 3] = 255 * (alpha + behind);
    }
  }
}
