// Stepping the items of panels and scroll panels, which may be panels themselves.

import type { Stepped } from "../_internal/types.ts";
import { advanceFace, isAtRest } from "./_core.ts";
import { enterContent, itemsInSight, shareProbes } from "./_ownership.ts";
import { advanceScrolling } from "./_scrolling.ts";
import { checkWidget, type Context } from "./_step.ts";
import { KINDS } from "./_tree.ts";
import { advanceDial } from "./dial.ts";
import type { WidgetEvent } from "./input.ts";
import type { PanelItem, Widget } from "./item.ts";
import { advanceRadioGroup } from "./radio_group.ts";
import type { ScrollPanel } from "./scroll_panel.ts";
import { advanceSlider } from "./slider.ts";
import { advanceToggle } from "./toggle.ts";

/** Steps each item, with its share of the pointers if it is in sight, and names it in the events that have no target yet. */
export function advanceItems(
  items: readonly PanelItem[],
  context: Context,
  inSight = items,
): Stepped<PanelItem[], WidgetEvent> {
  for (const { widget } of items) {
    if (widget.version !== 1 || !KINDS.includes(widget.kind)) {
      checkWidget("step panel", "an item's widget", widget, KINDS);
    }
  }
  const shares = shareProbes(inSight, context.probes);
  let nextInSight = 0;
  const events: WidgetEvent[] = [];
  const state = items.map((item) => {
    const enabled = context.enabled && !context.disabled.has(item.id);
    const isInSight = item === inSight[nextInSight];
    if (!isInSight && isIdleKey(item.widget, enabled)) return item;
    const probes = isInSight ? shares[nextInSight++] : [];
    const stepped = advanceWidget(item.widget, { ...context, probes, enabled, hidden: context.hidden || !isInSight });
    for (const event of stepped.events) events.push({ ...event, target: event.target ?? item.id });
    return stepped.state === item.widget ? item : { ...item, widget: stepped.state };
  });
  return { state, events };
}

export function advanceScrollPanel(panel: ScrollPanel, context: Context): Stepped<ScrollPanel, WidgetEvent> {
  const { state, events, isScrolling } = advanceScrolling(panel, context);
  // The window goes by where the pointers were, and the content by where it is now.
  const shifted = { ...panel, shift: state.shift };
  const probes = context.probes.map((probe) => enterContent(shifted, probe, isScrolling));
  const content = advanceItems(panel.items, { ...context, probes, scrollable: true }, itemsInSight(state));
  return { state: { ...state, items: content.state }, events: [...content.events, ...events] };
}

/** Most rows of a long list are buttons or toggles with nothing to do. */
function isIdleKey(widget: Widget, enabled: boolean): boolean {
  return (widget.kind === "button" || widget.kind === "toggle") && isAtRest(widget, enabled);
}

function advanceWidget(widget: Widget, context: Context): Stepped<Widget, WidgetEvent> {
  switch (widget.kind) {
    case "button":
      return advanceFace(widget, context);
    case "toggle":
      return advanceToggle(widget, context);
    case "radioGroup":
      return advanceRadioGroup(widget, context);
    case "slider":
      return advanceSlider(widget, context);
    case "dial":
      return advanceDial(widget, context);
    case "scrollPanel":
      return advanceScrollPanel(widget, context);
    case "panel": {
      const { state: items, events } = advanceItems(widget.items, context);
      return { state: { ...widget, items }, events };
    }
  }
}
