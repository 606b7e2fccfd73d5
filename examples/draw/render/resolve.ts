// Turns samples into pixels. Each triangle in a pixel is shaded once, and weighed by its share of the four samples.

import { ROTATED_GRID, type Target } from "./raster.ts";
import { shade, type Shader } from "./shade.ts";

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

/** For each set of samples, as four bits: its share of the pixel, then the x and y of its centre. */
const COVERAGE = Float64Array.from({ length: 3 * 16 }, (_, i) => {
  const samples = [0, 1, 2, 3].filter((sample) => Math.floor(i / 3) >> sample & 1);
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  return [
    samples.length / 4,
    mean(samples.map((n) => ROTATED_GRID[n])),
    mean(samples.map((n) => (n + 0.5) / 4)),
  ][i % 3];
});

/** Blends the triangles in `target` over the RGBA bytes of `picture`. */
export function resolve(
  picture: Uint8ClampedArray,
  target: Required<Target>,
  focalLength: number,
  shader: Shader,
  openness?: Float32Array,
): void {
  for (let y = 0; 4 * y < target.rows; y++) resolveRow(picture, target, y, 1 / focalLength, shader, openness);
}

function resolveRow(
  picture: Uint8ClampedArray,
  { width, rows, owners }: Required<Target>,
  y: number,
  perPixel: number,
  shader: Shader,
  openness?: Float32Array,
): void {
  const { probe, shaded } = shader;
  for (let x = 0, first = 4 * y * width; x < width; x++, first++) {
    const a = owners[first], b = owners[first + width], c = owners[first + 2 * width], d = owners[first + 3 * width];
    let waiting = (a < 0 ? 0 : 1) | (b < 0 ? 0 : 2) | (c < 0 ? 0 : 4) | (d < 0 ? 0 : 8);
    if (waiting === 0) continue;
    let red = 0, green = 0, blue = 0, alpha = 0;
    probe[2] = openness ? openness[(y >> 1) * (width + 1 >> 1) + (x >> 1)] : 1;
    while (waiting !== 0) {
      const owner = waiting & 1 ? a : waiting & 2 ? b : waiting & 4 ? c : d;
      const owned = (a === owner ? 1 : 0) | (b === owner ? 2 : 0) | (c === owner ? 4 : 0) | (d === owner ? 8 : 0);
      waiting &= ~owned;
      // Shading at the centre of its own samples keeps a sliver from being read outside itself.
      probe[0] = (x + COVERAGE[3 * owned + 1] - width * 0.5) * perPixel;
      probe[1] = (rows * 0.125 - y - COVERAGE[3 * owned + 2]) * perPixel;
      shade(shader, owner);
      const weight = shaded[3] * COVERAGE[3 * owned];
      red += weight * toByte(shaded[0]), green += weight * toByte(shaded[1]), blue += weight * toByte(shaded[2]);
      alpha += weight;
    }
    if (!(alpha > 0)) continue;
    const at = 4 * (y * width + x);
    if (alpha < 1) {
      const behind = picture[at + 3] / 255 * (1 - alpha);
      alpha += behind;
      red = (red + picture[at] * behind) / alpha;
      green = (green + picture[at + 1] * behind) / alpha;
      blue = (blue + picture[at + 2] * behind) / alpha;
    }
    picture[at] = red + 0.5 | 0, picture[at + 1] = green + 0.5 | 0, picture[at + 2] = blue + 0.5 | 0;
    picture[at + 3] = 255 * alpha + 0.5 | 0;
  }
}
