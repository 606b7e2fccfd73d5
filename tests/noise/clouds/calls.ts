import type { Calls } from "../../_support/tables.ts";

function everyOption(type: string): Record<string, unknown> {
  return {
    width: 12,
    height: 7,
    seed: 3,
    type,
    projection: "flat",
    cover: 0.6,
    scale: 4,
    color: { r: 1, g: 0.8, b: 0.6 },
    shadeColor: { r: 0.3, g: 0.2, b: 0.4 },
    sun: { x: 1, y: 0.5, z: -0.2 },
    time: 12.5,
    evolution: 2,
    wind: { x: 0.01, y: -0.02 },
    octaves: 3,
    persistence: 0.5,
    contrastLow: 0.1,
    contrastHigh: 0.8,
    brightnessOffset: -0.1,
  };
}

export const cloudCalls: Calls = {
  generateClouds: [{ args: () => [everyOption("cumulus")] }, { args: () => [everyOption("classic")] }, {
    args: () => [{ projection: "cube", width: 2, height: 12, scale: 1, type: "cirrus", time: 12.5 }],
  }],
  generateCloudsInto: [{ args: () => [new Uint8ClampedArray(4 * 12 * 7), everyOption("cirrus")] }],
};
