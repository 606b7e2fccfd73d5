// What goes into a step, and what comes out of one.

import type { Pose, Vec3 } from "../_internal/types.ts";

/** A fingertip, a stylus or anything else that touches. One with a NaN or missing position is lost, and never throws. */
export interface FingerPointer {
  /** Names the same finger from step to step. */
  readonly id: string | number;
  /** The centre of the tip, in world space. */
  readonly position: Vec3;
  /**
   * The radius of the tip, in world metres. It adds to the finger's depth.
   * @default {0}
   */
  readonly radius?: number;
}

/** A mouse or a controller. It acts as a finger that rests where the ray meets a face, and pushes while `pressed`. */
export interface RayPointer {
  /** Names the same ray from step to step. */
  readonly id: string | number;
  /** Where the ray starts, in world space. */
  readonly origin: Vec3;
  /** Where it points, at any length. */
  readonly direction: Vec3;
  /** Whether its button or trigger is down. A ray must be seen up before it can press. */
  readonly pressed: boolean;
}

/** Anything that works a widget. */
export type WidgetPointer = FingerPointer | RayPointer;

/** What every widget's step is given. */
export interface WidgetInput {
  /** Every pointer there is, 256 at most. One that is left out is lost. Of two with one id, the first counts. */
  readonly pointers: readonly WidgetPointer[];
  /** Seconds since the last step. It may be 0. */
  readonly dt: number;
  /**
   * Where the widget stands. Its face lies in the local plane z = 0, centred on the origin, and looks along +z.
   * @default {{ position: { x: 0, y: 0, z: 0 } }}
   */
  readonly pose?: Pose;
  /**
   * A disabled widget cancels its press and starts no new one.
   * @default {true}
   */
  readonly enabled?: boolean;
}

/** What the step of a panel or a scroll panel is given. */
export interface PanelInput extends WidgetInput {
  /**
   * The ids of the items, at any depth, that are disabled during this step.
   * @default {[]}
   */
  readonly disabled?: readonly string[];
}

/** The value of a toggle; of a slider, a dial or a scroll panel; or of a radio group. */
export type WidgetValue = boolean | number | string;

/** The start or the end of a press. Every `"press"` ends in exactly one `"release"` or `"cancel"`. */
export interface WidgetPressEvent {
  /** `"cancel"` means that the pointer slid off, was lost or began to scroll, or that the widget was disabled. */
  readonly type: "press" | "release" | "cancel";
  /** The id of the first pointer in, or of the last one out. */
  readonly pointer: string | number;
  /** Inside a panel, the id of the item. */
  readonly target?: string;
  /** In a radio group, the choice under the pointer. */
  readonly choice?: string;
}

/** A new value that a pointer caused, at once or by coasting. */
export interface WidgetChangeEvent<Value = WidgetValue> {
  /** Always `"change"`. */
  readonly type: "change";
  /** The new value. */
  readonly value: Value;
  /** Inside a panel, the id of the item. */
  readonly target?: string;
}

/** Anything that a widget reports. */
export type WidgetEvent<Value = WidgetValue> = WidgetPressEvent | WidgetChangeEvent<Value>;
