// The checks at the door of every step.

import {
  checkArray,
  checkBoolean,
  checkChoice,
  checkNotNegative,
  checkObject,
  checkState,
  named,
  wrongType,
  wrongValue,
} from "../_internal/check.ts";
import { enterPose, type Probe, readPose, readProbes } from "./_probe.ts";
import type { WidgetInput } from "./input.ts";
import type { Widget } from "./item.ts";

const MOST_POINTERS = 256;
/** Seconds. Nothing moves for longer, and the bound keeps the phase of a spring finite. */
const LONGEST_STEP = 1e9;

/** A step's input, checked and brought into one widget's frame. */
export interface Context {
  readonly probes: readonly Probe[];
  readonly dt: number;
  readonly enabled: boolean;
  /** The ids of disabled items. */
  readonly disabled: ReadonlySet<string>;
  /** Whether the widget lies inside a scroll panel, where any press may yet turn out to be a drag. */
  readonly scrollable: boolean;
  /** Whether it is scrolled out of sight. It is then given no probes, and forgets those it knew at once. */
  readonly hidden: boolean;
}

/** `widget` is a state of ours, of one of these kinds. */
export function checkWidget(action: string, name: string, widget: Widget, kinds: readonly Widget["kind"][]): void {
  checkState(action, widget, name);
  // A name becomes a key only on failure: thousands of different keys would overflow V8's table of object shapes.
  if (!kinds.includes(widget.kind)) checkChoice(action, named(`${name}.kind`, widget.kind), kinds);
  const isGroup = widget.kind === "panel" || widget.kind === "radioGroup";
  const list = isGroup ? widget.items : widget.touches;
  if (!Array.isArray(list)) throw wrongType(action, `${name}.${isGroup ? "items" : "touches"}`, "an array", list);
}

/** Checks the arguments of a step. */
export function readStep(action: string, kind: Widget["kind"], state: Widget, input: WidgetInput): Context {
  checkWidget(action, "state", state, [kind]);
  checkObject(action, { input });
  const { pointers, dt, pose, enabled = true } = input;
  checkArray(action, { pointers });
  if (pointers.length > MOST_POINTERS) {
    throw wrongValue(action, "pointers.length", `at most ${MOST_POINTERS}`, pointers.length);
  }
  checkNotNegative(action, { dt });
  checkBoolean(action, { enabled });
  const inWorld = readProbes(action, pointers);
  const probes = pose === undefined ? inWorld : enterPose(inWorld, readPose(action, "pose", pose));
  return { probes, dt: Math.min(dt, LONGEST_STEP), enabled, disabled: new Set(), scrollable: false, hidden: false };
}
