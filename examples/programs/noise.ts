// A grid of fractal noise, from anywhere in an endless field. The manual: docs/noise.md
import { generateNoise } from "@playstd/kit/noise";

const zoom = 1;
const distance = 0; // From the origin, as a power of ten.
const evolve = false;
const seed = 0;

const start = 10 ** distance;
const { width, height, data } = generateNoise({
  width: 64,
  height: 24,
  seed,
  octaves: 4,
  frequency: 0.04 / zoom,
  // With a z, the grid is a slice of 3D noise. Raise z over time, and the picture changes in place.
  origin: evolve ? { x: start, y: start, z: 0 } : { x: start, y: start },
});

for (let y = 0; y < height; y++) {
  const row = data.subarray(y * width, (y + 1) * width);
  console.log(Array.from(row, (value) => " .:-=+*#%@"[Math.round(4.5 * (value + 1))]).join(""));
}
