// Runs a slow scene's `init` away from the page.

import { loadScene } from "../catalog.ts";
import type { Setup } from "../scene.ts";

export type Order = Omit<Setup, "progress"> & { readonly name: string };
export type Report = { readonly progress: number } | { readonly state: unknown } | { readonly problem: string };

const report = (message: Report): void => self.postMessage(message);

self.onmessage = async ({ data: { name, values, seed } }: MessageEvent<Order>) => {
  try {
    const scene = await loadScene(name);
    report({ state: await scene.init({ values, seed, progress: (progress) => report({ progress }) }) });
  } catch (error) {
    report({ problem: (error as Error).message });
  }
};
