import { createBorder } from "../../gravity/mod.ts";
import type { Calls } from "../_support/tables.ts";

const corners = () => [{ x: -2, z: -2 }, { x: 2, z: -2 }, { x: 0, z: 3 }];
const body = () => ({ position: { x: 0.5, y: 1, z: 0 }, velocity: { x: 30, y: 1, z: 4 }, radius: 0.2 });

export const motionCalls: Calls = {
  steerInAir: [{
    args: () => [
      { rotation: { x: 0.6, y: 0, z: 0, w: 0.8 }, angularVelocity: { x: 1, y: 2, z: 3 } },
      { dt: 0.1, pitch: 0.2, yaw: -1, roll: 0, grounded: false },
      { maxRate: 2, response: 0.3, leveling: 1 },
    ],
  }],
  createBorder: [{ args: () => [corners(), { restitution: 0.5, glowDistance: 2 }] }],
  stepWithinBorder: [{ args: () => [body(), { dt: 0.2, border: createBorder(corners(), { restitution: 0.5 }) }] }],
  getBorderGlows: [{ args: () => [createBorder(corners()), { position: body().position, radius: 0.2 }] }],
};
