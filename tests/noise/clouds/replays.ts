import type { CloudOptions } from "../../../noise/clouds/mod.ts";
import type { Replay, Replays } from "../../_support/tables.ts";

const WEATHER = { width: 150, height: 97, seed: -7, time: 1234.5, wind: { x: 0.013, y: -0.002 }, evolution: 1.5 };

function sky(hash: string, options: CloudOptions): Replay {
  return { hash, run: (kit) => kit.generateClouds(options).data };
}

export const cloudReplays: Replays = {
  "clouds by default": sky("2743123b", {}),
  "cumulus at sunset": sky("cef0d2b0", {
    ...WEATHER,
    cover: 0.7,
    scale: 3,
    sun: { x: 3, y: -1, z: -2 },
    color: { r: 1, g: 0.7, b: 0.4 },
    shadeColor: { r: 0.3, g: 0.2, b: 0.4 },
  }),
  "stratus": sky("64975657", { ...WEATHER, type: "stratus" }),
  "cirrus": sky("9ffc67b0", { ...WEATHER, type: "cirrus" }),
  "altocumulus": sky("f34f43f2", { ...WEATHER, type: "altocumulus" }),
  "storm": sky("201a0a95", { ...WEATHER, type: "storm" }),
  "cumulus round a sphere": sky("7913bed1", { ...WEATHER, projection: "equirectangular", scale: 2 }),
  "cirrus on a cube": sky("88a157ac", {
    ...WEATHER,
    projection: "cube",
    type: "cirrus",
    width: 50,
    height: 300,
    scale: 2,
  }),
  "a storm round a sphere": sky("8271796d", { ...WEATHER, projection: "equirectangular", type: "storm", scale: 1 }),
  "classic clouds": sky("9c609de9", { ...WEATHER, type: "classic", cover: 0.7 }),
};
