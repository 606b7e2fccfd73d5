// Calls a scene's `init`, in the stage or, if it is slow, in a worker of its own.

import { loadScene } from "../../catalog.ts";
import type { Setup } from "../../scene.ts";
import type { Progress } from "./calls.ts";

export type Settings = Pick<Setup, "values" | "seed">;

export async function initialize(
  { name, values, seed }: Settings & { readonly name: string },
  progress: Progress,
): Promise<{ state: unknown; warnings: string[] }> {
  const scene = await loadScene(name), warnings: string[] = [];
  return { state: await scene.init({ values, seed, progress, warn: (message) => warnings.push(message) }), warnings };
}
