import { createNoise2D } from "simplex-noise";
import { type CloudOptions, generateClouds } from "../../../noise/clouds/mod.ts";
import type { Comparison } from "../comparison.ts";

const SIDE = 512;
const FREQUENCY = 0.02;

function againstSimplexFill(name: string, options: CloudOptions, atMost?: number): Comparison {
  return {
    name: `${name}, ${SIDE}²`,
    peer: "one 2D simplex-noise fill",
    atMost,
    prepare() {
      const noise = createNoise2D(), samples = new Float32Array(SIDE * SIDE);
      let frame = 0;
      return {
        ours: () => generateClouds({ ...options, width: SIDE, time: frame++ / 60 }),
        theirs() {
          for (let y = 0; y < SIDE; y++) {
            for (let x = 0; x < SIDE; x++) samples[y * SIDE + x] = noise(x * FREQUENCY, y * FREQUENCY);
          }
          return samples;
        },
      };
    },
  };
}

export const comparisons: Comparison[] = [
  againstSimplexFill("lit cumulus", { type: "cumulus" }, 2),
  againstSimplexFill("lit storm", { type: "storm" }),
  {
    name: "clouds with 16× the pixels, 2048²",
    peer: "ourselves at 512²",
    atMost: 20,
    prepare: () => ({ ours: () => generateClouds({ width: 4 * SIDE }), theirs: () => generateClouds({ width: SIDE }) }),
  },
];
