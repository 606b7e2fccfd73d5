import { checkBoolean, checkChoice } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { advanceFace, stepFace } from "./_face/advance.ts";
import type { Context } from "./_input/context.ts";
import { type ButtonOptions, createButtonFace } from "./button.ts";
import type { WidgetFace } from "./face.ts";
import type { WidgetEvent, WidgetInput, WidgetStep } from "./input.ts";

/** Options for {@linkcode createToggle}. */
export interface ToggleOptions extends ButtonOptions {
  /**
   * Whether it starts on.
   * @default {false}
   */
  readonly value?: boolean;
  /**
   * When it flips. Inside a scroll panel that is always on release, since a press may yet become a drag.
   * @default {"press"}
   */
  readonly changeOn?: "press" | "release";
}

/** A button that stays on or off. */
export interface Toggle extends WidgetFace {
  /** Always `"toggle"`. */
  readonly kind: "toggle";
  /** Whether it is on. */
  readonly value: boolean;
  /** When it flips, outside a scroll panel. */
  readonly changeOn: "press" | "release";
}

/**
 * Creates a toggle: a button that flips between on and off.
 *
 * @example One that lets the user back out by sliding off
 * ```ts
 * import { createToggle } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(createToggle({ value: true, changeOn: "release" }).value, true);
 * ```
 */
export function createToggle(options: ToggleOptions = {}): Toggle {
  const action = "create toggle";
  const face = createButtonFace(action, options);
  const { value = false, changeOn = "press" } = options;
  checkBoolean(action, { value });
  checkChoice(action, { changeOn }, ["press", "release"]);
  return { kind: "toggle", ...face, value, changeOn };
}

/**
 * Moves a toggle on by one frame. A `"change"` follows the press or the release that flips it.
 *
 * @example Switching on
 * ```ts
 * import { createToggle, stepToggle } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * const at = (z: number) => ({ pointers: [{ id: "index", position: { x: 0, y: 0, z } }], dt: 1 / 60 });
 * const { events } = stepToggle(stepToggle(createToggle(), at(0.01)).state, at(-0.02));
 * assertEquals(events, [{ type: "press", pointer: "index" }, { type: "change", value: true }]);
 * ```
 */
export function stepToggle<const Feedback = false>(
  state: Toggle,
  input: WidgetInput<Feedback>,
): WidgetStep<Toggle, WidgetEvent<boolean>, Feedback> {
  return stepFace("step toggle", "toggle", state, input, advanceToggle);
}

export function advanceToggle(toggle: Toggle, context: Context): Stepped<Toggle, WidgetEvent<boolean>> {
  const face = advanceFace(toggle, context);
  const trigger = context.scrollable ? "release" : toggle.changeOn;
  let { value } = toggle;
  const events: WidgetEvent<boolean>[] = [];
  for (const event of face.events) {
    events.push(event);
    if (event.type !== trigger) continue;
    value = !value;
    events.push({ type: "change", value });
  }
  return { state: { ...face.state, value }, events };
}
