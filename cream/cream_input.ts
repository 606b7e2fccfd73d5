import type { Rgb, Vec3 } from "../_internal/types.ts";
import type { CreamLoad, CreamPin } from "./cream.ts";
import type { CreamCollider } from "./cream_collider.ts";
import type { CreamMaterial } from "./cream_material.ts";

/** The mouth of a can, at the end of a step. It is taken to have moved there steadily. */
export interface CreamNozzle {
  /** Where the cream comes out. The strand's tip is up to one segment behind this. */
  readonly position: Vec3;
  /**
   * Which way it comes out.
   * @default {{ x: 0, y: -1, z: 0 }}
   */
  readonly direction?: Vec3;
  /**
   * How fast it comes out, in metres a second, up to 4,000 segments a second. A nozzle that moves faster than this
   * draws out more.
   * @default {30 * radius}
   */
  readonly speed?: number;
  /**
   * Whether the trigger is held. Letting go ends the strand, as does leaving the nozzle out.
   * @default {true}
   */
  readonly spraying?: boolean;
  /**
   * The strand's colour. A change starts a new strand, unless there is a `fade`.
   * @default {{ r: 1, g: 1, b: 1 }}
   */
  readonly color?: Rgb;
  /**
   * Above 0, a change of colour goes on in the same strand, and fades from black to white over this many metres.
   * @default {0}
   */
  readonly fade?: number;
  /**
   * What comes out, if not the world's material. Its radius, drag, stickiness and friction default to the world's, and
   * the rest follows from those. A change starts a new strand.
   */
  readonly material?: CreamMaterial;
}

/** What {@linkcode stepCream} is given. */
export interface CreamInput {
  /** Seconds since the last step. Anything past one second is skipped. */
  readonly dt: number;
  /** One nozzle, or a list of up to 256 in which each keeps its place from step to step. */
  readonly nozzle?: CreamNozzle | readonly (CreamNozzle | undefined)[];
  /** Up to 256 solid things. One with an `id` carries cream along as its `pose` changes. */
  readonly colliders?: readonly CreamCollider[];
  /** Spheres to hold in place, such as the ends of a rope. */
  readonly pins?: readonly CreamPin[];
  /** Masses that hang on spheres. */
  readonly loads?: readonly CreamLoad[];
}
