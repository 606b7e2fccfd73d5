// The camera's orbit, as the user turns and zooms it.

import { type Orbit, orbitCamera, rayThrough } from "../../draw/camera.ts";
import { addScaled, clamp, dot, subtract } from "../../draw/math.ts";

export interface Focus {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface View {
  orbit(): Orbit | undefined;
  /** Turns by shares of the canvas. */
  turn(across: number, down: number): void;
  /** Multiplies the distance. What is at `focus`, in shares of a canvas of that size, stays there. */
  zoom(factor: number, focus?: Focus): void;
  reset(): void;
}

const RADIANS_PER_CANVAS = 4, STEEPEST_PITCH = 1.55, MOST_ZOOM = 20;

/** The orbit at another distance, moved sideways so that `focus` shows the same point of the target's plane. */
function approach(orbit: Orbit, distance: number, { x, y, width, height }: Focus): Orbit {
  const camera = orbitCamera(orbit, { x: 0, y: 0, width, height });
  const { origin, direction } = rayThrough(camera, x * width, y * height);
  const target = addScaled(origin, camera.forward, orbit.distance);
  const fixed = addScaled(origin, direction, orbit.distance / dot(direction, camera.forward));
  return { ...orbit, distance, target: addScaled(fixed, subtract(target, fixed), distance / orbit.distance) };
}

/** A flat scene has no `home`, and its view never changes. */
export function createView(home: Orbit | undefined, changed: () => void): View {
  let orbit = home;
  return {
    orbit: () => orbit,
    turn(across: number, down: number): void {
      if (!orbit) return;
      const pitch = clamp(orbit.pitch + down * RADIANS_PER_CANVAS / 2, -STEEPEST_PITCH, STEEPEST_PITCH);
      orbit = { ...orbit, yaw: orbit.yaw - across * RADIANS_PER_CANVAS, pitch };
      changed();
    },
    zoom(factor: number, focus?: Focus): void {
      if (!orbit || !home) return;
      const distance = clamp(orbit.distance * factor, home.distance / MOST_ZOOM, home.distance * MOST_ZOOM);
      orbit = focus ? approach(orbit, distance, focus) : { ...orbit, distance };
      changed();
    },
    reset: () => orbit = home,
  };
}
