import { checkObject } from "../_internal/check.ts";
import type { Stepped, Vec3 } from "../_internal/types.ts";
import { advancePanel } from "./_tree/advance.ts";
import { readBacking } from "./_tree/backing.ts";
import { readItems } from "./_tree/read_items.ts";
import { stepGroup } from "./_tree/step.ts";
import type { AnyWidget, Panel, PanelBacking, PanelItemOptions, Widget } from "./_tree/types.ts";
import type { AnyWidgetValue, PanelInput, WidgetEvent, WidgetStep, WidgetValue } from "./input.ts";

export type { Panel, PanelBacking };

/** Options for {@linkcode createPanel}. */
export interface PanelOptions<Kind = Widget> {
  /** The widgets and their places: 10,000 at most, those of inner panels included. */
  readonly items: readonly PanelItemOptions<Kind>[];
  /**
   * A rectangle that stops what passes between the widgets from reaching anything behind it. `true` fits one behind all
   * of them, with a margin of 1 cm. One that you size is centred on the panel's origin, unless it has a `center`.
   * @default {false}
   */
  readonly backing?: boolean | { readonly width: number; readonly height: number; readonly center?: Vec3 };
}

/**
 * Creates a panel of widgets. They may be turned any way, overlap, or be panels themselves.
 *
 * @example A mute switch beside a fader
 * ```ts
 * import { createPanel, createSlider, createToggle } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * const panel = createPanel({
 *   items: [
 *     { id: "volume", widget: createSlider() },
 *     { id: "mute", widget: createToggle(), pose: { position: { x: 0.14, y: 0, z: 0 } } },
 *   ],
 * });
 * assertEquals(panel.items.map((item) => item.widget.kind), ["slider", "toggle"]);
 * ```
 */
export function createPanel(options: PanelOptions): Panel;
/** Creates a panel that holds levers, pads, keyboards or handles too. */
export function createPanel(options: PanelOptions<AnyWidget>): Panel<AnyWidget>;
/** The basic form again, since `ReturnType` and callbacks go by the last signature. */
export function createPanel(options: PanelOptions): Panel;
export function createPanel(options: PanelOptions<AnyWidget>): Panel<AnyWidget> {
  const action = "create panel";
  checkObject(action, { options });
  const items = readItems(action, options.items), { backing = false } = options;
  return { version: 1, kind: "panel", items, ...backing !== false && { backing: readBacking(action, backing, items) } };
}

/**
 * Moves every widget of a panel on by one frame. A pointer belongs to the first face that it comes in through, until it
 * leaves that face; where faces coincide, to the later item. Each event names its item in `target`.
 * To share one set of pointers among several panels, make them items of one more, and move them with `poses`.
 *
 * @example A click through a ray
 * ```ts
 * import { createButton, createPanel, stepPanel } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * const ray = { id: "mouse", origin: { x: 0, y: 0, z: 1 }, direction: { x: 0, y: 0, z: -1 } };
 * const panel = createPanel({ items: [{ id: "fire", widget: createButton() }] });
 * const aimed = stepPanel(panel, { pointers: [{ ...ray, pressed: false }], dt: 1 / 60 }).state;
 * const { events } = stepPanel(aimed, { pointers: [{ ...ray, pressed: true }], dt: 1 / 60 });
 * assertEquals(events, [{ type: "press", pointer: "mouse", target: "fire" }]);
 * ```
 */
export function stepPanel<Kind extends AnyWidget = Widget, const Feedback = false>(
  state: Panel<Kind>,
  input: PanelInput<Feedback>,
): WidgetStep<Panel<Kind>, WidgetEvent<Kind extends Widget ? WidgetValue : AnyWidgetValue>, Feedback>;
/** The basic form, which `ReturnType` and callbacks go by. */
export function stepPanel(state: Panel, input: PanelInput): Stepped<Panel, WidgetEvent>;
export function stepPanel(state: Panel<AnyWidget>, input: PanelInput<unknown>): Stepped<Panel<AnyWidget>, unknown> {
  return stepGroup("step panel", "panel", state, input, advancePanel);
}
