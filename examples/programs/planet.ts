// A map of a planet and its clouds, from noise at points on a sphere. The manual: docs/noise.md
import { generateClouds, sampleNoisePoints } from "@playstd/kit/noise";

const seed = 0;
const sea = 0.01;
const mountains = 1;
const cover = 0.33;

const width = 96, height = 32;
const points = new Float32Array(3 * width * height);
for (let i = 0; i < width * height; i++) {
  const east = 2 * Math.PI * (i % width + 0.5) / width, south = Math.PI * (Math.floor(i / width) + 0.5) / height;
  points.set([-Math.cos(east) * Math.sin(south), Math.cos(south), Math.sin(east) * Math.sin(south)], 3 * i);
}

// Each point gives its height, then the three parts of its gradient.
const land = { seed, frequency: 0.85, octaves: 5, warp: { amplitude: 0.13 }, gradient: true };
const ground = sampleNoisePoints(points, land);
const clouds = generateClouds({ projection: "equirectangular", width, height, seed, cover });

/** Cloud, sea, mountain or plain. */
function symbolAt(i: number): string {
  const [level, dx, dy, dz] = ground.subarray(4 * i, 4 * i + 4);
  if (clouds.data[4 * i + 3] > 200) return "o";
  return level < sea ? " " : mountains * Math.hypot(dx, dy, dz) > 4 ? "^" : ".";
}

for (let y = 0; y < height; y++) console.log(Array.from({ length: width }, (_, x) => symbolAt(y * width + x)).join(""));
