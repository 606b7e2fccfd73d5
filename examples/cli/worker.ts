// Films the scenes that `pool.ts` sends, one at a time.

import { loadScene } from "../catalog.ts";
import { film, type Job } from "./film.ts";

export type Outcome = { readonly files: Record<string, Uint8Array> } | { readonly problem: string };

/** A scene that takes longer than this says how far it has got, this often. */
const REPORT_MS = 3000;

function reportNowAndThen(name: string): (stage: string, fraction: number) => void {
  let reportedAt = performance.now();
  return (stage, fraction) => {
    if (performance.now() - reportedAt < REPORT_MS) return;
    reportedAt = performance.now();
    console.log(`      ${name}: ${stage}, ${Math.round(100 * fraction)}%`);
  };
}

self.onmessage = async ({ data: job }: MessageEvent<Job>) => {
  let outcome: Outcome;
  try {
    outcome = { files: await film(await loadScene(job.name), job, reportNowAndThen(job.name)) };
  } catch (error) {
    // A refusal says all there is to say. Anything else is a fault, and its stack helps.
    const { message, stack } = error as Error;
    outcome = { problem: /^Cannot (?!read propert|set propert|access)/.test(message) ? message : stack ?? message };
  }
  self.postMessage(outcome);
};
