// The tree of items in a panel: checking it, and walking it.

import { checkArray, isObject, wrongType, wrongValue } from "../_internal/check.ts";
import { readPose } from "./_probe.ts";
import { checkWidget, type Context, readStep } from "./_step.ts";
import type { PanelInput } from "./input.ts";
import type { PanelItem, PanelItemOptions, Widget } from "./item.ts";
import type { Panel } from "./panel.ts";
import type { ScrollPanel } from "./scroll_panel.ts";

const MOST_ITEMS = 10_000;
const DEEPEST_NESTING = 32;

export const KINDS: readonly Widget["kind"][] = [
  "button",
  "toggle",
  "radioGroup",
  "slider",
  "dial",
  "scrollPanel",
  "panel",
];

/** Whether a widget's items have ids of their own. Those of a radio group are its choices. */
export function isPanel(widget: Widget): widget is Panel | ScrollPanel {
  return widget.kind === "panel" || widget.kind === "scrollPanel";
}

/** Every item at any depth, each panel ahead of what it holds. */
export function allItems(items: readonly PanelItem[]): PanelItem[] {
  return items.flatMap((item) => isPanel(item.widget) ? [item, ...allItems(item.widget.items)] : item);
}

export function findItem(items: readonly PanelItem[], id: string): PanelItem | undefined {
  for (const item of items) {
    if (item.id === id) return item;
    const inner = isPanel(item.widget) ? findItem(item.widget.items, id) : undefined;
    if (inner) return inner;
  }
}

function nesting(items: readonly PanelItem[]): number {
  return 1 + items.reduce((most, { widget }) => isPanel(widget) ? Math.max(most, nesting(widget.items)) : most, 0);
}

function checkCount(action: string, count: number): void {
  if (count > MOST_ITEMS) throw wrongValue(action, "the number of items", `at most ${MOST_ITEMS}`, count);
}

/** Checks a caller's items, and returns them with full poses. */
export function readItems(action: string, given: readonly PanelItemOptions[]): PanelItem[] {
  checkArray(action, { items: given });
  checkCount(action, given.length);
  const items = Array.from(given, (item, index) => readItem(action, `items[${index}]`, item));
  const ids = new Set<string>();
  for (const item of items) {
    for (const { id } of allItems([item])) {
      if (ids.has(id)) throw wrongValue(action, "each item's id", "unique, at any depth", id);
      checkCount(action, ids.add(id).size);
    }
  }
  const depth = nesting(items);
  if (depth > DEEPEST_NESTING) throw wrongValue(action, "the nesting of panels", `at most ${DEEPEST_NESTING}`, depth);
  return items;
}

function readItem(action: string, name: string, item: PanelItemOptions): PanelItem {
  if (!isObject(item as unknown)) throw wrongType(action, name, "an object", item);
  const { id, widget, pose = { position: { x: 0, y: 0, z: 0 } } } = item;
  if (typeof id !== "string") throw wrongType(action, `${name}.id`, "a string", id);
  checkWidget(action, `${name}.widget`, widget, KINDS);
  return { id, widget, pose: readPose(action, `${name}.pose`, pose) };
}

/** The error for an id that none of `items` has. */
export function unknownItem(action: string, name: string, items: readonly PanelItem[], id: unknown): Error {
  if (typeof id !== "string") return wrongType(action, name, "a string", id);
  const listed = items.slice(0, 12).map((item) => JSON.stringify(item.id));
  if (items.length > listed.length) listed.push("…");
  return wrongValue(action, name, `the id of an item (${listed.join(", ") || "there are none"})`, id);
}

/** Checks the arguments of a panel's step. */
export function readPanelStep(
  action: string,
  kind: "panel" | "scrollPanel",
  state: Panel | ScrollPanel,
  input: PanelInput,
): Context {
  const context = readStep(action, kind, state, input);
  const { disabled = [] } = input;
  checkArray(action, { disabled });
  if (disabled.length === 0) return context;
  const items = allItems(state.items);
  const ids = new Set(items.map(({ id }) => id));
  const unknown = disabled.findIndex((id) => !ids.has(id));
  if (unknown >= 0) throw unknownItem(action, `disabled[${unknown}]`, items, disabled[unknown]);
  return { ...context, disabled: new Set(disabled) };
}
