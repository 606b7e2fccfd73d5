import type { Rgb, Vec3 } from "../_internal/types.ts";

/** Options for {@linkcode createCream}. Most defaults follow from `radius`, so cream coils alike at any size. */
export interface CreamOptions {
  /**
   * The radius of a strand, in metres.
   * @default {0.01}
   */
  readonly radius?: number;
  /**
   * The length of a sprayed segment, in metres, from 0.25 to 16 radii.
   * @default {1.25 * radius}
   */
  readonly spacing?: number;
  /**
   * The length over which each end narrows to a point, in metres.
   * @default {3 * radius}
   */
  readonly taper?: number;
  /**
   * The mass of a segment, in kilograms.
   * @default {500 * Math.PI * radius ** 2 * spacing}
   */
  readonly mass?: number;
  /**
   * How fast the air slows a strand: its speed falls by a factor of e in `1 / drag` seconds.
   * @default {1}
   */
  readonly drag?: number;
  /**
   * The pull that would double a strand's length, in newtons.
   * @default {Infinity}
   */
  readonly stretchStiffness?: number;
  /**
   * The moment that bends a strand to a radius of 1 m, in N·m². 0 makes a chain, and anything more also keeps bends
   * wider than 1.5 radii. By default a strand falling on Earth makes coils a few radii wide.
   */
  readonly bendStiffness?: number;
  /**
   * The pull that breaks a strand, in newtons. By default it is the weight on Earth of a strand 200 radii long, or
   * `Infinity` when `stickiness` is 0.
   */
  readonly breakingForce?: number;
  /**
   * From 0, for a rope that never sticks, to 1. Cream sticks after touching something for `0.08 / stickiness` seconds,
   * or soon after it hangs still from what has stuck.
   * @default {1}
   */
  readonly stickiness?: number;
  /**
   * The coefficient of friction, against colliders and other strands.
   * @default {0.6}
   */
  readonly friction?: number;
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
  /** The format of this state. */
  readonly version: 1;
  /** The options, with their defaults filled in. */
  readonly settings: Required<CreamOptions>;
  /** Oldest first. A strand at rest is the same object from step to step. */
  readonly strands: readonly CreamStrand[];
  /** How many spheres have ever been made. Spheres are numbered from 0, so this is the next one's id. */
  readonly nextSphere: number;
  /** Seconds not yet simulated, less than a substep. */
  readonly leftover: number;
  /** The last step's colliders, in a private format, so that a change wakes the ropes near it. */
  readonly colliders: readonly (readonly number[])[];
  /** The last step's pins, for the same purpose. */
  readonly pins: readonly CreamPin[];
}

/** A rope of spheres. {@linkcode getCreamSpheres} reads them. */
export interface CreamStrand {
  /** The id of the sphere that it began with. */
  readonly id: number;
  /** What its vertices' colours are filled with. */
  readonly color: Rgb;
  /** Whether it has stopped, and so costs nothing to step. */
  readonly resting: boolean;
  /** While it rests, a box around its spheres' centres: the least x, y and z, then the greatest. */
  readonly bounds: readonly number[];
  /** Its spheres, in a private format. */
  readonly pieces: readonly {
    /** A record for each sphere. The last is also the first of the next piece. */
    readonly spheres: Float64Array<ArrayBuffer>;
    /** Whether all of them are stuck, and far enough from any that is not to be left out of the solver. */
    readonly settled: boolean;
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
}

/** Something that happened to cream during a step. */
export type CreamEvent =
  | {
    /** A sphere has stuck, and its part of the mesh is final. */
    readonly type: "stick";
    /** The strand's id. */
    readonly strand: number;
    /** The sphere's id. */
    readonly sphere: number;
    /** The sphere's centre. */
    readonly position: Vec3;
  }
  | {
    /** A strand has broken in two. */
    readonly type: "break";
    /** The strand's id, which its older part keeps. */
    readonly strand: number;
    /** The id of its newer part. */
    readonly newStrand: number;
    /** The middle of the segment that broke. */
    readonly position: Vec3;
  }
  | {
    /** A strand is gone, because of `budget` or `dropBelow`. */
    readonly type: "drop";
    /** The strand's id. */
    readonly strand: number;
  };
