// What every public step does around a widget's own: it checks the input, and gathers the feedback.

import { checkBoolean, checkNotNegative, checkObject } from "../../_internal/check.ts";
import type { Stepped } from "../../_internal/types.ts";
import type { WidgetInput, WidgetStep } from "../input.ts";
import { hasWholeHand, yieldRays } from "./bids.ts";
import type { Context, Report } from "./context.ts";
import { type Hoverable, listHits, reportHovers } from "./feedback.ts";
import { readPose } from "./pose.ts";
import { enterPose, type Probe, readProbes } from "./probe.ts";

/** Seconds. Nothing moves for longer, and the bound keeps the phase of a spring finite. */
const LONGEST_STEP = 1e9;

/** A step's context, and its pointers as they were given. */
export interface Step {
  readonly context: Context;
  readonly inWorld: readonly Probe[];
}

/** Checks the input of a step. */
export function readStep(action: string, input: WidgetInput<unknown>): Step {
  checkObject(action, { input });
  const { pointers, dt, enabled = true, feedback = false } = input;
  const inWorld = readProbes(action, pointers);
  checkNotNegative(action, { dt });
  checkBoolean(action, { enabled, feedback });
  const pose = input.pose === undefined ? undefined : readPose(action, "pose", input.pose);
  const report: Report | undefined = feedback ? { leaving: [], arriving: [], closing: [], hits: new Map() } : undefined;
  const context = {
    action,
    probes: pose ? inWorld.map((probe) => enterPose(probe, pose)) : inWorld,
    dt: Math.min(dt, LONGEST_STEP),
    enabled,
    disabled: new Set<string>(),
    poses: new Map(),
    remembersAll: true,
    itemsRememberAll: false,
    lost: [],
    scrollable: false,
    hidden: false,
    report,
    source: {},
  };
  return { context, inWorld };
}

/** Steps the outermost widget. `bid` gives its bid for each probe. */
export function runStep<State extends Hoverable, Event extends { readonly type: string }, Feedback>(
  state: State,
  { context, inWorld }: Step,
  advance: (state: State, context: Context) => Stepped<State, Event>,
  bid: (state: State, context: Context) => number[],
): WidgetStep<State, Event, Feedback> {
  const { probes, report } = context;
  const shared = hasWholeHand(probes) ? { ...context, probes: yieldRays(probes, bid(state, context)) } : context;
  const { state: next, events } = advance(state, shared);
  if (!report) return { state: next, events } as WidgetStep<State, Event, Feedback>;
  reportHovers(context, state, next, events);
  const all = [...report.leaving, ...report.arriving, ...events, ...report.closing];
  return { state: next, events: all, hits: listHits(report, inWorld) } as WidgetStep<State, Event, Feedback>;
}
