// A scripted fingertip and its pinch, standing in for a hand tracker.

import type { FingerPointer, Vec3 } from "../../../widgets/mod.ts";
import { add, rotate, smoothstep, vec3 } from "../../draw/math.ts";
import type { Synth } from "./synth.ts";

export const FINGER_RADIUS = 0.009;

/** Seconds to get there, and a place on the panel in millimetres: x, y, and the height of the finger's skin. */
type Move = readonly [seconds: number, x: number, y: number, height: number, manner?: "steady" | "pinching"];

const HOVER = 32, PUSH = -12.5, GRIP = -6.5;

function poke(x: number, y: number): Move[] {
  return [[0.4, x, y, HOVER], [0.18, x, y, PUSH], [0.1, x, y, PUSH], [0.16, x, y, HOVER]];
}

/** Starts on a row, which cancels when the list begins to move, and lets go at speed. */
function flick(from: number, to: number): Move[] {
  const x = -180, past = to + Math.sign(to - from) * 40;
  return [
    [0.4, x, from, HOVER],
    [0.2, x, from, PUSH],
    [0.25, x, to, PUSH, "steady"],
    [0.13, x, past, HOVER, "steady"],
    [0.4, x, past, HOVER],
  ];
}

function slide(from: number, to: number): Move[] {
  return [[0.4, from, -83, HOVER], [0.16, from, -83, GRIP], [0.7, to, -83, GRIP], [0.16, to, -83, HOVER]];
}

/** Circles on the dial between two compass bearings, in degrees. */
function twist(from: number, to: number): Move[] {
  const on = (seconds: number, share: number, height: number, pace?: "steady"): Move => {
    const bearing = (from + (to - from) * smoothstep(0, 1, share)) * Math.PI / 180;
    return [seconds, 184 + 27 * Math.sin(bearing), -40 + 27 * Math.cos(bearing), height, pace];
  };
  const arc = Array.from({ length: 24 }, (_, i) => on(0.04, (i + 1) / 24, GRIP, "steady"));
  return [on(0.4, 0, HOVER), on(0.16, 0, GRIP), ...arc, on(0.1, 1, GRIP), on(0.16, 1, HOVER)];
}

function glissando(from: number, to: number): Move[] {
  return [[0.45, from, -200, HOVER], [0.16, from, -200, PUSH], [0.9, to, -200, PUSH], [0.16, to, -200, HOVER]];
}

/** Pinches at the first place, carries what is there through the others, and opens. */
function grab(...[first, ...others]: (readonly [x: number, y: number, height: number])[]): Move[] {
  const carried = others.map((place): Move => [0.55, ...place, "pinching"]);
  return [[0.5, ...first], [0.12, ...first, "pinching"], ...carried, [0.15, ...others.at(-1)!]];
}

const LEVER_DOWN = [-133, -225, 45] as const, LEVER_UP = [-133, -190, 60] as const;
const BAR = [465, -80, 18] as const, BAR_PULLED = [470, -190, 60] as const;

/** A key of the tablet, whose face is 20 mm proud of the synthesiser's. */
function type(x: number, y: number): Move[] {
  return poke(465 + x, 30 + y).map(([seconds, x, y, height]) => [0.7 * seconds, x, y, height + 20]);
}

/** The second half undoes the first, so that it loops. */
const SCRIPT: readonly Move[] = [
  ...flick(-45, 15),
  ...poke(-180, 8),
  ...poke(73, -8),
  ...slide(-69, 10),
  ...twist(-27, 108),
  ...type(28, -6),
  ...type(70, 22),
  ...grab(BAR, BAR_PULLED),
  ...glissando(234, -4),
  ...grab(LEVER_DOWN, LEVER_UP),
  ...grab([-214, -190, 8], [-190, -170, 8], [-236, -172, 8]),
  ...poke(222, 96),
  ...poke(-37, -8),
  ...poke(12, -8),
  ...flick(75, -25),
  ...poke(-180, 52),
  ...slide(10, -69),
  ...twist(108, -27),
  ...poke(73, -8),
  ...poke(-86, -8),
  ...grab(LEVER_UP, LEVER_DOWN),
  ...glissando(64, -72),
  ...grab(BAR_PULLED, BAR),
  ...type(119, -34),
  ...type(119, -34),
];
const PERIOD = SCRIPT.reduce((sum, [seconds]) => sum + seconds, 0);

function scriptedAt(time: number): { place: Vec3; grip: boolean } {
  let left = time % PERIOD, index = 0;
  while (index < SCRIPT.length - 1 && left > SCRIPT[index][0]) left -= SCRIPT[index++][0];
  const from = SCRIPT.at(index - 1)!, to = SCRIPT[index];
  const share = to[4] === "steady" ? left / to[0] : smoothstep(0, to[0], left);
  const [x, y, height] = ([1, 2, 3] as const).map((axis) => (from[axis] + (to[axis] - from[axis]) * share) / 1000);
  return { place: vec3(x, y, height + FINGER_RADIUS), grip: to[4] === "pinching" };
}

/** The fingertip in the world, shaking by `tremor` metres. */
export function fingerAt(time: number, pose: Synth["pose"], tremor: number): FingerPointer {
  const shake = (rate: number) => tremor * (0.6 * Math.sin(rate * time) + 0.4 * Math.sin(1.73 * rate * time));
  const { place, grip } = scriptedAt(time);
  const position = add(pose.position, rotate(pose.rotation, add(place, vec3(shake(41), shake(47), shake(53)))));
  return { id: "index", position, radius: FINGER_RADIUS, grip };
}
