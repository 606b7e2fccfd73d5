// The public step of a widget that holds others. As the outermost one, it remembers the pointers for all of them.

import { checkArray, checkObject } from "../../_internal/check.ts";
import type { Stepped } from "../../_internal/types.ts";
import type { Context } from "../_input/context.ts";
import { recall, trace } from "../_input/memory.ts";
import { readPose } from "../_input/pose.ts";
import { readStep, runStep } from "../_input/step.ts";
import { readWidget } from "../_read_state.ts";
import type { PanelInput, WidgetStep } from "../input.ts";
import { bidsOf } from "./ownership.ts";
import { withoutTraces } from "./read_items.ts";
import type { AnyItem, AnyWidget } from "./types.ts";
import { allItems, findItemBy, isPanel, unknownItem } from "./walk.ts";

type Group = Extract<AnyWidget, { items: unknown }>;

export function stepGroup<State extends Group, Event extends { type: string }, Feedback>(
  action: string,
  kind: State["kind"],
  state: State,
  input: PanelInput<Feedback>,
  advance: (state: State, context: Context) => Stepped<State, Event>,
): WidgetStep<State, Event, Feedback> {
  const { traces = [] } = readWidget(action, "state", state, [kind]);
  const { context: given, inWorld } = readStep(action, input);
  const context = {
    ...given,
    ...isPanel(state) && readItemInputs(action, state.items, input),
    probes: recall(given.probes, traces),
  };
  const remembered = trace(context.probes, traces, given.dt, given.enabled);
  const advanceAndRemember = (state: State, context: Context): Stepped<State, Event> => {
    const { state: next, events } = advance(state, context);
    return { state: remembered.length > 0 ? { ...next, traces: remembered } : withoutTraces(next), events };
  };
  return runStep(state, { context, inWorld }, advanceAndRemember, bidsOf);
}

/** Checks the parts of an input that name items. */
function readItemInputs(
  action: string,
  items: readonly AnyItem[],
  { disabled = [], poses = {} }: PanelInput<unknown>,
): Pick<Context, "disabled" | "poses"> {
  checkArray(action, { disabled });
  checkObject(action, { poses });
  const moved = Object.keys(poses), unknown = new Set([...disabled, ...moved]);
  if (unknown.size > 0) findItemBy(action, items, ({ id }) => unknown.delete(id) && unknown.size === 0);
  for (const id of unknown) {
    const name = disabled.includes(id)
      ? `disabled[${disabled.findIndex((other) => Object.is(other, id))}]`
      : "each key of poses";
    throw unknownItem(action, name, allItems(action, items), id);
  }
  return {
    disabled: new Set(disabled),
    poses: new Map(moved.map((id) => [id, readPose(action, `poses.${id}`, poses[id])])),
  };
}
