import { checkChoice, wrongValue } from "../_internal/check.ts";
import { KINDS, readWidget } from "./_read_state.ts";
import type { AnyWidget, Handle, Panel, ScrollPanel, Widget } from "./_tree/types.ts";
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
  panel: Panel | ScrollPanel,
  id: string,
  kind?: Kind,
): Extract<Widget, { kind: Kind }>;
/** Returns an item of a handle, or of a panel that may hold any kind of widget. */
export function getWidget<Kind extends AnyWidget["kind"] = AnyWidget["kind"]>(
  panel: Panel<AnyWidget> | ScrollPanel<AnyWidget> | Handle,
  id: string,
  kind?: Kind,
): Extract<AnyWidget, { kind: Kind }>;
/** The basic form again, since `ReturnType` and callbacks go by the last signature. */
export function getWidget<Kind extends Widget["kind"] = Widget["kind"]>(
  panel: Panel | ScrollPanel,
  id: string,
  kind?: Kind,
): Extract<Widget, { kind: Kind }>;
export function getWidget(
  panel: Panel<AnyWidget> | ScrollPanel<AnyWidget> | Handle,
  id: string,
  kind?: AnyWidget["kind"],
): AnyWidget {
  const action = "get widget";
  readWidget(action, "panel", panel, PANEL_KINDS);
  if (kind !== undefined) checkChoice(action, { kind }, KINDS);
  const widget = findItem(action, panel.items, id)?.widget;
  if (!widget) throw unknownItem(action, "id", allItems(action, panel.items), id);
  if (kind !== undefined && kind !== widget.kind) {
    throw wrongValue(action, "kind", `"${widget.kind}" for "${id}"`, kind);
  }
  return widget;
}
