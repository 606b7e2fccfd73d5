import { checkArray, checkChoice, checkInteger, checkObject, wrongType, wrongValue } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { advanceFace } from "./_face/advance.ts";
import type { Context } from "./_input/context.ts";
import { poseAt } from "./_input/pose.ts";
import { checkSize } from "./_numbers.ts";
import { advanceItems } from "./_tree/items.ts";
import { amongKeys } from "./_tree/nearby.ts";
import { stepGroup } from "./_tree/step.ts";
import type { RadioGroup } from "./_tree/types.ts";
import { type Button, type ButtonOptions, createButtonFace } from "./button.ts";
import type { WidgetEvent, WidgetInput, WidgetStep } from "./input.ts";

export type { RadioGroup };

const MOST_CHOICES = 256;

/** Options for {@linkcode createRadioGroup}. Those of a button apply to each of its buttons. */
export interface RadioGroupOptions extends ButtonOptions {
  /** From 1 to 256 different names, one for each button. */
  readonly choices: readonly string[];
  /**
   * The choice that starts selected.
   * @default {choices[0]}
   */
  readonly value?: string;
  /**
   * Whether the buttons run from left to right, or from top to bottom. They are centred on the origin.
   * @default {"x"}
   */
  readonly axis?: "x" | "y";
  /**
   * Metres from one button's centre to the next.
   * @default {1.25 times a button's size along the axis}
   */
  readonly spacing?: number;
  /**
   * When a choice is selected. Inside a scroll panel that is always on release.
   * @default {"press"}
   */
  readonly changeOn?: "press" | "release";
}

/**
 * Creates a row or a column of buttons, of which exactly one is selected.
 *
 * @example Three gears
 * ```ts
 * import { createRadioGroup } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * const gears = createRadioGroup({ choices: ["low", "mid", "high"], spacing: 0.05 });
 * assertEquals(gears.items.map((item) => item.pose.position.x), [-0.05, 0, 0.05]);
 * ```
 */
export function createRadioGroup(options: RadioGroupOptions): RadioGroup {
  const action = "create radio group";
  checkObject(action, { options });
  const { choices, axis = "x", changeOn = "press" } = options;
  checkChoices(action, choices);
  checkChoice(action, { axis }, ["x", "y"]);
  checkChoice(action, { changeOn }, ["press", "release"]);
  const widget: Button = { kind: "button", ...createButtonFace(action, options) };
  const { value = choices[0], spacing = 1.25 * (axis === "x" ? widget.width : widget.height) } = options;
  checkChoice(action, { value }, choices);
  checkSize(action, { spacing });
  const items = choices.map((id, index) => {
    const along = (index - (choices.length - 1) / 2) * spacing;
    return { id, widget, pose: axis === "x" ? poseAt(along, 0, 0) : poseAt(0, -along, 0) };
  });
  return { version: 1, kind: "radioGroup", value, changeOn, items };
}

function checkChoices(action: string, choices: readonly string[]): void {
  checkArray(action, { choices });
  checkInteger(action, { "choices.length": choices.length }, 1, MOST_CHOICES);
  for (const [index, choice] of choices.entries()) {
    if (typeof choice !== "string") throw wrongType(action, `choices[${index}]`, "a string", choice);
    if (choices.indexOf(choice) < index) throw wrongValue(action, `choices[${index}]`, "unlike the others", choice);
  }
}

/**
 * Moves a radio group on by one frame. Presses name their `choice`, and a `"change"` follows one that selects another.
 *
 * @example Choosing the right-hand button
 * ```ts
 * import { createRadioGroup, stepRadioGroup } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * let gears = createRadioGroup({ choices: ["low", "mid", "high"] });
 * for (const z of [0.01, -0.02]) {
 *   gears = stepRadioGroup(gears, { pointers: [{ id: 0, position: { x: 0.05, y: 0, z } }], dt: 1 / 60 }).state;
 * }
 * assertEquals(gears.value, "high");
 * ```
 */
export function stepRadioGroup<const Feedback = false>(
  state: RadioGroup,
  input: WidgetInput<Feedback>,
): WidgetStep<RadioGroup, WidgetEvent<string>, Feedback> {
  return stepGroup("step radio group", "radioGroup", state, input, advanceRadioGroup);
}

export function advanceRadioGroup(group: RadioGroup, context: Context): Stepped<RadioGroup, WidgetEvent<string>> {
  const buttons = advanceItems(group.items, amongKeys(context), advanceFace<Button>, { label: "choice" });
  const trigger = context.scrollable ? "release" : group.changeOn;
  let { value } = group;
  const events: WidgetEvent<string>[] = [];
  for (const event of buttons.events) {
    events.push(event);
    if (event.type !== trigger || value === event.choice) continue;
    value = event.choice!;
    events.push({ type: "change", value });
  }
  return { state: { ...group, value, items: buttons.state }, events };
}
