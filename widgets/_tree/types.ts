// The states of the widgets that hold others. They refer to each other, so they share a file.

import type { Vec3 } from "../../_internal/types.ts";
import type { Lever } from "../_controls/lever.ts";
import type { XyPad } from "../_controls/xy_pad.ts";
import type { HandleBody } from "../_handle/types.ts";
import type { PanelItemPose } from "../_input/pose.ts";
import type { WidgetTrace } from "../_input/trace.ts";
import type { Button } from "../button.ts";
import type { Dial } from "../dial.ts";
import type { WidgetFace, WidgetMotion } from "../face.ts";
import type { WidgetPose } from "../input.ts";
import type { Slider } from "../slider.ts";
import type { Toggle } from "../toggle.ts";

/** The state of a basic widget, or of a panel that holds only those. `kind` tells which. This union never grows. */
export type Widget = Button | Toggle | RadioGroup | Slider | Dial | ScrollPanel<Widget> | Panel<Widget>;

/** The state of any widget. It grows with each new kind, so give a `switch` on its `kind` a default. */
export type AnyWidget =
  | Button
  | Toggle
  | RadioGroup
  | Slider
  | Dial
  | Lever
  | XyPad
  | Keyboard
  | Handle
  | ScrollPanel<AnyWidget>
  | Panel<AnyWidget>;

// Short forms for the module's own code, which handles every kind.
export type AnyItem = PanelItem<AnyWidget>;
export type AnyPanel = Panel<AnyWidget>;
export type AnyScrollPanel = ScrollPanel<AnyWidget>;

/** A widget to put in a panel. */
export interface PanelItemOptions<Kind = Widget> {
  /** Names the widget in events and look-ups. No other item, at any depth, may have it. */
  readonly id: string;
  /** The widget, which may be another panel. */
  readonly widget: Kind;
  /**
   * Where it stands in the panel's frame.
   * @default {{ position: { x: 0, y: 0, z: 0 } }}
   */
  readonly pose?: WidgetPose;
}

/** A widget in a panel, or in anything else that holds widgets. */
export interface PanelItem<Kind = Widget> {
  /** The item's name. */
  readonly id: string;
  /** Its present state. */
  readonly widget: Kind;
  /** Where it stands in the panel's frame. */
  readonly pose: PanelItemPose;
}

/**
 * What every widget that holds others has.
 * @internal
 */
export interface WidgetGroup {
  /** The format of this state. */
  readonly version: 1;
  /**
   * Where each pointer was last seen. Only the outermost widget has this, and only while there are pointers.
   * @internal
   */
  readonly traces?: readonly WidgetTrace[];
}

/** A rectangle that stops fingers and rays, and does nothing else. */
export interface PanelBacking extends WidgetFace {
  /** Always `"backing"`. */
  readonly kind: "backing";
  /** The middle of the rectangle, in the panel's frame. */
  readonly center: Vec3;
}

/**
 * Many widgets that share one pose and one set of pointers. One that holds a lever, a pad, a keyboard or a handle, at
 * any depth, is a `Panel<AnyWidget>`.
 */
export interface Panel<Kind = Widget> extends WidgetGroup {
  /** Always `"panel"`. */
  readonly kind: "panel";
  /** The widgets, in the order they were given. */
  readonly items: readonly PanelItem<Kind>[];
  /** What blocks pointers between the widgets, if it was asked for. */
  readonly backing?: PanelBacking;
}

/** A row of buttons, of which exactly one is selected. */
export interface RadioGroup extends WidgetGroup {
  /** Always `"radioGroup"`. */
  readonly kind: "radioGroup";
  /** The selected choice. */
  readonly value: string;
  /** When a choice is selected, outside a scroll panel. */
  readonly changeOn: "press" | "release";
  /** A button for each choice, which is its id. */
  readonly items: readonly PanelItem<Button>[];
}

/** A window on longer content, with the options it was made with. It is `pressed` only while it is dragged. */
export interface ScrollPanel<Kind = Widget> extends WidgetFace, WidgetGroup {
  /** Always `"scrollPanel"`. */
  readonly kind: "scrollPanel";
  /** Whether the content runs on to the right, or downward. */
  readonly axis: "x" | "y";
  /** It comes to rest on a multiple of this many metres; 0 lets it rest anywhere. */
  readonly snap: number;
  /** The seconds in which the speed of a glide falls to 1/e. */
  readonly coast: number;
  /** How far past an end the hardest pull takes it, in metres. */
  readonly stretch: number;
  /** How many metres a finger moves along the axis before its poke becomes a drag. */
  readonly dragThreshold: number;
  /** How far it is scrolled, in metres: from 0 to `max`, and beyond those while it is stretched. */
  readonly value: number;
  /** The value at the far end: the content's length less the window's. */
  readonly max: number;
  /** Where to draw the content's origin, in the panel's frame. Add it to each item's position. */
  readonly shift: Vec3;
  /** The widgets on the content. */
  readonly items: readonly PanelItem<Kind>[];
  /** How it is moving. */
  readonly motion: WidgetMotion;
  /** @internal Where the content stood when a pointer was last seen, if it has moved unseen by that pointer since. */
  readonly lastShifts?: readonly {
    /** The pointer's id. */
    readonly id: string | number;
    /** What `shift` was then. */
    readonly shift: Vec3;
  }[];
  /** What it remembers of each pointer that presses it. */
  readonly anchors: readonly {
    /** The pointer's id. */
    readonly id: string | number;
    /** The place along the axis from which the way to `dragThreshold` is measured, in metres. */
    readonly along: number;
    /** The depth of that place, in metres. */
    readonly depth: number;
    /** Metres added to the depth of a finger that pressed an item before it reached the panel. */
    readonly lift: number;
  }[];
}

/** One key of a keyboard. Its `id` is the key's name. */
export interface KeyboardKey extends PanelItem<Button> {
  /** What it types, which is empty for a key that edits or only reports. */
  readonly text: string;
  /** What it types while shifted. */
  readonly shifted: string;
}

/** Rows of keys, and the text that they edit. */
export interface Keyboard extends WidgetGroup {
  /** Always `"keyboard"`. */
  readonly kind: "keyboard";
  /** The text. */
  readonly value: string;
  /** Where the next key types: an index into `value`, as `slice` takes it. */
  readonly caret: number;
  /** Whether keys type their `shifted` text: not at all, for one key, or until further notice. */
  readonly shift: "off" | "once" | "locked";
  /** The longest that typing makes the text, in UTF-16 code units. */
  readonly maxLength: number;
  /** Whether a pointer plays each key that it slides onto. */
  readonly slide: boolean;
  /** The name of the key that repeats while it is held, if any. */
  readonly repeating: string | null;
  /** @internal Seconds until it does. */
  readonly repeatIn: number;
  /** The keys, row by row. */
  readonly items: readonly KeyboardKey[];
  /** What blocks pointers between the keys. */
  readonly backing: PanelBacking;
}

/** Something that hands carry, turn and scale, with the widgets that ride on it. */
export interface Handle extends HandleBody, WidgetGroup {
  /** The widgets that ride on it, placed in the frame of its `value`. */
  readonly items: readonly PanelItem<AnyWidget>[];
}
