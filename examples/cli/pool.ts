// Shares the scenes out among workers, one for each core.

import type { Job } from "./film.ts";
import type { Outcome } from "./worker.ts";

const MOST_WORKERS = 4;

export async function filmAll(
  jobs: readonly Job[],
  report: (job: Job, outcome: Outcome, seconds: number) => void,
): Promise<void> {
  const waiting = [...jobs];
  async function work(): Promise<void> {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    try {
      for (let job; (job = waiting.shift());) {
        const start = performance.now();
        const answer = new Promise<MessageEvent<Outcome>>((resolve) => worker.onmessage = resolve);
        worker.postMessage(job);
        report(job, (await answer).data, (performance.now() - start) / 1000);
      }
    } finally {
      worker.terminate();
    }
  }
  await Promise.all(Array.from({ length: Math.min(jobs.length, navigator.hardwareConcurrency, MOST_WORKERS) }, work));
}
