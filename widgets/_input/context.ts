// What a step hands down to each widget that it visits.

import type { WidgetFeedbackEvent } from "../input.ts";
import type { PanelItemPose } from "./pose.ts";
import type { Probe } from "./probe.ts";

/** The fields by which an event names its widget. */
export type Source = Pick<WidgetFeedbackEvent, "target" | "choice" | "key">;

/** Feedback, gathered from every widget in one step. */
export interface Report {
  /** The unhovers of pointers that did nothing else to their widget. They go ahead of the hovers that follow them. */
  readonly leaving: WidgetFeedbackEvent[];
  readonly arriving: WidgetFeedbackEvent[];
  /** Ticks, and the unhovers that follow the end of a press. */
  readonly closing: WidgetFeedbackEvent[];
  /** For each ray, its target and how far it runs, in lengths of its direction, which is the same in every frame. */
  readonly hits: Map<string | number, { readonly range: number; readonly target?: string }>;
}

/** A step's input, checked and brought into one widget's frame. */
export interface Context {
  /** What errors say could not be done. */
  readonly action: string;
  readonly probes: readonly Probe[];
  readonly dt: number;
  readonly enabled: boolean;
  /** The ids of disabled items. */
  readonly disabled: ReadonlySet<string>;
  /** New poses of items, by id. */
  readonly poses: ReadonlyMap<string, PanelItemPose>;
  /** Whether the widget has to remember pointers that are away, since no panel does that for it. */
  readonly remembersAll: boolean;
  /** Whether items have to as well, since they may be about to move to a new panel. */
  readonly itemsRememberAll: boolean;
  /** The ids of the pointers that are missing, and that the outermost panel still waits for. */
  readonly lost: readonly (string | number)[];
  /** Whether the widget lies inside a scroll panel, where any press may yet turn out to be a drag. */
  readonly scrollable: boolean;
  /** Whether it is scrolled out of sight. It is then given no probes, and forgets those it knew at once. */
  readonly hidden: boolean;
  /** Absent unless the caller asked for feedback. */
  readonly report?: Report;
  readonly source: Source;
}
