// The camera's orbit, as the user turns and zooms it.

import type { Orbit } from "../../draw/camera.ts";
import { clamp } from "../../draw/math.ts";

export interface View {
  orbit(): Orbit | undefined;
  /** Turns by shares of the canvas, and multiplies the distance by `zoom`. */
  move(across: number, down: number, zoom?: number): void;
  reset(): void;
}

const RADIANS_PER_CANVAS = 4, STEEPEST_PITCH = 1.55, MOST_ZOOM = 20;

/** A flat scene has no `home`, and its view never changes. */
export function createView(home: Orbit | undefined, changed: () => void): View {
  let orbit = home;
  return {
    orbit: () => orbit,
    move(across: number, down: number, zoom = 1): void {
      if (!orbit || !home) return;
      orbit = {
        ...orbit,
        yaw: orbit.yaw - across * RADIANS_PER_CANVAS,
        pitch: clamp(orbit.pitch + down * RADIANS_PER_CANVAS / 2, -STEEPEST_PITCH, STEEPEST_PITCH),
        distance: clamp(orbit.distance * zoom, home.distance / MOST_ZOOM, home.distance * MOST_ZOOM),
      };
      changed();
    },
    reset: () => orbit = home,
  };
}
