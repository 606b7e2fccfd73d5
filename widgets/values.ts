// Reading and setting values from outside.

import { checkChoice, checkObject, named, wrongType } from "../_internal/check.ts";
import { restingAt } from "./_motion.ts";
import { clamp } from "./_numbers.ts";
import { placeContent } from "./_scrolling.ts";
import { checkWidget } from "./_step.ts";
import { nearestStep, readValue } from "./_track.ts";
import { allItems, isPanel, unknownItem } from "./_tree.ts";
import { type Dial, restDial } from "./dial.ts";
import type { WidgetValue } from "./input.ts";
import type { PanelItem, Widget } from "./item.ts";
import type { Panel } from "./panel.ts";
import type { RadioGroup } from "./radio_group.ts";
import type { ScrollPanel } from "./scroll_panel.ts";
import { restSlider, type Slider } from "./slider.ts";
import type { Toggle } from "./toggle.ts";

type Valued = Extract<Widget, { value: unknown }>;

/**
 * Returns a widget with another value, brought into its range and onto a step. It stops coasting and reports no event,
 * and a finger that holds it carries on from there. Setting the value that it already has changes nothing, so it is
 * safe to copy a value in on every frame.
 *
 * @example Following a game's state
 * ```ts
 * import { createSlider, setWidgetValue } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(setWidgetValue(createSlider({ step: 0.1 }), 0.32).value, 0.3);
 * ```
 */
export function setWidgetValue<State extends Toggle | RadioGroup | Slider | Dial | ScrollPanel>(
  widget: State,
  value: State["value"],
): State {
  const action = "set widget value";
  checkWidget(action, "widget", widget, ["toggle", "radioGroup", "slider", "dial", "scrollPanel"]);
  return withValue(action, "value", widget, value) as State;
}

/**
 * Returns the value of each item that has one, at any depth, by id.
 *
 * @example Saving the settings
 * ```ts
 * import { createPanel, createToggle, getPanelValues } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * const panel = createPanel({ items: [{ id: "mute", widget: createToggle() }] });
 * assertEquals(getPanelValues(panel), { mute: false });
 * ```
 */
export function getPanelValues(panel: Panel | ScrollPanel): Record<string, WidgetValue> {
  checkWidget("get panel values", "panel", panel, ["panel", "scrollPanel"]);
  const entries = allItems(panel.items).flatMap(({ id, widget }) => "value" in widget ? [[id, widget.value]] : []);
  return Object.fromEntries(entries);
}

/**
 * Returns a panel with some of its items' values set, by id and at any depth, as {@linkcode setWidgetValue} sets them.
 *
 * @example Loading the settings
 * ```ts
 * import { createPanel, createToggle, getWidget, setPanelValues } from "@playstd/kit/widgets";
 * import { assert } from "@std/assert";
 *
 * const panel = createPanel({ items: [{ id: "mute", widget: createToggle() }] });
 * assert(getWidget(setPanelValues(panel, { mute: true }), "mute", "toggle").value);
 * ```
 */
export function setPanelValues<State extends Panel | ScrollPanel>(
  panel: State,
  values: Readonly<Record<string, WidgetValue>>,
): State {
  const action = "set panel values";
  checkWidget(action, "panel", panel, ["panel", "scrollPanel"]);
  checkObject(action, { values });
  const valued = allItems(panel.items).filter(({ widget }) => "value" in widget);
  const ids = new Set(valued.map(({ id }) => id));
  const unknown = Object.keys(values).find((id) => !ids.has(id));
  if (unknown !== undefined) throw unknownItem(action, "each key of values", valued, unknown);

  const update = (item: PanelItem): PanelItem => {
    const widget = isPanel(item.widget) ? { ...item.widget, items: item.widget.items.map(update) } : item.widget;
    if (!Object.hasOwn(values, item.id)) return { ...item, widget };
    return { ...item, widget: withValue(action, `values.${item.id}`, widget as Valued, values[item.id]) };
  };
  return { ...panel, items: panel.items.map(update) };
}

function withValue(action: string, name: string, widget: Valued, value: WidgetValue): Valued {
  if (value === widget.value) return widget;
  if (widget.kind === "toggle") {
    if (typeof value !== "boolean") throw wrongType(action, name, "true or false", value);
    return { ...widget, value };
  }
  if (widget.kind === "radioGroup") {
    const choices = widget.items.map(({ id }) => id);
    if (!choices.includes(value as string)) checkChoice(action, named(name, value), choices);
    return { ...widget, value: value as string };
  }
  const wanted = readValue(action, name, value);
  if (widget.kind === "scrollPanel") {
    return { ...widget, ...placeContent(widget.axis, restingAt(clamp(wanted, 0, widget.max))) };
  }
  if (nearestStep(widget, wanted) === widget.value) return widget;
  return widget.kind === "slider" ? restSlider(widget, wanted) : restDial(widget, wanted);
}
