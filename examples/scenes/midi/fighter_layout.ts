// Where the virtual Midi Fighter's parts lie in a rectangle of the canvas, and which of them is under a point.
// The device fills the largest square that fits. Its own coordinates run from −1 to 1, with y down.

import type { Pad } from "../../../midi/mod.ts";
import type { Rect } from "../../draw/camera.ts";
import type { Pointer } from "../../scene.ts";
import type { Hands } from "./fighter.ts";

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Half the width of the case. The side buttons stand out beyond it. */
export const CASE = 0.93;
/** From one pad to the next. */
export const PITCH = 0.37;
/** The y of the middle of the pads. */
export const GRID_Y = 0.05;

export const PADS: readonly (Point & { pad: Pad })[] = Array.from({ length: 16 }, (_, i) => {
  const row = i >> 2, column = i & 3;
  return { pad: { row, column }, x: (column - 1.5) * PITCH, y: GRID_Y + (1.5 - row) * PITCH };
});

export const BANK_BUTTONS: readonly (Point & { button: string })[] = [0, 1, 2, 3]
  .map((bank) => ({ button: `bank${bank}`, x: (bank - 1.5) * PITCH, y: -0.79 }));

export const SIDE_BUTTONS: readonly (Point & { button: string })[] = ["Top", "Middle", "Bottom"].flatMap((place, i) => [
  { button: `left${place}`, x: -0.96, y: GRID_Y + (i - 1) * PITCH },
  { button: `right${place}`, x: 0.96, y: GRID_Y + (i - 1) * PITCH },
]);

/** The canvas point of the device's middle, and the pixels in one of its units. */
export function placeFighter({ x, y, width, height }: Rect): Point & { unit: number } {
  return { x: x + width / 2, y: y + height / 2, unit: Math.min(width, height) / 2 };
}

/** What holding a point of the canvas does: it presses a pad or a button, or on the case's rim it tips the device. */
export function hitFighter(rect: Rect, point: Point): Hands | undefined {
  const place = placeFighter(rect);
  const x = (point.x - place.x) / place.unit, y = (point.y - place.y) / place.unit;
  const within = (halfWidth: number, halfHeight: number) => (part: Point): boolean =>
    Math.abs(x - part.x) <= halfWidth && Math.abs(y - part.y) <= halfHeight;

  const pad = PADS.find(within(PITCH / 2, PITCH / 2))?.pad;
  if (pad) return { held: [pad] };
  const button = (BANK_BUTTONS.find(within(0.13, 0.08)) ?? SIDE_BUTTONS.find(within(0.04, 0.13)))?.button;
  if (button) return { held: [{ button }] };
  if (!within(CASE, CASE)({ x: 0, y: 0 })) return undefined;
  return { lean: Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), z: 0 } : { x: 0, z: Math.sign(y) } };
}

/** What the pointer, or each of several fingers, is doing to the device. */
export function pointerToHands(rect: Rect, pointers: readonly Pointer[]): Hands {
  const hands = pointers.map((pointer) => pointer.held && hitFighter(rect, pointer) || {});
  // Two fingers on one key press it once.
  const keys = new Map(hands.flatMap(({ held = [] }) => held).map((key) => [JSON.stringify(key), key]));
  const lean = hands.find(({ lean }) => lean)?.lean;
  return { ...keys.size > 0 && { held: [...keys.values()] }, ...lean && { lean } };
}
