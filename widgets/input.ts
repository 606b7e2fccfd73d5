// What goes into a step, and what comes out of one.

import type { Pose, Quat, Stepped, Vec3 } from "../_internal/types.ts";

/** Where a widget stands. An `XRRigidTransform` fits. */
export interface WidgetPose extends Pose {
  /** WebXR's name for `rotation`. It counts only where that is left out. */
  readonly orientation?: Quat;
}

/** What fingers and rays have in common. */
export interface WidgetPointerBase {
  /** Names the same pointer from step to step. */
  readonly id: string | number;
  /**
   * Whether the hand pinches or squeezes. Closing it grabs a handle, a slider, a dial, a lever, a pad or a scroll
   * panel, near a finger or at the end of a ray. It must be seen open first. Leave it out for what cannot grab.
   */
  readonly grip?: boolean;
  /** The wrist's rotation in world space, which turns what it has grabbed. Only its changes matter. */
  readonly rotation?: Quat;
  /** WebXR's name for `rotation`. It counts only where that is left out. */
  readonly orientation?: Quat;
  /** Pointers with one name here are one hand, whose ray does nothing while its finger is near a widget. */
  readonly hand?: string;
}

/**
 * A fingertip, a stylus or anything else that touches. One with a NaN or missing position is lost, and never throws.
 */
export interface FingerPointer extends WidgetPointerBase {
  /** The centre of the tip, in world space. */
  readonly position: Vec3;
  /**
   * The radius of the tip, in world metres. It adds to the finger's depth.
   * @default {0}
   */
  readonly radius?: number;
}

/** A mouse or a controller. It acts as a finger that rests where the ray meets a face, and pushes while `pressed`. */
export interface RayPointer extends WidgetPointerBase {
  /** Where the ray starts, in world space. */
  readonly origin: Vec3;
  /** Where it points, at any length. */
  readonly direction: Vec3;
  /** Whether its button or trigger is down. A ray must be seen up before it can press. */
  readonly pressed: boolean;
}

/** Anything that works a widget. */
export type WidgetPointer = FingerPointer | RayPointer;

/** What every widget's step is given. `Feedback` is the type of its `feedback`. */
export interface WidgetInput<Feedback = false> {
  /** Every pointer there is, 256 at most. One that is left out is lost. Of two with one id, the first counts. */
  readonly pointers: readonly WidgetPointer[];
  /** Seconds since the last step. It may be 0. */
  readonly dt: number;
  /**
   * Where the widget stands. Its face lies in the local plane z = 0, centred on the origin, and looks along +z.
   * @default {{ position: { x: 0, y: 0, z: 0 } }}
   */
  readonly pose?: WidgetPose;
  /**
   * A disabled widget cancels its press and starts no new one.
   * @default {true}
   */
  readonly enabled?: boolean;
  /**
   * Whether to add `"hover"`, `"unhover"` and `"tick"` events, and the `hits` of rays, to the result.
   * @default {false}
   */
  readonly feedback?: Feedback & boolean;
}

/** What the step of a panel, a scroll panel or a handle is given. */
export interface PanelInput<Feedback = false> extends WidgetInput<Feedback> {
  /**
   * The ids of the items, at any depth, that are disabled during this step.
   * @default {[]}
   */
  readonly disabled?: readonly string[];
  /**
   * New poses for items at any depth, by id, each in the frame of what holds it. An item stays where it was last put.
   * @default {{}}
   */
  readonly poses?: Readonly<Record<string, WidgetPose>>;
}

/** The value of a two-axis pad. */
export interface XyValue {
  /** From −1 at the left to 1 at the right. */
  readonly x: number;
  /** From −1 at the bottom to 1 at the top. */
  readonly y: number;
}

/** The value of a handle: its pose in the frame that it is placed in. */
export interface HandlePose {
  /** Where its origin is. */
  readonly position: Vec3;
  /** Its rotation, of length 1. */
  readonly rotation: Quat;
  /** One factor for all of its axes. */
  readonly scale: number;
}

/** The value of a toggle; of a slider, a dial, a lever or a scroll panel; or of a radio group or a keyboard. */
export type WidgetValue = boolean | number | string;

/** The value of any widget that has one. It grows with each new kind of value. */
export type AnyWidgetValue = WidgetValue | XyValue | HandlePose;

/** The start or the end of a press or a grab. Every `"press"` ends in exactly one `"release"` or `"cancel"`. */
export interface WidgetPressEvent {
  /** `"cancel"` means that the pointer slid off, was lost or began to scroll, or that the widget was disabled. */
  readonly type: "press" | "release" | "cancel";
  /** The id of the first pointer in, or of the last one out. */
  readonly pointer: string | number;
  /** Inside a panel, the id of the item. */
  readonly target?: string;
  /** In a radio group, the choice under the pointer. */
  readonly choice?: string;
  /** On a keyboard, the key under the pointer. */
  readonly key?: string;
  /** On a handle's `"release"`, how fast its origin was moving: metres per second, in the frame of its value. */
  readonly velocity?: Vec3;
  /** On a handle's `"release"`, how fast it was turning: the axis, times radians per second, in the same frame. */
  readonly angularVelocity?: Vec3;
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

/** Anything that a widget reports without `feedback`. */
export type WidgetEvent<Value = WidgetValue> = WidgetPressEvent | WidgetChangeEvent<Value>;

/**
 * Something to feel or hear. Every `"hover"` ends in one `"unhover"`, and the pointer's presses lie between the two.
 */
export interface WidgetFeedbackEvent {
  /** A pointer came to a widget or left it; or a value reached a detent or an end. */
  readonly type: "hover" | "unhover" | "tick";
  /** The pointer's id. The tick of a widget that coasts has none. */
  readonly pointer?: string | number;
  /** What a `"tick"` reached. */
  readonly at?: "detent" | "end";
  /** Inside a panel, the id of the item. */
  readonly target?: string;
  /** In a radio group, the choice under the pointer. */
  readonly choice?: string;
  /** On a keyboard, the key under the pointer. */
  readonly key?: string;
}

/** Where a ray stops: on a widget, on a backing, or at the point that it drags. */
export interface WidgetHit {
  /** The ray's id. */
  readonly pointer: string | number;
  /** Inside a panel, the id of the item. */
  readonly target?: string;
  /** Where to draw its cursor, in world space. */
  readonly point: Vec3;
  /** World metres from the ray's origin. */
  readonly distance: number;
}

/** What a step returns with `feedback: true`. */
export interface WidgetFeedbackStep<State, Event> extends Stepped<State, Event | WidgetFeedbackEvent> {
  /** One for each ray that meets something. */
  readonly hits: WidgetHit[];
}

/**
 * What a step returns: `{ state, events }`, and `hits` too with `feedback: true`. Where nothing is known of the input,
 * as in a `ReturnType`, there is no feedback.
 */
export type WidgetStep<State, Event, Feedback = false> = unknown extends Feedback ? Stepped<State, Event>
  : Feedback extends true ? WidgetFeedbackStep<State, Event>
  : Stepped<State, Event>;
