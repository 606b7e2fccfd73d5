import { getHeapStatistics } from "node:v8";
import { buildDustStreaks, buildDustStreaksInto, generateDust, generateDustInto } from "../../../dust/mod.ts";
import type { Comparison } from "../comparison.ts";

const WARM_UP_CALLS = 5000, CALLS = 200;

function frameOf(density: number): () => unknown {
  const camera = { x: 0.5, y: 1e12, z: -3 }, velocity = { x: 90.5, y: 0, z: 0 }, options = { density };
  const dust = generateDust(camera, options), streaks = buildDustStreaks(dust, velocity);
  return () => {
    camera.x += 1.5;
    return buildDustStreaksInto(streaks, generateDustInto(dust, camera, options), velocity);
  };
}

function heapGrowth(run: () => unknown, calls: number): number {
  const before = getHeapStatistics().used_heap_size;
  for (let i = 0; i < calls; i++) run();
  return getHeapStatistics().used_heap_size - before;
}

/** Once the code is optimised, and less what the measuring itself takes. */
function bytesPerCall(run: () => unknown): number {
  heapGrowth(run, WARM_UP_CALLS);
  return (heapGrowth(run, CALLS) - heapGrowth(run, 0)) / CALLS;
}

export const comparisons: Comparison[] = [{
  name: "a frame of dust and streaks, 80,000 specks",
  peer: "8,000",
  atMost: 12,
  prepare() {
    const ours = frameOf(10_000), theirs = frameOf(1000);
    return { ours, theirs, note: () => `the heap grew by ${bytesPerCall(theirs).toFixed(0)} bytes a frame` };
  },
}];
