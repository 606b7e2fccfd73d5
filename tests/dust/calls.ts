import { buildDustStreaks, createDustPockets, generateDust } from "../../dust/mod.ts";
import type { Calls } from "../_support/tables.ts";

const point = () => ({ x: 1, y: -2, z: 3 });
const pocketOptions = () => ({ seed: 1, pocketSize: 5, density: 3, minSize: 0.1, maxSize: 0.2 });
const options = (layout: "pockets" | "wrap" = "pockets") => ({ ...pocketOptions(), layout, fadeRadius: 2 });
const dust = () => generateDust(point(), options());
const streakArgs = () => [dust(), point(), { exposure: 0.1, maxLength: 2 }];

export const calls: Calls = {
  pocketsAround: [{ args: () => [point(), 5] }],
  generateDust: [{ args: () => [point(), options()] }, { args: () => [{ position: point() }, options("wrap")] }],
  generateDustInto: [{ args: () => [dust(), point(), options()] }],
  generateDustPocket: [{ args: () => [point(), pocketOptions()] }],
  getDustOpacity: [{ args: () => [1, 2] }],
  createDustPockets: [{ args: () => [{ pocketSize: 5, margin: 1 }] }],
  stepDustPockets: [{ args: () => [createDustPockets(), { camera: point() }] }],
  buildDustStreaks: [{ args: streakArgs }],
  buildDustStreaksInto: [{ args: () => [buildDustStreaks(dust(), point()), ...streakArgs()] }],
  generateStars: [{ args: () => [{ seed: 1, count: 5, band: 0.5 }] }],
};
