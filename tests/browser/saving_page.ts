// Runs in the browser, for saving.browser.ts.

/// <reference lib="dom" />

import * as kit from "../../mod.ts";

export { parse, stringify } from "devalue";

export function useFrame() {
  const frame = document.body.appendChild(document.createElement("iframe"))
    .contentWindow as unknown as typeof globalThis;
  const options = { width: 4, height: 4 }, out = new frame.Float32Array(16), expected = kit.generateNoise(options);
  kit.generateNoiseInto(out, options);
  return {
    isForeign: !(out instanceof Float32Array),
    noiseMatches: String(out) === String(expected.data),
    heat: kit.coolLooksInto(frame.Float32Array.of(1, 0, 0, 0), 1)[0],
  };
}

export function tryKernels(): string[] {
  const uses = [
    () => kit.swarmAccelerations(kit.generatePlummerSphere({ count: 8 })),
    () => kit.generateNoise({ width: 4, height: 4 }),
    () => kit.generateClouds({ width: 16 }),
    () => kit.buildStrandMesh([0, 0, 0, 1, 0, 0]),
  ];
  return uses.map((use) => {
    try {
      use();
      return "ran";
    } catch (error) {
      return (error as Error).message;
    }
  });
}
