import type { Rgb, Vec3 } from "../_internal/types.ts";
import type { CutSide } from "./_state/gaps.ts";
import type { Carriers } from "./_state/poses.ts";
import type { CreamMaterial } from "./cream_material.ts";

/** Options for {@linkcode createCream}. The material is that of each strand that is not given its own. */
export interface CreamOptions extends CreamMaterial {
  /**
   * In metres a second squared.
   * @default {{ x: 0, y: -9.81, z: 0 }}
   */
  readonly gravity?: Vec3;
  /**
   * How many of the latest spheres are kept, from 2 to 200,000. A strand with an older one is dropped, unless it is
   * being sprayed or is longer than a quarter of the budget: then it loses only its oldest spheres.
   * @default {10000}
   */
  readonly budget?: number;
  /**
   * What happens at the budget. With `"stop"` nothing is dropped: the budget counts the spheres that there are, and
   * nozzles stop until some are removed.
   * @default {"drop"}
   */
  readonly whenFull?: "drop" | "stop";
  /**
   * A strand that falls wholly below this height is dropped, in metres.
   * @default {-100}
   */
  readonly dropBelow?: number;
  /**
   * The solver's substeps in 1/60 s, from 1 to 100. More keep long ropes from stretching, and cost more.
   * @default {12}
   */
  readonly substeps?: number;
}

/** All the cream in a world. It survives `structuredClone`, but not JSON. */
export interface Cream {
  /** The format of this state. Every function opens the older ones too. */
  readonly version: 1 | 2;
  /** The options, with their defaults filled in. */
  readonly settings: Required<CreamOptions>;
  /** Oldest first. A strand at rest is the same object from step to step, unless it rides on something that moves. */
  readonly strands: readonly CreamStrand[];
  /** How many spheres have ever been made. Spheres are numbered from 0, so this is the next one's id. */
  readonly nextSphere: number;
  /** Seconds not yet simulated, less than a substep. */
  readonly leftover: number;
  /** The last step's colliders, in a private format, so that a change wakes the ropes near it. */
  readonly colliders: readonly (readonly number[])[];
  /** The last step's pins, each with the mean force of its strand on it, in newtons. */
  readonly pins: readonly (CreamPin & { readonly force: Vec3 })[];
  /**
   * The last step's loads, each with its sphere's position and velocity, and the mean force of its strand on it, in
   * newtons. If the sphere has gone, the load stays where it last was.
   */
  readonly loads: readonly (CreamLoad & { readonly position: Vec3; readonly velocity: Vec3; readonly force: Vec3 })[];
  /** @internal The colliders with an `id`, as the last step left them. */
  readonly carriers: Carriers;
  /** @internal Boxes around the places where cream has gone. The next step lets what has lost its support there fall. */
  readonly gaps: readonly (readonly number[])[];
  /** @internal The gaps where the budget has shortened a strand. While a nozzle keeps making more, they are dealt with in batches. */
  readonly budgetGaps: readonly (readonly number[])[];
  /** @internal The spheres beside the cuts that were made since the last step. */
  readonly cutSides: readonly CutSide[];
}

