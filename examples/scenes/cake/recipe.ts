// What the turntable, the nozzles and the knife do, and when.

import type { CreamNozzle, Vec3 } from "../../../cream/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { smoothstep, vec3 } from "../../draw/math.ts";
import { CAKE, TOPPINGS } from "./models.ts";

export const SECONDS_A_TURN = 3.6;
const SWIRL_SECONDS = 1.5, SWIRL_PERIOD = 1.85, SWIRL_WIDTH = 0.022, SWIRL_HEIGHT = 0.036;
/** When the swirls and the sauce begin. Each of the three jobs takes a whole turn. */
const SWIRLS = SECONDS_A_TURN + 0.4, SAUCING = SWIRLS + TOPPINGS.count * SWIRL_PERIOD;
export const PIPING_SECONDS = SAUCING + SECONDS_A_TURN + 0.4;
/** Seconds after serving begins: when the knife goes through each side of the slice, and when that is out. */
export const CUTS = [0.5, 1.3], SERVED = 3;
/** The table's angle at the start and at the end, at which the slice shows the viewer a cut side. */
export const FIRST_ANGLE = -1.3;

export const SAUCE = { color: hex(0xe39a32), material: { radius: 0.0016, breakingForce: Infinity } };
const WHITE = hex(0xfffaf0), ROSE = hex(0xff9db8);

/** The table turns steadily for the border and the sauce, and from one swirl to the next. */
export function angleAt(time: number): number {
  const steady = (since: number) => Math.min(Math.max((time - since) / SECONDS_A_TURN, 0), 1);
  const swirls = Math.min(Math.max((time - SWIRLS) / SWIRL_PERIOD, 0), TOPPINGS.count);
  const steps = Math.floor(swirls) + smoothstep(SWIRL_SECONDS / SWIRL_PERIOD + 0.04, 1, swirls % 1);
  return FIRST_ANGLE + 2 * Math.PI * (steady(0) + steps / TOPPINGS.count + steady(SAUCING));
}

/** A point in the world, over the place of the swirl at the viewer's left while the table is at its first angle. */
function overCake(reach: number, y: number): Vec3 {
  const angle = FIRST_ANGLE + TOPPINGS.swirlAngle + 4 * 2 * Math.PI / TOPPINGS.count;
  return vec3(reach * Math.cos(angle), y, -reach * Math.sin(angle));
}

/** A border around the foot, swirls on top, and thin sauce over them, for cream of some radius. */
export function followRecipe(time: number, radius: number): CreamNozzle {
  if (time < SWIRLS) {
    const turns = time / SECONDS_A_TURN, lifted = smoothstep(SECONDS_A_TURN, SWIRLS, time);
    const foot = CAKE.radius + 1.3 * radius, reach = foot + (TOPPINGS.reach - foot) * lifted ** 4;
    const position = overCake(reach, 0.006 + 3 * radius + CAKE.height * lifted), out = overCake(-0.5, -1);
    const color = mixColors(WHITE, ROSE, Math.sin(3 * Math.PI * turns) ** 2);
    return { position, direction: out, speed: 0.255, color, fade: 0.02, spraying: turns < 0.99 };
  }
  if (time < SAUCING) {
    // A spiral that narrows as it rises, and is faster than the flow, so that the cream is drawn out along it.
    const elapsed = (time - SWIRLS) % SWIRL_PERIOD, share = Math.min(elapsed / SWIRL_SECONDS, 1);
    const risen = 1 - Math.sqrt(1 - 0.95 * share), angle = 2 * Math.PI * risen * SWIRL_HEIGHT / (1.3 * radius);
    const { x, y, z } = overCake(TOPPINGS.reach, CAKE.height + 2.2 * radius + SWIRL_HEIGHT * risen);
    const width = SWIRL_WIDTH * (1 - risen),
      position = vec3(x + width * Math.sin(angle), y, z + width * Math.cos(angle));
    return { position, speed: 0.06, color: WHITE, spraying: elapsed > 0.04 && share < 1 };
  }
  // Petals from the middle outward, and every other one over a swirl.
  const turns = (time - SAUCING) / SECONDS_A_TURN, phase = Math.PI * TOPPINGS.count * turns;
  const reach = 0.025 + 0.035 * Math.cos(2 * phase) ** 2 + 0.04 * Math.cos(phase) ** 8;
  const position = overCake(reach, CAKE.height + 0.014 + 0.042 * Math.cos(phase) ** 6);
  return { position, speed: 0.32, spraying: turns > 0.01 && turns < 1, ...SAUCE };
}
/** How high the knife's edge is, and about which angle, so many seconds into serving. */
export function placeKnife(time: number): { position: Vec3; angle: number } {
  const raised = Math.min(...CUTS.map((cut) => smoothstep(0, 0.4, Math.abs(time - cut))));
  const position = vec3(0, 0.17 * raised + 0.5 * smoothstep(1.7, 2.5, time), 0);
  return { position, angle: CAKE.sliceAngle * smoothstep(0.8, 1, time) };
}
