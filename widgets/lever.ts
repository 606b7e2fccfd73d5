import {
  checkBetween,
  checkBoolean,
  checkObject,
  itemOf,
  readArray,
  readNumber,
  wrongValue,
} from "../_internal/check.ts";
import { advanceLever, type Lever, type LeverOptions, restLever } from "./_controls/lever.ts";
import { stepFace } from "./_face/advance.ts";
import { createFace, DRAG_DEPTH } from "./_face/create.ts";
import { readRange, readValue } from "./_motion/track.ts";
import { checkSize, LONGEST, plain } from "./_numbers.ts";
import type { WidgetEvent, WidgetInput, WidgetStep } from "./input.ts";

export type { Lever, LeverOptions };

const MOST_DETENTS = 256;

/**
 * Creates a lever.
 *
 * @example A throttle that catches at idle, and before the afterburner
 * ```ts
 * import { createLever } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(createLever({ min: -20, max: 120, detents: [0, 100], value: 2 }).value, 0);
 * ```
 */
export function createLever(options: LeverOptions = {}): Lever {
  const action = "create lever";
  checkObject(action, { options });
  const range = readRange(action, options);
  const { length = 0.1, radius = 0.02, sweep = Math.PI / 2, detents = [], snap = false, value = range.min } = options;
  checkSize(action, { length });
  checkBetween(action, { radius }, 1e-6, LONGEST / 2);
  checkBetween(action, { sweep }, 1e-3, Math.PI);
  checkBoolean(action, { snap });
  const notches = Array.from(
    readArray(action, "detents", detents, MOST_DETENTS),
    (detent, index) => plain(readNumber(action, itemOf("detents", index), detent, range.min, range.max)),
  );
  if (notches.length > 0 && range.step > 0) throw wrongValue(action, "step", "0 where there are detents", range.step);
  if (snap && notches.length === 0 && range.step === 0) {
    throw wrongValue(action, "detents", "at least one value to snap to", detents);
  }
  const face = createFace(action, { width: 2 * radius, height: 2 * radius }, options, DRAG_DEPTH);
  const lever = { kind: "lever", ...face, ...range, length, radius, sweep, detents: notches, snap } as const;
  return restLever(lever, readValue(action, "value", value));
}

/**
 * Moves a lever on by one frame. A hand grabs its knob, a finger presses on top of that, or a ray clicks it. The arm
 * then follows the pointer around the pivot, and settles into the detent that has caught it when let go.
 *
 * @example A hand pushes it from upright to the end
 * ```ts
 * import { createLever, stepLever } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * let lever = createLever({ length: 0.1, value: 0.5 });
 * for (const [y, z, grip] of [[0, 0.1, false], [0, 0.1, true], [0.08, 0.06, true]] as const) {
 *   lever = stepLever(lever, { pointers: [{ id: "left", position: { x: 0, y, z }, grip }], dt: 1 / 90 }).state;
 * }
 * assertEquals(lever.value, 1);
 * ```
 */
export function stepLever<const Feedback = false>(
  state: Lever,
  input: WidgetInput<Feedback>,
): WidgetStep<Lever, WidgetEvent<number>, Feedback> {
  return stepFace("step lever", "lever", state, input, advanceLever);
}
