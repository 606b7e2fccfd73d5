// Checking the items that a caller puts in a panel.

import { checkArray, fieldOf, itemOf, type Name, readObject, readString, wrongValue } from "../../_internal/check.ts";
import { poseAt, readPose } from "../_input/pose.ts";
import { readWidget } from "../_read_state.ts";
import type { AnyItem, AnyWidget, PanelItemOptions, WidgetGroup } from "./types.ts";
import { allItems, isPanel } from "./walk.ts";

const MOST_ITEMS = 10_000;
const DEEPEST_NESTING = 32;

/** Checks a caller's items, and returns them with full poses. */
export function readItems(action: string, given: readonly PanelItemOptions<AnyWidget>[]): AnyItem[] {
  checkArray(action, { items: given });
  checkCount(action, given.length);
  const items = Array.from(given, (item, index) => readItem(action, itemOf("items", index), item));
  const ids = new Set<string>();
  for (const item of items) {
    for (const { id } of allItems(action, [item])) {
      if (ids.has(id)) throw wrongValue(action, "each item's id", "unique, at any depth", id);
      checkCount(action, ids.add(id).size);
    }
  }
  const depth = nesting(items);
  if (depth > DEEPEST_NESTING) throw wrongValue(action, "the nesting of panels", `at most ${DEEPEST_NESTING}`, depth);
  return items;
}

function readItem(action: string, name: Name, item: PanelItemOptions<AnyWidget>): AnyItem {
  const { id, widget, pose } = readObject(action, name, item);
  return {
    id: readString(action, fieldOf(name, "id"), id),
    widget: withoutTraces(readWidget(action, fieldOf(name, "widget"), widget)),
    pose: pose === undefined ? poseAt(0, 0, 0) : readPose(action, fieldOf(name, "pose"), pose),
  };
}

/** The same widget, with no memory of pointers that only the outermost one keeps up to date. */
export function withoutTraces<State extends AnyWidget>(widget: State): State {
  if (!("traces" in widget)) return widget;
  const { traces: _, ...rest } = widget as WidgetGroup;
  return rest as State;
}

function nesting(items: readonly AnyItem[]): number {
  return 1 + items.reduce((most, { widget }) => isPanel(widget) ? Math.max(most, nesting(widget.items)) : most, 0);
}

function checkCount(action: string, count: number): void {
  if (count > MOST_ITEMS) throw wrongValue(action, "the number of items", `at most ${MOST_ITEMS}`, count);
}
