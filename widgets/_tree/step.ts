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
import { allItems, findItemBy, isPanel, listFaces, unknownItem } from "./walk.ts";

/** Items remember pointers that are away only where that makes no more touches than this. */
const MOST_TOUCHES = 2000;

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
  const recalled = {
    ...given,
    ...isPanel(state) && readItemInputs(action, state.items, input),
    probes: recall(given.probes, traces),
  };
  const remembered = trace(traces, recalled);
  const lost = remembered.flatMap(({ id, lostSteps }) => lostSteps ? [id] : []);
  const context = { ...recalled, lost, itemsRememberAll: isPanel(state) && mayBeRebuilt(state, given) };
  const advanceAndRemember = (state: State, context: Context): Stepped<State, Event> => {
    const { state: next, events } = advance(state, context);
    return { state: remembered.length > 0 ? { ...next, traces: remembered } : withoutTraces(next), events };
  };
  return runStep(state, { context, inWorld }, advanceAndRemember, bidsOf);
}

/**
 * Whether a caller may be about to pass a panel's items to a new panel, which will not have this one's traces. That is
 * so in the step that disables a panel, and in a panel's first step, since some callers build theirs anew every frame.
 */
function mayBeRebuilt({ items, traces }: Group, { probes, enabled }: Context): boolean {
  if (probes.length === 0 || enabled && traces) return false;
  const faces = listFaces(items, MOST_TOUCHES / probes.length);
  return faces !== undefined && (!traces || faces.some(({ look }) => look !== "disabled"));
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
