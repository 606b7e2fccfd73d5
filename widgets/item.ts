// Widgets as the parts of a panel.

import type { Pose, Quat, Vec3 } from "../_internal/types.ts";
import type { Button } from "./button.ts";
import type { Dial } from "./dial.ts";
import type { Panel } from "./panel.ts";
import type { RadioGroup } from "./radio_group.ts";
import type { ScrollPanel } from "./scroll_panel.ts";
import type { Slider } from "./slider.ts";
import type { Toggle } from "./toggle.ts";

/** The state of any widget. `kind` tells which. */
export type Widget = Button | Toggle | RadioGroup | Slider | Dial | ScrollPanel | Panel;

/** A widget to put in a panel. */
export interface PanelItemOptions {
  /** Names the widget in events and look-ups. No other item, at any depth, may have it. */
  readonly id: string;
  /** The widget, which may be another panel. */
  readonly widget: Widget;
  /**
   * Where it stands in the panel's frame.
   * @default {{ position: { x: 0, y: 0, z: 0 } }}
   */
  readonly pose?: Pose;
}

/** A pose with nothing left out. */
export interface PanelItemPose {
  /** The item's origin, in the panel's frame. */
  readonly position: Vec3;
  /** Its rotation, of length 1. */
  readonly rotation: Quat;
  /** Its scale along each of its own axes. */
  readonly scale: Vec3;
}

/** A widget in a panel, a scroll panel or a radio group. */
export interface PanelItem<Kind = Widget> {
  /** The item's name. */
  readonly id: string;
  /** Its present state. */
  readonly widget: Kind;
  /** Where it stands in the panel's frame. */
  readonly pose: PanelItemPose;
}
