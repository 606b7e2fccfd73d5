// The public types of ships, their plans and their events. `flight.ts` re-exports them.

import type { Quat, Vec3 } from "../../_internal/types.ts";
import type { StateVectors } from "../_orbit/types.ts";

/** Where a ship is at one time. Its position and velocity are relative to its parent, along the world's axes. */
export interface FlightPoint extends StateVectors {
  /** The date, on the clock of the rails. */
  readonly time: number;
  /** The index of the body whose sphere of influence it is in, or that it rests on. */
  readonly parent: number;
}

/** A ship among bodies on rails. It pulls on nothing. Any other fields that you put on it are carried along. */
export interface Ship extends FlightPoint {
  /**
   * Whether it rests on its parent. Then it moves with the ground, and `velocity` is not used. A position above the
   * surface is kept, as on a hill, and one below it is raised to it.
   * @default {false}
   */
  readonly landed?: boolean;
  /**
   * How far above a surface its centre is when it touches.
   * @default {0}
   */
  readonly radius?: number;
  /** How it is turned. While it is landed, this turns with the ground. */
  readonly rotation?: Quat;
  /**
   * Where the integrator's step in progress began. With it, the path does not depend on how time is divided into calls.
   * Leave it be: it is ignored once it no longer leads to where the ship is.
   */
  readonly anchor?: StateVectors & { readonly time: number };
}

/**
 * A push, as the sum of any of these parts. Each is 0 when left out, and may be negative. All but x, y and z turn with
 * the ship's motion about its parent.
 */
export interface Thrust extends Partial<Vec3> {
  /** Along the velocity; or straight up, where that is zero. */
  readonly prograde?: number;
  /** Along the orbit's pole, position × velocity. */
  readonly normal?: number;
  /** At right angles to those two, on the side away from the parent. */
  readonly radial?: number;
  /** Straight away from the parent's centre, for taking off and landing. */
  readonly vertical?: number;
}

/** A planned change of velocity. Its parts are speeds. */
export interface Burn extends Thrust {
  /** The date on which it starts. It fires as the ship moves on from that date, so past burns may stay in a plan. */
  readonly time: number;
  /**
   * The time over which it is spread evenly. At 0 it is instant.
   * @default {0}
   */
  readonly duration?: number;
}

/** What a ship is to do. Give the same plan to {@linkcode predictFlight} and {@linkcode stepFlight}. */
export interface FlightPlan {
  /** Up to 10,000 burns, in any order. Those that overlap add up. */
  readonly burns?: readonly Burn[];
  /** An acceleration that lasts for the whole call, such as the player's throttle. */
  readonly thrust?: Thrust;
  /** The index of a body whose approaches are reported. It does not change the path. */
  readonly target?: number;
}

/** The ship's distance from its parent stopped falling, or stopped rising. A circular orbit has no such events. */
export interface ApsisEvent extends FlightPoint {
  /** The kind of event. */
  readonly type: "periapsis" | "apoapsis";
  /** The distance from the parent's centre. */
  readonly distance: number;
}

/** The ship passed into the sphere of influence of a new `parent`. */
export interface SphereEvent extends FlightPoint {
  /** The kind of event. */
  readonly type: "sphere";
  /** The parent that it had before. */
  readonly from: number;
}

/** The ship's distance from the plan's target stopped falling. */
export interface ApproachEvent extends FlightPoint {
  /** The kind of event. */
  readonly type: "approach";
  /** The distance from the target's centre. */
  readonly distance: number;
  /** The speed relative to the target. */
  readonly speed: number;
}

/** A burn started or ended. An instant burn gives both events, with the velocity before it and after it. */
export interface BurnEvent extends FlightPoint {
  /** The kind of event. */
  readonly type: "burnStart" | "burnEnd";
  /** Its index in the plan. */
  readonly burn: number;
}

/** The ship reached the surface of `parent`, and is now landed. The event has the velocity from just before. */
export interface ImpactEvent extends FlightPoint {
  /** The kind of event. */
  readonly type: "impact";
  /** The speed relative to the ground, which tells a landing from a crash. */
  readonly speed: number;
}

/** The ship left the ground. */
export interface LiftoffEvent extends FlightPoint {
  /** The kind of event. */
  readonly type: "liftoff";
}

/** What happens in a flight. Each event says where the ship is then, so it can stand for a {@linkcode Ship}. */
export type FlightEvent = ApsisEvent | SphereEvent | ApproachEvent | BurnEvent | ImpactEvent | LiftoffEvent;
