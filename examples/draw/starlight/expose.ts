// Exposes one layer of starlight in software.

import type { Pixels } from "../pixels.ts";
import type { Layer } from "./layers.ts";

/** Shares each star's light among the four pixels around it. */
function expose(spots: Float32Array, colors: Float32Array, width: number, height: number, cell: number): Float32Array {
  const light = new Float32Array(3 * width * height);
  for (let star = 0; 2 * star < spots.length; star++) {
    const x = spots[2 * star] / cell - 0.5, y = spots[2 * star + 1] / cell - 0.5;
    if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) continue;
    const across = x % 1, down = y % 1, top = 3 * (Math.floor(y) * width + Math.floor(x)), bottom = top + 3 * width;
    for (let channel = 0; channel < 3; channel++) {
      const amount = colors[3 * star + channel];
      light[top + channel] += amount * (1 - across) * (1 - down);
      light[top + 3 + channel] += amount * across * (1 - down);
      light[bottom + channel] += amount * (1 - across) * down;
      light[bottom + 3 + channel] += amount * across * down;
    }
  }
  return light;
}

function blur(light: Float32Array, stride: number): Float32Array {
  const blurred = new Float32Array(light.length);
  for (let i = stride; i < light.length - stride; i++) {
    blurred[i] = (light[i - stride] + 2 * light[i] + light[i + stride]) / 4;
  }
  return blurred;
}

/** Bright light saturates gently, as on film. */
function develop(light: Float32Array, width: number, height: number, gain: number, ceiling: number): Pixels {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let from = 0, to = 0; from < light.length; from += 3, to += 4) {
    const scale = 255 * ceiling * gain / (1 + gain * (light[from] + light[from + 1] + light[from + 2]) / 2.4);
    for (let channel = 0; channel < 3; channel++) data[to + channel] = light[from + channel] * scale;
  }
  return { width, height, data };
}

export function exposeLayer(spots: Float32Array, colors: Float32Array, layer: Layer): Pixels {
  const { cell, width, height, blurs, gain, ceiling } = layer;
  let light = expose(spots, colors, width, height, cell);
  for (let pass = 0; pass < blurs; pass++) light = blur(blur(light, 3), 3 * width);
  return develop(light, width, height, gain, ceiling);
}
