// Makes a scene's first state, in a worker when that takes long.

import type { Scene } from "../scene.ts";
import type { Order, Report } from "./worker.ts";

/** Aborting `signal` stops the worker, and the promise then never settles. */
export async function startScene(
  scene: Scene,
  order: Order,
  progress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<unknown> {
  if (!scene.slow) return await scene.init({ ...order, progress });
  const worker = new Worker("worker.js", { type: "module" });
  signal.addEventListener("abort", () => worker.terminate());
  progress(0);
  try {
    return await new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error("Cannot start the scene: its worker did not load"));
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ("progress" in data) progress(data.progress);
        else if ("state" in data) resolve(data.state);
        else reject(new Error(data.problem));
      };
      worker.postMessage(order);
    });
  } finally {
    worker.terminate();
  }
}
