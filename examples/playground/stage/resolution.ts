// How many pixels to draw. The GPU draws all of the screen's. Software draws as many as keep a moving picture smooth.

import { clamp } from "../../draw/math.ts";

export interface Resolution {
  /** The size for a canvas that covers this much of the screen, in the screen's own pixels. */
  fit(width: number, height: number, isMoving: boolean): { width: number; height: number };
  /** Takes note of how long a moving picture took to draw. */
  review(drawMs: number, isOnGpu: boolean): void;
}

const MOST_PIXELS = 2560 * 1440, MOST_IN_SOFTWARE = 1600 * 900, FEWEST_IN_SOFTWARE = 480 * 270;
const SOFTWARE_BUDGET_MS = 28;
/** Resolution is judged once in this many frames, so that it does not flicker. */
const FRAMES_PER_REVIEW = 12;

export function createResolution(): Resolution {
  let movingPixels = MOST_PIXELS, stillPixels = MOST_PIXELS, drawnPixels = 0, totalMs = 0, frames = 0;
  return {
    fit(width: number, height: number, isMoving: boolean): { width: number; height: number } {
      const zoom = Math.min(1, Math.sqrt((isMoving ? movingPixels : stillPixels) / (width * height)));
      drawnPixels = width * height * zoom * zoom;
      return { width: Math.max(1, Math.round(width * zoom)), height: Math.max(1, Math.round(height * zoom)) };
    },
    review(drawMs: number, isOnGpu: boolean): void {
      if (isOnGpu) return;
      stillPixels = MOST_IN_SOFTWARE, totalMs += drawMs;
      if (++frames % FRAMES_PER_REVIEW !== 0) return;
      const spare = SOFTWARE_BUDGET_MS * FRAMES_PER_REVIEW / totalMs;
      if (spare < 0.85 || spare > 1.4) {
        movingPixels = clamp(drawnPixels * Math.min(spare, 1.5), FEWEST_IN_SOFTWARE, MOST_IN_SOFTWARE);
      }
      totalMs = 0;
    },
  };
}