/** A rope of spheres. {@linkcode getCreamSpheres} reads them. */
export interface CreamStrand {
  /** The id of the sphere that it began with. */
  readonly id: number;
  /** Its colour. If that fades along it, this is the colour that it was last given. */
  readonly color: Rgb;
  /** What it is made of, if not the world's material. */
  readonly material: Required<CreamMaterial> | null;
  /** Whether it has stopped, and so costs nothing to step. */
  readonly resting: boolean;
  /** @internal Whether it has been pulled so hard that its segments are solved all together. */
  readonly taut: boolean;
  /** @internal The seconds for which it has been under such a pull without a break, while not yet taut. */
  readonly strained: number;
  /** @internal A rope's spheres as they were so many seconds ago, if none has strayed from there since. */
  readonly lingering: { readonly spheres: Float64Array<ArrayBuffer>; readonly seconds: number } | null;
  /** @internal The place in `carriers` of what all of it rides on: 0 for the world, or -1 if that is not one thing. */
  readonly carrier: number;
  /** @internal The state's `carriers`, as far as it rides on them. */
  readonly carriers: Carriers;
  /**
   * While it rests, a box around its spheres' centres: the least x, y and z, then the greatest. If it rides on a collider,
   * the box is in that collider's coordinates, and if it lies across two it is empty.
   */
  readonly bounds: readonly number[];
  /** Its spheres, in a private format. */
  readonly pieces: readonly {
    /** A record for each sphere. The last is also the first of the next piece. */
    readonly spheres: Float64Array<ArrayBuffer>;
    /** Whether all of them are stuck, and far enough from any that is not to be left out of the solver. */
    readonly settled: boolean;
    /** As the strand's. A settled piece is stored in its carrier's coordinates, and any other in the world's. */
    readonly carrier: number;
    /** The box around their centres, and after it, in a long settled piece, one around each block of them. */
    readonly bounds: readonly number[];
  }[];
  /** The nozzle that it is still coming out of, if any. */
  readonly feed: {
    /** The nozzle's place in the input's list. */
    readonly nozzle: number;
    /** Where the nozzle was. */
    readonly position: Vec3;
    /** Where it pointed. */
    readonly direction: Vec3;
    /** The metres that have left it. */
    readonly length: number;
  } | null;
}

/** Holds a sphere at a place, for as long as it is given to each step. It has no effect on a stuck or dropped sphere. */
export interface CreamPin {
  /** The sphere's id. */
  readonly sphere: number;
  /** Where the sphere is at the end of the step. */
  readonly position: Vec3;
  /**
   * Makes the pin a winch: the whole rope's length at the end of the step, in metres. Its spheres keep their ids, and
   * spread out or close up evenly. The rope's `stickiness` must be 0.
   */
  readonly length?: number;
}

/** Hangs a mass on a sphere, for as long as it is given to each step. It has no effect on a stuck or pinned sphere. */
export interface CreamLoad {
  /** The sphere's id. */
  readonly sphere: number;
  /** In kilograms. */
  readonly mass: number;
  /**
   * How fast the air slows the load, as for a strand. Its swing falls by a factor of e in `2 / drag` seconds.
   * @default {0}
   */
  readonly drag?: number;
  /**
   * For a mass that another physics engine moves: where the point that is tied on is, and its velocity, at the start of
   * the step. Apply the load's `force` to it there afterwards. Its drag is that engine's work too.
   */
  readonly body?: { readonly position: Vec3; readonly velocity: Vec3 };
}

/** Something that happened to cream. */
export type CreamEvent =
  | {
    /** A sphere has stuck, and its part of the mesh is final unless it rides on something that moves. */
    readonly type: "stick";
    /** The strand's id. */
    readonly strand: number;
    /** The sphere's id. */
    readonly sphere: number;
    /** The sphere's centre. */
    readonly position: Vec3;
  }
  | {
    /** A strand has broken, or been cut, in two. */
    readonly type: "break";
    /** The strand's id, which its older part keeps. */
    readonly strand: number;
    /** The id of its newer part. */
    readonly newStrand: number;
    /** The middle of the segment that broke. */
    readonly position: Vec3;
  }
  | {
    /** A strand is gone, because of `budget` or `dropBelow`, or because no two of its spheres are still joined. */
    readonly type: "drop";
    /** The strand's id. */
    readonly strand: number;
  };

/** A sphere that {@linkcode cutCream} or {@linkcode removeCream} has taken away. */
export interface CreamRemoval {
  /** Tells it from a {@linkcode CreamEvent}. */
  readonly type: "remove";
  /** The id that its strand had. */
  readonly strand: number;
  /** The sphere's id. */
  readonly sphere: number;
  /** The sphere's centre. */
  readonly position: Vec3;
}
