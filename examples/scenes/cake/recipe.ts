// What the nozzles and the knife do, and when.

import type { CreamNozzle, Vec3 } from "../../../cream/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { smoothstep, vec3 } from "../../draw/math.ts";
import { CAKE } from "./models.ts";

export const SECONDS_A_TURN = 3.2;
/** The table makes three whole turns, so the slice ends up facing the viewer. */
export const PIPING_SECONDS = 3 * SECONDS_A_TURN;
/** Seconds after serving begins: when the knife goes through each side of the slice, and when that is out. */
export const CUTS = [0.5, 1.3], SERVED = 3;

export const SAUCE = { color: hex(0x4a2412), material: { radius: 0.0022, breakingForce: Infinity } };
const WHITE = hex(0xfffaf0), LEMON = hex(0xffe08a);

/** A wavy border, a swirl in the middle, and thin sauce over both. */
export function followRecipe(time: number): CreamNozzle {
  const turns = time / SECONDS_A_TURN, top = CAKE.height;
  if (turns < 1.1) {
    const position = vec3(-0.094 + 0.009 * Math.sin(24 * Math.PI * turns), top + 0.028, 0);
    const color = mixColors(WHITE, LEMON, Math.sin(Math.PI * turns) ** 2);
    return { position, speed: 0.23, color, fade: 0.02, spraying: turns < 0.99 };
  }
  if (turns < 2) {
    const risen = smoothstep(1.1, 2.1, turns), angle = -19 * (turns - 1.1) * (0.7 + risen), reach = 0.042 * (1 - risen);
    const position = vec3(reach * Math.cos(angle), top + 0.024 + 0.045 * risen, -reach * Math.sin(angle));
    return { position, speed: 0.08, color: WHITE, spraying: turns < 1.93 };
  }
  const position = vec3(-0.085 + 0.03 * Math.sin(22 * Math.PI * turns), top + 0.04, 0);
  return { position, speed: 0.55, spraying: turns < 2.98, ...SAUCE };
}

/** How high the knife's edge is, and about which angle, so many seconds into serving. */
export function placeKnife(time: number): { position: Vec3; angle: number } {
  const raised = Math.min(...CUTS.map((cut) => smoothstep(0, 0.4, Math.abs(time - cut))));
  const position = vec3(0, 0.17 * raised + 0.5 * smoothstep(1.7, 2.5, time), 0);
  return { position, angle: CAKE.sliceAngle * smoothstep(0.8, 1, time) };
}
