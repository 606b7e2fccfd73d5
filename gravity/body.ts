import type { Vec3 } from "../_internal/types.ts";
import type { PlainCopy } from "./_plain_copy.ts";

/** A point mass. Any other fields that you put on it, such as a name or a mesh, are carried through every step. */
export interface Body {
  /** Zero makes a test particle, such as a ship, which feels gravity and exerts none. */
  readonly mass: number;
  /** Where it is. */
  readonly position: Vec3;
  /** How fast it moves. */
  readonly velocity: Vec3;
  /**
   * Whether it is held in place. It still pulls on the others. Its velocity is kept, and counts as zero.
   * @default {false}
   */
  readonly pinned?: boolean;
  /** An acceleration of its own, along the world's axes, added to gravity's. Steps return a plain copy of it. */
  readonly thrust?: Vec3;
  /**
   * Its size, for {@linkcode stepWithCollisions}.
   * @default {0}
   */
  readonly radius?: number;
}

/** One of your bodies after a step: a plain object with your other fields, whose vectors are plain too. */
export type MovedBody<T> = PlainCopy<T, Record<"position" | "velocity" | "thrust", Vec3>> & Body;

/** The law of gravity. Use any units that agree with `g`. */
export interface GravityOptions {
  /**
   * The gravitational constant, such as {@linkcode G_SI}.
   * @default {1}
   */
  readonly g?: number;
  /**
   * A length that tames close passes: every distance r counts as √(r² + softening²), which is Plummer's softening.
   * @default {0}
   */
  readonly softening?: number;
}

/** The gravitational constant in metres, kilograms and seconds (CODATA 2018). */
export const G_SI = 6.6743e-11;

/** The gravitational constant in astronomical units, solar masses and years: 4π², so an orbit of 1 AU takes a year. */
export const G_AU_YEAR = 39.47841760435743;
