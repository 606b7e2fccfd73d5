// Stepping a list of items, each with the pointers that it wins.

import type { Stepped } from "../../_internal/types.ts";
import type { Context, Source } from "../_input/context.ts";
import { reportHovers } from "../_input/feedback.ts";
import { bar } from "../_input/probe.ts";
import { readPlacedItem } from "../_read_state.ts";
import type { View } from "../_scroll/window.ts";
import { findVisits } from "./nearby.ts";
import { findWinners } from "./ownership.ts";
import type { AnyItem } from "./types.ts";

interface ItemsOptions {
  /** The field in which events name their item, unless an inner one is named there already. */
  readonly label?: keyof Source;
  readonly view?: View;
  /** A backing's bid for each pointer that it stops. An item has to match that to get the pointer. */
  readonly stops?: ReadonlyMap<string | number, number>;
}

/** The list that is returned is the very one that was given, unless an item had something to do. */
export function advanceItems<Item extends AnyItem, Event extends Source & { readonly type: string }>(
  items: readonly Item[],
  context: Context,
  advance: (widget: Item["widget"], context: Context) => Stepped<Item["widget"], Event>,
  { label = "target", view, stops }: ItemsOptions = {},
): Stepped<readonly Item[], Event> {
  const visits = findVisits(items, context, view), isUncontested = items.length === 1 && !stops?.size;
  const winners = findWinners(isUncontested ? [] : visits);
  const events: Event[] = [];
  let changed: Item[] | undefined;
  for (const visit of visits) {
    const { index, item } = visit;
    const probes = visit.context.probes.map((probe) => {
      const winner = winners.get(probe.id);
      const wins = winner?.visit === visit && winner.bid <= (stops?.get(probe.id) ?? Infinity);
      return wins || isUncontested ? probe : bar(probe);
    });
    if (visit.isResting && probes.every(({ barred }) => barred)) continue;
    if (visit.isResting) readPlacedItem(context.action, item);
    const own = { ...visit.context, probes, source: { ...context.source, [label]: item.id } };
    const stepped = advance(item.widget, own);
    reportHovers(own, item.widget, stepped.state, stepped.events);
    for (const event of stepped.events) events.push({ ...event, [label]: event[label] ?? item.id });
    (changed ??= items.slice())[index] = { ...item, widget: stepped.state };
  }
  return { state: changed ?? items, events };
}
