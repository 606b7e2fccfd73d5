import { createNoise2D } from "simplex-noise";
import { generateClouds } from "../../../noise/clouds/mod.ts";
import type { Comparison } from "../comparison.ts";

const SIDE = 512;
const FREQUENCY = 0.02;

export const comparisons: Comparison[] = [
  {
    name: `lit cumulus, ${SIDE}²`,
    peer: "one 2D simplex-noise fill",
    atMost: 2,
    prepare() {
      const noise = createNoise2D(), samples = new Float32Array(SIDE * SIDE);
      let frame = 0;
      return {
        ours: () => generateClouds({ width: SIDE, time: frame++ / 60 }),
        theirs() {
          for (let y = 0; y < SIDE; y++) {
            for (let x = 0; x < SIDE; x++) samples[y * SIDE + x] = noise(x * FREQUENCY, y * FREQUENCY);
          }
          return samples;
        },
      };
    },
  },
  {
    name: "equirectangular cumulus, 1024 × 512",
    peer: "a flat sky of that size",
    atMost: 4,
    prepare() {
      const size = { width: 1024, height: 512 };
      return {
        ours: () => generateClouds({ ...size, projection: "equirectangular" }),
        theirs: () => generateClouds(size),
      };
    },
  },
  {
    name: "clouds with 4× the pixels, 4096²",
    peer: "ourselves at 2048²",
    atMost: 5,
    prepare: () => ({ ours: () => generateClouds({ width: 4096 }), theirs: () => generateClouds({ width: 2048 }) }),
  },
];
