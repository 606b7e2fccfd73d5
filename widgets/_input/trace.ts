import type { Vec3 } from "../../_internal/types.ts";

/**
 * Where a pointer was last seen, in a panel's frame. The outermost panel keeps this for all of its items.
 * @internal
 */
export interface WidgetTrace {
  /** The pointer's id. */
  readonly id: string | number;
  /** A finger's centre, or a ray's origin. */
  readonly point: Vec3;
  /** A ray's direction, or three radii of a fingertip. */
  readonly vectors: readonly Vec3[];
  /** Whether a ray was pressed. A finger has none. */
  readonly trigger?: boolean;
  /** Whether its grip was closed, if it has one. */
  readonly grip?: boolean;
  /** Seconds since its grip opened, for as long as that keeps it from poking. */
  readonly openFor?: number;
  /** Seconds since it was seen. */
  readonly lostFor: number;
  /** Steps since it was seen, if any. */
  readonly lostSteps?: number;
  /** The ids of the items that were disabled or moved since it was seen, which therefore take it for new. */
  readonly forgottenBy?: readonly string[];
  /** A ray's places in the 0.1 s before, latest first, for the faces that it has since turned away from. */
  readonly earlier?: readonly WidgetTrace[];
}
