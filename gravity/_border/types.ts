// What a border is. `border.ts` re-exports these types.

import type { Vec3 } from "../../_internal/types.ts";

/** A place on the ground. Any vector fits, and its y is ignored. */
export interface BorderCorner {
  /** Metres along x. */
  readonly x: number;
  /** Metres along z. */
  readonly z: number;
}

/** Options for {@linkcode createBorder}. */
export interface BorderOptions {
  /**
   * The share of its speed into a wall that a body gets back: 0 slides along, 1 bounces like a billiard ball.
   * @default {0}
   */
  readonly restitution?: number;
  /**
   * The gap in metres between a body and a wall at which the wall starts to glow.
   * @default {5}
   */
  readonly glowDistance?: number;
}

/** Upright walls of endless height along a polygon. It survives JSON and `structuredClone`. */
export interface Border extends Required<BorderOptions> {
  /** The format of this border. */
  readonly version: 1;
  /** Wall i runs from corner i to the next, and the last one back to the first. */
  readonly corners: readonly BorderCorner[];
}

/** What a border keeps in. */
export interface BorderBody {
  /** Its centre, in metres. */
  readonly position: Vec3;
  /** Metres a second. */
  readonly velocity: Vec3;
  /**
   * How far its centre stays from the walls, in metres.
   * @default {0}
   */
  readonly radius?: number;
}
