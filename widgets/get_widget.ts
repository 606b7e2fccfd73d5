import { checkChoice, wrongValue } from "../_internal/check.ts";
import { KINDS, readWidget } from "./_read_state.ts";
import type { Handle, Panel, ScrollPanel, Widget } from "./_tree/types.ts";
import { allItems, findItem, PANEL_KINDS, unknownItem } from "./_tree/walk.ts";

/**
 * Returns the state of one of a panel's items, at any depth. Naming its `kind` checks that, and narrows the type.
 *
 * @example Where to draw a handle
 * ```ts
 * import { createPanel, createSlider, getWidget } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * const panel = createPanel({ items: [{ id: "volume", widget: createSlider({ value: 0.5 }) }] });
 * assertEquals(getWidget(panel, "volume", "slider").offset, 0);
 * ```
 */
export function getWidget<Kind extends Widget["kind"] = Widget["kind"]>(
  panel: Panel | ScrollPanel | Handle,
  id: string,
  kind?: Kind,
): Extract<Widget, { kind: Kind }> {
  const action = "get widget";
  readWidget(action, "panel", panel, PANEL_KINDS);
  if (kind !== undefined) checkChoice(action, { kind }, KINDS);
  const widget = findItem(action, panel.items, id)?.widget;
  if (!widget) throw unknownItem(action, "id", allItems(action, panel.items), id);
  if (kind !== undefined && kind !== widget.kind) {
    throw wrongValue(action, "kind", `"${widget.kind}" for "${id}"`, kind);
  }
  return widget as Extract<Widget, { kind: Kind }>;
}
