// Builds what a scene's `step` and `draw` are given, the same way on the command line and in the playground.

import { type Orbit, orbitCamera } from "./draw/camera.ts";
import type { Frame } from "./scene.ts";

const FLAT: Orbit = { distance: 1, yaw: 0, pitch: 0 };

export function makeFrame(parts: Omit<Frame, "camera">, orbit: Orbit = FLAT): Frame {
  return { ...parts, camera: orbitCamera(orbit, { x: 0, y: 0, width: parts.width, height: parts.height }) };
}
