// The readout of what a frame costs.

import type { FrameReport } from "../stage.ts";

/** Returns a function that takes each frame's report, and shows a running mean of the times in `readout`. */
export function createTiming(readout: HTMLElement, canvas: HTMLCanvasElement): (report: FrameReport) => void {
  let step = NaN, draw = NaN;
  const follow = (mean: number, value: number): number => Number.isNaN(mean) ? value : mean + (value - mean) / 8;
  return ({ stepMs, drawMs, isOnGpu }) => {
    step = follow(step, stepMs), draw = follow(draw, drawMs);
    const picture = `${canvas.width}×${canvas.height} ${isOnGpu ? "on the GPU" : "in software"}`;
    readout.textContent = `step ${step.toFixed(1)} ms · draw ${draw.toFixed(1)} ms · ${picture}`;
  };
}
