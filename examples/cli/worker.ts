// Films the scenes that `pool.ts` sends, one at a time.

import { loadScene } from "../catalog.ts";
import { film, type Job } from "./film.ts";
import { createReporter } from "./progress.ts";

export type Outcome = { readonly files: Record<string, Uint8Array> } | { readonly problem: string };

self.onmessage = async ({ data: job }: MessageEvent<Job>) => {
  let outcome: Outcome;
  try {
    outcome = {
      files: await film(await loadScene(job.name), job, createReporter(job.name, console.log, () => performance.now())),
    };
  } catch (error) {
    // A refusal says all there is to say. Anything else is a fault, and its stack helps.
    const { message, stack } = error as Error;
    outcome = { problem: /^Cannot (?!read propert|set propert|access)/.test(message) ? message : stack ?? message };
  }
  self.postMessage(outcome);
};
