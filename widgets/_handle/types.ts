// A handle's own state, apart from the widgets that ride on it.

import type { Quat, Vec3 } from "../../_internal/types.ts";
import type { WidgetLook } from "../face.ts";
import type { HandlePose } from "../input.ts";

/** How a handle may move, in the frame that it is placed in. */
export interface HandleLimits {
  /**
   * The lowest x, y and z of its origin. Where one equals that of `maxPosition`, it cannot move along that axis.
   * @default {no limit}
   */
  readonly minPosition?: Vec3;
  /**
   * The highest x, y and z of its origin.
   * @default {no limit}
   */
  readonly maxPosition?: Vec3;
  /**
   * Whether its origin stays put, so that it swings after the hand as a door or a wheel does.
   * @default {false}
   */
  readonly pinned?: boolean;
  /**
   * Whether it turns any way, not at all, or about one axis. `"y"` keeps a panel upright.
   * @default {"free"}
   */
  readonly turn?: "free" | "none" | "x" | "y" | "z";
  /**
   * The lowest `angle`, in radians, where `turn` is an axis. It may be many turns.
   * @default {no limit}
   */
  readonly minAngle?: number;
  /**
   * The highest `angle`.
   * @default {no limit}
   */
  readonly maxAngle?: number;
  /**
   * The smallest scale that two hands give it. Make both limits 1 to keep its size.
   * @default {0.01}
   */
  readonly minScale?: number;
  /**
   * The largest scale.
   * @default {100}
   */
  readonly maxScale?: number;
}

/**
 * What a handle remembers of a pointer that hovers over it or holds it.
 * @internal
 */
export interface HandleTouch {
  /** The pointer's id. */
  readonly id: string | number;
  /** `"press"` while it holds the handle. */
  readonly phase: "hover" | "press";
  /** Where the finger or the end of the ray is, in the frame that the handle is placed in. */
  readonly point: Vec3;
  /** The point of the handle that it holds, in the handle's own frame. */
  readonly offset: Vec3;
  /** How far along a ray the point lies, in metres. A finger has none. */
  readonly distance?: number;
  /** The wrist's rotation, if it reports one. */
  readonly rotation?: Quat;
  /** Seconds since the pointer was last seen. */
  readonly lostFor: number;
  /** Steps since it was last seen, if any. */
  readonly lostSteps?: number;
}

/** A handle without its items, with the options it was made with. */
export interface HandleBody extends Required<HandleLimits> {
  /** Always `"handle"`. */
  readonly kind: "handle";
  /** The size of the box that is grabbed, in its own metres. */
  readonly size: Vec3;
  /** The middle of that box, in its own frame. */
  readonly center: Vec3;
  /** How far from the box a finger can grab it, in the metres of the frame that it is placed in. */
  readonly reach: number;
  /** Where to draw it and its items, in the frame that it is placed in. */
  readonly value: HandlePose;
  /** Its rotation about the axis that `turn` names, in radians, counted on past a full turn. 0 if there is no axis. */
  readonly angle: number;
  /** Which look to draw. */
  readonly look: WidgetLook;
  /** True from a `"press"` until its `"release"` or `"cancel"`. */
  readonly pressed: boolean;
  /** How fast its origin is being carried, in metres per second. */
  readonly velocity: Vec3;
  /** How fast it is being turned: the axis, times radians per second. */
  readonly angularVelocity: Vec3;
  /** @internal The angle and the scale that the hands ask for, beyond the limits too. */
  readonly pull: { readonly angle: number; readonly scale: number };
  /** @internal The limits that it has reached and not clearly left. */
  readonly stops: readonly ("x" | "y" | "z" | "angle" | "scale")[];
  /** @internal The pointers that hover over it, and the one or two that hold it. */
  readonly touches: readonly HandleTouch[];
}
