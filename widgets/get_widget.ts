import { checkChoice, wrongValue } from "../_internal/check.ts";
import { checkWidget } from "./_step.ts";
import { allItems, findItem, KINDS, unknownItem } from "./_tree.ts";
import type { Widget } from "./item.ts";
import type { Panel } from "./panel.ts";
import type { ScrollPanel } from "./scroll_panel.ts";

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
  panel: Panel | ScrollPanel,
  id: string,
  kind?: Kind,
): Extract<Widget, { kind: Kind }> {
  const action = "get widget";
  checkWidget(action, "panel", panel, ["panel", "scrollPanel"]);
  if (kind !== undefined) checkChoice(action, { kind }, KINDS);
  const widget = findItem(panel.items, id)?.widget;
  if (!widget) throw unknownItem(action, "id", allItems(panel.items), id);
  if (kind !== undefined && kind !== widget.kind) {
    throw wrongValue(action, "kind", `"${widget.kind}" for "${id}"`, kind);
  }
  return widget as Extract<Widget, { kind: Kind }>;
}
