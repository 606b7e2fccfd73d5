// The public types of rails. `rails.ts` re-exports them.

import type { Quat, Vec3 } from "../../_internal/types.ts";
import type { OrbitalElementsInput, StateVectors } from "../_orbit/types.ts";

/** A star, planet, moon or station that follows a fixed orbit. It may have fields of your own. */
export interface RailBody {
  /** Zero makes a body that pulls on nothing, such as a station to meet. */
  readonly mass: number;
  /**
   * The radius of the surface that ships hit and land on.
   * @default {0}
   */
  readonly radius?: number;
  /**
   * The index of the body that it orbits, which must come earlier in the list.
   * @default {0}
   */
  readonly parent?: number;
  /** Its orbit about the parent at time 0, as elements or as a position and velocity. Only the first body has none. */
  readonly orbit?: OrbitalElementsInput | StateVectors;
  /** Its angular velocity: the axis that it turns counter-clockwise about, times the radians in a unit of time. */
  readonly spin?: Vec3;
  /** How it is turned at time 0. */
  readonly rotation?: Quat;
  /**
   * The radius of its sphere of influence. When left out it is Laplace's, a·(mass / the parent's mass)^(2/5), but at
   * least twice `radius`. The first body's is always Infinity.
   */
  readonly influence?: number;
}

/** Bodies on fixed, nested orbits. It is plain data that you write yourself. */
export interface Rails<T extends RailBody = RailBody> {
  /** Up to 100,000 bodies. The first stands still at the origin. */
  readonly bodies: readonly T[];
  /**
   * The gravitational constant, such as {@linkcode G_SI}.
   * @default {1}
   */
  readonly g?: number;
  /**
   * The pole of the plane that the elements are measured from.
   * @default {"y"}
   */
  readonly up?: "x" | "y" | "z" | Vec3;
}

/** What {@linkcode getRailBodies} works out for each body. */
export interface RailState extends StateVectors {
  /** How it is turned now. */
  readonly rotation: Quat;
  /** The radius of its sphere of influence. */
  readonly influence: number;
  /** `g` times its mass, which is the `mu` of a ship that orbits it. */
  readonly mu: number;
}
