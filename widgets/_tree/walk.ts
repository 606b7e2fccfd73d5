// Finding items in the tree of a panel.

import { isObject, wrongType, wrongValue } from "../../_internal/check.ts";
import type { Hoverable } from "../_input/feedback.ts";
import { readPlacedItem } from "../_read_state.ts";
import type { AnyItem, AnyPanel, AnyScrollPanel, AnyWidget, Handle } from "./types.ts";

/** The kinds whose items have ids of their own. Those of a radio group are its choices, and a keyboard's its keys. */
export const PANEL_KINDS = ["panel", "scrollPanel", "handle"] as const;

export function isPanel(widget: AnyWidget): widget is AnyPanel | AnyScrollPanel | Handle {
  return widget.kind === "panel" || widget.kind === "scrollPanel" || widget.kind === "handle";
}

/** The first item at any depth that passes `test`. Each panel is tested ahead of what it holds. */
export function findItemBy(
  action: string,
  items: readonly AnyItem[],
  test: (item: AnyItem) => boolean,
): AnyItem | undefined {
  for (const item of items) {
    if (!isObject(item?.widget as unknown)) readPlacedItem(action, item);
    if (test(item)) return item;
    if (!isPanel(item.widget)) continue;
    if (!Array.isArray(item.widget.items)) readPlacedItem(action, item);
    const inner = findItemBy(action, item.widget.items, test);
    if (inner) return inner;
  }
}

export function findItem(action: string, items: readonly AnyItem[], id: string): AnyItem | undefined {
  return findItemBy(action, items, (item) => item.id === id);
}

/** Every item at any depth. */
export function allItems(action: string, items: readonly AnyItem[]): AnyItem[] {
  const all: AnyItem[] = [];
  findItemBy(action, items, (item) => all.push(item) < 0);
  return all;
}

/** Every face at any depth, or nothing if there are over `most`. What is not whole is left for a step to report. */
export function listFaces(items: readonly AnyItem[], most: number, faces: Hoverable[] = []): Hoverable[] | undefined {
  for (const item of items) {
    const widget = item?.widget;
    if (!isObject(widget as unknown)) return undefined;
    if ("look" in widget && faces.push(widget) > most) return undefined;
    if ("items" in widget && !(Array.isArray(widget.items) && listFaces(widget.items, most, faces))) return undefined;
  }
  return faces;
}

/** The error for an id that none of `items` has. */
export function unknownItem(action: string, name: string, items: readonly AnyItem[], id: unknown): Error {
  if (typeof id !== "string") return wrongType(action, name, "a string", id);
  const listed = items.slice(0, 12).map((item) => JSON.stringify(item.id));
  if (items.length > listed.length) listed.push("…");
  return wrongValue(action, name, `the id of an item (${listed.join(", ") || "there are none"})`, id);
}
