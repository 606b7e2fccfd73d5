import { checkObject } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { advanceItems } from "./_items.ts";
import { readItems, readPanelStep } from "./_tree.ts";
import type { PanelInput, WidgetEvent } from "./input.ts";
import type { PanelItem, PanelItemOptions } from "./item.ts";

/** Options for {@linkcode createPanel}. */
export interface PanelOptions {
  /** The widgets and their places: 10,000 at most, those of inner panels included. */
  readonly items: readonly PanelItemOptions[];
}

/** Many widgets that share one pose and one set of pointers. */
export interface Panel {
  /** The format of this state. */
  readonly version: 1;
  /** Always `"panel"`. */
  readonly kind: "panel";
  /** The widgets, in the order they were given. */
  readonly items: readonly PanelItem[];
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
export function createPanel(options: PanelOptions): Panel {
  checkObject("create panel", { options });
  return { version: 1, kind: "panel", items: readItems("create panel", options.items) };
}

/**
 * Moves every widget of a panel on by one frame. A pointer belongs to the first face that it comes in through, until it
 * leaves that face; where faces coincide, to the later item. Each event names its item in `target`.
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
export function stepPanel(state: Panel, input: PanelInput): Stepped<Panel, WidgetEvent> {
  const context = readPanelStep("step panel", "panel", state, input);
  const { state: items, events } = advanceItems(state.items, context);
  return { state: { ...state, items }, events };
}
