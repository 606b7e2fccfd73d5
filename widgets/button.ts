import { checkObject } from "../_internal/check.ts";
import { advanceFace, stepFace } from "./_face/advance.ts";
import { CLICK_DEPTH, createFace } from "./_face/create.ts";
import type { WidgetFace, WidgetFaceOptions } from "./face.ts";
import type { WidgetInput, WidgetPressEvent, WidgetStep } from "./input.ts";

/** Options for {@linkcode createButton}. */
export interface ButtonOptions extends WidgetFaceOptions {
  /**
   * The face's size along x, in metres.
   * @default {0.04}
   */
  readonly width?: number;
  /**
   * The face's size along y, in metres.
   * @default {0.04}
   */
  readonly height?: number;
}

/** A push button. */
export interface Button extends WidgetFace {
  /** Always `"button"`. */
  readonly kind: "button";
}

/**
 * Creates a push button at rest.
 *
 * @example A key with a long throw
 * ```ts
 * import { createButton } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * const button = createButton({ width: 0.06, height: 0.04, pressDepth: 0.025, releaseDepth: 0.02 });
 * assertEquals(button.look, "idle");
 * ```
 */
export function createButton(options: ButtonOptions = {}): Button {
  return { kind: "button", ...createButtonFace("create button", options) };
}

/** The face of a button, a toggle or a radio button. */
export function createButtonFace(action: string, options: ButtonOptions): WidgetFace {
  checkObject(action, { options });
  const { width = 0.04, height = 0.04 } = options;
  return createFace(action, { width, height }, options, CLICK_DEPTH);
}

/**
 * Moves a button on by one frame. Only a finger that comes in through the face can press, however fast it goes; one
 * from behind or from the side does nothing.
 *
 * @example A trembling finger presses once
 * ```ts
 * import { createButton, stepButton } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * let button = createButton({ pressDepth: 0.025, releaseDepth: 0.02 });
 * const heard: string[] = [];
 * for (const z of [0.01, -0.026, -0.024, -0.026, -0.019]) {
 *   const { state, events } = stepButton(button, { pointers: [{ id: 0, position: { x: 0, y: 0, z } }], dt: 1 / 60 });
 *   button = state;
 *   heard.push(...events.map((event) => event.type));
 * }
 * assertEquals(heard, ["press", "release"]);
 * ```
 */
export function stepButton<const Feedback = false>(
  state: Button,
  input: WidgetInput<Feedback>,
): WidgetStep<Button, WidgetPressEvent, Feedback> {
  return stepFace("step button", "button", state, input, advanceFace<Button>);
}
