import { checkBetween, checkChoice, checkObject } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { createFace, DRAG_DEPTH } from "./_face/create.ts";
import { readCoast, restingAt } from "./_motion/motion.ts";
import { readValue } from "./_motion/track.ts";
import { checkSize, clamp, LONGEST, plain } from "./_numbers.ts";
import { placeContent } from "./_scroll/scrolling.ts";
import { advanceScrollPanel } from "./_tree/advance.ts";
import { readItems } from "./_tree/read_items.ts";
import { stepGroup } from "./_tree/step.ts";
import type { AnyWidget, PanelItemOptions, ScrollPanel, Widget } from "./_tree/types.ts";
import type { WidgetFaceOptions } from "./face.ts";
import type { AnyWidgetValue, PanelInput, WidgetEvent, WidgetStep, WidgetValue } from "./input.ts";

export type { ScrollPanel };

/** Options for {@linkcode createScrollPanel}. */
export interface ScrollPanelOptions<Kind = Widget> extends WidgetFaceOptions {
  /** The content's size along the axis, in metres. It starts at the window's top or left edge. */
  readonly contentLength: number;
  /**
   * The widgets on the content, placed in the panel's frame as they stand before any scrolling.
   * @default {[]}
   */
  readonly items?: readonly PanelItemOptions<Kind>[];
  /**
   * Whether the content runs on to the right, or downward.
   * @default {"y"}
   */
  readonly axis?: "x" | "y";
  /**
   * The window's size along x, in metres.
   * @default {0.2}
   */
  readonly width?: number;
  /**
   * The window's size along y, in metres.
   * @default {0.2}
   */
  readonly height?: number;
  /**
   * How far it starts scrolled, in metres.
   * @default {0}
   */
  readonly value?: number;
  /**
   * When let go, it comes to rest on a multiple of this many metres, or at the end; 0 lets it rest anywhere. A value
   * that you set is not snapped.
   * @default {0}
   */
  readonly snap?: number;
  /**
   * How long it glides when let go: the seconds in which its speed falls to 1/e, up to 100. At 0 it stops dead.
   * @default {0.35}
   */
  readonly coast?: number;
  /**
   * How far past an end the hardest pull takes it, in metres; 0 makes the ends hard.
   * @default {a quarter of the window}
   */
  readonly stretch?: number;
  /**
   * How many metres a finger moves along the axis before its poke becomes a drag.
   * @default {0.01}
   */
  readonly dragThreshold?: number;
}

/**
 * Creates a scroll panel, with inertia, elastic ends and optional snapping.
 *
 * @example A list of ten rows, four at a time
 * ```ts
 * import { createButton, createScrollPanel } from "@playstd/kit/widgets";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const items = Array.from({ length: 10 }, (_, row) => ({
 *   id: `row ${row}`,
 *   widget: createButton({ width: 0.18 }),
 *   pose: { position: { x: 0, y: 0.075 - 0.05 * row, z: 0 } },
 * }));
 * assertAlmostEquals(createScrollPanel({ items, contentLength: 0.5, snap: 0.05 }).max, 0.3);
 * ```
 */
export function createScrollPanel(options: ScrollPanelOptions): ScrollPanel;
/** Creates a scroll panel that holds levers, pads, keyboards or handles too. */
export function createScrollPanel(options: ScrollPanelOptions<AnyWidget>): ScrollPanel<AnyWidget>;
/** The basic form again, since `ReturnType` and callbacks go by the last signature. */
export function createScrollPanel(options: ScrollPanelOptions): ScrollPanel;
export function createScrollPanel(options: ScrollPanelOptions<AnyWidget>): ScrollPanel<AnyWidget> {
  const action = "create scroll panel";
  checkObject(action, { options });
  const { contentLength, items = [], axis = "y", width = 0.2, height = 0.2, value = 0 } = options;
  checkChoice(action, { axis }, ["x", "y"]);
  const face = createFace(action, { width, height }, options, DRAG_DEPTH);
  const length = axis === "x" ? width : height;
  const { snap = 0, coast = 0.35, stretch = length / 4, dragThreshold = 0.01 } = options;
  checkBetween(action, { contentLength, stretch }, 0, LONGEST);
  checkSize(action, { dragThreshold });
  if (snap !== 0) checkSize(action, { snap });
  const max = Math.max(0, contentLength - length);
  return {
    kind: "scrollPanel",
    ...face,
    axis,
    max,
    snap: plain(snap),
    coast: readCoast(action, coast),
    stretch: plain(stretch),
    dragThreshold,
    ...placeContent(axis, restingAt(clamp(readValue(action, "value", value), 0, max))),
    anchors: [],
    items: readItems(action, items),
  };
}

/**
 * Moves a scroll panel and its items on by one frame. A drag cancels the press of the button it started on, but leaves
 * a slider or a dial its finger. The panel's own events have no `target`: a press and its end for each drag, and a
 * `"change"` whenever it moves.
 *
 * @example The content follows the finger once that has passed the threshold
 * ```ts
 * import { createScrollPanel, stepScrollPanel } from "@playstd/kit/widgets";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * let list = createScrollPanel({ contentLength: 1, dragThreshold: 0.01 });
 * for (const [y, z] of [[0, 0.01], [0, -0.01], [0.06, -0.01]]) {
 *   list = stepScrollPanel(list, { pointers: [{ id: 0, position: { x: 0, y, z } }], dt: 1 / 60 }).state;
 * }
 * assertAlmostEquals(list.value, 0.05);
 * ```
 */
export function stepScrollPanel<Kind extends AnyWidget = Widget, const Feedback = false>(
  state: ScrollPanel<Kind>,
  input: PanelInput<Feedback>,
): WidgetStep<ScrollPanel<Kind>, WidgetEvent<Kind extends Widget ? WidgetValue : AnyWidgetValue>, Feedback>;
/** The basic form, which `ReturnType` and callbacks go by. */
export function stepScrollPanel(state: ScrollPanel, input: PanelInput): Stepped<ScrollPanel, WidgetEvent>;
export function stepScrollPanel(
  state: ScrollPanel<AnyWidget>,
  input: PanelInput<unknown>,
): Stepped<ScrollPanel<AnyWidget>, unknown> {
  return stepGroup("step scroll panel", "scrollPanel", state, input, advanceScrollPanel);
}
