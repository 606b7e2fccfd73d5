// A right hand that points or pinches, made of capsules.

import type { Vec3 } from "../../../widgets/mod.ts";
import { hex } from "../../draw/color.ts";
import { add, cross, length, normalize, scale, subtract, turn, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { capsule } from "../../draw/shapes.ts";
import { FINGER_RADIUS } from "./finger.ts";

const SKIN = hex(0xe3a785), CUFF = hex(0x3d5a99);

/** Joints are millimetres from the fingertip, in the panel's frame. */
function bones(radius: number, joints: readonly (readonly [number, number, number])[], color = SKIN): Model[] {
  const points = joints.map(([x, y, z]): Vec3 => vec3(x / 1000, y / 1000, z / 1000));
  return points.slice(1).map((to, i) => {
    const span = subtract(to, points[i]), direction = normalize(span);
    const rotation = turn(cross(vec3(0, 1, 0), direction), Math.acos(direction.y));
    const pose = { position: scale(add(points[i], to), 0.5), rotation };
    return { mesh: capsule(radius, length(span), 12), pose, color, softness: 0.5, gloss: 0.15 };
  });
}

const THUMBLESS: readonly Model[] = [
  ...bones(FINGER_RADIUS, [[0, 0, 0], [3, -13, 16], [9, -33, 31]]),
  ...bones(0.0098, [[9, -33, 31], [18, -66, 42]]),
  ...bones(0.0098, [[36, -61, 44], [31, -39, 31], [33, -52, 20]]),
  ...bones(0.0094, [[53, -60, 41], [49, -41, 29], [50, -53, 19]]),
  ...bones(0.0086, [[68, -63, 36], [65, -47, 26], [65, -57, 18]]),
  ...[[20, -67, 39], [36, -63, 40], [52, -62, 37], [66, -65, 33]].flatMap(([x, y, z], i) =>
    bones(0.0135, [[x, y, z], [41 + 9 * i, -116 + 2 * i, 40 - i]])
  ),
  ...bones(0.024, [[44, -88, 28], [56, -120, 34], [64, -145, 40]]),
  ...bones(0.031, [[66, -151, 41.5], [270, -790, 196]], CUFF),
];

export const POINTING_HAND: readonly Model[] = [
  ...THUMBLESS,
  ...bones(0.0108, [[30, -108, 33], [6, -88, 26], [4, -64, 21]]),
];
export const PINCHING_HAND: readonly Model[] = [
  ...THUMBLESS,
  ...bones(0.0104, [[30, -108, 33], [0, -80, 20], [-14, -48, 6], [-9, -22, -4]]),
];
