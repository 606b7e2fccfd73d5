import { checkBetween, checkBoolean, checkObject, wrongValue } from "../_internal/check.ts";
import { advanceXyPad, placeStick, restXyPad, type XyPad, type XyPadOptions } from "./_controls/xy_pad.ts";
import { stepFace } from "./_face/advance.ts";
import { createFace, DRAG_DEPTH } from "./_face/create.ts";
import { checkSize, plain } from "./_numbers.ts";
import type { WidgetEvent, WidgetInput, WidgetStep, XyValue } from "./input.ts";

export type { XyPad, XyPadOptions };

/**
 * Creates a two-axis pad, which with `spring` is a joystick.
 *
 * @example A joystick that ignores a resting thumb
 * ```ts
 * import { createXyPad } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(createXyPad({ spring: true, deadZone: 0.1 }).value, { x: 0, y: 0 });
 * ```
 */
export function createXyPad(options: XyPadOptions = {}): XyPad {
  const action = "create xy pad";
  checkObject(action, { options });
  const { width = 0.1, height = 0.1, spring = false, deadZone = 0, jump = false, value = { x: 0, y: 0 } } = options;
  const face = createFace(action, { width, height }, options, DRAG_DEPTH), side = Math.min(width, height);
  const { handleSize = side / 5, round = spring } = options;
  checkSize(action, { handleSize });
  if (handleSize >= side) throw wrongValue(action, "handleSize", `less than the face (${side})`, handleSize);
  checkBoolean(action, { spring, round, jump });
  checkBetween(action, { deadZone }, 0, 0.9);
  const settings = { handleSize, spring, round, deadZone: plain(deadZone), jump };
  const centered = placeStick({ kind: "xyPad", ...face, ...settings, atRim: false }, { x: 0, y: 0 }, { x: 0, y: 0 });
  return restXyPad(action, "value", centered, value);
}

/**
 * Moves a two-axis pad on by one frame. It is pressed or grabbed anywhere on its face, and keeps its pointer until that
 * lets go. One with a `spring` reports each `"change"` on its way back to the centre.
 *
 * @example Pushing halfway to the right
 * ```ts
 * import { createXyPad, stepXyPad } from "@playstd/kit/widgets";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * let pad = createXyPad({ width: 0.1, handleSize: 0.02 });
 * for (const [x, z] of [[0, 0.01], [0, -0.01], [0.02, -0.01]]) {
 *   pad = stepXyPad(pad, { pointers: [{ id: 0, position: { x, y: 0, z } }], dt: 1 / 60 }).state;
 * }
 * assertAlmostEquals(pad.value.x, 0.5);
 * ```
 */
export function stepXyPad<const Feedback = false>(
  state: XyPad,
  input: WidgetInput<Feedback>,
): WidgetStep<XyPad, WidgetEvent<XyValue>, Feedback> {
  return stepFace("step xy pad", "xyPad", state, input, advanceXyPad);
}
