// Reading and setting values from outside.

import { checkObject, readBoolean, readChoice } from "../_internal/check.ts";
import { restLever } from "./_controls/lever.ts";
import { restXyPad } from "./_controls/xy_pad.ts";
import { restHandle } from "./_handle/carry.ts";
import { withText } from "./_keyboard/edit.ts";
import { restingAt } from "./_motion/motion.ts";
import { nearestStep, readValue } from "./_motion/track.ts";
import { clamp } from "./_numbers.ts";
import { KINDS, readWidget } from "./_read_state.ts";
import { placeContent } from "./_scroll/scrolling.ts";
import { withLastShifts } from "./_scroll/window.ts";
import type { AnyItem, AnyPanel, AnyScrollPanel, AnyWidget, Handle, Panel, ScrollPanel } from "./_tree/types.ts";
import { allItems, isPanel, PANEL_KINDS, unknownItem } from "./_tree/walk.ts";
import { restDial } from "./dial.ts";
import type { AnyWidgetValue, WidgetPose, WidgetValue, XyValue } from "./input.ts";
import { restSlider } from "./slider.ts";

type Valued = Extract<AnyWidget, { value: unknown }>;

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
export function setWidgetValue<State extends Extract<AnyWidget, { value: unknown }>>(
  widget: State,
  value: State["value"] | (State extends Handle ? WidgetPose : never),
): State {
  const action = "set widget value";
  readWidget(action, "widget", widget, KINDS.filter((kind) => kind !== "button" && kind !== "panel"));
  return withValue(action, "value", widget, value, widget) as State;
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
export function getPanelValues(panel: Panel | ScrollPanel): Record<string, WidgetValue>;
/** Returns the values of a handle's items, or of a panel that may hold any kind of widget. */
export function getPanelValues(
  panel: Panel<AnyWidget> | ScrollPanel<AnyWidget> | Handle,
): Record<string, AnyWidgetValue>;
/** The basic form again, since `ReturnType` and callbacks go by the last signature. */
export function getPanelValues(panel: Panel | ScrollPanel): Record<string, WidgetValue>;
export function getPanelValues(panel: AnyPanel | AnyScrollPanel | Handle): Record<string, AnyWidgetValue> {
  const action = "get panel values";
  readWidget(action, "panel", panel, PANEL_KINDS);
  const entries = allItems(action, panel.items).flatMap(({ id, widget }) =>
    "value" in widget ? [[id, widget.value]] : []
  );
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
export function setPanelValues<State extends Panel<AnyWidget> | ScrollPanel<AnyWidget> | Handle>(
  panel: State,
  values: Readonly<Record<string, AnyWidgetValue | WidgetPose>>,
): State {
  const action = "set panel values";
  readWidget(action, "panel", panel, PANEL_KINDS);
  checkObject(action, { values });
  const valued = allItems(action, panel.items).filter(({ widget }) => "value" in widget);
  const ids = new Set(valued.map(({ id }) => id));
  const unknown = Object.keys(values).find((id) => !ids.has(id));
  if (unknown !== undefined) throw unknownItem(action, "each key of values", valued, unknown);

  const update = (item: AnyItem): AnyItem => {
    const widget = isPanel(item.widget) ? { ...item.widget, items: item.widget.items.map(update) } : item.widget;
    if (!Object.hasOwn(values, item.id)) return { ...item, widget };
    const whole = readWidget(action, `items[${JSON.stringify(item.id)}].widget`, widget as Valued);
    return { ...item, widget: withValue(action, `values.${item.id}`, whole, values[item.id], panel) };
  };
  return { ...panel, items: panel.items.map(update) };
}

/** `outermost` is the widget that remembers the pointers. */
function withValue(action: string, name: string, widget: Valued, value: unknown, outermost: AnyWidget): Valued {
  if (value === widget.value) return widget;
  switch (widget.kind) {
    case "toggle":
      return { ...widget, value: readBoolean(action, name, value) };
    case "radioGroup":
      return { ...widget, value: readChoice(action, name, value, widget.items.map(({ id }) => id)) };
    case "keyboard":
      return withText(action, name, widget, value);
    case "xyPad":
      return restXyPad(action, name, widget, value as XyValue);
    case "handle":
      return restHandle(action, name, widget, value as WidgetPose);
  }
  const wanted = readValue(action, name, value);
  if (widget.kind === "scrollPanel") {
    const moved = { ...widget, ...placeContent(widget.axis, restingAt(clamp(wanted, 0, widget.max))) };
    return withLastShifts(widget, moved, "traces" in outermost && outermost.traces?.map(({ id }) => id) || []);
  }
  if (widget.kind === "lever") {
    const lever = restLever(widget, wanted);
    return lever.value === widget.value ? widget : lever;
  }
  if (nearestStep(widget, wanted) === widget.value) return widget;
  return widget.kind === "slider" ? restSlider(widget, wanted) : restDial(widget, wanted);
}
