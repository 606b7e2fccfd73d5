import { checkArray, checkChoice, checkInteger, checkObject, wrongType, wrongValue } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { vec3 } from "../_internal/vec3.ts";
import { advanceFace } from "./_core.ts";
import { checkSize } from "./_numbers.ts";
import { shareProbes } from "./_ownership.ts";
import { readPose } from "./_probe.ts";
import { type Context, readStep } from "./_step.ts";
import { type Button, type ButtonOptions, createButtonFace } from "./button.ts";
import type { WidgetEvent, WidgetInput } from "./input.ts";
import type { PanelItem } from "./item.ts";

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

/** A row of buttons, of which exactly one is selected. */
export interface RadioGroup {
  /** The format of this state. */
  readonly version: 1;
  /** Always `"radioGroup"`. */
  readonly kind: "radioGroup";
  /** The selected choice. */
  readonly value: string;
  /** When a choice is selected, outside a scroll panel. */
  readonly changeOn: "press" | "release";
  /** A button for each choice, which is its id. */
  readonly items: readonly PanelItem<Button>[];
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
    const position = axis === "x" ? vec3(along, 0, 0) : vec3(0, -along, 0);
    return { id, widget, pose: readPose(action, "pose", { position }) };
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
export function stepRadioGroup(state: RadioGroup, input: WidgetInput): Stepped<RadioGroup, WidgetEvent<string>> {
  return advanceRadioGroup(state, readStep("step radio group", "radioGroup", state, input));
}

export function advanceRadioGroup(group: RadioGroup, context: Context): Stepped<RadioGroup, WidgetEvent<string>> {
  const shares = shareProbes(group.items, context.probes);
  const trigger = context.scrollable ? "release" : group.changeOn;
  let { value } = group;
  const events: WidgetEvent<string>[] = [];
  const items = group.items.map((item, index) => {
    const face = advanceFace(item.widget, { ...context, probes: shares[index] });
    for (const event of face.events) {
      events.push({ ...event, choice: item.id });
      if (event.type !== trigger || value === item.id) continue;
      value = item.id;
      events.push({ type: "change", value });
    }
    return { ...item, widget: face.state };
  });
  return { state: { ...group, value, items }, events };
}
