/** What a strand is made of. Most defaults follow from `radius`, so cream coils alike at any size. */
export interface CreamMaterial {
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
   * The pull that breaks a strand, in newtons. By default it is the weight on Earth of a strand 200 radii long, and
   * more above a radius of 0.25 m, or `Infinity` when `stickiness` is 0.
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
}
